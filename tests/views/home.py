"""A family's tablets, with no browser and no server."""

from dataclasses import replace

from kidsgames.i18n import Language
from kidsgames.learning import Note
from kidsgames.play.scenes import Leaving
from kidsgames.rules.game import Stop
from kidsgames.store import notes
from kidsgames.views.tonight import tonight


class Home:
    """Its tablet "sun" is paired. Any other is a guest's."""

    def __init__(self, browsers):
        self.browsers, self.school = browsers, browsers.school
        self.run, self.room = self.school.run, self.school.room

    @property
    def app(self):
        return self.school.app

    def store(self, work, *values):
        return self.run(self.room.database.run(work, *values))

    def count(self, table):
        return self.store(lambda db: db.execute(f"SELECT count(*) FROM {table}").fetchone()[0])

    def do(self, work):
        """Run it, and let every screen follow."""
        result = self.run(work)
        self.browsers.settle()
        return result

    def start(self, link="hens", *presses, tablet="ipad"):
        browser = self.browsers.open(f"/play/{link}", tablet)
        browser.press(*presses, "start")
        return browser

    def move(self, browser):
        """Get past the story, and make a first move in the hens' game."""
        while browser.data("screen") != "play":
            self.change(browser, lambda now: now.next_scene())
        browser.press("pan-0")
        return browser

    def finish(self, browser):
        self.change(browser, lambda now: now.after(Stop()))
        while browser.data("screen") != "end" or not sitting_of(browser).has_ended:
            self.change(browser, lambda now: now.next_scene())
        return browser

    def play(self, link="hens", *presses, tablet="ipad"):
        return self.finish(self.move(self.start(link, *presses, tablet=tablet)))

    def change(self, browser, change):
        self.do(browser.tab.screen.table.overrule(change))

    def hold_leave(self, browser):
        self.change(browser, lambda now: replace(now, aside=Leaving()))

    def answer(self, browser, seat, skill, times=1):
        """Right answers, stored as the table stores them."""
        sitting = sitting_of(browser)
        for _ in range(times):
            question = sitting.maths.learners[seat].question(self.room.luck, skill)
            note = Note(question, question.right, self.school.now().date())
            self.store(notes.add, sitting.id, seat, note)

    def lineup(self, activity="hens", tablet="ipad"):
        return self.browsers.open(f"/play/{activity}", tablet).tab.screen._lineup

    def tonight(self):
        return self.run(tonight(self.app))

    def status(self):
        return " ".join(each.text(Language.EN) for each in self.tonight().status)

    def act(self, name):
        self.do(next(each for each in self.tonight().actions if each.name == name).run())


def sitting_of(browser):
    return browser.tab.screen.table.sitting
