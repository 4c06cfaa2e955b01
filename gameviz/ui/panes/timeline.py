"""The score timeline: each seat's lead over the average, along the line being looked at."""

from __future__ import annotations

import json
from functools import cache
from itertools import groupby
from typing import Any

from markupsafe import Markup

from gameviz.draw import palette
from gameviz.draw.seats import LOOKS
from gameviz.live.knowledge import SeenMove
from gameviz.live.window import Window
from gameviz.ui.page import Chart
from gameviz.ui.panes.pane import Pane

# About one for every four pixels.
MOST_POINTS = 160
# Bokeh has no pentagon.
MARKERS = {look.shape: look.shape for look in LOOKS} | {"pentagon": "star"}
# Only the browser knows the width. A round shows its title, or the last word of it, or nothing.
FITTING_LABELS = """
return Array.from(xs, (title, index) => {
  const letters = (rounds.data.share[index] * plot.inner_width - 4) / 7.2
  return [title, title.split(" ").at(-1)].find((text) => text.length <= letters) ?? ""
})
"""


class Timeline(Pane):
    """The region and the chart `timeline`."""

    name = "timeline"

    def __init__(self, window: Window) -> None:
        super().__init__(window)
        self._built: tuple[object, Chart] | None = None

    def regions(self) -> dict[str, Markup]:
        html = Markup(
            '<div data-chart="timeline" data-click="step.number" data-cursor="{}" role="img"'
            ' aria-label="Each player’s lead over the average, move by move"></div>'
        )
        return {"timeline": html.format(self.view.here.number)}

    def charts(self) -> dict[str, Chart]:
        view = self.view
        length, grows = view.known, view.length is None
        # A seat's chart grows as it steps, but only by whole strides, so most steps send nothing.
        stride = max(4 if grows else 1, 2 ** (length // MOST_POINTS).bit_length())
        if grows and view.here.actor is not None:
            length -= length % stride
        if self._built is None or self._built[0] != view.at(length):
            moves = [view.at(number) for number in (*range(0, length, stride), length)]
            self._built = moves[-1], self._chart(moves, stride if grows else 0)
        return {"timeline": self._built[1]}

    def _chart(self, nodes: list[SeenMove], room: int) -> Chart:
        seats = range(len(self.view.names))
        leads = [node.lead for node in nodes]
        reach = max(3.0, *(abs(lead) for row in leads for lead in row)) * 1.15
        width = max(nodes[-1].number + room, 20)
        starts = [next(run) for _, run in groupby(nodes, lambda node: node.period)]
        lefts = [node.number for node in starts]
        rights = [*lefts[1:], width]
        rounds = {
            "left": lefts,
            "right": rights,
            "top": [reach * 1.5] * len(starts),
            "fill": [palette.WHITE if n % 2 else palette.PAGE for n in range(len(starts))],
            "label": [node.period for node in starts],
            "share": [(right - left) / width for left, right in zip(lefts, rights, strict=True)],
        }
        lines: dict[str, Any] = {f"seat{seat}": [row[seat] for row in leads] for seat in seats}
        lines["move"] = [node.number for node in nodes]
        data = {"rounds": rounds, "lines": lines, "ends": {k: v[-1:] for k, v in lines.items()}}
        return Chart(_figure(len(seats)), data, (0, width * 1.025), (-reach, reach * 1.5))


@cache
def _figure(players: int) -> str:
    from bokeh.core.properties import value
    from bokeh.embed import json_item
    from bokeh.models import ColumnDataSource, CustomJSTransform, NumeralTickFormatter, Range1d
    from bokeh.plotting import figure
    from bokeh.transform import transform

    def source(name: str, *columns: str) -> Any:
        return ColumnDataSource({column: [] for column in columns}, name=name)

    plot = figure(
        sizing_mode="stretch_both",
        toolbar_location=None,
        tools="",
        x_range=Range1d(0, 1),
        y_range=Range1d(-1, 1),
        min_border=2,
        min_border_left=34,
        outline_line_color=None,
    )
    rounds = source("rounds", "left", "right", "top", "fill", "label", "share")
    fitted = CustomJSTransform(args={"rounds": rounds, "plot": plot}, v_func=FITTING_LABELS)
    plot.quad("left", "right", "top", -1e4, color="fill", level="image", source=rounds)
    plot.text(
        "left", "top", transform("label", fitted), source=rounds, x_offset=4, y_offset=2,
        text_baseline="top",
        text_font_size="12px", text_color=palette.MUTED, text_font=value(palette.SANS),
    )  # fmt: skip
    columns = ["move", *(f"seat{seat}" for seat in range(players))]
    lines, ends = source("lines", *columns), source("ends", *columns)
    for seat, (look, column) in enumerate(zip(LOOKS, columns[1:], strict=False)):
        colour = look.edge if look.shape == "pentagon" else look.fill
        # Dashes let a line show through where two seats are level, as partners are.
        dash = [6, 2] if seat > 1 else []
        plot.line("move", column, source=lines, color=colour, line_width=2, line_dash=dash)
        plot.scatter(
            "move", column, source=ends, marker=MARKERS[look.shape], size=10,
            fill_color=look.fill, line_color=look.edge,
        )  # fmt: skip
    plot.xaxis.visible = plot.xgrid.visible = False
    plot.ygrid.grid_line_color = palette.LINE
    plot.yaxis.update(
        axis_line_color=None,
        major_tick_line_color=None,
        minor_tick_line_color=None,
        major_tick_out=0,
        major_label_text_font_size="12px",
        major_label_text_font=palette.SANS,
        major_label_text_color=palette.MUTED,
        formatter=NumeralTickFormatter(format="+0"),
        major_label_overrides={0: "avg"},
    )
    plot.yaxis.ticker.desired_num_ticks = 3
    return json.dumps(json_item(plot))
