"""Line charts over the moves of a game. As markup, they need no script and suit any theme."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from math import floor, log10
from typing import NamedTuple

from markupsafe import Markup

from gameviz.engine.words import signed
from gameviz.ui.markup import NOTHING, render

CURSOR = Markup('<span class="chart-cursor" style="translate: {}%"><span>{}</span></span>')


class Curve(NamedTuple):
    """A seat's values, as pairs of a move's number and a value. The seat's mark ends it."""

    seat: int
    points: Sequence[tuple[float, float]]
    dashed: bool = False
    faint: bool = False


class Band(NamedTuple):
    """A stretch of moves, such as a round. `kind` is a CSS class."""

    left: float
    right: float
    label: str
    kind: str = ""


class Pin(NamedTuple):
    """A sign at a move: on a `value`, or else under the curves. `kind` is a CSS class."""

    move: float
    kind: str
    tip: str
    text: str = ""
    value: float | None = None


@dataclass(frozen=True)
class Chart:
    """The values are leads in points, or else `shares` of one."""

    moves: tuple[float, float]
    values: tuple[float, float]
    curves: Sequence[Curve]
    bands: Sequence[Band] = ()
    pins: Sequence[Pin] = ()
    shares: bool = False

    def regions(self, name: str, cursor: int | None) -> dict[str, Markup]:
        """What fills the `chart_slot` of this name. A step changes the cursor's region alone."""
        line = NOTHING
        if cursor is not None and self.moves[0] <= cursor <= self.moves[1]:
            line = CURSOR.format(self.x(cursor), cursor)
        return {f"{name}-chart": self._plot, f"{name}-cursor": line}

    @cached_property
    def _plot(self) -> Markup:
        return render("chart.html", chart=self)

    def x(self, move: float) -> float:
        """Percent from the left."""
        first, last = self.moves
        return round(100 * (move - first) / (last - first), 2)

    def y(self, value: float) -> float:
        """Percent from the top."""
        low, high = self.values
        return round(100 * (high - value) / (high - low), 1)

    def path(self, curve: Curve) -> str:
        return " ".join(f"{self.x(move)},{self.y(value)}" for move, value in curve.points)

    def ticks(self) -> dict[float, str]:
        """A few round values, each with its label."""
        if self.shares:
            return {0: "0%", 0.5: "50%", 1: "100%"}
        reach = 0.85 * min(map(abs, self.values))
        power = 10 ** max(0, floor(log10(reach)))
        step = max((n * power for n in (1, 2, 3, 5) if n * power <= reach), default=1)
        return {-step: signed(-step), 0: "avg", step: signed(step)}
