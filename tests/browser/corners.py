"""Children's fingers in the questions' corners."""

from playwright.sync_api import expect

_STATE = """() => [...document.querySelectorAll(".corner")].map((corner) => ({
    ...corner.dataset,
    live: Object.fromEntries([...corner.querySelectorAll("[data-testid]:not([aria-disabled])")]
        .map((button) => [button.dataset.testid, button.getBoundingClientRect()])
        .map(([name, box]) => [name, [box.x + box.width / 2, box.y + box.height / 2]])),
}))"""


def corner(tablet, seat):
    return tablet.page.locator(f'.corner[data-seat="{seat}"]')


def corners(tablet):
    """By seat: each one's data, and where its live buttons are."""
    tablet.settled()
    return {int(each["seat"]): each for each in tablet.page.evaluate(_STATE)}


def at_once(tablet, presses):
    """One finger for each seat. All are down before any lifts."""
    shown, beat = corners(tablet), int(tablet.data("beat"))
    for seat, name in presses.items():
        tablet.finger_down(seat, *shown[seat]["live"][name])
    tablet.until("Number(document.querySelector('.page').dataset.beat) >= arg", beat + len(presses))
    for seat in presses:
        tablet.finger_up(seat)


def put_up(tablet, skill, *steps, moment="feast"):
    tablet.changing(lambda: tablet.server.ask(tablet.table, skill, steps, moment))
    expect(tablet.page.locator(".corner").first).to_have_attribute("data-skill", skill)
    return tablet.server.right_answers(tablet.table)


def wanted(shown, right, given):
    """What a child who knows the answer presses next, if anything."""
    live = shown["live"]
    if "example" in shown:
        return None
    if shown["stage"] == "help":
        return next((name for name in live if name.startswith("count-")), None)
    if shown["skill"] in ("give", "match") and shown["stage"] == "ask" and given < right:
        heaps = [name for name in live if name.startswith("count-")]
        return heaps[0] if right - given >= 10 else heaps[-1]
    names = (f"answer-{right}", f"answer-{right // 10 * 10}", "next")
    return next((name for name in names if name in live), None)


def answer_round(tablet):
    """Everyone answers rightly, at the same time. Returns the skill."""
    version, skill = tablet.data("version"), None
    while tablet.data("version") == version:
        shown, rights = corners(tablet), tablet.server.right_answers(tablet.table)
        skill = next(iter(shown.values()))["skill"]
        presses = {
            seat: name
            for seat, each in shown.items()
            if (name := wanted(each, rights[seat], _given(tablet, seat, each)))
        }
        at_once(tablet, presses) if presses else tablet.wait()
    return skill


def _given(tablet, seat, shown):
    if shown["skill"] not in ("give", "match"):
        return 0
    own = corner(tablet, seat)
    return own.locator(".thing.given").count() + 10 * own.locator(".boxful.given").count()
