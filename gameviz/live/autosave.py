"""Autosave keeps a match and its file the same, whatever other processes or the disk do."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager, suppress

from gameviz.engine.errors import GamevizError
from gameviz.live.library import name_of
from gameviz.live.workspace import Document
from gameviz.record.disk import cause_of

COPIED = "Your changes are saved in a copy of this game, among your own games."
MENDED = "The faulty file is kept in the workspace’s trash folder. This game is saved in its place."
BOTH_CHANGED = (
    "Another program changed this game while your work could not be saved. "
    "Your work is now saved as a copy, and the other version is among your games too."
)


class Autosave:
    """`source` is the game's name in an address, and `fault` says why work is not saved yet.

    `announce` is given what every viewer must be told.
    """

    def __init__(self, document: Document, source: str, announce: Callable[[str], None]) -> None:
        self.document, self.source, self.fault = document, source, ""
        self._announce = announce
        self._saved = document.replay, document.replay.version
        self._stamp: object = None

    @property
    def dirty(self) -> bool:
        return self._saved != (self.document.replay, self.document.replay.version)

    def touched(self) -> bool:
        """Whether the file may have changed since this was last asked. It costs no reading."""
        stamp, key = self._stamp, self.document.key
        with suppress(OSError):
            self._stamp = key and self.document.workspace.store.stamp(name_of(key))
        return stamp != self._stamp

    @contextmanager
    def editing(self) -> Iterator[None]:
        """Hold the file, take in what others wrote to it, and afterwards write any change."""
        with ExitStack() as held:
            trouble = ""
            try:
                held.enter_context(self.document.locked())
                self._catch_up()
            except (OSError, GamevizError) as error:
                trouble = _cause(error)
            try:
                yield
            finally:
                self.fault = (trouble or self._write()) if self.dirty else ""

    def _catch_up(self) -> None:
        document = self.document
        if not document.outdated():
            return
        if self.dirty:
            self.document = document.workspace.keep(document.replay)
            self._announce(BOTH_CHANGED)
        else:
            document.reload()
            if document.notice:
                self._announce(document.notice)
        self._settle()

    def _write(self) -> str:
        """Returns why it failed, if it did."""
        document = self.document
        borrowed = document.key is None and bool(self.source)
        news = COPIED if borrowed else MENDED if document.faulty else ""
        try:
            document.write_back()
        except (OSError, GamevizError) as error:
            return _cause(error)
        if news and document.key is not None:
            self._announce(news)
        self._settle()
        return ""

    def _settle(self) -> None:
        document = self.document
        self._saved = document.replay, document.replay.version
        if document.key is not None:
            self.source = f"saved:{document.key}"


def _cause(error: Exception) -> str:
    if isinstance(error, OSError):
        return f"The game’s file could not be written: {cause_of(error)}."
    return str(error)
