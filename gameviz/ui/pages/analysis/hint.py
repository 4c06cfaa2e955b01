"""The hint in Play: what the `search` bot would do in your place."""

from __future__ import annotations

from concurrent.futures import Future
from dataclasses import replace
from typing import TYPE_CHECKING

from markupsafe import Markup

from gameviz.draw.marks import Marks
from gameviz.engine.moves import Move
from gameviz.live.knowledge import SeenMove
from gameviz.live.runner import POLL_SECONDS
from gameviz.live.seat_analysis import SeatAnalysis
from gameviz.ui.markup import NOTHING, render
from gameviz.ui.page import Request
from gameviz.ui.panes.pane import Pane

if TYPE_CHECKING:
    from gameviz.ui.pages.viewer.page import ViewerPage


class Hint(Pane):
    name = "hint"

    def __init__(self, viewer: ViewerPage) -> None:
        super().__init__(viewer.window)
        self.viewer = viewer
        self._asked: tuple[SeenMove, Future[Move]] | None = None
        self._move: Move | None = None

    def _available(self) -> bool:
        view, seating = self.view, self.window.seating
        if seating is None or view.here.actor not in seating.seats or view.scene:
            return False
        return not view.filtered or view.seat == view.here.actor

    def update(self) -> None:
        asked, self._move = self._asked, None
        if asked and (asked[0] != self.view.here or not self._available()):
            self.close()
        elif asked and asked[1].done():
            self._asked = None  # A failure is reported once.
            self._move, self._asked = asked[1].result(), asked

    @property
    def _waiting(self) -> bool:
        return self._asked is not None and self._move is None

    def html(self) -> Markup:
        if not self._available():
            return NOTHING
        offer = self.viewer.entry.offers([self._move])[0] if self._move else None
        return render(
            "pages/analysis/hint.html", offer=offer, waiting=self._waiting, names=self.view.names
        )

    def adjust(self, marks: Marks) -> Marks:
        if self._move is None or marks.selected:
            return marks
        clicks = self.view.game.picture.clicks(self.view.state, self._move)
        return replace(
            marks, selected=clicks, tags={**marks.tags, **dict.fromkeys(clicks[-1:], "hint")}
        )

    def wake_after(self) -> float | None:
        return POLL_SECONDS if self._waiting else None

    def do_ask(self, request: Request) -> None:
        if self._available() and self._asked is None:
            self._asked = self.view.here, SeatAnalysis(self.view).hint(self.viewer.tab.work)

    def close(self) -> None:
        if self._asked:
            self._asked[1].cancel()
        self._asked = None
