"""The charts of a comparison and of a review."""

from __future__ import annotations

from gameviz.analysis.review.findings import Review
from gameviz.analysis.whatif.comparison import totals
from gameviz.engine.seats import Viewpoint
from gameviz.record.node import Node
from gameviz.ui.chart import Band, Chart, Curve, Pin

MOST_POINTS = 60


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
    """Each seat's chance to win, with the largest swing, the costly decisions and the luck."""
    points, swing = review.chances, review.largest_swing
    chosen = review.seat if isinstance(review.seat, int) else swing.seat if swing else 0
    curves = [
        Curve(who, [(p.node.number, p.wins[who].mean) for p in points], faint=who != chosen)
        for who in range(len(review.end.score))
    ]
    pins = [Pin(m.node.number, "mistake", "A costly decision") for m in review.mistakes]
    pins += [Pin(s.node.number, "luck", "A swing of luck") for s in review.luck]
    bands = [Band(*swing_span(review), "", "swing")] if swing else []
    return Chart((0, max(1, review.end.number)), (-0.12, 1.08), curves, bands, pins, shares=True)


def swing_span(review: Review) -> tuple[float, float]:
    """Where the largest swing is drawn: never too narrow to click."""
    if (swing := review.largest_swing) is None:
        return -1, -1
    margin = review.end.number / 80
    return swing.before.node.number - margin, swing.after.node.number + margin
