"""The five zones and their workers."""

from typing import NamedTuple

from gameviz.draw import seats, svg
from gameviz.draw.art import icon
from gameviz.draw.canvas import Canvas
from gameviz.draw.palette import INK, WHITE
from gameviz.engine import Spot, listed, ordinal
from gameviz.games.quebec.components.board import CORNERS, ZONES, Zone
from gameviz.games.quebec.picture.style import ART, BOARD_HEIGHT, CORNER_RADIUS, SHADES, WIDTH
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
    Zone.ECONOMY: Layout(12, 26, 70, 64, INK),
    Zone.CULTURE: Layout(772, 26, 820, 64, WHITE),
    Zone.POLITICS: Layout(12, 559, 70, 520, WHITE),
    Zone.RELIGION: Layout(766, 559, 820, 520, WHITE),
    Zone.CITADEL: Layout(781, 326, 828, 364, INK),
}
CITADEL_BOX = (770, 302, 116, 84)


def _corner(zone: Zone) -> tuple[int, int]:
    layout = LAYOUT[zone]
    return WIDTH * (layout.row_x > WIDTH / 2), BOARD_HEIGHT * (layout.row_y > BOARD_HEIGHT / 2)


def grounds() -> str:
    parts = []
    for zone in CORNERS:
        x, y = _corner(zone)
        parts += [
            svg.circle(x, y, CORNER_RADIUS, SHADES[zone].strong, stroke=WHITE, stroke_width=2),
            svg.circle(x, y, CORNER_RADIUS - 6, "none", stroke=WHITE, opacity=0.35),
            ART.use(f"{zone}-2", abs(x - 44), 484 if y else 126, 1.1),
        ]
    parts += [
        ART.use("fortress", 828, 262),
        svg.rect(*CITADEL_BOX, SHADES[Zone.CITADEL].strong, 10, stroke=WHITE, stroke_width=2),
    ]
    for zone, at in LAYOUT.items():
        name = zone.capitalize()
        parts.append(
            svg.text(
                at.title_x + 25, at.title_y, name, 17, at.ink, anchor="start", bold=True, serif=True
            )
        )
    return "".join(parts)


def draw(canvas: Canvas, state: State) -> None:
    parts, order = [], scored_zones(state)
    for zone in ZONES:
        at, workers = LAYOUT[zone], state.zones[zone]
        # While a century is being scored, a crown stays with the majority that was counted.
        counted = next((list(t.workers) for t in state.tallies if t.zone == zone), workers)
        leading = majority(counted)
        place = order.index(zone) + 1 if zone in order else "–"
        parts += [
            svg.circle(at.title_x + 9, at.title_y - 6, 9.5, WHITE),
            svg.text(at.title_x + 9, at.title_y - 1.7, place, 12, SHADES[zone].dark, bold=True),
        ]
        room = 110 if zone == Zone.CITADEL else 126
        gap = min(30, room / len(workers))
        for seat, number in enumerate(workers):
            x = at.row_x + gap * (seat - (len(workers) - 1) / 2)
            if number:
                radius = min(10.5, gap * 0.39) + 1.5 * (number > 9)
                parts.append(seats.mark(seat, x, at.row_y, radius, number, True))
            else:
                parts.append(
                    seats.shape(seat, x, at.row_y, 6.5, "none", stroke=at.ink, opacity=0.45)
                )
            if seat in leading:
                parts.append(icon("crown", x, at.row_y - 21, 14, at.ink))
        canvas.spots[zone.value] = _spot(zone, _tip(state, zone, order, leading))
    canvas.add(*parts)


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
        return Spot(770, 204, 116, 182, 12, tip)
    (x, y), reach, inset = _corner(zone), CORNER_RADIUS, 3
    near_x, near_y, far_x, far_y = abs(x - inset), abs(y - inset), abs(x - reach), abs(y - reach)
    sweep = int(bool(x) == bool(y))
    path = f"M{near_x} {near_y}H{far_x}A{reach} {reach} 0 0 {sweep} {near_x} {far_y}Z"
    return Spot(min(x, far_x), min(y, far_y), reach, reach, 0, tip, path=path)
