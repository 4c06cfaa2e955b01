"""The faces of cards and tiles, their tooltips and their details."""

from __future__ import annotations

from functools import lru_cache

from gameviz.draw import svg
from gameviz.draw.fonts import Face
from gameviz.draw.palette import INK, MUTED, WHITE
from gameviz.engine import Details, capital, listed, series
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
    SHARE_GREEN,
)
from gameviz.games.crystal_palace.words import phrases

KINDS = {
    Pile.PATENTS: "Patent",
    Pile.RESEARCH: "Research tile",
    Pile.SHARES: "Share",
    Pile.CHARACTERS: "Character",
}
COLOURS = {
    Pile.PATENTS: PATENT_BLUE,
    Pile.RESEARCH: RESEARCH_GREEN,
    Pile.SHARES: SHARE_GREEN,
    Pile.CHARACTERS: CLUB_PLUM,
}


def key(card: str) -> str:
    """A card is one piece, on display and on its owner's mat."""
    return f"card-{card}"


def name(config: Config, pile: Pile, card: str) -> str:
    return KINDS[pile] if pile == Pile.SHARES else config.name(card)


def stand_in(config: Config, path: str) -> str:
    """A tooltip's last line, while the owner has not entered the real values."""
    return "Stand-in values." if config.values.is_stand_in(path) else ""


@lru_cache(maxsize=1024)
def tip(config: Config, pile: Pile, card: str, kind: str = "") -> str:
    title = "" if pile == Pile.SHARES else f": {config.name(card)}"
    lines = [f"{kind or KINDS[pile]}{title} ({card})", *phrases.card_facts(config, card)]
    return "\n".join(filter(None, (*lines, stand_in(config, f"{pile}.{card}"))))


def resources(cost: Cost) -> list[Sign]:
    return [sign(op, n) for op, n in ((Op.ENERGY, cost.energy), (Op.GEAR, cost.gear)) if n]


@lru_cache(maxsize=2048)
def face(config: Config, pile: Pile, card: str, box: Box, year: int) -> str:
    """A card on display as one line: its name, and its gain or its VP in the year of this index."""
    parts, words = config.parts, name(config, pile, card)
    if pile == Pile.SHARES:
        share = parts.shares[card]
        row = [sign(Op.INCOME, share.income), sign(Op.VP, share.vp)]
        return box.fill("#E3EDD3", 3, stroke="#7C9B62") + glyphs.named(words, row, box)
    if pile == Pile.RESEARCH:
        tile = parts.research[card]
        row = glyphs.signs(config.effects[tile.effect])
        if not tile.recurring:
            return box.fill(WHITE, 3, stroke=SAND_EDGE) + glyphs.named(words, row, box)
        row = [Sign("undo", "", RESEARCH_GREEN), *row]
        return box.fill("#DCECE7", 3, stroke=RESEARCH_GREEN) + glyphs.named(words, row, box)
    points = [sign(Op.VP, details(config, pile, card, year).points or 0)]
    return box.fill(COLOURS[pile], 3) + glyphs.named(words, points, box, WHITE)


@lru_cache(maxsize=1024)
def details(config: Config, pile: Pile, card: str, year: int) -> Details:
    """All that is printed on a card, with its VP in the year of this index."""
    parts, facts = config.parts, phrases.card_facts(config, card)
    made_up = bool(stand_in(config, f"{pile}.{card}"))
    about = Details(name(config, pile, card), KINDS[pile], effect=facts[0], stand_in=made_up)
    if pile == Pile.RESEARCH:
        return about
    if pile == Pile.SHARES:
        return about._replace(points=parts.shares[card].vp)
    more = []
    if patent := parts.patents.get(card):
        cost, vp = patent.cost, patent.vp
        effect = f"{capital(phrases.does_what(config, patent.effect))}."
    else:
        character = parts.characters[card]
        cost, vp = character.cost, character.vp
        whens = {"At once": character.instant, "In every Phase 4": character.ability}
        effect = " ".join(
            f"{when}: {phrases.does_what(config, text)}." for when, text in whens.items() if text
        )
        salaries = series(parts.westminster.salaries[character.salary])
        more.append(("Salary", f"£{salaries}, by step"))
    if links := listed(map(config.name, config.links.get(card, ()))):
        more.append(("Links", links))
    more.append(("Scores", f"{series(vp)} VP in {series(dict.fromkeys(parts.years))}"))
    price = capital(phrases.price(cost))
    return about._replace(cost=price, effect=effect, more=tuple(more), points=vp[year])


@lru_cache(maxsize=512)
def whole(
    config: Config, pile: Pile, card: str, width: float, year: int, brief: bool = False
) -> tuple[str, float]:
    """A card with its cost and effect in words, centred on the origin, and its height.

    A `brief` one has only the first of those that it has, and leaves the rest to its sheet.
    """
    about = details(config, pile, card, year)
    facts = [("Cost", about.cost), ("Effect", about.effect), *about.more[:-1]]
    facts = [fact for fact in facts if fact[1]][: 1 if brief else None]
    lines = [
        ("" if row else label, line)
        for label, words in facts
        for row, line in enumerate(svg.wrapped(words, 12, width - 98, Face.REGULAR))
    ]
    height = 29 + 15 * len(lines)
    box = Box(-width / 2, -height / 2, width, height)
    tab = box._replace(width=40)
    parts = [box.fill(WHITE, 7, stroke=SAND_EDGE), tab.fill(COLOURS[pile], 7)]
    if about.points is None:
        parts.append(glyphs.picto("bulb", tab.cx, 0, 20, WHITE))
    else:
        parts.append(svg.text(tab.cx, 0, about.points, 19, LAMPLIGHT, bold=True))
        parts.append(svg.text(tab.cx, 15, "VP", 12, WHITE))
    parts.append(svg.label(box.x + 47, box.y + 18, about.name, 14, serif=True, fit=width - 52))
    for row, (label, line) in enumerate(lines):
        y = box.y + 35 + 15 * row
        parts.append(svg.label(box.x + 47, y, label, 12, MUTED) if label else "")
        parts.append(svg.label(box.x + 92, y, line, 12, INK))
    return "".join(parts), height
