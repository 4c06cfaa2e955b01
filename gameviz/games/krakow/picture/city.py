"""The city: seven districts with their boxes and cubes, and the success pile."""

from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

from gameviz.draw import svg
from gameviz.draw.art import SCENERY, icon
from gameviz.draw.canvas import FINGER, Canvas
from gameviz.draw.memory import per_config
from gameviz.draw.palette import ACTION, INK, WHITE
from gameviz.engine import Frame, Lens, Sketch, Spot, count
from gameviz.games.krakow.components.config import Config
from gameviz.games.krakow.components.terms import COLOURS, TEAMS, Box, District, Kind
from gameviz.games.krakow.events import spots
from gameviz.games.krakow.picture.cards import badge
from gameviz.games.krakow.picture.style import (
    ART,
    BROWN,
    CITY_HEIGHT,
    CITY_WIDTH,
    CREAM,
    KIND_ICONS,
    SAND,
    cube,
    kind_ink,
)
from gameviz.games.krakow.rules.scoring import holder, standing
from gameviz.games.krakow.state import Phase, State
from gameviz.games.krakow.words import phrases


class Plot(NamedTuple):
    x: float
    y: float
    width: float


PLOTS = {
    District.BARRACKS: Plot(20, 54, 128),
    District.CHURCHES: Plot(153, 56, 132),
    District.MARKET: Plot(289, 100, 120),
    District.COUNTRYSIDE: Plot(411, 46, 152),
    District.SLUMS: Plot(18, 184, 118),
    District.CASTLE: Plot(143, 190, 176),
    District.HARBOUR: Plot(432, 196, 130),
}
PLOT_HEIGHT = 74
BOX_TOP, BOX_HEIGHT = 25, 45
# The size in which the land is drawn, and its houses, trees and waves are placed.
LAND = 634, 440

HOUSES = (
    (36, 188), (52, 185), (68, 189), (128, 188), (144, 186), (196, 188), (212, 190), (284, 192),
    (300, 197), (352, 44), (384, 56), (400, 60), (416, 66), (134, 226), (372, 256), (388, 262),
    (420, 248),
)  # fmt: skip
TREES = (
    (430, 22), (484, 34), (604, 22), (620, 36), (488, 196), (616, 190), (468, 344), (452, 368),
    (620, 276), (16, 26),
)  # fmt: skip
WAVES = (590, 224), (486, 268), (380, 388), (96, 399)


def _is_map(frame: Frame) -> bool:
    return frame.width >= CITY_WIDTH and not frame.touch


@per_config
def _plots(config: Config, frame: Frame) -> dict[District, Plot]:
    """On the map, or else in rows with every box wide enough for a finger."""
    if _is_map(frame):
        stretch = frame.width / CITY_WIDTH
        return {d: Plot(x * stretch, y, width * stretch) for d, (x, y, width) in PLOTS.items()}
    rows: list[dict[District, float]] = [{}]
    needs: float
    for district in PLOTS:
        needs = max(152, (FINGER + 3) * len(config.boxes[district]) + 7) + 4
        if rows[-1] and sum(rows[-1].values()) + needs > frame.width - 4:
            rows.append({})
        rows[-1][district] = needs
    plots = {}
    for index, row in enumerate(rows):
        x, stretch = 4.0, (frame.width - 4) / sum(row.values())
        for district, needs in row.items():
            plots[district] = Plot(x, 30 + 104 * index, needs * stretch - 4)
            x += needs * stretch
    return plots


def _box_places(plot: Plot, boxes: tuple[Box, ...]) -> Iterator[tuple[Box, Plot]]:
    pitch = (plot.width - 7) / len(boxes)
    for index, box in enumerate(boxes):
        yield box, Plot(plot.x + 5 + pitch * index, plot.y + BOX_TOP, pitch - 3)


def _strip_y(config: Config, frame: Frame) -> float:
    if _is_map(frame):
        return CITY_HEIGHT - 30
    return max(plot.y for plot in _plots(config, frame).values()) + PLOT_HEIGHT + 16


def _height(config: Config, frame: Frame) -> float:
    return _strip_y(config, frame) + (30 if _is_map(frame) else 60)


def _land(width: float) -> str:
    across, down = width / LAND[0], CITY_HEIGHT / LAND[1]
    land = ART.use("land", 0, 0, clip_path="url(#krakow-frame)")
    parts = [svg.group(land, transform=f"scale({across:.4g} {down:.4g})")]
    parts += (ART.use("house", x * across, y * down + 8, 0.9) for x, y in HOUSES)
    parts += (SCENERY.use("tree", x * across, y * down + 6, 0.8) for x, y in TREES)
    parts += (SCENERY.use("wave", x * across, y * down, 0.7) for x, y in WAVES)
    river = svg.text(0, 0, "Vistula", 13, "#2F5868", serif=True, bold=True, font_style="italic")
    turned = f"translate({svg.n(436 * across)} {svg.n(329 * down)}) rotate(-50)"
    return "".join(parts) + svg.group(river, transform=turned)


@per_config
def backdrop(config: Config, frame: Frame) -> str:
    on_map, y = _is_map(frame), _strip_y(config, frame)
    ground = svg.rect(0, 0, frame.width, _height(config, frame), "#CBD3A0", 10)
    parts = [_land(frame.width) if on_map else ground]
    for district, plot in _plots(config, frame).items():
        points = config.parts.districts[district].points
        parts.append(_empty_district(district, plot, points, config.boxes[district], on_map))
    left, y = (frame.width - 254, y) if on_map else (4, y + 30)
    parts.append(svg.rect(left, y, 250, 26, CREAM, 8, stroke="#B79F72"))
    for kind, x in zip(Kind, (13, 65, 144, 207), strict=True):
        parts.append(icon(KIND_ICONS[kind], left + x, y + 13, 14, kind_ink(kind)))
        parts.append(svg.label(left + x + 9, y + 17, kind, 12, BROWN))
    return "".join(parts)


def _empty_district(
    district: District, plot: Plot, points: int, boxes: tuple[Box, ...], on_map: bool
) -> str:
    x, y, width = plot
    name = district.title()
    parts = [
        ART.use(district, x + width / 2, y + 1, 0.56 if on_map else 0.36),
        svg.rect(x, y, width, PLOT_HEIGHT, CREAM, 8, stroke="#B79F72", stroke_width=1.2),
        ART.use("shield", x + 14, y + 13, 0.9, color=BROWN),
        svg.text(x + 14, y + 17, points, 12, WHITE, bold=True),
        svg.text(x + 25, y + 17.5, name, 12, BROWN, anchor="start", bold=True, serif=True),
        svg.rect(x + width - 44, y + 3.5, 19, 19, WHITE, 5, stroke=INK),
        svg.rect(x + width - 24, y + 3.5, 19, 19, INK, 5, stroke=INK),
    ]
    for box, (left, top, wide) in _box_places(plot, boxes):
        fill = "#F3DF9F" if box.kind == Kind.GOLD else SAND
        parts.append(svg.rect(left, top, wide, BOX_HEIGHT, fill, 5))
        parts.append(icon(KIND_ICONS[box.kind], left + wide / 2, top + 8, 12, kind_ink(box.kind)))
    return "".join(parts)


def draw(state: State, lens: Lens, frame: Frame) -> Sketch:
    if frame.compact:
        return _stake(state, frame.width)
    canvas, config = Canvas(), state.config
    plots = _plots(config, frame)
    for district, plot in plots.items():
        _district(canvas, state, district, plot)
    if state.lead is not None:
        x, y, width = plots[state.lead.district]
        canvas.top += (
            svg.rect(x, y, width, PLOT_HEIGHT, "none", 8, stroke=ACTION, stroke_width=2.5),
            svg.pill(x + width / 2, y + PLOT_HEIGHT + 6, "At stake", ACTION, WHITE, stroke=WHITE),
        )
    _success_pile(canvas, state, lens, _strip_y(config, frame))
    return canvas.sketch(_height(config, frame), backdrop(config, frame))


def _stake(state: State, width: float) -> Sketch:
    """The compact form: what the intrigue at hand is about, or else who holds how much."""
    canvas, lead = Canvas(), state.lead
    if lead is None:
        sides = [holder(*standing(state, district)) for district in PLOTS]
        title, stands = "The city", (sides.count(0), sides.count(1))
        line = f"White holds {count(stands[0], 'district')}, and Black holds {stands[1]}."
    else:
        title, stands = f"At stake: {lead.district.title()}", standing(state, lead.district)
        line = f"{phrases.team(state.intrigue.leader)} would take {phrases.reward(lead)}."
    lines = svg.wrapped(line, 12, width - 76)[:2]
    height = 30 + 15 * len(lines)
    canvas.add(
        svg.rect(0.5, 0.5, width - 1, height - 1, CREAM, 8, stroke="#B79F72"),
        svg.rect(1, 1, 60, height - 2, "#CBD3A0", 7),
        ART.use(lead.district if lead else District.CASTLE, 31, height - 5, 0.42),
        svg.label(68, 19, title, 14, BROWN, serif=True),
        svg.paragraph(68, 36, line, width - 72, len(lines)),
    )
    for team, x in enumerate((width - 70, width - 32)):
        canvas.add(cube(team, x, 14), svg.label(x + 9, 19, stands[team], 13, bold=True))
    return canvas.sketch(height)


def _district(canvas: Canvas, state: State, district: District, plot: Plot) -> None:
    (x, y, width), config = plot, state.config
    points, stands = config.parts.districts[district].points, standing(state, district)
    for team, ink in enumerate((INK, WHITE)):
        canvas.add(svg.text(x + width - 34.5 + 20 * team, y + 18, stands[team], 12, ink, bold=True))
    side = holder(*stands)
    lines = (
        district.title(),
        f"{'Boxes won' if config.by_boxes else 'Cubes'}: White {stands[0]}, Black {stands[1]}.",
        f"It is worth {points} VP to each partner. "
        + ("Now it is tied." if side is None else f"Now {TEAMS[side]} holds it."),
        *["Its boxes are a stand-in."] * (district in config.stand_in_districts),
    )
    canvas.spots[district.value] = Spot(x, y, width, PLOT_HEIGHT, 8, "\n".join(lines))
    for box, place in _box_places(plot, config.boxes[district]):
        _box(canvas, state, box, *place)


def _box(canvas: Canvas, state: State, box: Box, x: float, y: float, width: float) -> None:
    middle, (white, black) = x + width / 2, state.board[box]
    for team, cubes in enumerate((white, black)):
        if cubes:
            key, row = f"cubes{team}-{box.id}", y + 22 + 14.5 * team
            canvas.piece(key, _cubes(team, cubes, width), middle, row, spots.slot(0), cubes)
    tip = f"{phrases.box_name(box)}\nWhite {white}, Black {black}."
    canvas.spots[box.id] = Spot(x, y, width, BOX_HEIGHT, 5, tip)


@lru_cache(maxsize=512)
def _cubes(team: int, cubes: int, width: float) -> str:
    if cubes * 12 + 3 <= width:
        return "".join(cube(team, 12 * (n - (cubes - 1) / 2), 0, 0.82) for n in range(cubes))
    return cube(team, -9, 0, 0.82) + svg.text(8, 4.5, cubes, bold=True)


def _success_pile(canvas: Canvas, state: State, lens: Lens, top: float) -> None:
    cards, counted = len(state.success_pile), lens.aids or state.phase == Phase.FINAL
    width, y = 304 if counted else 134, top + 17
    canvas.add(
        svg.rect(4, top, width, 26, CREAM, 8, stroke="#B79F72"),
        ART.use("back", 17, top + 23, 0.64),
        svg.text(28, y, f"Success pile {cards}", 12, BROWN, anchor="start", bold=True),
    )
    lines = ["Success pile", f"{count(cards, 'card')}, face down until the game ends."]
    if counted:
        lines.append("The colour count, over all years:")
        for index, colour in enumerate(COLOURS):
            x, tally = 140 + 38 * index, state.ledger[colour]
            canvas.add(
                badge(colour, x, y - 4),
                svg.text(x + 10, y, tally.points, anchor="start", bold=True),
            )
            lines.append(f"{colour.title()}: {phrases.tally(tally)}")
        canvas.add(svg.text(304, y, "VP", 12, BROWN, anchor="end"))
    canvas.spots["success"] = Spot(4, top, width, 26, 8, "\n".join(lines))
