"""The Export menu."""

from __future__ import annotations

import re
from concurrent.futures import Future

from gameviz.analysis import pool
from gameviz.engine.seats import Viewpoint
from gameviz.record.formats.files import dumps, loads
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
        self._pages: dict[Future[bytes], str] = {}

    def do_save(self, request: Request) -> None:
        from gameviz.hosts.export import render

        sight, extension = self.sight, request.arg
        seat = sight.seat if sight.filtered else None
        node = sight.node if sight.filtered or extension == ".svg" else None
        stem = sight.game.id if sight.filtered else sight.replay.title or sight.game.id
        if seat is not None:
            stem += f" as {sight.names[seat] if isinstance(seat, int) else seat}"
        name = re.sub(r"\W+", "-", stem).strip("-")[:60].lower() or sight.game.id
        if extension != ".html":
            self.tab.download(name + extension, render(sight.replay, extension, seat, node))
            return
        # Drawing every move takes seconds, for which the other tabs must not wait.
        address = node.address if node else None
        page = pool.shared().submit(_page, dumps(sight.replay), seat, address)
        self._pages[page] = name + extension
        self.tab.notify("The page is being made. It downloads in a few seconds.")

    def wake_after(self) -> float | None:
        return 0.25 if self._pages else None

    def tick(self) -> None:
        if page := next((page for page in self._pages if page.done()), None):
            name = self._pages.pop(page)
            self.tab.download(name, page.result())
            self.tab.notify(f"{name} is ready.")


def _page(saved: str, seat: Viewpoint, address: str | None) -> bytes:
    from gameviz.hosts.export import render

    replay = loads(saved)
    return render(replay, ".html", seat, replay.at(address) if address else None)
