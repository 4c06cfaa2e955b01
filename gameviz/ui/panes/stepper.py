"""Going back and forth along a line."""

from __future__ import annotations

import sys
from functools import lru_cache
from time import monotonic

from markupsafe import Markup

from gameviz.live.strides import Stride
from gameviz.live.window import Window
from gameviz.ui.markup import render
from gameviz.ui.page import Key, Request
from gameviz.ui.panes.pane import Pane

AUTOPLAY_SECONDS = 1.2
OF_TOTAL = Markup(' <span class="muted">of {}</span>')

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


class Stepper(Pane):
    """The regions `stepping` and `counter`. `unit` is what the buttons step by."""

    name = "step"

    def __init__(self, window: Window) -> None:
        super().__init__(window)
        self.unit = "move"
        self._autoplay_at: float | None = None

    def regions(self) -> dict[str, Markup]:
        view = self.view
        total = "" if view.length is None else OF_TOTAL.format(view.length)
        return {
            "stepping": _buttons(self.unit, self._autoplay_at is not None),
            "counter": Markup("<b>Move {}</b>{}").format(view.here.number, total),
        }

    def do_move(self, request: Request) -> None:
        if self.view.scene is None:
            self.window.step(Stride.MOVE, request.number())
        else:
            self.window.step_scenes(request.number())

    def do_turn(self, request: Request) -> None:
        self.window.step(Stride.TURN, request.number())

    def do_round(self, request: Request) -> None:
        self.window.step(Stride.ROUND, request.number())

    def do_own(self, request: Request) -> None:
        if isinstance(self.view.seat, int):
            self.window.step(Stride.OWN, request.number())

    def do_start(self, request: Request) -> None:
        self.window.go_to(0)

    def do_end(self, request: Request) -> None:
        self.window.go_to(sys.maxsize)

    def do_to(self, request: Request) -> None:
        self.window.go(request.arg)

    def do_number(self, request: Request) -> None:
        self.window.go_to(request.number())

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
            self._autoplay_at = monotonic() + AUTOPLAY_SECONDS if self.view.goes_on else None


@lru_cache
def _buttons(unit: str, playing: bool) -> Markup:
    return render("panes/stepper.html", unit=unit, playing=playing)
