"""The scoring of one zone: its points, and an arrow with the workers that move on."""

from math import atan2, degrees

from gameviz.draw import seats, svg
from gameviz.draw.canvas import Canvas
from gameviz.draw.names import shortened
from gameviz.draw.palette import INK, LINE, MUTED, WHITE
from gameviz.engine import Frame, Lens, Sketch
from gameviz.games.quebec.components.board import Zone
from gameviz.games.quebec.picture import mats
from gameviz.games.quebec.picture.backdrop import city
from gameviz.games.quebec.picture.style import ART, BOARD_HEIGHT, SHADES, WIDTH, Grid
from gameviz.games.quebec.state import State, Tally

Point = tuple[float, float]

# Where arrows leave and reach each zone.
GATES: dict[Zone, Point] = {
    Zone.ECONOMY: (130, 104),
    Zone.CULTURE: (830, 104),
    Zone.POLITICS: (130, 396),
    Zone.RELIGION: (830, 396),
    Zone.CITADEL: (832, 310),
}
MIDDLE = (WIDTH / 2, BOARD_HEIGHT / 2)
CARD_WIDTH, ROW = 340, 27


def veil(canvas: Canvas, grid: Grid) -> None:
    """Fades the city, so that the zones stand out."""
    canvas.top.append(svg.path(city(grid), WHITE, opacity=0.55))


def draw(state: State, lens: Lens, frame: Frame) -> Sketch:
    """The card with the points. Over the desktop's map, there is the arrow too."""
    canvas, tally = Canvas(), state.tallies[-1]
    height = 48 + ROW * max(1, sum(map(bool, tally.workers)))
    if frame.height != BOARD_HEIGHT:
        canvas.add(svg.group(_card(tally, lens, frame.width - 2, height), x=1, y=1))
        return canvas.sketch(height + 2)
    movers = [(seat, number) for seat, number in enumerate(tally.cascaded) if number]
    if movers:
        end = GATES[tally.onward] if tally.onward else mats.gate(dict(movers), len(state.seats))
        canvas.top.append(_arrow(GATES[tally.zone], end, movers))
    # The card keeps out of the way of the arrows that cross the city.
    top = 290 if tally.onward == Zone.ECONOMY else 190 if tally.onward == Zone.CULTURE else 70
    left = MIDDLE[0] - CARD_WIDTH / 2
    if tally.onward is None and tally.zone in (Zone.ECONOMY, Zone.CULTURE):
        left, top = (430 if tally.zone == Zone.ECONOMY else 190), 30
    canvas.top.append(svg.group(_card(tally, lens, CARD_WIDTH, height), x=left, y=top))
    return canvas.sketch(BOARD_HEIGHT)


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
        svg.group(
            svg.rect(0, 0, width, 42, WHITE, 21, stroke=INK, stroke_width=2.5),
            *(seats.mark(seat, 22 + 34 * k, 21, 12, n) for k, (seat, n) in enumerate(movers)),
            x=x - width / 2,
            y=y - 21,
            data_covers=f"{width} 42",
        ),
        stroke_linecap="round",
    )


def _card(tally: Tally, lens: Lens, width: float, height: float) -> str:
    present = [seat for seat, number in enumerate(tally.workers) if number]
    title = f"{tally.zone.capitalize()} is scored"
    parts = [
        svg.rect(0, 0, width, height, WHITE, 12, stroke=INK, stroke_width=1.5),
        svg.label(16, 26, title, 17, SHADES[tally.zone].dark, serif=True),
        svg.line(16, 36, width - 16, 36, LINE),
    ]
    if not present:
        parts.append(svg.label(16, 59, "Nobody is here.", 14, MUTED))
    for row, seat in enumerate(present):
        y = 54 + ROW * row
        parts += [
            seats.mark(seat, 27, y, 10, tally.workers[seat]),
            svg.label(46, y + 5, shortened(lens.names, seat, 14, width - 224), 14),
            svg.text(width - 118, y + 5, f"+{tally.points[seat]} VP", 14, anchor="end", bold=True),
            svg.label(width - 106, y + 5, _sequel(tally, seat), 13, MUTED),
        ]
    return svg.group(*parts, data_covers=f"{svg.n(width)} {height}")


def _sequel(tally: Tally, seat: int) -> str:
    if moved := tally.cascaded[seat]:
        return f"{moved} to {tally.onward}" if tally.onward else f"{moved} back, active"
    bonus = tally.points[seat] - tally.workers[seat]
    return f"with {bonus} bonus" if bonus else ""
