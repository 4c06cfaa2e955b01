"""The Export menu."""

from __future__ import annotations

import re

from gameviz.ui.page import Part, Request
from gameviz.ui.tab import Tab
from gameviz.ui.viewer.sight import Sight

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
        from gameviz.ui.export import render

        sight, extension = self.sight, request.arg
        seat = sight.seat if sight.filtered else None
        node = sight.node if sight.filtered or extension == ".svg" else None
        stem = sight.game.id if sight.filtered else sight.replay.title or sight.game.id
        if seat is not None:
            stem += f" as {sight.names[seat] if isinstance(seat, int) else seat}"
        name = re.sub(r"\W+", "-", stem).strip("-")[:60].lower() or sight.game.id
        self.tab.download(name + extension, render(sight.replay, extension, seat=seat, node=node))
