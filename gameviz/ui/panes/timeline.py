"""The score timeline: each seat's lead over the average, along the line being looked at."""

from __future__ import annotations

from itertools import groupby

from markupsafe import Markup

from gameviz.live.knowledge import SeenMove
from gameviz.live.window import Window
from gameviz.ui.chart import Band, Chart, Curve
from gameviz.ui.markup import chart_slot
from gameviz.ui.panes.pane import Pane

# About one for every four pixels.
MOST_POINTS = 160
LABEL = "Each player’s lead over the average, move by move"


class Timeline(Pane):
    """The region `timeline`, and the chart inside it."""

    name = "timeline"

    def __init__(self, window: Window) -> None:
        super().__init__(window)
        self._built: tuple[object, Chart] | None = None

    def regions(self) -> dict[str, Markup]:
        slot = chart_slot("timeline", LABEL, "step.number")
        return {"timeline": slot} | self.chart().regions("timeline", self.view.here.number)

    def chart(self) -> Chart:
        view = self.view
        length, grows = view.known, view.length is None
        # A seat's chart grows as it steps, but only by whole strides, so most steps send nothing.
        stride = max(4 if grows else 1, 2 ** (length // MOST_POINTS).bit_length())
        if grows and view.here.actor is not None:
            length -= length % stride
        if self._built is None or self._built[0] != (view.at(length), grows):
            moves = [view.at(number) for number in (*range(0, length, stride), length)]
            self._built = (moves[-1], grows), _chart(moves, stride if grows else 0)
        return self._built[1]


def _chart(moves: list[SeenMove], room: int) -> Chart:
    numbers, leads = [move.number for move in moves], [move.lead for move in moves]
    reach = max(3.0, *(abs(lead) for row in leads for lead in row)) * 1.15
    width = max(numbers[-1] + room, 20)
    starts = [next(run) for _, run in groupby(moves, lambda move: move.period)]
    ends = [*(start.number for start in starts[1:]), width]
    bands = [Band(s.number, end, s.period) for s, end in zip(starts, ends, strict=True)]
    # Dashes let a line show through where two seats are level, as partners are.
    curves = [
        Curve(seat, list(zip(numbers, values, strict=True)), dashed=seat > 1)
        for seat, values in enumerate(zip(*leads, strict=True))
    ]
    return Chart((0, width), (-reach * 1.1, reach * 1.5), curves, bands)
