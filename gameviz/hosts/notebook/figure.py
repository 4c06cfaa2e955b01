"""The timeline as a Bokeh figure, for users to restyle."""

from __future__ import annotations

from collections.abc import Mapping
from typing import Any

import panel as pn
from bokeh.events import Tap
from bokeh.models import ColumnDataSource, Legend, LegendItem, Span
from bokeh.plotting import figure
from markupsafe import Markup
from panel.io.notebook import push_on_root

from gameviz.draw.seats import LOOKS
from gameviz.hosts.notebook import outputs
from gameviz.hosts.notebook.layouts import HasStill
from gameviz.live.cursor import Cursor
from gameviz.live.window import Window
from gameviz.ui.chart import Chart
from gameviz.ui.panes.timeline import LABEL, Timeline
from gameviz.ui.stills.parts import chart_image

DEFAULTS = {
    "height": 240,
    "x_axis_label": "Move",
    "y_axis_label": "Lead over the average",
    "toolbar_location": None,
    "tools": "",
}


class TimelineFigure(HasStill):
    """Keeps a figure's data in step with a cursor, and leaves its styles alone. A tap moves."""

    def __init__(self, cursor: Cursor, options: Mapping[str, Any]) -> None:
        self._window = Window(cursor)
        self._timeline = Timeline(self._window)
        self._chart: Chart | None = None
        sizing = {} if "width" in options else {"sizing_mode": "stretch_width"}
        self.figure = plot = figure(**{**DEFAULTS, **sizing, **options})
        if "x_range" not in options:
            plot.x_range.range_padding = 0.01
        self._rounds = ColumnDataSource({"left": [], "right": []})
        plot.vstrip("left", "right", source=self._rounds, color="#F1EEE6", name="rounds")
        plot.xgrid.visible = False
        # A line for every seat that a game can have, since the cursor may get another replay.
        self._lines = [
            plot.line(
                "move",
                "lead",
                source=ColumnDataSource({"move": [], "lead": []}),
                color=look.line,
                line_width=2,
                line_dash="dashed" if seat > 1 else "solid",
                name=f"seat{seat}",
            )
            for seat, look in enumerate(LOOKS)
        ]
        self._legend = Legend(border_line_color=None)
        plot.add_layout(self._legend, "right")
        self._marker = Span(dimension="height", line_width=1.5, name="cursor")
        plot.add_layout(self._marker)
        plot.on_event(Tap, lambda tap: self._window.go_to(round(tap.x)))
        plot._gameviz = self
        self._window.on_change = self._changed
        self._update()
        outputs.prepare()

    def still(self) -> Markup:
        view = self._window.view
        return chart_image(self._timeline.chart(), view.names, LABEL, view.here.number)

    def _update(self) -> None:
        view, chart = self._window.view, self._timeline.chart()
        self._marker.location = view.here.number
        if chart is self._chart:
            return
        self._chart, shaded = chart, chart.bands[::2]
        self._rounds.data = {"left": [b.left for b in shaded], "right": [b.right for b in shaded]}
        curves = {curve.seat: curve.points for curve in chart.curves}
        for seat, line in enumerate(self._lines):
            points = curves.get(seat, ())
            line.data_source.data = {"move": [p[0] for p in points], "lead": [p[1] for p in points]}
        if [item.label.value for item in self._legend.items] != list(view.names):
            self._legend.items = [
                LegendItem(label={"value": name}, renderers=[line])
                for name, line in zip(view.names, self._lines, strict=False)
            ]

    def _changed(self) -> None:
        self._update()
        # A server sends a figure's changes by itself, and a notebook does not.
        for root, (_, _, document, _) in list(pn.state._views.items()):
            if document is self.figure.document:
                push_on_root(root)
