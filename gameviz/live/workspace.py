"""The user's games: plain replay files in a store, of which none is ever overwritten unseen."""

from __future__ import annotations

import os
import re
import secrets
from collections.abc import Iterator
from contextlib import AbstractContextManager, contextmanager, nullcontext, suppress
from dataclasses import replace
from datetime import datetime
from os import PathLike

from platformdirs import user_data_path

from gameviz.engine.errors import GamevizError, ReplayError
from gameviz.engine.words import count
from gameviz.live import tries
from gameviz.live.library import SUFFIX, Library, name_of
from gameviz.live.library import Entry as Entry
from gameviz.live.store import FolderStore, Stamp, Store
from gameviz.record.disk import as_path, cause_of
from gameviz.record.formats.files import dumps, loads, salvage
from gameviz.record.formats.reader import is_cut_short
from gameviz.record.names import unaccented
from gameviz.record.replay import Replay
from gameviz.record.scored import kept_result

TRASH = ".trash"


class NoSuchGame(GamevizError):
    """A key names no file of the workspace."""


class Workspace:
    """The games in `store`, which defaults to the files of `folder`.

    `folder` defaults to `GAMEVIZ_WORKSPACE`, or else to the user's data folder. A key is a file's
    name without its ending. Methods raise GamevizError for any other, and if the store fails.
    """

    def __init__(
        self, folder: str | PathLike[str] | None = None, store: Store | None = None
    ) -> None:
        folder = folder or os.environ.get("GAMEVIZ_WORKSPACE") or user_data_path("gameviz", False)
        self.folder = as_path(folder).absolute()
        self.store: Store = FolderStore(self.folder) if store is None else store
        self.library = Library(self.store)

    def entries(self, search: str = "", most: int | None = None, read: bool = True) -> list[Entry]:
        """Newest first. Each word of `search` must be in the title, the game or a name.

        Only the `most` newest files are looked at, and without `read` only those read before.
        """
        library = self.library
        found = [library.entry(*file) for file in self._newest(most) if read or library.has(*file)]
        words = _searchable(search).split()
        return [
            self._with_result(entry)
            for entry in found
            if all(
                word
                in _searchable(
                    " ".join(
                        [entry.title, entry.game, entry.key, str(entry.date or ""), *entry.players]
                    )
                )
                for word in words
            )
        ]

    def unread(self, most: int | None = None) -> list[int]:
        """The size in bytes of each file that `entries` would have to read."""
        files = self._newest(most)
        return [stamp.size for name, stamp in files if not self.library.has(name, stamp)]

    def _newest(self, most: int | None) -> list[tuple[str, Stamp]]:
        with _told("Your games cannot be listed: {cause}."):
            return list(self.library.files().items())[:most]

    def _with_result(self, entry: Entry) -> Entry:
        """A position's entry as a finished game's, if a result was kept for it."""
        kept = kept_result(self.store, entry.key, len(entry.players)) if entry.set_up else None
        return replace(entry, finished=True, **kept._asdict()) if kept else entry

    def open(self, key: str) -> Document:
        """A faulty file opens as far as it is good. Raises ReplayError if nothing is."""
        with _told("The game cannot be read: {cause}."):
            data = self.store.read(name := self._name(key))
        replay, fault = salvage(data, name)
        return Document(self, replay, key, data, fault)

    def size(self, key: str) -> int:
        """Of a game's file, in bytes."""
        with _told("The game cannot be read: {cause}."):
            stamp = self.store.stamp(self._name(key))
        return stamp.size if stamp else 0

    def keep(self, replay: Replay) -> Document:
        """Save a game in a new file."""
        document = Document(self, replay)
        document.write(dumps(replay), _new_key(replay))
        return document

    def draft(self, replay: Replay, fault: ReplayError | None = None) -> Document:
        """An example or a file from elsewhere. It gets a file here once it has been changed."""
        return Document(self, replay, fault=fault)

    def receive(self, data: bytes, name: str) -> Document:
        """Keep an upload: a replay or a move list. Moves that do not fit are put on hold.

        A damaged or cut file is kept as it came. Earlier tries that were left as they were go
        to the trash folder.
        """
        name = re.split(r"[/\\]", name)[-1][:100]
        replay, fault = salvage(data, name)
        damaged = (fault is not None and not fault.held) or is_cut_short(replay)
        kept, key = data if damaged else dumps(replay).encode(), _new_key(replay)
        if fault or damaged:
            key += tries.mark(kept)
        with _told(_NOT_SAVED):
            earlier = tries.earlier(self.store, replay)
            self.store.write(name_of(key), kept)
        for old in earlier:
            self.delete(old)
        document = Document(self, replay, key, kept, fault if damaged else None)
        replaced = "It takes the place of your earlier try." if earlier else ""
        document.notice = f"{_notice(replay, fault)} {replaced}".strip()
        if not damaged and (stamp := self.store.stamp(name_of(key))):
            self.library.describe(name_of(key), stamp, replay)
        return document

    def rename(self, key: str, title: str, date: str | None = None) -> None:
        """Change a game's title, and perhaps its date. Its key, and so its link, stays."""
        with _told("The game could not be renamed: {cause}."), self.store.lock(self._name(key)):
            document = self.open(key)
            if document.faulty:
                raise GamevizError("A faulty file is never rewritten, so it keeps its title.")
            document.replay.title = title.strip()
            if date is not None:
                document.replay.date = date
            document.write_back()

    def delete(self, key: str) -> None:
        """Move a file to the workspace's trash folder, from where `restore` brings it back."""
        with _told("The game could not be deleted: {cause}."), self.store.lock(self._name(key)):
            trashed = f"{TRASH}/{name_of(key)}"
            if self.store.stamp(trashed):
                self.store.rename(trashed, _spare_name(key))
            self.store.rename(name_of(key), trashed)

    def restore(self, key: str) -> None:
        with _told("The game could not be restored: {cause}."):
            trashed = self._name(key, deleted=True)
            with self.store.lock(name_of(key)):
                if self.store.stamp(name_of(key)):
                    raise GamevizError(f"The workspace has another game called {key!r} by now.")
                self.store.rename(trashed, name_of(key))

    def _name(self, key: str, deleted: bool = False) -> str:
        """The name of a key's file, which exists."""
        if isinstance(key, str) and re.fullmatch(r"[^./][^/]*", key):
            name = f"{TRASH}/{name_of(key)}" if deleted else name_of(key)
            if self.store.stamp(name):
                return name
        if deleted:
            raise GamevizError(f"The workspace has no deleted game {key!r:.80}.")
        raise NoSuchGame(f"The workspace has no game {key!r:.80}.")


class Document:
    """A game and its file. `replay` may be replaced by an edited one.

    `key` is None for a draft that has no file yet. `notice` is what the user should be told
    on opening it, or empty. A change is safe from other processes if it is made like this:

        with document.locked():
            if document.outdated():
                document.reload()
            document.replay.end.play(move)
            document.write_back()
    """

    def __init__(
        self,
        workspace: Workspace,
        replay: Replay,
        key: str | None = None,
        data: bytes = b"",
        fault: ReplayError | None = None,
    ) -> None:
        self.workspace = workspace
        self.key = key
        self._adopt(data, replay, fault)

    def _adopt(self, data: bytes, replay: Replay, fault: ReplayError | None) -> None:
        # The file as it was last seen, and the game as it then was.
        self._on_disk, self._saved = data, dumps(replay)
        self.replay = replay
        self.faulty = fault is not None
        self.notice = _notice(replay, fault)

    def locked(self) -> AbstractContextManager[object]:
        """Keep other threads and processes from changing the file. Raises OSError."""
        return nullcontext() if self.key is None else self.workspace.store.lock(name_of(self.key))

    def outdated(self) -> bool:
        """Whether somebody else has changed the file. A deleted one is not. Raises OSError."""
        return self._read() not in (None, self._on_disk)

    def reload(self) -> Replay:
        """Read the file again, and drop what is unsaved. Raises OSError or ReplayError.

        Without a file, this goes back to the game as it was opened or last saved.
        """
        data = self._read()
        if data is None:
            self.replay = loads(self._saved)
        else:
            self._adopt(data, *salvage(data, name_of(self.key or "")))
        return self.replay

    def write_back(self) -> None:
        """Write any change to the game's own file. A draft gets one, a deleted one comes back.

        A faulty file is first copied to the trash folder, so that it can still be mended by hand.
        Raises OSError, or GamevizError for a game beyond the limits. The file is then as it was.
        """
        if (text := dumps(self.replay)) == self._saved:
            return
        if self.faulty and self.key is not None:
            self.workspace.store.write(_spare_name(self.key), self._on_disk)
        self._put(text, self.key or _new_key(self.replay))

    def save(self) -> str | None:
        """Save any change. Returns a message if the work went to a new copy, with a new `key`.

        Raises GamevizError if the disk is full; the change is then saved by the next call.
        """
        text = dumps(self.replay)
        if text == self._saved:
            return None
        with _told(_NOT_SAVED), self.locked():
            obstacle = self._obstacle()
            self._put(text, (not obstacle and self.key) or _new_key(self.replay))
        return obstacle and f"{obstacle}, so your work is saved as a new copy. Nothing is lost."

    def _obstacle(self) -> str | None:
        """Why the file must stay as it is."""
        if self.faulty:
            return "The faulty file is left as it was"
        if self.key is not None and self._read() is None:
            return "This game was deleted or moved in the meantime"
        return "This game was changed in another tab or program" if self.outdated() else None

    def write(self, text: str, key: str) -> None:
        """Make this text the game's file, under `key`. Raises GamevizError."""
        with _told(_NOT_SAVED):
            self._put(text, key)

    def _put(self, text: str, key: str) -> None:
        store, name, data = self.workspace.store, name_of(key), text.encode()
        store.write(name, data)
        self.key, self.faulty, self._on_disk, self._saved = key, False, data, text
        with suppress(OSError):
            if stamp := store.stamp(name):
                self.workspace.library.describe(name, stamp, self.replay)

    def _read(self) -> bytes | None:
        try:
            return None if self.key is None else self.workspace.store.read(name_of(self.key))
        except FileNotFoundError:
            return None


_NOT_SAVED = "The game could not be saved: {cause}. The last saved file is as it was."


@contextmanager
def _told(sentence: str) -> Iterator[None]:
    """Turn a failure of the store into this sentence for the user."""
    try:
        yield
    except OSError as error:
        raise GamevizError(sentence.format(cause=cause_of(error))) from None


def _notice(replay: Replay, fault: ReplayError | None) -> str:
    partial = f"{fault} The game is opened as far as it is good: {count(len(replay), 'move')}."
    if fault and fault.held:
        waiting = sum(len(node.unplayed) for node in replay.nodes())
        partial = f"{fault} Nothing is lost: {count(waiting, 'move')} on hold, under Record."
    return " ".join([partial, *replay.warnings] if fault else replay.warnings)


def _new_key(replay: Replay) -> str:
    game = re.sub(r"\W", "_", replay.game.id)
    return f"{game}-{datetime.now():%Y-%m-%d}-{secrets.token_hex(4)}"


def _spare_name(key: str) -> str:
    """A name in the trash folder that no other file has."""
    return f"{TRASH}/{key[:60]}-{secrets.token_hex(3)}{SUFFIX}"


def _searchable(text: str) -> str:
    return unaccented(text.replace("_", " "))
