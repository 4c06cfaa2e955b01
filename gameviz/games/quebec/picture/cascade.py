"""The scoring of one zone: its points, and an arrow with the workers that move on."""

from math import atan2, degrees

from gameviz.draw import seats, svg
from gameviz.draw.canvas import Canvas
from gameviz.draw.palette import INK, LINE, MUTED, WHITE
from gameviz.engine import Lens
from gameviz.games.quebec.components.board import Zone
from gameviz.games.quebec.picture import mats
from gameviz.games.quebec.picture.style import ART, BOARD_HEIGHT, SHADES, WIDTH
from gameviz.games.quebec.state import State, Tally

Point = tuple[float, float]

# Where arrows leave and reach each zone.
GATES: dict[Zone, Point] = {
    Zone.ECONOMY: (118, 118),
    Zone.CULTURE: (772, 118),
    Zone.POLITICS: (118, 454),
    Zone.RELIGION: (772, 454),
    Zone.CITADEL: (756, 344),
}
MIDDLE = (WIDTH / 2, BOARD_HEIGHT / 2)
CARD_WIDTH, ROW = 300, 27


def veil(canvas: Canvas) -> None:
    """Fades the city, so that the zones stand out."""
    canvas.add(ART.use("city", 0, 0, fill=WHITE, opacity=0.55))


def draw(canvas: Canvas, state: State, lens: Lens) -> None:
    tally = state.tallies[-1]
    movers = [(seat, number) for seat, number in enumerate(tally.cascaded) if number]
    if movers:
        end = GATES[tally.onward] if tally.onward else mats.gate(dict(movers), len(state.seats))
        canvas.add(_arrow(GATES[tally.zone], end, movers))
    canvas.add(_card(tally, lens))


def _arrow(start: Point, end: Point, movers: list[tuple[int, int]]) -> str:
    """A curve that bows a little towards the middle, with the workers riding on it."""
    bend = [
        (a + b) / 2 * 0.8 + middle * 0.2 for a, b, middle in zip(start, end, MIDDLE, strict=True)
    ]
    if abs(start[0] - end[0]) < 100:
        bend[0] += 70 if bend[0] < MIDDLE[0] else -70
    curve = "M{} {}Q{} {} {} {}".format(*map(svg.n, (*start, *bend, *end)))
    x, y = ((a + 2 * b + c) / 4 for a, b, c in zip(start, bend, end, strict=True))
    heading = degrees(atan2(end[1] - bend[1], end[0] - bend[0]))
    width = 34 * len(movers) + 10
    return svg.group(
        svg.path(curve, "none", stroke=WHITE, stroke_width=13),
        svg.path(curve, "none", stroke=INK, stroke_width=8),
        svg.group(
            ART.use("arrowhead", *end, color=INK),
            transform=f"rotate({svg.n(heading)} {svg.n(end[0])} {svg.n(end[1])})",
        ),
        svg.rect(x - width / 2, y - 21, width, 42, WHITE, 21, stroke=INK, stroke_width=2.5),
        *(
            seats.mark(seat, x - width / 2 + 22 + 34 * k, y, 12, number)
            for k, (seat, number) in enumerate(movers)
        ),
        stroke_linecap="round",
    )


def _card(tally: Tally, lens: Lens) -> str:
    present = [seat for seat, number in enumerate(tally.workers) if number]
    height = 48 + ROW * max(1, len(present))
    title = f"{tally.zone.capitalize()} is scored"
    parts = [
        svg.rect(0, 0, CARD_WIDTH, height, WHITE, 12, stroke=INK, stroke_width=1.5),
        svg.text(16, 26, title, 17, SHADES[tally.zone].dark, anchor="start", bold=True, serif=True),
        svg.line(16, 36, CARD_WIDTH - 16, 36, LINE),
    ]
    if not present:
        parts.append(svg.text(16, 59, "Nobody is here.", 14, MUTED, anchor="start"))
    for row, seat in enumerate(present):
        y = 54 + ROW * row
        parts += [
            seats.mark(seat, 27, y, 10, tally.workers[seat]),
            svg.text(46, y + 5, lens.names[seat], 14, anchor="start", fit=80),
            svg.text(184, y + 5, f"+{tally.points[seat]} VP", 14, anchor="end", bold=True),
            svg.text(196, y + 5, _sequel(tally, seat), 13, MUTED, anchor="start"),
        ]
    # The card keeps out of the way of the arrows that cross the city.
    top = 320 if tally.onward == Zone.ECONOMY else 170 if tally.onward == Zone.CULTURE else 110
    left = MIDDLE[0] - CARD_WIDTH / 2
    if tally.onward is None and tally.zone in (Zone.ECONOMY, Zone.CULTURE):
        left, top = (400 if tally.zone == Zone.ECONOMY else 190), 40
    return svg.group(*parts, x=left, y=top)


def _sequel(tally: Tally, seat: int) -> str:
    if moved := tally.cascaded[seat]:
        return f"{moved} to {tally.onward}" if tally.onward else f"{moved} back, active"
    bonus = tally.points[seat] - tally.workers[seat]
    return f"with {bonus} bonus" if bonus else ""
