"""The report's chart: a line for each seat, over the rounds."""

from __future__ import annotations

from itertools import groupby
from math import ceil, floor

from gameviz.analysis.report.course import Course
from gameviz.draw import seats, svg
from gameviz.draw.fonts import Face
from gameviz.draw.palette import INK, LINE, MUTED, PAGE, WHITE

# Room for the scale on the left, the seats' marks on the right, and the rounds above.
LEFT, RIGHT, TOP = 46, 28, 26
MARK_GAP = 15


def numbered(x: float, y: float, number: int) -> str:
    """The disc that ties a turning point to the chart."""
    disc = svg.circle(x, y, 12, INK, stroke=WHITE, stroke_width=1.5)
    return disc + svg.text(x, y + 5, number, 14, WHITE, bold=True)


def draw(course: Course, strong: set[int], width: float, height: float) -> str:
    """The lines of the seats in `strong` are solid, and the others dashed."""
    points = course.points
    first, last = points[0].node.number, points[-1].node.number
    values = [value for point in points for value in point.values]
    low, high = 0, 1
    if not course.in_chances:
        low, high = 10 * floor(min(0, *values) / 10), 10 * ceil(max(1, *values) / 10)

    def x(number: float) -> float:
        return LEFT + (width - LEFT - RIGHT) * (number - first) / max(1, last - first)

    def y(value: float) -> float:
        return height - (height - TOP) * (value - low) / (high - low)

    parts = []
    rounds = groupby(points[-1].node.path()[first:], lambda node: node.period)
    for index, (period, run) in enumerate(rounds):
        numbers = [node.number for node in run]
        left, right = x(numbers[0]), x(min(last, numbers[-1] + 1))
        parts.append(svg.rect(left, 0, right - left, height, WHITE if index % 2 else PAGE))
        # `Year 1 · Spring` may have room for its last word only.
        for words in period, period.rpartition(" ")[2]:
            if svg.text_width(words, 13, Face.REGULAR) < right - left - 8:
                parts.append(svg.label(left + 5, 16, words, 13, MUTED))
                break
    for value in low, (low + high) / 2, high:
        shown = f"{value:.0%}" if course.in_chances else f"{value:g}".replace("-", "−")
        parts.append(svg.line(LEFT, y(value), width - RIGHT, y(value), LINE))
        parts.append(svg.text(LEFT - 8, y(value) + 5, shown, 14, MUTED, anchor="end"))
    ends = points[-1].values
    for seat in sorted(range(len(ends)), key=strong.__contains__):
        look = seats.LOOKS[seat]
        path = "L".join(f"{svg.n(x(p.node.number))} {svg.n(y(p.values[seat]))}" for p in points)
        pen: dict[str, object] = {"stroke_width": 3}
        if seat not in strong:
            pen = {"stroke_width": 1.8, "stroke_dasharray": "5 3"}
        # The pale colours would be lost on white.
        colour = look.edge if look.shape in ("triangle", "pentagon") else look.fill
        parts.append(svg.path(f"M{path}", "none", stroke=colour, stroke_linejoin="round", **pen))
    above = height + MARK_GAP
    for seat in sorted(range(len(ends)), key=ends.__getitem__):
        above = min(y(ends[seat]), above - MARK_GAP)
        parts.append(seats.mark(seat, width - 9, above, 6))
    for number, turn in enumerate(course.turns, 1):
        nearest = min(points, key=lambda point: abs(point.node.number - turn.node.number))
        parts.append(numbered(x(turn.node.number), y(nearest.values[turn.seat]), number))
    return "".join(parts)
