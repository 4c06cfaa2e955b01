"""The Export menu."""

from __future__ import annotations

import re
from base64 import b64encode
from collections.abc import Callable
from functools import partial
from typing import Any, TypeVar

from gameviz.analysis.report import Report, report
from gameviz.engine.errors import GamevizError
from gameviz.engine.seats import Viewpoint
from gameviz.live.window import Window
from gameviz.record.formats.files import dumps, loads
from gameviz.record.node import Node
from gameviz.record.replay import Replay
from gameviz.ui import export
from gameviz.ui.markup import render
from gameviz.ui.page import Request
from gameviz.ui.pages.viewer.page import FORMATS, ViewerPage
from gameviz.ui.panes.pane import Pane
from gameviz.ui.share_links import pack, show_link
from gameviz.ui.tab import Tab

T = TypeVar("T")

GAME_LINK = "This link holds the whole game, with its branches, notes and any secrets."
POSITION_LINK = "This link opens at this position, with the moves before it and any secrets."
SEAT_LINK = "This link holds only what this view knew, up to this move."


class Downloads(Pane):
    """A seat downloads what it knew at the move being looked at, and no more."""

    name = "export"

    def __init__(self, tab: Tab, window: Window) -> None:
        super().__init__(window)
        self.tab = tab
        # The report in the dialog, and its files' name.
        self._report: tuple[Report, str] | None = None

    def do_save(self, request: Request) -> None:
        if (extension := request.arg) not in FORMATS:
            raise GamevizError(f"There is no export called “{extension[:20]}”.")
        replay, seat, node = self.view.to_export(position=extension == ".svg")
        notes, branches = self._extras(request)
        name = self._stem(seat) + extension
        task = partial(_render, extension, seat, notes, branches)
        self._make(name, replay, node, task, partial(self.tab.download, name))

    def _extras(self, request: Request) -> tuple[bool, bool]:
        """While a viewer is held to a seat, others' notes and branches are secrets in play."""
        free = not self.window.guarded
        return free and "notes" in request.fields, free and "branches" in request.fields

    def do_report(self, request: Request) -> None:
        replay, seat, node = self.view.to_export(position=False)
        show = partial(self.show_report, seat)
        self._make("the report", replay, node, partial(_report, seat), show)

    def show_report(self, seat: Viewpoint, report: Report) -> None:
        self._report = report, f"{self._stem(seat)}-report"
        picture = b64encode(report.content(".svg")).decode()
        # A browser's Python has nothing to draw a PNG with.
        png = not self.tab.in_browser
        self.tab.dialog = render(
            "pages/viewer/report.html", report=report, picture=picture, png=png
        )

    def do_save_report(self, request: Request) -> None:
        if self._report is not None:
            tab, (report, stem) = self.tab, self._report
            name = stem + request.arg[:10]
            start = partial(tab.work.submit_long, report.content, request.arg)
            tab.wait_for(f"export {name}", start, partial(tab.download, name), f"Making {name}…")

    def _stem(self, seat: Viewpoint) -> str:
        view = self.view
        stem = view.title or view.game.id
        if seat is not None:
            stem += f" as {view.names[seat] if isinstance(seat, int) else seat}"
        return re.sub(r"\W+", "-", stem).strip("-")[:60].lower() or view.game.id

    def do_link(self, request: Request) -> None:
        """A link holds what the exported replay would. One to a position ends there."""
        position = request.arg == "position"
        replay, seat, node = self.view.to_export(position)
        game = pack(export.render(replay, ".jsonl", seat, node, *self._extras(request)))
        title = "Share this position" if position else "Share this game"
        about = SEAT_LINK if seat is not None else POSITION_LINK if position else GAME_LINK
        show_link(self.tab, title, about, move=node.number if node and position else 0, game=game)

    def _make(
        self,
        name: str,
        replay: Replay,
        node: Node | None,
        task: Callable[[str, str | None], T],
        then: Callable[[T], None],
    ) -> None:
        """A worker does the task on a copy, so that the game can go on meanwhile."""
        tab = self.tab
        key, message = f"export {name} {node and node.address}", f"Making {name}…"

        def hand_over(copy: tuple[str, str | None]) -> None:
            tab.wait_for(key, partial(tab.work.submit_long, task, *copy), then, message)

        tab.wait_for(key, partial(tab.work.submit_here, _copy, replay, node), hand_over, message)


class ExportingViewer(ViewerPage):
    """The viewer with its Export menu at work. An exported page is made by the one without."""

    def __init__(self, tab: Tab, window: Window, *more: Any, **settings: Any) -> None:
        super().__init__(tab, window, *more, **settings)
        self.downloads = Downloads(tab, window)
        self.parts.append(self.downloads)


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


def _render(
    extension: str, seat: Viewpoint, notes: bool, branches: bool, text: str, address: str | None
) -> bytes:
    replay = loads(text)
    node = replay.at(address) if address else None
    return export.render(replay, extension, seat, node, notes, branches)


def _report(seat: Viewpoint, text: str, address: str | None) -> Report:
    replay = loads(text)
    return report(replay.at(address) if address else replay, seat)
