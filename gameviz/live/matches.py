"""The matches that a server has open, so that all tabs on one game get the same one."""

from __future__ import annotations

from contextlib import suppress
from pathlib import Path
from weakref import WeakKeyDictionary

from gameviz.engine.errors import GamevizError
from gameviz.engine.registry import find_game
from gameviz.live.extras import GAMES, SITE, Extras
from gameviz.live.match import Match
from gameviz.live.workspace import Document, Workspace
from gameviz.record.disk import read_file
from gameviz.record.examples import example
from gameviz.record.formats.files import salvage
from gameviz.teach.show_me.moments import shown_node

# A few thousand moves, which take a tenth of a second to check.
QUICK_BYTES = 200_000


class Matches:
    """A match lasts while a tab holds it, or while it has work that is not saved.

    A `source` is `saved:KEY`, `example:NAME`, `rule:GAME:ID`, `site:KEY` for one of the `extras`,
    or `file` for the `file` given here. The first change to any but a saved game makes it one, for
    all the tabs that have it open.
    """

    def __init__(self, file: Path | None = None, extras: Extras | None = None) -> None:
        self.file, self._extras = file, extras or Extras()
        self._folders: WeakKeyDictionary[Match, Path] = WeakKeyDictionary()

    def find(self, workspace: Workspace, source: str) -> Match | None:
        """The match that is open under this name, if any."""
        here = (match for match, folder in self._folders.items() if folder == workspace.folder)
        return next((match for match in here if source and match.source == source), None)

    def open(self, workspace: Workspace, source: str) -> Match:
        """Raises GamevizError if there is no such game."""
        if match := self.find(workspace, source):
            match.catch_up()
            return match
        return self.adopt(self.read(workspace, source), source)

    def slow_to_open(self, workspace: Workspace, source: str) -> bool:
        """Whether `open` would read a file so large that other tabs would notice the wait."""
        kind, _, name = source.partition(":")
        if self.find(workspace, source):
            return False
        with suppress(OSError, GamevizError):  # `open` will say what is wrong.
            if kind == "saved":
                return workspace.size(name) > QUICK_BYTES
            if source == "file" and self.file is not None:
                return self.file.stat().st_size > QUICK_BYTES
        return False

    def catch_up(self) -> None:
        """Take in what others have written to the files of the open matches."""
        for match in list(self._folders):
            match.catch_up()

    def adopt(self, document: Document, source: str = "") -> Match:
        """The match for a document that has just been read or made."""
        source = source if document.key is None else f"saved:{document.key}"
        if (match := self.find(document.workspace, source)) is None:
            match = Match(document.replay, document, source)
            self._folders[match] = document.workspace.folder
        return match

    def read(self, workspace: Workspace, source: str) -> Document:
        """It changes nothing here, so any thread may call it. `adopt` takes the result."""
        kind, _, name = source.partition(":")
        if kind == "example":
            return workspace.draft(example(name))
        if kind == "rule":
            game, _, rule = name.partition(":")
            return workspace.draft(shown_node(find_game(game), rule).replay)
        if kind == SITE:
            return workspace.draft(*salvage(self._extras.read(GAMES, name), name))
        if kind == "saved":
            return workspace.open(name)
        if source == "file" and self.file is not None:
            return workspace.draft(*salvage(read_file(self.file), self.file.name))
        raise GamevizError(f"There is no replay called “{source[:60]}”.")
