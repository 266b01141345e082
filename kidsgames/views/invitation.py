"""The one big thing to touch, on a page that can't yet make sound. See static/js/invitation.js."""

from kidsgames.i18n import Language, line
from kidsgames.views.parts import Child, Part, button, part, picture, words


def invitation(art: str, language: Language) -> Part:
    face = picture(art), part("round big go", picture("ui/start"))
    caption = words(line("touch-to-listen").text(language))
    return button("next", "invitation card glows", *face, caption, local=True)


def behind_an_invitation(page: Part, art: str, language: Language) -> Part:
    """Cover the page with the invitation. The page stays underneath, as its scripts are running."""
    curtain = part("notice yard inviting", invitation(art, language))
    covered = page._replace(children=tuple(map(_without_next, page.children)))
    return covered.plus({"data-scene": "invitation", "data-hand": "next"}, curtain)


def _without_next(child: Child) -> Child:
    if not isinstance(child, Part):
        return child
    if child.attributes.get("data-testid") == "next":
        return None
    return child._replace(children=tuple(map(_without_next, child.children)))
