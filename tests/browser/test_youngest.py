from playwright.sync_api import expect

from kidsgames.rules.record import parse_record


def carry(tablet, titbit, to):
    tablet.settled()
    tablet.finger_down(1, *tablet.centre(f"titbit-{titbit}"))
    tablet.finger_down(1, *to)
    tablet.until("document.querySelector('.page').dataset.phase !== 'look'")
    tablet.finger_up(1)


def test_a_three_year_old_drags_a_titbit_touches_a_cat_and_uses_the_pad(tablet):
    tablet.start("cats?ages=3,4&first=0")
    expect(tablet["basket"]).to_have_attribute("data-needs", "12")
    tablet.server.luck(titbits="pink black blue")
    tablet.tap("draw")
    x, y = tablet.centre("mouth-blue")
    carry(tablet, 2, (x + 45, y))  # straight from the bag, and let go beside the mouth
    expect(tablet["titbit-2"]).to_have_attribute("data-fallen", "blue")
    tablet.settled()
    tablet.touch("mouth-black", times=2)
    expect(tablet["titbit-1"]).to_have_attribute("data-fallen", "black")
    expect(tablet["titbit-0"]).to_have_attribute("data-colour", "pink")
    tablet.feed(0, "pink")
    tablet.wait()
    tablet.shows(screen="reveal")
    assert tablet.scores() == [3, 0]


def test_at_four_a_hand_feeds_hidden_titbits_and_at_five_it_does_not(tablet):
    tablet.start("cats?ages=4,5&first=0")
    tablet.draw("pink black blue")
    expect(tablet.page.locator(".titbit[data-colour]")).to_have_count(0)
    tablet.settled()
    tablet.touch("mouth-blue")
    expect(tablet["titbit-0"]).to_have_attribute("data-fallen", "blue")  # the next in line
    tablet.touch("titbit-2")
    tablet.touch("mouth-white")
    expect(tablet["titbit-2"]).to_have_attribute("data-fallen", "white")
    carry(tablet, 1, tablet.centre("mouth-black"))
    tablet.shows(phase="wait")

    tablet.start("cats?ages=4,5&first=1")
    tablet.draw()
    tablet.shows(say="en/tilt")
    carry(tablet, 0, tablet.centre("mouth-black"))
    tablet.feed(0, "pink")
    expect(tablet["titbit-0"]).to_have_attribute("data-fallen", "pink")


def test_the_little_henhouse_is_the_default_at_three_and_one_tap_away_otherwise(tablet):
    for link, on in (("3,4", "false"), ("3&pans=12", "false"), ("7&little=1", "true")):
        tablet.open(f"/play/hens?ages={link}")
        expect(tablet["little"]).to_have_attribute("aria-pressed", on)
    tablet.start("hens?ages=3,3&first=0&lang=ja,en")
    expect(tablet.page.locator(".hen-card")).to_have_count(8)
    expect(tablet["card-4"]).to_have_attribute(
        "aria-label", "うえから 2ばんめ、 ひだりから 3ばんめの ドア"
    )
    tablet.shows(say="ja/fill-basket-by-sunset ja/turn-rabbit ja/hens-rule ja/pick-pan")
    expect(tablet["sleeping"]).to_contain_text("おひるね")
    tablet.miss(0, card=2)
    tablet.shows(say="ja/other-hen-blue")
    tablet.wait()
    expect(tablet["sleeping"]).to_contain_text("having a nap")
    tablet.end_early()
    assert parse_record(tablet.record()).opening.is_little
