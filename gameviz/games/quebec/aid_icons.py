"""The icons of the player aid, as the board draws them."""

from gameviz.draw import svg
from gameviz.draw.art import badge, icon
from gameviz.draw.palette import MUTED, WHITE
from gameviz.games.quebec.components.board import DISTRICT_OF, Zone
from gameviz.games.quebec.components.terms import Leader
from gameviz.games.quebec.picture.cards import LEADER_ICONS
from gameviz.games.quebec.picture.style import ACTION_ICONS, SHADES
from gameviz.games.quebec.picture.tiles import architect
from gameviz.games.quebec.state import NEUTRAL


def aid_icons() -> dict[str, str]:
    icons = {"choice": svg.circle(16, 16, 14, MUTED) + svg.text(16, 23, "?", 20, WHITE, bold=True)}
    for action, glyph in ACTION_ICONS.items():
        icons[action.value] = badge(glyph, SHADES[DISTRICT_OF[action].colour].dark)
    for leader in Leader:
        shades, sign = SHADES[Zone(leader)], LEADER_ICONS.get(leader)
        face = icon(sign, 16, 16, 20, shades.dark) if sign else architect(NEUTRAL, 16, 28)
        icons[f"{leader} leader"] = (
            svg.rect(1, 1, 30, 30, shades.pale, 6, stroke=shades.dark) + face
        )
    return icons
