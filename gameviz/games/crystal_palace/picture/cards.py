"""The faces of cards and tiles, and their tooltips."""

from __future__ import annotations

from functools import lru_cache

from gameviz.draw import svg
from gameviz.draw.palette import WHITE
from gameviz.games.crystal_palace.components.config import Config
from gameviz.games.crystal_palace.components.effects import Cost, Op
from gameviz.games.crystal_palace.components.terms import Pile
from gameviz.games.crystal_palace.picture import glyphs
from gameviz.games.crystal_palace.picture.canvas import Box
from gameviz.games.crystal_palace.picture.glyphs import Sign, sign
from gameviz.games.crystal_palace.picture.style import (
    CLUB_PLUM,
    LAMPLIGHT,
    PATENT_BLUE,
    RESEARCH_GREEN,
    SAND_EDGE,
)
from gameviz.games.crystal_palace.words import phrases

KINDS = {
    Pile.PATENTS: "Patent",
    Pile.RESEARCH: "Research tile",
    Pile.SHARES: "Share",
    Pile.CHARACTERS: "Character",
}


def stand_in(config: Config, path: str) -> str:
    """A tooltip's last line, while the owner has not entered the real values."""
    return "Stand-in values." if config.values.is_stand_in(path) else ""


@lru_cache(maxsize=1024)
def tip(config: Config, pile: Pile, card: str, kind: str = "") -> str:
    name = "" if pile == Pile.SHARES else f": {config.name(card)}"
    lines = [f"{kind or KINDS[pile]}{name} ({card})", *phrases.card_facts(config, card)]
    return "\n".join(filter(None, (*lines, stand_in(config, f"{pile}.{card}"))))


def resources(cost: Cost) -> list[Sign]:
    return [sign(op, n) for op, n in ((Op.ENERGY, cost.energy), (Op.GEAR, cost.gear)) if n]


@lru_cache(maxsize=2048)
def face(config: Config, pile: Pile, card: str, box: Box, year: int) -> str:
    """A card on display, with its VP for the year of this index."""
    parts = config.parts
    if pile == Pile.SHARES:
        share = parts.shares[card]
        column = [sign(Op.INCOME, share.income), sign(Op.VP, share.vp)]
        return box.fill("#E3EDD3", stroke="#7C9B62") + glyphs.stacked(column, box)
    if pile == Pile.RESEARCH:
        tile = parts.research[card]
        column = glyphs.signs(config.effects[tile.effect])
        if not tile.recurring:
            return box.fill(WHITE, stroke=SAND_EDGE) + glyphs.stacked(column, box)
        column = [*(each for each in column if each.text != "or")][:2]
        column.append(Sign("undo", "", RESEARCH_GREEN))
        return box.fill("#DCECE7", stroke=RESEARCH_GREEN) + glyphs.stacked(column, box)
    if pile == Pile.PATENTS:
        patent = parts.patents[card]
        colour, vp, column = PATENT_BLUE, patent.vp[year], resources(patent.cost)
    else:
        character = parts.characters[card]
        gives = glyphs.signs(config.effects[character.ability or character.instant])[:1]
        colour, vp = CLUB_PLUM, character.vp[year]
        more = "+" if resources(character.cost) else ""
        column = [Sign("", f"£{character.cost.money}{more}"), *gives]
    below = Box(box.x, box.y + 17, box.width, box.height - 18)
    points = svg.text(box.cx, box.y + 14, vp, 14, LAMPLIGHT, bold=True)
    return box.fill(colour) + points + glyphs.stacked(column, below, WHITE)
