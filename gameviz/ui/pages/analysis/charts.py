"""The Bokeh charts of a comparison and of a review. Figures are built once; only data changes."""

from __future__ import annotations

import json
from collections.abc import Iterable, Sequence
from functools import cache
from typing import Any

from gameviz.analysis.review.findings import Review
from gameviz.analysis.whatif.comparison import totals
from gameviz.draw import palette
from gameviz.draw.seats import LOOKS
from gameviz.engine.seats import Viewpoint
from gameviz.record.node import Node
from gameviz.ui.page import Chart
from gameviz.ui.panes.timeline import MARKERS

MOST_POINTS = 60
SOURCES = {
    "lines": ("xs", "ys", "colour", "dash", "width", "alpha"),
    "marks": ("x", "y", "marker", "fill", "edge", "size"),
    "band": ("x", "low", "high"),
    "stretch": ("left", "right", "fill", "x", "y", "label", "align"),
}


def timelines_chart(first: Node, second: Node, fork: int, seat: Viewpoint, chosen: int) -> Chart:
    """Each seat's lead over the average on two lines: the first dashed, the second solid."""
    last = max(first.number, second.number, fork + 1)
    start = max(0, fork - (last - fork) // 5 - 2)
    stride = 1 + (last - start) // MOST_POINTS
    lines, marks, reach = [], [], 3.0
    for end, dash in (first, "dashed"), (second, "solid"):
        nodes = [*end.path()[start:-1:stride], end]
        scores = [totals(node, seat) for node in nodes]
        for who, look in enumerate(LOOKS[: len(end.score)]):
            leads = [round(row[who] - sum(row) / len(row), 1) for row in scores]
            weight = (2.5, 1) if who == chosen else (1.2, 0.45)
            lines.append(([node.number for node in nodes], leads, _ink(who), dash, *weight))
            fill = look.fill if dash == "solid" else palette.WHITE
            marks.append((end.number, leads[-1], MARKERS[look.shape], fill, _ink(who), 9))
            reach = max(reach, *map(abs, leads))
    right = last + (last - start) * 0.03
    stretch = [(fork, right, "#F3EFFD", fork, reach * 1.4, "The lines part", "left")]
    data = _data(lines=lines, marks=marks, stretch=stretch)
    return Chart(_figure("+0"), data, (start, right), (-reach * 1.15, reach * 1.4))


def chances_chart(review: Review) -> Chart:
    """Each seat's chance to win, with the interval of the seat that the largest swing befell."""
    points, swing, last = review.chances, review.largest_swing, max(1, review.end.number)
    chosen = review.seat if isinstance(review.seat, int) else swing.seat if swing else 0
    numbers = [point.node.number for point in points]
    lines, marks, stretch = [], [], []
    for who, look in enumerate(LOOKS[: len(review.end.score) if points else 0]):
        wins = [round(point.wins[who].mean, 3) for point in points]
        lines.append(
            (numbers, wins, _ink(who), "solid", *((2.5, 1) if who == chosen else (1.3, 0.7)))
        )
        shape = MARKERS[look.shape], look.fill, look.edge, 7
        marks += [(x, y, *shape) for x, y in zip(numbers[who::6], wins[who::6], strict=True)]
    band = [(point.node.number, *point.wins[chosen][1:]) for point in points]
    marks += [
        (m.node.number, -0.06, "triangle_pin", palette.LOSS, palette.LOSS, 11)
        for m in review.mistakes
    ]
    marks += [
        (s.node.number, -0.06, "hex_dot", palette.WHITE, palette.ACTION, 12) for s in review.luck
    ]
    if swing:
        left, right = swing_span(review)
        x, align = (left, "right") if left > last / 2 else (right, "left")
        stretch = [(left, right, palette.CHANGED, x, 1.15, "Largest swing", align)]
    data = _data(lines=lines, marks=marks, band=band, stretch=stretch)
    return Chart(_figure("0%"), data, (0, last * 1.025), (-0.12, 1.15))


def swing_span(review: Review) -> tuple[float, float]:
    """Where the largest swing is drawn: never too narrow to click."""
    if (swing := review.largest_swing) is None:
        return -1, -1
    margin = review.end.number / 80
    return swing.before.node.number - margin, swing.after.node.number + margin


def _ink(seat: int) -> str:
    look = LOOKS[seat]
    return look.edge if look.shape == "pentagon" else look.fill


def _data(**rows: Iterable[Sequence[Any]]) -> dict[str, dict[str, Sequence[Any]]]:
    return {
        name: {column: [row[n] for row in rows.get(name, ())] for n, column in enumerate(columns)}
        for name, columns in SOURCES.items()
    }


@cache
def _figure(ticks: str) -> str:
    from bokeh.core.properties import value
    from bokeh.embed import json_item
    from bokeh.models import ColumnDataSource, NumeralTickFormatter, Range1d
    from bokeh.plotting import figure

    lines, marks, band, stretch = (ColumnDataSource(d, name=name) for name, d in _data().items())
    plot = figure(x_range=Range1d(0, 1), y_range=Range1d(0, 1), tools="", toolbar_location=None)
    plot.update(sizing_mode="stretch_both", min_border=2, outline_line_color=None)
    plot.quad("left", "right", 1e4, -1e4, color="fill", alpha=0.7, level="image", source=stretch)
    font = {"text_font": palette.SANS, "text_font_size": "12px", "text_color": palette.MUTED}
    label = plot.text("x", "y", "label", text_align="align", padding=3, source=stretch).glyph
    label.update(text_baseline="top", **(font | {"text_font": value(palette.SANS)}))
    plot.varea("x", "low", "high", color=palette.MUTED, alpha=0.16, source=band)
    plot.multi_line(
        "xs",
        "ys",
        color="colour",
        line_dash="dash",
        line_width="width",
        alpha="alpha",
        source=lines,
    )
    plot.scatter(
        "x", "y", size="size", marker="marker", fill_color="fill", line_color="edge", source=marks
    )
    plot.xgrid.visible = False
    plot.ygrid.grid_line_color = palette.LINE
    for axis in *plot.xaxis, *plot.yaxis:
        axis.update(**{f"major_label_{key}": setting for key, setting in font.items()})
        axis.axis_line_color = axis.major_tick_line_color = axis.minor_tick_line_color = None
        axis.major_tick_out = 0
    plot.xaxis.ticker.min_interval = 1
    plot.yaxis.ticker.desired_num_ticks = 3
    plot.yaxis.formatter = NumeralTickFormatter(format=ticks)
    return json.dumps(json_item(plot))
