import pytest
from playwright.sync_api import expect


@pytest.mark.parametrize("lack", ["JavaScript", "pointer events"])
def test_a_browser_that_is_too_old_gets_an_explanation_in_both_languages(new_tablet, lack):
    tablet = new_tablet(java_script_enabled=lack != "JavaScript")
    tablet.page.add_init_script("delete window.PointerEvent")
    tablet.page.goto(tablet.server.url)
    expect(tablet["old-browser"]).to_be_visible()
    expect(tablet["old-browser"].locator("p")).to_contain_text(["too old", "ブラウザーは古い"])


def test_a_second_visit_fetches_only_the_page(tablet):
    tablet.start("hens?ages=4,7&first=0")
    for _ in range(2):
        tablet.page.goto(tablet.page.url, wait_until="networkidle")
    fetched = tablet.page.evaluate(
        "performance.getEntriesByType('resource').map((file) => [file.name, file.transferSize])"
    )
    assert len(fetched) > 10
    assert [name for name, size in fetched if size] == []
    expect(tablet["old-browser"]).to_be_hidden()


def test_no_inline_shape_slows_the_tilting_board(tablet):
    tablet.start("cats?ages=7,7&first=0")
    expect(tablet.page.locator(".cat image")).to_have_count(15)
    expect(tablet.page.locator("svg :not(image)")).to_have_count(0)
