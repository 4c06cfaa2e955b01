"""The charts of a comparison and of a review."""

from __future__ import annotations

from bisect import bisect_left
from itertools import groupby, pairwise

from gameviz.analysis.review.findings import Review
from gameviz.analysis.review.grades import LEAST_LOSS, TurnGrade
from gameviz.analysis.whatif.comparison import totals
from gameviz.engine.seats import Viewpoint
from gameviz.record.node import Node
from gameviz.ui.chart import Band, Chart, Curve, Pin

MOST_POINTS = 60
# More signs than this would hide the curves. The other graded turns are dots.
MOST_SIGNS = 5
# As a share of the narrowest chart.
SIGN_WIDTH = 0.09


def timelines_chart(first: Node, second: Node, fork: int, seat: Viewpoint, chosen: int) -> Chart:
    """Each seat's lead over the average on two lines: the first dashed, the second solid."""
    last = max(first.number, second.number, fork + 1)
    start = max(0, fork - (last - fork) // 5 - 2)
    stride = 1 + (last - start) // MOST_POINTS
    curves = []
    for end, dashed in (first, True), (second, False):
        nodes = [*end.path()[start:-1:stride], end]
        scores = {node.number: totals(node, seat) for node in nodes}
        for who in range(len(end.score)):
            leads = [(number, row[who] - sum(row) / len(row)) for number, row in scores.items()]
            curves.append(Curve(who, leads, dashed, faint=who != chosen))
    reach = max(3.0, *(abs(lead) for curve in curves for _, lead in curve.points))
    parted = Band(fork, last, "The lines part", "fork")
    return Chart((start, last), (-reach * 1.15, reach * 1.4), curves, [parted])


def chances_chart(review: Review) -> Chart:
    """Each seat's chance to win, round by round, with the graded turns on their seats' curves."""
    points, names = review.chances, review.end.replay.players
    seats, own = range(len(names)), review.seat if isinstance(review.seat, int) else None
    numbers = [point.node.number for point in points]
    curves = [
        Curve(
            who,
            [(point.node.number, point.wins[who].mean) for point in points],
            dashed=who > 1,
            faint=own not in (None, who),
        )
        for who in seats
    ]
    pins = [Pin(stroke.node.number, "luck", "A swing of luck") for stroke in review.luck]
    worst = _signed(review)
    # The worst come last, and so lie on top.
    for turn in sorted(review.turns, key=lambda turn: (turn.node in worst, turn.loss)):
        if turn.loss >= LEAST_LOSS[TurnGrade.INACCURACY] and points:
            number, grade = turn.node.number, turn.grade
            at = points[min(bisect_left(numbers, number), len(points) - 1)]
            tip = f"{grade.label} by {names[turn.seat]} at move {number}"
            sign = grade.sign if turn.node in worst else ""
            pins.append(Pin(number, f"grade {grade}", tip, sign, at.wins[turn.seat].mean))
    last = max(1, review.end.number)
    starts = [next(run) for _, run in groupby(review.end.path()[1:], lambda node: node.period)]
    edges = pairwise([*(start.number - 1 for start in starts), last])
    bands = [Band(*edge, start.period) for start, edge in zip(starts, edges, strict=True)]
    return Chart((0, last), (-0.16, 1.2), curves, bands, pins, shares=True)


def _signed(review: Review) -> set[Node]:
    """The worst findings, but none so near a worse one that their signs would overlap."""
    chosen: list[Node] = []
    for mistake in review.mistakes:
        gaps = (abs(mistake.node.number - other.number) for other in chosen)
        if all(gap >= SIGN_WIDTH * review.end.number for gap in gaps):
            chosen.append(mistake.node)
    return set(chosen[:MOST_SIGNS])
