"""Going back and forth along a line."""

from __future__ import annotations

from collections.abc import Callable
from functools import lru_cache
from time import monotonic

from markupsafe import Markup

from gameviz.record.node import Node
from gameviz.ui.markup import render
from gameviz.ui.page import Key, Part, Request
from gameviz.ui.pages.viewer.sight import Sight, unfolded

AUTOPLAY_SECONDS = 1.2

KEYS = {
    "ArrowLeft": Key("step.move", "-1", "A move back", adds=True),
    "ArrowRight": Key("step.move", "1", "A move on", adds=True),
    "Shift+ArrowLeft": Key("step.turn", "-1", "A turn back", adds=True),
    "Shift+ArrowRight": Key("step.turn", "1", "A turn on", adds=True),
    "PageUp": Key("step.round", "-1", "A round back", adds=True),
    "PageDown": Key("step.round", "1", "A round on", adds=True),
    "[": Key("step.own", "-1", "Your previous decision, when viewing as a seat", adds=True),
    "]": Key("step.own", "1", "Your next decision, when viewing as a seat", adds=True),
    "Home": Key("step.start", "", "To the start"),
    "End": Key("step.end", "", "To the end"),
    "p": Key("step.autoplay", "", "Start or stop autoplay"),
}


class Stepping(Part):
    """The regions `stepping` and `counter`. `unit` is what the buttons step by."""

    name = "step"

    def __init__(self, sight: Sight) -> None:
        self.sight = sight
        self.unit = "move"
        self._autoplay_at: float | None = None

    def regions(self) -> dict[str, Markup]:
        sight = self.sight
        total = Markup(' <span class="muted">of {}</span>').format(len(sight.line()) - 1)
        return {
            "stepping": _buttons(self.unit, self._autoplay_at is not None),
            "counter": Markup("<b>Move {}</b>{}").format(
                sight.node.number, "" if sight.filtered else total
            ),
        }

    def _hop(self, hops: int, stops_at: Callable[[Node], bool]) -> None:
        line, number = self.sight.line(), self.sight.node.number
        way, last = (1, len(line) - 1) if hops > 0 else (-1, 0)
        left = abs(hops)
        while left and number != last:
            number += way
            left -= stops_at(line[number])
        self.sight.node = line[number]

    def do_move(self, request: Request) -> None:
        if self.sight.scene_number is None:
            self._hop(request.number(), lambda node: unfolded(node) is node)
        else:
            self.sight.step_scenes(request.number())

    def do_turn(self, request: Request) -> None:
        self._hop(request.number(), lambda node: node.starts_turn)

    def do_round(self, request: Request) -> None:
        self._hop(request.number(), lambda n: n.parent is None or n.period != n.parent.period)

    def do_own(self, request: Request) -> None:
        seat = self.sight.seat
        if isinstance(seat, int):
            self._hop(request.number(), lambda n: n.actor == seat and unfolded(n) is n)

    def do_start(self, request: Request) -> None:
        self.sight.node = self.sight.replay.root

    def do_end(self, request: Request) -> None:
        self.sight.node = self.sight.line()[-1]

    def do_to(self, request: Request) -> None:
        self.sight.node = self.sight.node_of(request.number())

    def do_number(self, request: Request) -> None:
        line = self.sight.line()
        self.sight.node = unfolded(line[max(0, min(request.number(), len(line) - 1))])

    def do_unit(self, request: Request) -> None:
        if request.fields.get("unit") in ("move", "turn", "round"):
            self.unit = request.fields["unit"]

    def do_autoplay(self, request: Request) -> None:
        self._autoplay_at = monotonic() if self._autoplay_at is None else None

    def wake_after(self) -> float | None:
        return None if self._autoplay_at is None else max(0, self._autoplay_at - monotonic())

    def tick(self) -> None:
        if self._autoplay_at is not None and monotonic() >= self._autoplay_at:
            getattr(self, f"do_{self.unit}")(Request("1"))
            self._autoplay_at = monotonic() + AUTOPLAY_SECONDS if self.sight.node.children else None


@lru_cache
def _buttons(unit: str, playing: bool) -> Markup:
    return render("pages/viewer/stepping.html", unit=unit, playing=playing)
