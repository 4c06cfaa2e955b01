"""Viewers who know the same share a view, and with it all that has been drawn from it."""

from __future__ import annotations

from collections.abc import Sequence

from gameviz.live.knowledge import Knowledge
from gameviz.live.seat_view import Angle, SeatView
from gameviz.record.node import Node

# Enough for a class that is spread over a game. A view with its drawing takes about 100 kB.
MOST_KEPT = 160


class RecentViews(dict[object, SeatView]):
    """The latest views of a game's main line. They lapse when the game changes."""

    _version: object = None

    def at(
        self,
        node: Node,
        knowledge: Knowledge,
        line: Sequence[Node],
        whole: bool,
        fork: Node | None,
        angle: Angle,
    ) -> SeatView:
        """The arguments are those of `SeatView`."""
        replay = node.replay
        if self._version != (replay, replay.version):
            self._version = replay, replay.version
            self.clear()
        if line is not replay.main_line or angle.facts is not None:
            return SeatView(node, knowledge, line, whole, fork, angle)
        key = node, knowledge, whole, angle
        view = self.pop(key, None) or SeatView(node, knowledge, line, whole, None, angle)
        if len(self) >= MOST_KEPT:
            del self[next(iter(self))]
        self[key] = view
        return view
