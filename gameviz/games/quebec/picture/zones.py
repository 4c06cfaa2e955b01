"""The five zones and their workers: in the map's corners, or as a strip in scoring order."""

from functools import cache
from typing import NamedTuple

from gameviz.draw import seats, svg
from gameviz.draw.art import icon
from gameviz.draw.canvas import Box, Canvas
from gameviz.draw.palette import INK, MUTED, WHITE
from gameviz.engine import Frame, Sketch, Spot, listed, ordinal
from gameviz.games.quebec.components.board import CORNERS, ZONES, Zone
from gameviz.games.quebec.events.spots import mat
from gameviz.games.quebec.picture.style import ART, BOARD_HEIGHT, SHADES, WIDTH
from gameviz.games.quebec.rules.zones import majority, scored_zones
from gameviz.games.quebec.state import State
from gameviz.games.quebec.words import phrases


class Layout(NamedTuple):
    """The left end of the title, and the middle of the row of workers."""

    title_x: float
    title_y: float
    row_x: float
    row_y: float
    ink: str


LAYOUT = {
    Zone.ECONOMY: Layout(12, 25, 74, 60, INK),
    Zone.CULTURE: Layout(852, 25, 886, 60, WHITE),
    Zone.POLITICS: Layout(12, 488, 74, 452, WHITE),
    Zone.RELIGION: Layout(844, 488, 886, 452, WHITE),
    Zone.CITADEL: Layout(856, 296, 901, 336, INK),
}
CITADEL_BOX = Box(846, 274, 110, 82)
CORNER_WIDTH, CORNER_HEIGHT = 160, 134


def _corner(zone: Zone, inset: float = 0) -> str:
    """The path of a corner's quarter of an ellipse, with the map's own rounded corner."""
    at = LAYOUT[zone]
    right, low = at.row_x > WIDTH / 2, at.row_y > BOARD_HEIGHT / 2
    x, y, sweep = abs(WIDTH * right - inset), abs(BOARD_HEIGHT * low - inset), int(right == low)
    across, down = -1 if right else 1, -1 if low else 1
    wide, high = CORNER_WIDTH - inset, CORNER_HEIGHT - inset
    return (
        f"M{x + 12 * across} {y}h{(wide - 12) * across}"
        f"a{wide} {high} 0 0 {sweep} {-wide * across} {high * down}"
        f"v{(12 - high) * down}q0 {-12 * down} {12 * across} {-12 * down}z"
    )


@cache
def grounds() -> str:
    """The zones on the desktop's map, without their workers."""
    parts = [
        ART.use("fortress", 901, 232),
        CITADEL_BOX.fill(SHADES[Zone.CITADEL].strong, 10, stroke=WHITE, stroke_width=2),
    ]
    for zone in CORNERS:
        at = LAYOUT[zone]
        x, y = 44 if at.row_x < WIDTH / 2 else WIDTH - 44, 114 if at.row_y < 99 else 418
        parts += [
            svg.path(_corner(zone), SHADES[zone].strong, stroke=WHITE, stroke_width=1.5),
            ART.use(f"{zone}-2", x, y, 1.05),
        ]
    for zone, at in LAYOUT.items():
        parts.append(svg.label(at.title_x + 25, at.title_y, zone.title(), 17, at.ink, serif=True))
    return "".join(parts)


def draw(state: State, frame: Frame) -> Sketch:
    canvas, order = Canvas(), scored_zones(state)
    on_map = frame.height == BOARD_HEIGHT
    in_order = [*order, *(zone for zone in ZONES if zone not in order)]
    height = 60 if len(state.seats) < 4 else 92
    boxes = Box(1, 1, frame.width - 2, height - 2).row(len(ZONES), gap=4)
    for zone, box in zip(in_order, boxes, strict=True):
        # While a century is being scored, a crown stays with the majority that was counted.
        counted = next((t.workers for t in state.tallies if t.zone == zone), state.zones[zone])
        leading = majority(list(counted))
        tip = _tip(state, zone, order, leading)
        if on_map:
            points = _on_map(canvas, zone, order, len(state.seats))
            canvas.spots[zone.value] = _spot(zone, tip)
        else:
            points = _in_strip(canvas, zone, box, len(state.seats))
            canvas.spots[zone.value] = Spot(*box, 8, tip)
        _workers(canvas, state, zone, leading, points, 10.5 if on_map and len(points) < 5 else 8.3)
    for box in boxes[: 0 if on_map else len(order) - 1]:
        canvas.add(
            svg.circle(box.right + 2, 25, 5.5, WHITE), icon("next", box.right + 2, 25, 9, MUTED)
        )
    return canvas.sketch(height, grounds() if on_map else "")


def _on_map(
    canvas: Canvas, zone: Zone, order: tuple[Zone, ...], players: int
) -> list[tuple[float, float]]:
    """Draws its place in the order, and gives where each seat's workers stand."""
    at, place = LAYOUT[zone], order.index(zone) + 1 if zone in order else "–"
    canvas.add(
        svg.circle(at.title_x + 9, at.title_y - 6, 9.5, WHITE),
        svg.text(at.title_x + 9, at.title_y - 1.7, place, 12, SHADES[zone].dark, bold=True),
    )
    gap = min(30, (106 if zone == Zone.CITADEL else 124) / players)
    return [(at.row_x + gap * (seat - (players - 1) / 2), at.row_y) for seat in range(players)]


def _in_strip(canvas: Canvas, zone: Zone, box: Box, players: int) -> list[tuple[float, float]]:
    """Draws its tile, and gives where each seat's workers stand."""
    canvas.add(
        box.fill(SHADES[zone].strong, 8),
        svg.text(box.cx, 17, zone.title(), 13, LAYOUT[zone].ink, bold=True, serif=True),
    )
    across = players if players < 4 else (players + 1) // 2
    cells = Box(box.x + 2, 28, box.width - 4, 33).grid(players, across, 0)
    return [(cell.cx, cell.cy) for cell in cells]


def _workers(
    canvas: Canvas,
    state: State,
    zone: Zone,
    leading: list[int],
    points: list[tuple[float, float]],
    radius: float,
) -> None:
    ink = LAYOUT[zone].ink
    came = next((tally for tally in state.tallies if tally.onward == zone), None)
    for seat, (number, (x, y)) in enumerate(zip(state.zones[zone], points, strict=True)):
        if number:
            workers = seats.mark(seat, 0, 0, radius + 1.3 * (number > 9), number, True)
            origin = came.zone.value if came and came.cascaded[seat] else mat(seat)
            canvas.piece(f"workers{seat}-{zone}", workers, x, y, origin, number)
        else:
            canvas.add(seats.shape(seat, x, y, 6, "none", stroke=ink, opacity=0.45))
        if seat in leading:
            canvas.add(icon("crown", x, y - radius - 9, 13, ink))


def _tip(state: State, zone: Zone, order: tuple[Zone, ...], leading: list[int]) -> str:
    present = [f"@{seat} {n}" for seat, n in enumerate(state.zones[zone]) if n]
    lines = [f"{zone.capitalize()} zone", f"Workers: {', '.join(present) or 'none yet'}."]
    if leading:
        lines.append(f"Majority: {listed(f'@{seat}' for seat in leading)}.")
    if zone not in order:
        return "\n".join([*lines, "Not scored in this reading of the family game."])
    place = order.index(zone)
    lines.append(f"Scored {ordinal(place + 1)} in this century, at 1 VP per worker.")
    if not state.config.full:
        lines.append("The majority scores half as much again.")
    elif zone == order[-1]:
        lines.append("The majority takes half of its workers back as active.")
    else:
        lines.append(f"The majority cascades half on to {phrases.zone_name(order[place + 1])}.")
    return "\n".join(lines)


def _spot(zone: Zone, tip: str) -> Spot:
    if zone == Zone.CITADEL:
        return Spot(CITADEL_BOX.x, 174, CITADEL_BOX.width, CITADEL_BOX.bottom - 174, 12, tip)
    at = LAYOUT[zone]
    x = 0 if at.row_x < WIDTH / 2 else WIDTH - CORNER_WIDTH
    y = 0 if at.row_y < BOARD_HEIGHT / 2 else BOARD_HEIGHT - CORNER_HEIGHT
    return Spot(x, y, CORNER_WIDTH, CORNER_HEIGHT, 0, tip, path=_corner(zone, 3))
