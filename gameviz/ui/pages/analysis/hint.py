"""The hint in Play: what the `search` bot would do in your place."""

from __future__ import annotations

from concurrent.futures import Future
from dataclasses import replace
from random import Random
from typing import TYPE_CHECKING

from markupsafe import Markup

from gameviz.analysis.bots import SEARCH, bot_move_later
from gameviz.draw.marks import Marks
from gameviz.engine.moves import Move
from gameviz.live.runner import POLL_SECONDS
from gameviz.record.node import Node
from gameviz.ui.markup import NOTHING, render
from gameviz.ui.page import Part, Request

if TYPE_CHECKING:
    from gameviz.ui.pages.viewer.page import ViewerPage


class Hint(Part):
    name = "hint"

    def __init__(self, viewer: ViewerPage) -> None:
        self.viewer, self.sight = viewer, viewer.sight
        self._asked: tuple[Node, Future[Move]] | None = None
        self._waiting = False

    def _available(self) -> bool:
        sight, play = self.sight, self.viewer.play
        if play is None or sight.node.actor not in play.people or sight.scene_number is not None:
            return False
        return not sight.filtered or sight.seat == sight.node.actor

    def _answer(self) -> Future[Move] | None:
        asked = self._asked
        return asked[1] if asked and asked[0] is self.sight.node and self._available() else None

    def _move(self) -> Move | None:
        answer = self._answer()
        if answer is None or not answer.done():
            return None
        if answer.exception():
            self._asked = None  # Report it once.
        return answer.result()

    def html(self) -> Markup:
        self._waiting = False
        if not self._available():
            return NOTHING
        move = self._move()
        self._waiting = move is None and self._answer() is not None
        offer = self.viewer.entry.offers([move])[0] if move else None
        return render(
            "pages/analysis/hint.html", offer=offer, waiting=self._waiting, names=self.sight.names
        )

    def adjust(self, marks: Marks) -> Marks:
        if (move := self._move()) is None or marks.selected:
            return marks
        clicks = self.sight.game.picture.clicks(self.sight.view(), move)
        return replace(
            marks, selected=clicks, tags={**marks.tags, **dict.fromkeys(clicks[-1:], "hint")}
        )

    def wake_after(self) -> float | None:
        return POLL_SECONDS if self._waiting else None

    def do_ask(self, request: Request) -> None:
        node = self.sight.node
        if self._available() and self._answer() is None:
            self._asked = (
                node,
                bot_move_later(node, SEARCH, Random(node.number), self.viewer.tab.work),
            )

    def close(self) -> None:
        if self._asked:
            self._asked[1].cancel()
