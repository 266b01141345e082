"""A walk through every children's screen, for checks that apply to all of them."""

from tests.browser.corners import put_up

SIZES = [(1024, 768), (768, 1024), (1280, 800), (960, 600), (390, 844), (1920, 1080)]


def tour(tablet, query):
    """Yields each screen's name while it is up. The first seat must be a four-year-old's."""
    tablet.open(f"/play/hens?{query}")
    yield "who-plays"
    tablet.tap("age-0")
    yield "how-old"
    tablet.start(f"hens?{query}", skip_intro=False)
    yield "story"
    tablet.tap("next")
    yield "who-starts"
    tablet.tap("next")
    yield "pick-pan"
    tablet.tap("help")
    for _ in range(3):
        tablet.wait()
    yield "demonstration"
    tablet.tap("next")
    tablet.server.luck(faces="hen")
    tablet.tap("pan-2")
    tablet.tap("die")
    yield "pick-colour"
    for name in ("colour-red", "card-0", "card-12"):
        tablet.tap(name)
    yield "find-hens"
    tablet.tap("card-4")
    tablet.carry_on()
    put_up(tablet, "count", 2, moment="turn")
    yield "counting"
    tablet.skip_questions()
    tablet.wait()
    yield "resting"
    tablet.hold("leave")
    yield "leaving"
    tablet.tap("stop")
    yield "scores"
    tablet.skip_questions()
    yield "cheer"
    tablet.carry_on()
    yield "end"

    tablet.start(f"cats?{query}&first=1")
    yield "draw"
    tablet.server.luck(titbits="pink black blue orange")
    tablet.tap("draw-four")
    yield "look"
    tablet.tap("hide")
    tablet.feed(0, "pink")
    yield "feed"
    for titbit, cat in ((1, "black"), (2, "white"), (3, "orange")):
        tablet.feed(titbit, cat)
    yield "call"
    tablet.tap("call-0")
    yield "verdict"
    tablet.open("/")
    yield "home"
