"""A city in its compact form, and Assisi."""

from functools import lru_cache

from gameviz.draw import palette, svg
from gameviz.draw.canvas import Box
from gameviz.engine import Frame, Lens, Sketch, listed
from gameviz.games.alba_longa.components.terms import ASSISI, PLACES, Good, Place
from gameviz.games.alba_longa.picture import plate, tips
from gameviz.games.alba_longa.picture.canvas import Canvas, emblem, glyph, hills, rect, text, use
from gameviz.games.alba_longa.picture.large import figures
from gameviz.games.alba_longa.picture.style import (
    BANNERS,
    BROWN,
    CREAM,
    GOLD,
    GRASS,
    PARCHMENT,
    PLACE_ICONS,
    TAN,
    TERRACOTTA,
)
from gameviz.games.alba_longa.rules.sabotage import LOOTS, loot_of
from gameviz.games.alba_longa.state import State
from gameviz.games.alba_longa.words import phrases

HIGH = 127
_PLACES_Y, _GOODS_Y, _FOOT_Y = 48, 96, 116
_UNITS = {"housing": "idle", "monuments": "built", "slaves": ""}


def frame(wide: float, high: float) -> str:
    """The card that a city is drawn on."""
    return rect(1, 1, wide - 2, high - 2, PARCHMENT, 10) + rect(
        1, 1, wide - 2, 40, palette.WHITE, 10
    )


def _cells(wide: float) -> list[Box]:
    return Box(4, _PLACES_Y, wide - 8, 34).row(len(PLACES))


@lru_cache(64)
def backdrop(wide: float) -> str:
    parts = [frame(wide, HIGH), hills(24, wide, 24), rect(1, _PLACES_Y - 1, wide - 2, 38, GRASS)]
    for place, cell in zip(PLACES, _cells(wide), strict=True):
        parts += [
            use(str(place), cell.cx, cell.y, min(0.36, cell.width / 122)),
            cell.fill(CREAM, 5),
            cell._replace(height=5).fill(BANNERS[place], 2.5, stroke=TAN, stroke_width=0.5),
        ]
    return "".join(parts)


def draw(canvas: Canvas, seat: int) -> Sketch:
    plate.head(canvas, seat, HIGH)
    for place, cell in zip(PLACES, _cells(canvas.width), strict=True):
        _workers(canvas, seat, place, cell.x, cell.width)
    _goods(canvas, seat, canvas.width)
    plate.foot(canvas, seat, _FOOT_Y)
    return canvas.sketch(HIGH, backdrop(canvas.width))


def _workers(canvas: Canvas, seat: int, place: Place, left: float, wide: float) -> None:
    city, middle, y = canvas.state.cities[seat], left + wide / 2, _PLACES_Y + 20
    placed = figures(city, seat, place)
    if not placed:
        canvas.add(glyph(PLACE_ICONS[place], middle, y, 14, TAN))
    elif 14 * len(placed) + 4 <= wide:
        for index, (art, hit) in enumerate(placed):
            x = middle + 14 * (index - (len(placed) - 1) / 2)
            figure = use(art, 0, 0, 0.75) + (use("hit", 0, 0, 0.6) if hit else "")
            canvas.piece(f"{place}{seat}-{index}", figure, x, y, f"housing{seat}")
    else:
        hits = city.sabotaged[place]
        canvas.add(
            use(f"worker{seat}", middle - 8, y, 0.75),
            text(middle + 10, y + (-2 if hits else 5), city.working[place], 14, bold=True),
        )
        if hits:
            canvas.add(text(middle + 10, y + 11, f"×{hits}", 12, palette.LOSS, bold=True))
    tip = tips.place(canvas.state, seat, place)
    canvas.spot(f"{place}{seat}", (left, _PLACES_Y, wide, 34), tip, 5)


def _goods(canvas: Canvas, seat: int, wide: float) -> None:
    state, city, y = canvas.state, canvas.state.cities[seat], _GOODS_Y
    goods = [
        ("housing", "home", f"{city.idle}/{city.population}", tips.housing),
        ("monuments", "col", str(city.monuments), tips.monuments),
        ("silver", "coin", str(city.silver), tips.silver),
        ("wheat", "wheat", str(city.wheat), tips.wheat),
        ("faith", "flame", str(city.faith), tips.faith),
    ]
    goods += [("slaves", "slave", str(city.slaves), tips.slaves)] if city.slaves else []
    if wide > 440:  # There is room for words.
        goods = [(part, art, f"{n} {_UNITS.get(part, part)}", tip) for part, art, n, tip in goods]
    widths = [15 + svg.text_width(label, 12) for _, _, label, _ in goods]
    gap = (wide - 8 - sum(widths)) / len(goods)
    left = 4.0
    for (part, art, label, tip), width in zip(goods, widths, strict=True):
        at = left + gap / 2 + 6
        if art in ("coin", "slave"):
            canvas.add(use(art, at, y, 0.72 if art == "coin" else 0.58))
        else:
            canvas.add(glyph(art, at, y, 14, TERRACOTTA if art == "home" else GOLD))
        canvas.add(text(at + 8.5, y + 4.3, label, 12, anchor="start", bold=True))
        canvas.spot(f"{part}{seat}", (left, y - 11, width + gap, 22), tip(state, seat), 6)
        left += width + gap


def draw_assisi(state: State, lens: Lens, room: Frame) -> Sketch:
    """Given a height, it is a column with its rules in words."""
    canvas, config, wide = Canvas(state, lens, room.width), state.config, room.width
    battle = tips.battle_at(state, ASSISI)
    tip = (
        f"Assisi\nThe neutral city. It defends with a garrison of {state.garrison} and the top "
        f"one of its face-down heroes ({listed(map(str, state.assisi_deck)) or 'none left'}). "
        f"Every hit plunders it{phrases.HOUSE_RULE}."
        + (f"\n{phrases.battle_sum(config, battle)}" if battle else "")
    )
    sky = 84 if room.height else 24
    row = Box(4, 24 + sky, wide - 8, 34 if room.compact else 46)
    cells = row.grid(len(LOOTS), 1 if room.height else len(LOOTS))
    high = room.height or row.bottom + 45
    canvas.spot("assisi", (1, 1, wide - 2, high - 2), tip, 10)
    canvas.add(
        frame(wide, high),
        hills(24, wide, sky),
        use("barracks", wide / 2, row.y, min(1.1, sky / 66)),
        rect(1, 1, wide - 2, high - 2, "none", 10, stroke=TAN),
        emblem(ASSISI, 15, 12.5, 6.5),
        svg.label(27, 17.5, config.names[ASSISI], 14, serif=True),
        text(wide - 8, 17, "House rules", 12, palette.MUTED, anchor="end"),
    )
    if room.height:
        about = "This neutral city defends with its garrison and a hero. Every hit plunders it."
        canvas.add(svg.paragraph(9, cells[-1].bottom + 18, about, wide - 18, 4, 12, BROWN))
    for loot, cell in zip(LOOTS, cells, strict=True):
        label, middle, y = (
            phrases.goods(loot.good, loot_of(config, loot.good)),
            cell.cx,
            cell.cy - 7,
        )
        art = {
            Good.SILVER: use("coin", middle, y, 0.8),
            Good.WHEAT: glyph("wheat", middle, y, 16, GOLD),
            Good.SLAVE: use("slave", middle, y, 0.66),
        }[loot.good]
        canvas.add(cell.fill(CREAM, 5, stroke=TAN), art, text(middle, y + 20, label))
        tip = f"Plunder\nA hit on Assisi can take {label}{phrases.HOUSE_RULE}."
        canvas.spot(f"loot-{loot.good}", cell, tip, 5)
    canvas.add(
        svg.label(9, high - 27, f"Garrison {state.garrison}", bold=True),
        text(wide - 8, high - 27, f"Slave pool {state.slave_pool}", 12, BROWN, anchor="end"),
    )
    plate.heroes(canvas, high - 11, state.assisi_deck, tips.outcome(battle) if battle else "")
    plate.as_target(canvas, ASSISI)
    return canvas.sketch(high)
