"""Setting up the class game. Starting it makes this screen the board."""

from functools import partial

from kidsgames.app.games import SwitchedOff
from kidsgames.i18n import Language, line
from kidsgames.learning.words import skill_name
from kidsgames.model import GUEST_AGE, Skill
from kidsgames.play.table import Table
from kidsgames.play.tables import MOST_TABLES, TooManyTables
from kidsgames.rules.game import MAX_PLAYERS, GameName
from kidsgames.school.activities import QUESTIONS
from kidsgames.school.teams import AGAINST_THE_ROBOT, ClassGame
from kidsgames.settings import Questions, Settings
from kidsgames.views.addresses import address_of
from kidsgames.views.games import LOOKS
from kidsgames.web.parent.following import draw
from kidsgames.web.parent.section import Section, Visit
from kidsgames.web.parent.widgets import box, card, choice, form, note, say, switch, text, title

PATH = "/parent/class-game"
_AGES = range(3, 8)
_ALL = "all"


async def _page(visit: Visit) -> None:
    title(line("class-game-title"), line("class-game-about"))
    if visit.app.settings.kiosk.public:
        note(line("class-game-not-in-public"), "warning")
        return
    with card():
        await draw(visit, visit.app.settings.for_games, partial(_form, visit))
    with card(line("class-game-how")), box(tag="ul"):
        for each in (line("class-game-tablets"), line("class-game-pace"), line("class-game-leave")):
            text(each, tag="li")


def _form(visit: Visit, settings: Settings) -> None:
    async def start() -> None:
        wanted = ClassGame(
            settings.games[0] if game.value == QUESTIONS else GameName(game.value),
            teams.value,
            age.value,
            Language(language.value),
            short=bool(short.value),
            questions=Questions(amount.value),
            skills=tuple(Skill) if skill.value == _ALL else (Skill(skill.value),),
            only_questions=game.value == QUESTIONS,
        )
        try:
            table = await visit.app.games.for_the_class(wanted, visit.visitor.tablet)
        except SwitchedOff:
            error.set_text(say(line("game-is-off")))
        except TooManyTables:
            error.set_text(say(line("too-many-tables", most=MOST_TABLES)))
        else:
            held.append(table)
            visit.go(address_of(table.sitting.id))

    # This reference keeps the table loaded, and showing the teams, until its page opens.
    held: list[Table] = []
    games = {name.value: LOOKS[name].title for name in settings.games}
    games[QUESTIONS] = line("questions-title")
    sides = {n: line("class-game-teams", teams=n) for n in range(2, MAX_PLAYERS + 1)}
    sides[AGAINST_THE_ROBOT] = line("class-game-robot")
    ages = {each: line("class-game-aged", age=each) for each in _AGES}
    languages = {each.value: line("parent-language").text(each) for each in Language}
    amounts = {each.value: line("settings-questions-amount", amount=each) for each in Questions}
    skills = {_ALL: line("class-game-every-skill")} | {s.value: skill_name(s) for s in Skill}
    with form(line("class-game-start"), start):
        with box("pair"):
            game = choice(line("class-game-game"), games, next(iter(games)))
            teams = choice(line("class-game-who"), sides, 2)
            age = choice(line("class-game-level"), ages, GUEST_AGE)
            language = choice(line("class-game-language"), languages, visit.language.value)
            skill = choice(line("class-game-skill"), skills, _ALL)
            amount = choice(line("settings-questions"), amounts, Questions.FEW.value)
        short = switch(line("settings-short"), True, line("class-game-short-about"))
        error = note("", "bad")


SECTION = Section(line("class-game-title"), "cast_for_education", {PATH: _page})
