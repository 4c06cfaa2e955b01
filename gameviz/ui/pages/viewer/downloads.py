"""The Export menu."""

from __future__ import annotations

import re
from functools import partial

from gameviz.engine.errors import GamevizError
from gameviz.engine.seats import Viewpoint
from gameviz.record.formats.files import dumps, loads
from gameviz.record.node import Node
from gameviz.record.replay import Replay
from gameviz.ui.page import Part, Request
from gameviz.ui.pages.viewer.sight import Sight
from gameviz.ui.tab import Tab

FORMATS = {
    ".jsonl": ("Replay", "To open here again"),
    ".html": ("Web page", "One file that steps through the game offline"),
    ".svg": ("Picture", "This position, as SVG"),
    ".csv": ("Spreadsheet", "The moves, as CSV"),
    ".txt": ("Move list", "The moves, as plain text"),
}


class Downloads(Part):
    """A seat downloads what it knew at the move being looked at, and no more."""

    name = "export"

    def __init__(self, tab: Tab, sight: Sight) -> None:
        self.tab = tab
        self.sight = sight

    def do_save(self, request: Request) -> None:
        sight, extension = self.sight, request.arg
        seat = sight.seat if sight.filtered else None
        node = sight.node if sight.filtered or extension == ".svg" else None
        stem = sight.game.id if sight.filtered else sight.replay.title or sight.game.id
        if seat is not None:
            stem += f" as {sight.names[seat] if isinstance(seat, int) else seat}"
        name = re.sub(r"\W+", "-", stem).strip("-")[:60].lower() or sight.game.id
        if extension not in FORMATS:
            raise GamevizError(f"There is no export called “{extension[:20]}”.")
        self._make(name + extension, extension, seat, node)

    def _make(self, name: str, extension: str, seat: Viewpoint, node: Node | None) -> None:
        """A worker makes the file from a copy, so that the game can go on meanwhile."""
        tab, replay = self.tab, self.sight.replay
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
