"""The user's games: a folder of plain replay files, in which nothing is ever overwritten unseen."""

from __future__ import annotations

import os
import re
import secrets
import threading
import unicodedata
from contextlib import suppress
from dataclasses import dataclass
from datetime import datetime
from os import PathLike
from pathlib import Path

from platformdirs import user_data_path

from gameviz.engine.errors import GamevizError, ReplayError
from gameviz.engine.words import count
from gameviz.record.disk import as_path, cause_of, read_file, write_file
from gameviz.record.formats.files import dumps, salvage
from gameviz.record.replay import Replay

SUFFIX = ".jsonl"
TRASH = ".trash"

# Checking that a file is unchanged and replacing it are one step for all tabs.
_saving = threading.RLock()


@dataclass(frozen=True)
class Entry:
    """A file as the home page lists it. A faulty one is described as far as it is good."""

    key: str
    title: str
    game: str
    players: tuple[str, ...]
    modified: datetime
    moves: int = 0
    finished: bool = False
    scores: tuple[int, ...] = ()
    branches: int = 0
    fault: str = ""
    winners: tuple[int, ...] = ()


# Shared by all tabs: each file's entry, with the stamp that the file had.
_listed: dict[Path, tuple[tuple[int, int, int], Entry]] = {}


class Workspace:
    """`folder` defaults to `GAMEVIZ_WORKSPACE`, or else to the user's data folder.

    A key is a file's name without its ending. Methods raise GamevizError for any other.
    """

    def __init__(self, folder: str | PathLike[str] | None = None) -> None:
        folder = folder or os.environ.get("GAMEVIZ_WORKSPACE") or user_data_path("gameviz", False)
        self.folder = as_path(folder).absolute()

    def entries(self, search: str = "") -> list[Entry]:
        """Newest first. Each word of `search` must be in the title, the game or a name."""
        found = []
        for path in self.folder.glob(f"*{SUFFIX}"):
            with suppress(GamevizError, OSError):  # It has just gone, or it leads outside.
                found.append(_entry(self._path(path.stem)))
        words = _searchable(search).split()
        found.sort(key=lambda entry: (entry.modified, entry.key), reverse=True)
        return [
            entry
            for entry in found
            if all(
                word in _searchable(" ".join([entry.title, entry.game, entry.key, *entry.players]))
                for word in words
            )
        ]

    def open(self, key: str) -> Document:
        """A faulty file opens as far as it is good. Raises ReplayError if nothing is."""
        path = self._path(key)
        data = read_file(path)
        replay, fault = salvage(data, path.name)
        return Document(self, replay, key, data, fault)

    def keep(self, replay: Replay) -> Document:
        """Save a game in a new file."""
        document = Document(self, replay)
        document.write(dumps(replay), self._new_key(replay))
        return document

    def draft(self, replay: Replay, fault: ReplayError | None = None) -> Document:
        """An example or a file from elsewhere. It gets a file here once it has been changed."""
        return Document(self, replay, fault=fault)

    def receive(self, data: bytes, name: str) -> Document:
        """Keep an upload: a replay or a move list, as far as it is good."""
        name = re.split(r"[/\\]", name)[-1][:100]
        replay, fault = salvage(data, name)
        document = self.keep(replay)
        document.notice = _notice(replay, fault)
        return document

    def rename(self, key: str, title: str) -> None:
        """Change a game's title. Its key, and so its link, stays."""
        with _saving:
            document = self.open(key)
            if document.faulty:
                raise GamevizError("A faulty file is never rewritten, so it keeps its title.")
            document.replay.title = title.strip()
            document.save()

    def delete(self, key: str) -> None:
        """Move a file to the workspace's trash folder, from where `restore` brings it back."""
        with _saving:
            path, trashed = self._path(key), self.folder / TRASH / f"{key}{SUFFIX}"
            if trashed.exists():
                _move(trashed, trashed.with_stem(f"{key}-{secrets.token_hex(3)}"))
            _move(path, trashed)

    def restore(self, key: str) -> None:
        with _saving:
            trashed, path = self._path(key, TRASH), self.folder / f"{key}{SUFFIX}"
            if os.path.lexists(path):
                raise GamevizError(f"The workspace has another game called {key!r} by now.")
            _move(trashed, path)

    def _path(self, key: str, subfolder: str = "") -> Path:
        """The file of a key. It exists, and is no link to somewhere else."""
        if isinstance(key, str) and re.fullmatch(r"[^./\\:\0][^/\\:\0]*", key):
            path = self.folder / subfolder / f"{key}{SUFFIX}"
            if os.path.isfile(path) and not os.path.islink(path):
                return path
        raise GamevizError(f"The workspace has no {subfolder and 'deleted '}game {key!r:.80}.")

    def _new_key(self, replay: Replay) -> str:
        game = re.sub(r"\W", "_", replay.game.id)
        return f"{game}-{datetime.now():%Y-%m-%d}-{secrets.token_hex(4)}"


class Document:
    """A game that one tab has open. `replay` may be replaced by an edited one.

    `key` is None for a draft that has no file yet. `notice` is what the user should be told
    on opening it, or empty.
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
        self.replay = replay
        self.key = key
        self.faulty = fault is not None
        self.notice = _notice(replay, fault)
        # The file as this tab last saw it, and the game as it then was.
        self._on_disk = data
        self._saved = dumps(replay)

    def save(self) -> str | None:
        """Save any change. Returns a message if the work went to a new copy, with a new `key`.

        Raises GamevizError if the disk is full; the change is then saved by the next call.
        """
        text = dumps(self.replay)
        if text == self._saved:
            return None
        with _saving:
            obstacle = self._obstacle()
            self.write(text, (not obstacle and self.key) or self.workspace._new_key(self.replay))
        return obstacle and f"{obstacle}, so your work is saved as a new copy. Nothing is lost."

    def write(self, text: str, key: str) -> None:
        path, data = self.workspace.folder / f"{key}{SUFFIX}", text.encode()
        _make_folder(path.parent)
        write_file(path, data)
        self.key, self.faulty, self._on_disk, self._saved = key, False, data, text
        with suppress(OSError):
            _listed[path] = _stamp(path), _described(path, self.replay, None)

    def _obstacle(self) -> str | None:
        """Why the file must stay as it is."""
        if self.faulty:
            return "The faulty file is left as it was"
        if self.key is None:
            return None
        try:
            unchanged = read_file(self.workspace._path(self.key)) == self._on_disk
        except GamevizError:
            return "This game was deleted or moved in the meantime"
        return None if unchanged else "This game was changed in another tab or program"


def _notice(replay: Replay, fault: ReplayError | None) -> str:
    partial = f"{fault} The game is opened as far as it is good: {count(len(replay), 'move')}."
    return " ".join([partial, *replay.warnings] if fault else replay.warnings)


def _stamp(path: Path) -> tuple[int, int, int]:
    status = path.stat()
    return status.st_mtime_ns, status.st_size, status.st_ino


def _entry(path: Path) -> Entry:
    stamp = _stamp(path)
    if path not in _listed or _listed[path][0] != stamp:
        try:
            entry = _described(path, *salvage(read_file(path), path.name))
        except ReplayError as fault:
            entry = Entry(path.stem, path.stem, "", (), _modified(path), fault=str(fault))
        _listed[path] = stamp, entry
    return _listed[path][1]


def _described(path: Path, replay: Replay, fault: ReplayError | None) -> Entry:
    return Entry(
        key=path.stem,
        title=replay.title or replay.game.title,
        game=replay.game.id,
        players=tuple(replay.players),
        modified=_modified(path),
        moves=len(replay),
        finished=replay.end.actor is None,
        scores=replay.end.score,
        branches=sum(len(node.children[1:]) for node in replay.nodes()),
        fault=str(fault or ""),
        winners=replay.end.winners or (),
    )


def _modified(path: Path) -> datetime:
    return datetime.fromtimestamp(path.stat().st_mtime)


def _searchable(text: str) -> str:
    letters = unicodedata.normalize("NFKD", text.casefold().replace("_", " "))
    return "".join(letter for letter in letters if not unicodedata.combining(letter))


def _make_folder(folder: Path) -> None:
    try:
        folder.mkdir(parents=True, exist_ok=True)
    except OSError as error:
        raise GamevizError(f"The folder {folder} could not be made: {cause_of(error)}.") from None


def _move(source: Path, target: Path) -> None:
    _make_folder(target.parent)
    try:
        source.rename(target)
    except OSError as error:
        raise GamevizError(f"{source.name} could not be moved: {cause_of(error)}.") from None
