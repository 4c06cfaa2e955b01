"""The city: seven districts with their boxes and cubes, and the success pile."""

from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

from gameviz.draw import svg
from gameviz.draw.art import SCENERY, icon
from gameviz.draw.canvas import Canvas
from gameviz.draw.palette import ACTION, INK, WHITE
from gameviz.engine import Lens, Spot, count
from gameviz.games.krakow.components.config import Config
from gameviz.games.krakow.components.terms import COLOURS, TEAMS, Box, District, Kind
from gameviz.games.krakow.picture.cards import badge
from gameviz.games.krakow.picture.style import ART, BROWN, CREAM, KIND_ICONS, SAND, cube, kind_ink
from gameviz.games.krakow.rules.scoring import holder, standing
from gameviz.games.krakow.state import Phase, State
from gameviz.games.krakow.words import phrases


class Plot(NamedTuple):
    x: float
    y: float
    width: float


PLOTS = {
    District.BARRACKS: Plot(24, 74, 140),
    District.CHURCHES: Plot(176, 80, 142),
    District.MARKET: Plot(327, 132, 128),
    District.COUNTRYSIDE: Plot(472, 70, 158),
    District.SLUMS: Plot(22, 264, 126),
    District.CASTLE: Plot(166, 278, 190),
    District.HARBOUR: Plot(486, 306, 140),
}
PLOT_HEIGHT = 86
BOX_TOP, BOX_HEIGHT = 27, 54
STRIP_Y = 404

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


def _box_places(district: District, boxes: tuple[Box, ...]) -> Iterator[tuple[Box, Plot]]:
    x, y, width = PLOTS[district]
    pitch = (width - 7) / len(boxes)
    for index, box in enumerate(boxes):
        yield box, Plot(x + 5 + pitch * index, y + BOX_TOP, pitch - 3)


def backdrop(config: Config) -> str:
    return _backdrop(tuple((d, config.parts.districts[d].points, config.boxes[d]) for d in PLOTS))


@lru_cache(maxsize=8)
def _backdrop(districts: tuple[tuple[District, int, tuple[Box, ...]], ...]) -> str:
    parts = [ART.use("land", 0, 0)]
    parts += (ART.use("house", x, y) for x, y in HOUSES)
    parts += (SCENERY.use("tree", x, y, 0.9) for x, y in TREES)
    parts += (SCENERY.use("wave", x, y, 0.8) for x, y in WAVES)
    river = svg.text(0, 0, "Vistula", 13, "#2F5868", serif=True, bold=True, font_style="italic")
    parts.append(svg.group(river, transform="translate(434 331) rotate(-56)"))
    parts += (_empty_district(*district) for district in districts)
    parts.append(svg.rect(354, STRIP_Y, 274, 30, CREAM, 8, stroke="#B79F72"))
    for kind, x in zip(Kind, (370, 428, 512, 578), strict=True):
        parts.append(icon(KIND_ICONS[kind], x, STRIP_Y + 15, 14, kind_ink(kind)))
        parts.append(svg.text(x + 10, STRIP_Y + 19, kind, 12, BROWN, anchor="start"))
    return svg.group(*parts, clip_path="url(#krakow-frame)")


def _empty_district(district: District, points: int, boxes: tuple[Box, ...]) -> str:
    x, y, width = PLOTS[district]
    name = district.title()
    parts = [
        ART.use(district, x + width / 2, y + 1, 0.68),
        svg.rect(x, y, width, PLOT_HEIGHT, CREAM, 8, stroke="#B79F72", stroke_width=1.2),
        ART.use("shield", x + 14, y + 13, 0.9, color=BROWN),
        svg.text(x + 14, y + 17, points, 12, WHITE, bold=True),
        svg.text(x + 26, y + 18, name, 13, BROWN, anchor="start", bold=True, serif=True),
        svg.rect(x + width - 44, y + 4, 19, 19, WHITE, 5, stroke=INK),
        svg.rect(x + width - 24, y + 4, 19, 19, INK, 5, stroke=INK),
    ]
    for box, (left, top, wide) in _box_places(district, boxes):
        fill = "#F3DF9F" if box.kind == Kind.GOLD else SAND
        parts.append(svg.rect(left, top, wide, BOX_HEIGHT, fill, 5))
        parts.append(icon(KIND_ICONS[box.kind], left + wide / 2, top + 10, 13, kind_ink(box.kind)))
    return "".join(parts)


def draw(canvas: Canvas, state: State, lens: Lens) -> None:
    for district in PLOTS:
        _district(canvas, state, district)
    if state.lead is not None:
        x, y, width = PLOTS[state.lead.district]
        canvas.add(
            svg.rect(x, y, width, PLOT_HEIGHT, "none", 8, stroke=ACTION, stroke_width=2.5),
            svg.pill(x + width / 2, y + PLOT_HEIGHT + 6, "At stake", ACTION, WHITE, stroke=WHITE),
        )
    _success_pile(canvas, state, lens)


def _district(canvas: Canvas, state: State, district: District) -> None:
    (x, y, width), config = PLOTS[district], state.config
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
    for box, place in _box_places(district, config.boxes[district]):
        _box(canvas, state, box, *place)


def _box(canvas: Canvas, state: State, box: Box, x: float, y: float, width: float) -> None:
    middle, (white, black) = x + width / 2, state.board[box]
    for team, cubes in enumerate((white, black)):
        row = y + 27 + 17 * team
        if cubes * 12 + 3 <= width:
            canvas.add(
                *(cube(team, middle + 12 * (n - (cubes - 1) / 2), row) for n in range(cubes))
            )
        else:
            canvas.add(
                cube(team, middle - 9, row), svg.text(middle + 8, row + 4.5, cubes, bold=True)
            )
    tip = f"{phrases.box_name(box)}\nWhite {white}, Black {black}."
    canvas.spots[box.id] = Spot(x, y, width, BOX_HEIGHT, 5, tip)


def _success_pile(canvas: Canvas, state: State, lens: Lens) -> None:
    cards, counted = len(state.success_pile), lens.aids or state.phase == Phase.FINAL
    width, y = 340 if counted else 140, STRIP_Y + 19
    canvas.add(
        svg.rect(6, STRIP_Y, width, 30, CREAM, 8, stroke="#B79F72"),
        ART.use("back", 22, STRIP_Y + 26, 0.72),
        svg.text(35, y, f"Success pile {cards}", 12, BROWN, anchor="start", bold=True),
    )
    lines = ["Success pile", f"{count(cards, 'card')}, face down until the game ends."]
    if counted:
        lines.append("The colour count, over all years:")
        for index, colour in enumerate(COLOURS):
            x, tally = 160 + 42 * index, state.ledger[colour]
            canvas.add(
                badge(colour, x, y - 4),
                svg.text(x + 11, y, tally.points, anchor="start", bold=True),
            )
            lines.append(f"{colour.title()}: {phrases.tally(tally)}")
        canvas.add(svg.text(340, y, "VP", 12, BROWN, anchor="end"))
    canvas.spots["success"] = Spot(6, STRIP_Y, width, 30, 8, "\n".join(lines))
