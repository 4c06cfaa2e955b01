"""The Export menu."""

from __future__ import annotations

import re
from functools import partial

from gameviz.engine.errors import GamevizError
from gameviz.engine.seats import Viewpoint
from gameviz.live.window import Window
from gameviz.record.formats.files import dumps, loads
from gameviz.record.node import Node
from gameviz.record.replay import Replay
from gameviz.ui.page import Request
from gameviz.ui.panes.pane import Pane
from gameviz.ui.tab import Tab

FORMATS = {
    ".jsonl": ("Replay", "To open here again"),
    ".html": ("Web page", "One file that steps through the game offline"),
    ".svg": ("Picture", "This position, as SVG"),
    ".csv": ("Spreadsheet", "The moves, as CSV"),
    ".txt": ("Move list", "The moves, as plain text"),
}


class Downloads(Pane):
    """A seat downloads what it knew at the move being looked at, and no more."""

    name = "export"

    def __init__(self, tab: Tab, window: Window) -> None:
        super().__init__(window)
        self.tab = tab

    def do_save(self, request: Request) -> None:
        view, extension = self.view, request.arg
        replay, seat, node = view.to_export(position=extension == ".svg")
        stem = view.title or view.game.id
        if seat is not None:
            stem += f" as {view.names[seat] if isinstance(seat, int) else seat}"
        name = re.sub(r"\W+", "-", stem).strip("-")[:60].lower() or view.game.id
        if extension not in FORMATS:
            raise GamevizError(f"There is no export called “{extension[:20]}”.")
        self._make(name + extension, extension, replay, seat, node)

    def _make(
        self, name: str, extension: str, replay: Replay, seat: Viewpoint, node: Node | None
    ) -> None:
        """A worker makes the file from a copy, so that the game can go on meanwhile."""
        tab = self.tab
        key, message = f"export {name} {node and node.address}", f"Making {name}…"

        def hand_over(copy: tuple[str, str | None]) -> None:
            start = partial(tab.work.submit_long, _render, *copy, extension, seat)
            tab.wait_for(key, start, partial(tab.download, name), message)

        tab.wait_for(key, partial(tab.work.submit_here, _copy, replay, node), hand_over, message)


def _copy(replay: Replay, node: Node | None) -> tuple[str, str | None]:
    """The game's text and the node's address in it, read again if the game changes meanwhile."""
    while True:
        version = replay.version
        if node is not None and not replay.holds(node):
            raise GamevizError("That move has been deleted, so it was not exported.")
        try:
            copy = dumps(replay), node.address if node else None
        except Exception:
            if replay.version == version:
                raise
        if replay.version == version:
            return copy


def _render(text: str, address: str | None, extension: str, seat: Viewpoint) -> bytes:
    from gameviz.hosts.export import render

    replay = loads(text)
    return render(replay, extension, seat, replay.at(address) if address else None)
