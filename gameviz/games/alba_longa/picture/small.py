"""The other cities, in a row, and Assisi."""

from gameviz.draw import palette, svg
from gameviz.engine import listed
from gameviz.games.alba_longa.components.terms import ASSISI, PLACES, Good, Place
from gameviz.games.alba_longa.events import spots
from gameviz.games.alba_longa.picture import tips
from gameviz.games.alba_longa.picture.canvas import Canvas, emblem, glyph, rect, text, use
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
    WIDTH,
)
from gameviz.games.alba_longa.rules.sabotage import LOOTS, loot_of
from gameviz.games.alba_longa.words import phrases

TOP, HIGH, GAP = 522, 127, 6
_HILLS_Y, _PLACES_Y, _GOODS_Y, _FOOT_Y = TOP + 24, TOP + 48, TOP + 96, TOP + 116
_UNITS = {"housing": "idle", "monuments": "built", "slaves": ""}


def frame(index: int, cards: int) -> tuple[float, float]:
    """The left edge and the width of a card in the row."""
    wide = (WIDTH - 1 - GAP * (cards - 1)) / cards
    return 0.5 + index * (wide + GAP), wide


def _cell(x: float, wide: float, index: int, cells: int) -> tuple[float, float]:
    pitch = (wide - 6) / cells
    return x + 4 + pitch * index, pitch - 2


def backdrop(cards: int, with_assisi: bool) -> str:
    parts = []
    for index in range(cards):
        x, wide = frame(index, cards)
        parts += [
            rect(x, TOP, wide, HIGH, PARCHMENT, 10),
            rect(x, TOP, wide, 40, palette.WHITE, 10),
            svg.group(
                use("hills", 0, 0), transform=f"translate({x:g} {_HILLS_Y}) scale({wide / 100:g} 1)"
            ),
            rect(x, _PLACES_Y - 1, wide, 38, GRASS),
            rect(x, TOP, wide, HIGH, "none", 10, stroke=TAN),
        ]
        if with_assisi and index == cards - 1:
            parts.append(use("barracks", x + wide / 2, _PLACES_Y, 0.4))
            continue
        for place in PLACES:
            left, cell = _cell(x, wide, place, len(PLACES))
            parts += [
                use(str(place), left + cell / 2, _PLACES_Y, min(0.4, cell / 122)),
                rect(left, _PLACES_Y, cell, 34, CREAM, 5),
                rect(left, _PLACES_Y, cell, 5, BANNERS[place], 2.5, stroke=TAN, stroke_width=0.5),
            ]
    return "".join(parts)


def _header(canvas: Canvas, city: int, x: float, wide: float, ruler: str) -> float:
    """Gives the x at which the city's name ends."""
    name = canvas.state.config.names[city]
    end = x + 31 + svg.text_width(name, 14)
    badges = 18 * ((canvas.state.start_player == city) + (canvas.state.piety == city))
    fit = x + wide - 12 - end - badges
    canvas.add(
        emblem(city, x + 15, TOP + 12.5, 6.5),
        text(x + 27, TOP + 17.5, name, 14, anchor="start", bold=True, serif=True),
        text(x + wide - 8, TOP + 17, ruler, 12, palette.MUTED, anchor="end", fit=fit),
    )
    return end


def _footer(canvas: Canvas, x: float, wide: float, heroes: tuple[int, ...], standing: str) -> None:
    hand = " ".join(map(str, heroes)) or "–"
    roomy = not standing or wide > 260
    canvas.add(
        text(x + 9, _FOOT_Y + 4, f"Heroes {hand}" if roomy else hand, 12, BROWN, anchor="start"),
        text(x + wide - 8, _FOOT_Y + 4, standing, 12, palette.INK, anchor="end", bold=True),
    )


def draw(canvas: Canvas, seat: int, x: float, wide: float) -> None:
    state, city = canvas.state, canvas.state.cities[seat]
    canvas.spot(spots.city(seat), (x, TOP, wide, HIGH), tips.summary(state, seat), 10, seat)
    you = " (you)" if seat == canvas.lens.seat else ""
    end = _header(canvas, seat, x, wide, canvas.lens.names[seat] + you)
    for held, part, icon, tip in (
        (state.start_player, "crown", "crown", tips.CROWN),
        (state.piety, "piety", "flame", tips.PIETY),
    ):
        if held == seat:
            canvas.add(glyph(icon, end + 10, TOP + 12, 16, GOLD))
            canvas.spot(f"{part}{seat}", (end - 1, TOP + 1, 22, 22), tip, 11, seat)
            end += 18
    for place in PLACES:
        _workers(canvas, seat, place, *_cell(x, wide, place, len(PLACES)))
    _goods(canvas, seat, x, wide)
    _footer(canvas, x, wide, city.heroes, tips.standing(state, seat))
    canvas.spot(f"heroes{seat}", (x + 4, _FOOT_Y - 9, 104, 18), tips.heroes(state, seat), 6, seat)


def _workers(canvas: Canvas, seat: int, place: Place, left: float, wide: float) -> None:
    city, middle, y = canvas.state.cities[seat], left + wide / 2, _PLACES_Y + 20
    placed = figures(city, seat, place)
    if not placed:
        canvas.add(glyph(PLACE_ICONS[place], middle, y, 14, TAN))
    elif 14 * len(placed) + 4 <= wide:
        for index, (art, hit) in enumerate(placed):
            x = middle + 14 * (index - (len(placed) - 1) / 2)
            canvas.add(use(art, x, y, 0.75), use("hit", x, y, 0.6) if hit else "")
    else:
        hits = city.sabotaged[place]
        canvas.add(
            use(f"worker{seat}", middle - 8, y, 0.75),
            text(middle + 10, y + (-1 if hits else 5), city.working[place], 14, bold=True),
        )
        if hits:
            canvas.add(text(middle + 10, y + 11, f"×{hits}", 12, palette.LOSS, bold=True))
    tip = tips.place(canvas.state, seat, place)
    canvas.spot(f"{place}{seat}", (left, _PLACES_Y, wide, 34), tip, 5, seat)


def _goods(canvas: Canvas, seat: int, x: float, wide: float) -> None:
    state, city, y = canvas.state, canvas.state.cities[seat], _GOODS_Y
    goods = [
        ("housing", "home", f"{city.idle}/{city.population}", tips.housing),
        ("monuments", "col", str(city.monuments), tips.monuments),
        ("silver", "coin", str(city.silver), tips.silver),
        ("wheat", "wheat", str(city.wheat), tips.wheat),
        ("faith", "flame", str(city.faith), tips.faith),
    ]
    goods += [("slaves", "slave", str(city.slaves), tips.slaves)] if city.slaves else []
    if wide > 400:  # There is room for words.
        goods = [(part, art, f"{n} {_UNITS.get(part, part)}", tip) for part, art, n, tip in goods]
    widths = [15 + svg.text_width(label, 12) for _, _, label, _ in goods]
    gap = (wide - 8 - sum(widths)) / len(goods)
    left = x + 4
    for (part, art, label, tip), width in zip(goods, widths, strict=True):
        at = left + gap / 2 + 6
        if art in ("coin", "slave"):
            canvas.add(use(art, at, y, 0.72 if art == "coin" else 0.58))
        else:
            canvas.add(glyph(art, at, y, 14, TERRACOTTA if art == "home" else GOLD))
        canvas.add(text(at + 8.5, y + 4.3, label, 12, anchor="start", bold=True))
        canvas.spot(f"{part}{seat}", (left, y - 11, width + gap, 22), tip(state, seat), 6, seat)
        left += width + gap


def draw_assisi(canvas: Canvas, x: float, wide: float) -> None:
    state, config = canvas.state, canvas.state.config
    battle = tips.battle_at(state, ASSISI)
    tip = (
        f"Assisi\nThe neutral city. It defends with a garrison of {state.garrison} and the top "
        f"one of its face-down heroes ({listed(map(str, state.assisi_deck)) or 'none left'}). "
        f"Every hit plunders it{phrases.HOUSE_RULE}."
        + (f"\n{phrases.battle_sum(config, battle)}" if battle else "")
    )
    canvas.spot("assisi", (x, TOP, wide, HIGH), tip, 10)
    _header(canvas, ASSISI, x, wide, "Neutral · house rules")
    for index, loot in enumerate(LOOTS):
        left, cell = _cell(x, wide, index, len(LOOTS))
        label, middle = phrases.goods(loot.good, loot_of(config, loot.good)), left + cell / 2
        art = {
            Good.SILVER: use("coin", middle, _PLACES_Y + 10, 0.8),
            Good.WHEAT: glyph("wheat", middle, _PLACES_Y + 10, 16, GOLD),
            Good.SLAVE: use("slave", middle, _PLACES_Y + 10, 0.66),
        }[loot.good]
        canvas.add(
            rect(left, _PLACES_Y, cell, 34, CREAM, 5), art, text(middle, _PLACES_Y + 30, label)
        )
        tip = f"Plunder\nA hit on Assisi can take {label}{phrases.HOUSE_RULE}."
        canvas.spot(f"loot-{loot.good}", (left, _PLACES_Y, cell, 34), tip, 5)
    canvas.add(
        text(x + 9, _GOODS_Y + 4.3, f"Garrison {state.garrison}", anchor="start", bold=True),
        text(
            x + wide - 8, _GOODS_Y + 4.3, f"Slave pool {state.slave_pool}", 12, BROWN, anchor="end"
        ),
    )
    _footer(canvas, x, wide, state.assisi_deck, tips.outcome(battle) if battle else "")
