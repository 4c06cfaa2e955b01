"""A city in its full form: its goods, a row for each place, its housing and its tracks."""

from functools import lru_cache
from math import ceil
from typing import NamedTuple

from gameviz.draw import palette, seats, svg
from gameviz.draw.canvas import FINGER, Box
from gameviz.engine import Sketch, count
from gameviz.games.alba_longa.components.config import Config
from gameviz.games.alba_longa.components.terms import DICE, FIELDS, PLACES, QUARRY, TEMPLE, Place
from gameviz.games.alba_longa.picture import plate, tips
from gameviz.games.alba_longa.picture.canvas import (
    Canvas,
    glyph,
    hills,
    rect,
    text,
    use,
)
from gameviz.games.alba_longa.picture.style import (
    BANNER_INKS,
    BANNERS,
    BROWN,
    CREAM,
    GOLD,
    GRASS,
    PARCHMENT,
    PLACE_ICONS,
    SKY,
    TAN,
)
from gameviz.games.alba_longa.state import City

HIGH = 376
_GOODS_Y, _PLACES_Y, _HOUSING_Y, _TRACKS_Y, _FOOT_Y = 27, 52, 282, 335, 365


class Printed(NamedTuple):
    """The numbers that are printed on a city board."""

    room: tuple[int, ...]
    houses: int
    special: tuple[int, ...]
    goal: int
    sites: int
    faith: int
    pair: int
    per_priest: int

    @classmethod
    def of(cls, c: Config) -> "Printed":
        return cls(
            c.room,
            c.max_population,
            c.special_spaces,
            c.goal_population,
            c.goal_monuments,
            c.max_faith,
            c.workers_per_monument,
            c.faith_per_priest,
        )


def _row(place: Place, wide: float) -> Box:
    return Box(4, _PLACES_Y + (FINGER + 2) * place, wide - 8, FINGER)


def _view(row: Box) -> Box:
    """The picture at the left end of a place's row."""
    return row._replace(width=40 if row.width < 220 else 54 if row.width < 300 else 76)


@lru_cache(1024)
def _slot(place: Place, index: int, room: int, wide: float) -> tuple[float, float, float]:
    """Where a worker stands, and how large."""
    row = _row(place, wide)
    left = _view(row).right + 3
    pitch = min(26, (row.right - 3 - left) / room)
    return left + pitch * (index + 0.5), row.y + 31, min(0.9, pitch / 23)


@lru_cache(1024)
def _house(index: int, houses: int, wide: float) -> tuple[float, float, float]:
    """Where a house stands, and how large. They take two rows if one would make them tiny."""
    across = houses if (wide - 12) / houses >= 16 else ceil(houses / 2)
    pitch = min(24 if across == houses else 17.5, (wide - 12) / across)
    row, column = divmod(index, across)
    y = _HOUSING_Y + (32 if across == houses else 24 + 17.5 * row)
    return 6 + (wide - 12) / across * (column + 0.5), y, pitch / 38


@lru_cache(64)
def backdrop(board: Printed, wide: float) -> str:
    parts = [
        rect(1, 1, wide - 2, HIGH - 2, PARCHMENT, 10),
        rect(1, 1, wide - 2, 40, palette.WHITE, 10),
        hills(24, wide, 26),
        rect(1, 49, wide - 2, _HOUSING_Y - 48, GRASS),
        svg.label(8, _HOUSING_Y + 14, "Housing", 13, BROWN, serif=True),
        *(_printed_place(board, place, wide) for place in PLACES),
    ]
    for index in range(board.houses):
        x, y, scale = _house(index, board.houses, wide)
        colour = "#F3D987" if index + 1 in board.special else CREAM
        parts.append(use("house", x, y, scale, color=colour))
        if index + 1 == board.goal:
            parts.append(glyph("star", x, y + 2, 11, GOLD))
    return "".join(parts)


def _printed_place(board: Printed, place: Place, wide: float) -> str:
    row, ink, room = _row(place, wide), BANNER_INKS[place], board.room[place]
    view, name = _view(row), str(place).title()
    job = (
        "Attack and defend",
        "Earn silver",
        f"Each {'pair' if board.pair == 2 else board.pair}: 1 monument",
        f"Each priest: {board.per_priest} faith",
        "Harvest season only",
    )[place]
    die = "any die" if place == FIELDS else str(DICE[place])
    note = f"{job} · {die}" if wide >= 356 else job if wide >= 280 else die
    parts = [
        row.fill(CREAM, 6),
        view.fill(SKY, 6),
        use(str(place), view.cx, view.bottom - 1, min(0.56, view.width / 132)),
        rect(view.right, row.y, row.right - view.right, 18, BANNERS[place], 4),
        row.fill("none", 6, stroke=TAN),
        glyph(PLACE_ICONS[place], view.right + 11, row.y + 9, 13, ink),
        svg.label(view.right + 21, row.y + 13.5, name, 13, ink, serif=True),
        text(row.right - 5, row.y + 13, note, 12, ink, anchor="end"),
    ]
    parts += (use("meeple", *_slot(place, i, room, wide), fill="#E6D6AE") for i in range(room))
    return "".join(parts)


def draw(canvas: Canvas, seat: int) -> Sketch:
    plate.head(canvas, seat, HIGH)
    _goods(canvas, seat)
    for place in PLACES:
        _workers(canvas, seat, place)
    _housing(canvas, seat)
    _tracks(canvas, seat)
    plate.foot(canvas, seat, _FOOT_Y)
    return canvas.sketch(HIGH, backdrop(Printed.of(canvas.state.config), canvas.width))


def _goods(canvas: Canvas, seat: int) -> None:
    state, city = canvas.state, canvas.state.cities[seat]
    chips = [
        ("silver", use("coin", 0, 0, 0.8), f"{city.silver} silver", tips.silver),
        ("wheat", glyph("wheat", 0, 0, 15, GOLD), f"{city.wheat} wheat", tips.wheat),
    ]
    if state.config.with_slaves:
        chips.append(("slaves", use("slave", 0, 0, 0.62), count(city.slaves, "slave"), tips.slaves))
    boxes = Box(4, _GOODS_Y, canvas.width - 8, 21).row(len(chips), 96, 3, centred=False)
    for (part, art, label, tip), box in zip(chips, boxes, strict=True):
        canvas.add(
            box.fill(palette.WHITE, 10),
            svg.group(art, x=box.x + 12, y=box.cy),
            svg.label(
                box.x + 23, box.cy + 4.3, label if box.width > 80 else label.split()[0], bold=True
            ),
        )
        canvas.spot(f"{part}{seat}", box, tip(state, seat), 10)


def figures(city: City, seat: int, place: Place) -> list[tuple[str, bool]]:
    """The art for each figure placed, and whether it was hit. Hits fall on slaves last."""
    slaves, hit = city.slaves_at[place], city.sabotaged[place]
    arts = [f"worker{seat}"] * (city.placed(place) - slaves) + ["slave"] * slaves
    return [(art, False) for art in arts[hit:]] + [(art, True) for art in arts[:hit]]


def _workers(canvas: Canvas, seat: int, place: Place) -> None:
    state = canvas.state
    for index, (art, hit) in enumerate(figures(state.cities[seat], seat, place)):
        x, y, scale = _slot(place, index, state.config.room[place], canvas.width)
        if not (hit and place in (QUARRY, TEMPLE)):  # Those have gone home.
            home = f"{'slaves' if art == 'slave' else 'housing'}{seat}"
            canvas.piece(f"{place}{seat}-{index}", use(art, 0, 0, scale), x, y, home)
        if hit:
            canvas.top.append(use("hit", x, y, scale))
    canvas.spot(f"{place}{seat}", _row(place, canvas.width), tips.place(state, seat, place), 6)


def _housing(canvas: Canvas, seat: int) -> None:
    """An idle worker stands in a house. The house of one who is away has a bar under it."""
    state, wide, edge = canvas.state, canvas.width, seats.LOOKS[seat].edge
    city = state.cities[seat]
    for index in range(city.population):
        x, y, scale = _house(index, state.config.max_population, wide)
        if index < city.idle:
            canvas.add(use(f"worker{seat}", x, y + 3 * scale, 1.15 * scale))
        else:
            canvas.add(rect(x - 14 * scale, y + 14 * scale, 28 * scale, 2, edge, 1))
    idle = f"{city.idle} idle of {city.population}"
    canvas.add(text(wide - 8, _HOUSING_Y + 13.5, idle, 12, anchor="end", bold=True))
    box = 4, _HOUSING_Y + 2, wide - 8, _TRACKS_Y - _HOUSING_Y - 3
    canvas.spot(f"housing{seat}", box, tips.housing(state, seat), 6)


def _tracks(canvas: Canvas, seat: int) -> None:
    """Each is a bar that fills up."""
    state, city, config = canvas.state, canvas.state.cities[seat], canvas.state.config
    boxes = Box(4, _TRACKS_Y, canvas.width - 8, 20).row(2, gap=3)
    built = f"{city.monuments} of {config.goal_monuments}" + " monuments" * (boxes[0].width > 150)
    tracks = (
        ("monuments", "col", built, city.monuments / config.goal_monuments, tips.monuments),
        ("faith", "flame", f"{city.faith} faith", city.faith / config.max_faith, tips.faith),
    )
    for (part, icon, label, share, tip), box in zip(tracks, boxes, strict=True):
        canvas.add(
            box.fill(CREAM, 5, stroke=TAN),
            box._replace(width=box.width * min(1, share)).fill("#F3D987", 5),
            glyph(icon, box.x + 11, box.cy, 14, BROWN),
            svg.label(box.x + 22, box.cy + 4.3, label, bold=True),
        )
        canvas.spot(f"{part}{seat}", box, tip(state, seat), 5)
