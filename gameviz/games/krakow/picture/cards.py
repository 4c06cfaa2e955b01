"""Intrigue cards, with the number that counts marked."""

from functools import cache

from gameviz.draw import svg
from gameviz.draw.art import icon
from gameviz.draw.memory import per_config
from gameviz.draw.palette import INK, MUTED, WHITE
from gameviz.engine import signed
from gameviz.games.krakow.components.config import Card, Config
from gameviz.games.krakow.components.terms import COLOURS, ENEMY, Colour, Function, Kind
from gameviz.games.krakow.picture.style import ART, CREAM, KIND_ICONS, LIVERIES, PLUM, kind_ink
from gameviz.games.krakow.words import phrases

CARD_WIDTH, CARD_HEIGHT = 88, 168
SMALL_HEIGHT = 62
COLUMNS = dict(zip(COLOURS, (22, 40, 58, 76), strict=True))
SUPPORT_Y, OPPOSITION_Y = 113, 130


def badge(colour: Colour, x: float, y: float, size: float = 16) -> str:
    """A colour's icon on its colour, centred on a point."""
    livery = LIVERIES[colour]
    square = svg.rect(x - size / 2, y - size / 2, size, size, livery.fill, size / 4.5)
    return square + icon(livery.icon, x, y, size * 0.75, livery.ink)


@cache
def blanks() -> str:
    """For the backdrop: what all cards of a colour have in common."""
    groups = []
    for colour, livery in LIVERIES.items():
        parts = (
            svg.rect(0, 0, CARD_WIDTH, CARD_HEIGHT, livery.tint, 8),
            svg.rect(0, 0, CARD_WIDTH, 25, livery.fill, 8),
            svg.rect(0, 15, CARD_WIDTH, 10, livery.fill),
            icon(livery.icon, 38, 12.5, 15, livery.ink),
            svg.rect(0, 81, CARD_WIDTH, 55, CREAM),
            *(badge(column, x, 91) for column, x in COLUMNS.items()),
            svg.text(7, SUPPORT_Y, "+", bold=True),
            svg.text(7, OPPOSITION_Y, "−", bold=True),
            svg.rect(0, 0, CARD_WIDTH, CARD_HEIGHT, "none", 8, stroke=INK, stroke_opacity=0.22),
        )
        groups.append(svg.group(*parts, id=f"krakow-blank-{colour}"))
    return f"<defs>{''.join(groups)}</defs>"


def key(card: str) -> str:
    """A card is one piece, in the hand and on the table. Only a card that is seen has a key."""
    return f"card-{card}"


@per_config
def piece(config: Config, key: str, place: int | None, lead: Colour) -> str:
    """A card's face round the origin."""
    return face(config, config.cards[key], -CARD_WIDTH / 2, -CARD_HEIGHT / 2, place, lead)


def small(config: Config, card: Card, width: float, place: int | None, lead: Colour) -> str:
    """A card for a phone, round the origin, with only the number that counts."""
    livery, middle, number = LIVERIES[card.colour], width / 2, ""
    if place is not None:
        value = card.contribution(place, lead) if place else card.strength
        number = svg.rect(width - 33, 38, 30, 21, INK, 6) + svg.text(
            width - 18, 53.5, signed(-value if place % 2 else value), 14, WHITE, bold=True
        )
    plain, room = card.function == Function.NONE, width - (39 if number else 8)
    foot = card.district.title() if plain else _power(config, card)
    foot = f"blocks {foot}" if card.function == Function.BLOCK else foot
    foot = foot if svg.text_width(foot, 12) <= room or plain else _kind(card)
    return svg.group(
        svg.rect(0, 0, width, SMALL_HEIGHT, livery.tint, 7, stroke=INK, stroke_opacity=0.22),
        svg.rect(0, 0, width, 20, livery.fill, 7),
        svg.rect(0, 10, width, 10, livery.fill),
        svg.text(12, 15.5, card.strength, 15, livery.ink, bold=True),
        icon(livery.icon, 31, 10, 13, livery.ink),
        svg.text(width - 5, 14.5, f"{card.points} VP", 12, livery.ink, anchor="end", bold=True),
        svg.text(middle, 33.5, card.name, bold=True, serif=True, fit=width - 4),
        svg.label(5, 53, foot, bold=not plain, fit=room),
        number,
        x=-middle,
        y=-SMALL_HEIGHT / 2,
    )


def face(config: Config, card: Card, x: float, y: float, place: int | None, lead: Colour) -> str:
    """A card, marked for its place in an intrigue of the colour `lead`."""
    livery = LIVERIES[card.colour]
    parts = [f'<use href="#krakow-blank-{card.colour}"/>']
    if place == 0:
        parts.append(svg.rect(2, 2, 24, 21, INK, 6, stroke=WHITE, stroke_width=1.4))
    parts += (
        svg.text(14, 19, card.strength, 18, WHITE if place == 0 else livery.ink, bold=True),
        svg.text(83, 17, f"{card.points} VP", 12, livery.ink, anchor="end", bold=True),
        _name(card),
        _middle(config, card),
        _row(card.support, SUPPORT_Y, lead if place == 2 else None),
        _row(card.opposition, OPPOSITION_Y, lead if place in (1, 3) else None),
        svg.text(44, 149, card.district.title(), bold=True),
        _reward(card),
    )
    return svg.group(*parts, x=x, y=y)


def _name(card: Card) -> str:
    first, *rest = svg.wrapped(card.name, 12, 76) or [""]
    lines = [first, " ".join(rest)] if rest else [first]
    return "".join(
        svg.text(44, 37.5 + 12.5 * row if rest else 43, line, bold=True, serif=True, fit=84)
        for row, line in enumerate(lines)
    )


def _kind(card: Card) -> str:
    return "Special" if card.special else "Block"


def _power(config: Config, card: Card) -> str:
    values = config.parts
    return {
        Function.BLOCK: f"{ENEMY[card.colour]} {values.blockable}+",
        Function.REMOVE: f"remove {values.cubes_removed}",
        Function.REPLACE: f"replace {values.cubes_replaced}",
        Function.DRAW: "draw a card",
        Function.DISCARD: "foe discards",
        Function.OTHER: "see the card",
    }[card.function]


def _middle(config: Config, card: Card) -> str:
    if card.function == Function.NONE:
        return ART.use(card.district, 44, 81, 0.3)
    return (
        svg.rect(4, 54, 80, 26, WHITE, 5, stroke=LIVERIES[card.colour].fill)
        + svg.text(44, 65, _kind(card), bold=True)
        + svg.text(44, 77, _power(config, card))
    )


def _row(values: dict[Colour, int], y: float, marked: Colour | None) -> str:
    numbers = (
        svg.rect(x - 9, y - 13.5, 18, 18, INK, 5)
        + svg.text(x, y + 0.6, values[c], 14, WHITE, bold=True)
        if c == marked
        else f'<text x="{x}" y="{y}">{values[c]}</text>'
        for c, x in COLUMNS.items()
    )
    return svg.group(*numbers, font_size=12, fill=MUTED, text_anchor="middle")


def _reward(card: Card) -> str:
    items = [(box.kind, cubes) for box, cubes in card.cubes]
    items += [(Kind.GOLD, card.gold)] if card.gold else []
    pitch = min(26, 84 / max(1, len(items)))
    left = 44 - pitch * (len(items) - 1) / 2
    return "".join(
        icon(KIND_ICONS[kind], left + pitch * index - 4.5, 159, 11, kind_ink(kind))
        + svg.text(left + pitch * index + 5.5, 163.5, amount, bold=True)
        for index, (kind, amount) in enumerate(items)
    )


def unknown(x: float, y: float) -> str:
    """The back of a card."""
    return svg.group(
        svg.rect(0, 0, CARD_WIDTH, CARD_HEIGHT, PLUM, 8, stroke="#F3E9DF"),
        svg.rect(7, 7, CARD_WIDTH - 14, CARD_HEIGHT - 14, "none", 5, stroke="#A06C88"),
        svg.text(44, 95, "?", 30, WHITE, bold=True),
        x=x,
        y=y,
    )


def tip(config: Config, card: Card, remark: str = "") -> str:
    """A remark on the number that counts stands in for all the others."""

    def row(values: dict[Colour, int]) -> str:
        return ", ".join(f"{colour} {value}" for colour, value in values.items())

    lines = (
        f"{card.name} ({card.id}{', a stand-in card' if card.stand_in else ''})",
        remark or f"Support: {row(card.support)}.\nOpposition: {row(card.opposition)}.",
        f"As a lead: {card.colour} {card.strength}, {card.points} VP, {phrases.reward(card)}.",
        phrases.function(config, card),
    )
    return "\n".join(line for line in lines if line)
