"""The city in front."""

from typing import NamedTuple

from gameviz.draw import palette, seats, svg
from gameviz.draw.art import SCENERY
from gameviz.games.alba_longa.components.config import Config
from gameviz.games.alba_longa.components.terms import DICE, FIELDS, PLACES, QUARRY, TEMPLE, Place
from gameviz.games.alba_longa.events import spots
from gameviz.games.alba_longa.picture import tips
from gameviz.games.alba_longa.picture.canvas import (
    Canvas,
    caption,
    emblem,
    glyph,
    heading,
    hero_card,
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
    PARCHMENT,
    PLACE_ICONS,
    SAND,
    TAN,
    WIDTH,
)
from gameviz.games.alba_longa.state import City

TOP, HIGH = 218, 298
_PLACES_Y, _PLACE_WIDE, _PLACE_HIGH = TOP + 100, 168, 94
_HOUSES_Y, _TRACKS_Y = TOP + 225, TOP + 272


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


def _place_x(place: Place) -> float:
    return 13 + 174 * place


def _slot(place: Place, index: int, room: int) -> tuple[float, float, float]:
    """Where a worker stands, and how large."""
    middle = _place_x(place) + _PLACE_WIDE / 2
    if room <= 6:
        return middle + 26 * (index - (room - 1) / 2), _PLACES_Y + 51, 1
    across = (room + 1) // 2
    row, column = divmod(index, across)
    return middle + 28 * (column - (across - 1) / 2), _PLACES_Y + 40 + 22 * row, 0.85


def _house(index: int, houses: int) -> tuple[float, float]:
    pitch = min(36.6, 768 / houses)
    return 110 + pitch * (index + 0.5), pitch / 36.6


def _site(index: int, sites: int) -> tuple[float, float]:
    pitch = min(30, 300 / sites)
    return 122 + pitch * index, pitch - 3


def _step(faith: int, most: int) -> tuple[float, float]:
    pitch = min(27, 352 / (most + 1))
    return 526 + pitch * (faith + 0.5), pitch / 2 - 1


def backdrop(board: Printed) -> str:
    parts = [
        rect(0, TOP, WIDTH, HIGH, PARCHMENT, 12),
        use("landscape", 0, TOP),
        rect(0, TOP + 200, WIDTH, 1.2, TAN),
        *(SCENERY.use("cypress", x, TOP + 106, 1.05) for x in (16, 178, 192, 358, 532, 700, 876)),
        heading(14, _HOUSES_Y - 1, "Housing"),
        heading(14, _TRACKS_Y - 2, "Monuments"),
        heading(448, _TRACKS_Y - 2, "Worship"),
    ]
    parts += (_printed_place(board, place) for place in PLACES)
    for index in range(board.houses):
        (x, scale), number = _house(index, board.houses), index + 1
        special = number in board.special
        parts.append(use("house", x, _HOUSES_Y, scale, color="#F3D987" if special else CREAM))
        parts.append(text(x, _HOUSES_Y + 11, number, 12, BROWN, bold=special))
        if number == board.goal:
            parts.append(glyph("star", x, _HOUSES_Y - 7, 12, GOLD))
    for index in range(board.sites):
        x, wide = _site(index, board.sites)
        parts.append(rect(x, _TRACKS_Y - 17, wide, 34, SAND, 4))
        parts.append(glyph("col", x + wide / 2, _TRACKS_Y, wide - 5, TAN))
    for faith in range(board.faith + 1):
        x, radius = _step(faith, board.faith)
        parts.append(svg.circle(x, _TRACKS_Y, radius, CREAM, stroke=TAN))
        parts.append(text(x, _TRACKS_Y + 4.3, faith, 12, BROWN))
    return "".join(parts)


def _printed_place(board: Printed, place: Place) -> str:
    x, y, ink, room = _place_x(place), _PLACES_Y, BANNER_INKS[place], board.room[place]
    job = (
        "Attack and defend",
        "Earn silver",
        f"Each {'pair' if board.pair == 2 else board.pair}: 1 monument",
        f"Each priest: {board.per_priest} faith",
        "Harvest season only",
    )[place]
    parts = [
        use(str(place), x + _PLACE_WIDE / 2, y + 1, 0.98),
        rect(x, y, _PLACE_WIDE, _PLACE_HIGH, CREAM, 8, stroke=TAN),
        rect(x, y, _PLACE_WIDE, 20, BANNERS[place], 8),
        rect(x, y + 10, _PLACE_WIDE, 16, BANNERS[place]),
        rect(x, y + 26, _PLACE_WIDE, 0.8, TAN),
        glyph(PLACE_ICONS[place], x + 17, y + 13, 16, ink),
        text(x + 31, y + 18.5, str(place).title(), 15, ink, anchor="start", bold=True, serif=True),
        text(
            x + 160, y + 17.5, "any die" if place == FIELDS else DICE[place], 12, ink, anchor="end"
        ),
        caption(x + _PLACE_WIDE / 2, y + 87, job, "middle"),
    ]
    if place == QUARRY and room <= 6:
        for first in range(0, room - board.pair + 1, board.pair):
            left, middle, _ = _slot(place, first, room)
            parts.append(rect(left - 12, middle - 14, 26 * board.pair - 2, 28, PARCHMENT, 13))
    parts += (use("meeple", *_slot(place, i, room), fill="#E6D6AE") for i in range(room))
    return "".join(parts)


def draw(canvas: Canvas, seat: int) -> None:
    look = seats.LOOKS[seat]
    border = look.edge if look.shape == "pentagon" else look.fill
    canvas.add(rect(1, TOP, WIDTH - 2, HIGH, "none", 12, stroke=border, stroke_width=2))
    _name_plate(canvas, seat)
    _hand(canvas, seat)
    _goods(canvas, seat)
    for place in PLACES:
        _workers(canvas, seat, place)
    _tracks(canvas, seat)


def _name_plate(canvas: Canvas, seat: int) -> None:
    state, y = canvas.state, TOP + 8
    name = state.config.names[seat]
    you = " (you)" if seat == canvas.lens.seat else ""
    ruler = svg.clipped(canvas.lens.names[seat], 13, 84 if you else 120) + you
    ruler_x = 52 + svg.text_width(name, 16)
    wide = ruler_x + svg.text_width(ruler, 13)
    canvas.add(
        rect(12, y, wide, 30, palette.WHITE, 15),
        emblem(seat, 29, y + 15, 8),
        text(44, y + 21, name, 16, anchor="start", bold=True, serif=True),
        text(ruler_x, y + 20, ruler, 13, palette.MUTED, anchor="start"),
    )
    canvas.spot(spots.city(seat), (12, y, wide, 30), tips.summary(state, seat), 15)
    x = wide + 16
    for held, part, icon, tip in (
        (state.start_player, "crown", "crown", tips.CROWN),
        (state.piety, "piety", "flame", tips.PIETY),
    ):
        if held == seat:
            canvas.add(rect(x, y, 30, 30, palette.WHITE, 15), glyph(icon, x + 15, y + 15, 18, GOLD))
            canvas.spot(f"{part}{seat}", (x, y, 30, 30), tip, 15)
            x += 34
    if standing := tips.standing(state, seat):
        middle = x + svg.text_width(standing, 12) / 2 + 8
        canvas.add(svg.pill(middle, y + 15, standing, BROWN, CREAM))


def _hand(canvas: Canvas, seat: int) -> None:
    state, y = canvas.state, TOP + 8
    left, strengths = list(state.cities[seat].heroes), sorted(state.config.heroes)
    wide = 66 + 20 * len(strengths)
    x = (632 if state.config.with_slaves else 678) - wide
    canvas.add(
        rect(x, y, wide, 30, palette.WHITE, 15), text(x + 12, y + 19.5, "Heroes", anchor="start")
    )
    for index, strength in enumerate(strengths):
        if strength in left:
            left.remove(strength)
            canvas.add(hero_card(x + 66 + 20 * index, y + 15, 17, 22, strength))
        else:
            canvas.add(rect(x + 57.5 + 20 * index, y + 4, 17, 22, palette.LINE, 3))
    canvas.spot(f"heroes{seat}", (x, y, wide, 30), tips.heroes(state, seat), 15)


def _goods(canvas: Canvas, seat: int) -> None:
    state, city, y = canvas.state, canvas.state.cities[seat], TOP + 8
    chips = [
        ("silver", 684, 92, use("coin", 700, y + 14.5), f"{city.silver} silver", tips.silver),
        (
            "wheat",
            780,
            98,
            glyph("wheat", 796, y + 15, 18, GOLD),
            f"{city.wheat} wheat",
            tips.wheat,
        ),
    ]
    if state.config.with_slaves:
        chips.append(
            ("slaves", 636, 44, use("slave", 651, y + 15, 0.75), str(city.slaves), tips.slaves)
        )
    for part, x, wide, art, label, tip in chips:
        canvas.add(
            rect(x, y, wide, 30, palette.WHITE, 15),
            art,
            text(x + 28, y + 19.7, label, 13, anchor="start", bold=True),
        )
        canvas.spot(f"{part}{seat}", (x, y, wide, 30), tip(state, seat), 15)


def figures(city: City, seat: int, place: Place) -> list[tuple[str, bool]]:
    """The art for each figure placed, and whether it was hit. Hits fall on slaves last."""
    slaves, hit = city.slaves_at[place], city.sabotaged[place]
    arts = [f"worker{seat}"] * (city.placed(place) - slaves) + ["slave"] * slaves
    return [(art, False) for art in arts[hit:]] + [(art, True) for art in arts[:hit]]


def _workers(canvas: Canvas, seat: int, place: Place) -> None:
    state = canvas.state
    for index, (art, hit) in enumerate(figures(state.cities[seat], seat, place)):
        slot = _slot(place, index, state.config.room[place])
        if not (hit and place in (QUARRY, TEMPLE)):  # Those have gone home.
            canvas.add(use(art, *slot))
        if hit:
            canvas.add(use("hit", *slot))
    box = _place_x(place), _PLACES_Y, _PLACE_WIDE, _PLACE_HIGH
    canvas.spot(f"{place}{seat}", box, tips.place(state, seat, place))


def _tracks(canvas: Canvas, seat: int) -> None:
    state, config, look = canvas.state, canvas.state.config, seats.LOOKS[seat]
    city = state.cities[seat]
    for index in range(city.population):
        x, scale = _house(index, config.max_population)
        if index < city.idle:
            special = index + 1 in config.special_spaces
            canvas.add(
                rect(x - 9, _HOUSES_Y, 18, 13, "#F3D987" if special else CREAM),
                use(f"worker{seat}", x, _HOUSES_Y + 3, 1.05 * scale),
            )
        canvas.add(rect(x - 16 * scale, _HOUSES_Y + 19, 32 * scale, 3, look.edge, 1.5))
    ink = look.edge if look.shape in ("pentagon", "triangle") else look.fill
    for index in range(city.monuments):
        x, wide = _site(index, config.goal_monuments)
        canvas.add(
            rect(x, _TRACKS_Y - 17, wide, 34, palette.WHITE, 4, stroke=look.edge),
            glyph("col", x + wide / 2, _TRACKS_Y, wide - 5, ink),
        )
    x, radius = _step(city.faith, config.max_faith)
    canvas.add(
        svg.circle(x, _TRACKS_Y, radius + 1, look.fill, stroke=look.edge, stroke_width=1.4),
        text(x, _TRACKS_Y + 4.6, city.faith, 13, look.ink, bold=True),
        caption(14, _HOUSES_Y + 15, f"{city.idle} idle of {city.population}"),
        caption(14, _TRACKS_Y + 14, f"{city.monuments} of {config.goal_monuments} built"),
        caption(448, _TRACKS_Y + 14, f"Faith {city.faith}"),
    )
    canvas.spot(f"housing{seat}", (8, _HOUSES_Y - 22, 874, 47), tips.housing(state, seat))
    canvas.spot(f"monuments{seat}", (8, _TRACKS_Y - 20, 418, 40), tips.monuments(state, seat))
    canvas.spot(f"faith{seat}", (440, _TRACKS_Y - 20, 442, 40), tips.faith(state, seat))
