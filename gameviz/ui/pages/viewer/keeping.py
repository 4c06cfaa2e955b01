"""Saving every change to the workspace, at once."""

from __future__ import annotations

from gameviz.engine.errors import GamevizError
from gameviz.live.workspace import Document
from gameviz.ui.tab import Tab


class Keeper:
    """`source` is the replay's name in the address. An example's first change makes a copy."""

    def __init__(self, tab: Tab, document: Document, source: str) -> None:
        self.document = document
        self.source = source
        self._tab = tab
        self._saved = document.replay.version

    def save(self) -> None:
        """Write the replay if it has changed. After a failure, the next action tries again."""
        if self.document.replay.version == self._saved:
            return
        try:
            if message := self.document.save():
                self._tab.notify(message)
        except GamevizError as error:
            self._tab.notify(f"{error} Your latest work is not saved: use Export.", error=True)
            return
        self._saved = self.document.replay.version
        if self.document.key is not None:
            self.source = f"saved:{self.document.key}"
