"""Whether a screen fits: big enough, and nothing cut off or overlapping."""

from collections import Counter

MEASURE = """async () => {
    await new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)));
    const shown = (selector) => [...document.querySelectorAll(selector)]
        .filter((element) => element.checkVisibility({ visibilityProperty: true }));
    const undrawn = () => shown("[data-art]")
        .filter((art) => art.children.length < art.dataset.art.split(" ").length);
    for (let looks = 0; looks < 100 && undrawn().length; looks++) { // their sheet is on its way
        await new Promise((done) => setTimeout(done, 50));
    }
    const box = (element) => ({
        name: element.dataset.testid ?? element.className,
        resting: element.closest("[data-on-the-board] > .board") !== null,
        size: Math.min(element.offsetWidth, element.offsetHeight),
        ...element.getBoundingClientRect().toJSON(),
    });
    const spills = (words) => {
        const range = document.createRange();
        range.selectNodeContents(words);
        const [text, room] = [range, words.closest(".card, .button") ?? document.body]
            .map((thing) => thing.getBoundingClientRect());
        return text.width && (text.left < room.left - 1 || text.right > room.right + 1
            || text.top < room.top - 1 || text.bottom > room.bottom + 1);
    };
    return {
        controls: shown(".button:not([data-flying]):not(.placed[aria-disabled]), .pad").map(box),
        panels: shown(".bubble, .seat, .straw, .corner, .feast, .footpath, .cheer, .player")
            .map(box),
        spilling: shown(".words, .title, .reply, .option:not(.child) > div, .cover")
            .filter(spills).map((words) => words.textContent),
        broken: undrawn().map((art) => art.dataset.art),
        ids: [...document.querySelectorAll("[id]")].map((element) => element.id),
    };
}"""


def faults(tablet, width, height):
    tablet.resize(width, height)
    seen = tablet.page.evaluate(MEASURE)
    yield from (f"spills: {text}" for text in seen["spilling"])
    yield from (f"broken: {picture}" for picture in seen["broken"])
    yield from (f"id used twice: {id}" for id, uses in Counter(seen["ids"]).items() if uses > 1)
    for box in seen["controls"]:
        card = {(1024, 768): 96}.get((width, height), 72)
        least = 48 if width < 500 else card if box["name"].startswith("card-") else 64
        if box["size"] < least and not box["resting"]:  # the board steps back for a question
            yield f"small: {box['name']} is {box['size']} px"
    for boxes in (seen["controls"], seen["panels"]):
        for index, a in enumerate(boxes):
            if min(a["left"], a["top"], width - a["right"], height - a["bottom"]) < -1:
                yield f"cut off: {a['name']}"
            for b in boxes[:index]:
                across = min(a["right"], b["right"]) - max(a["left"], b["left"])
                down = min(a["bottom"], b["bottom"]) - max(a["top"], b["top"])
                if min(across, down) > 2:
                    yield f"overlap: {a['name']} and {b['name']}"
