"""The list of a workspace's games. A file is played through only when its entry is wanted."""

from __future__ import annotations

import datetime
from dataclasses import dataclass, field
from functools import lru_cache
from pathlib import Path

from gameviz.engine.errors import ReplayError
from gameviz.record.disk import cause_of
from gameviz.record.formats.files import salvage
from gameviz.record.replay import Replay
from gameviz.record.scored import is_position
from gameviz.record.scoring import Points, banked
from gameviz.record.store import FolderStore, Stamp, Store

SUFFIX = ".jsonl"


@dataclass(frozen=True)
class Entry:
    """A file as the home page lists it. A faulty one is described as far as it is good."""

    key: str
    title: str
    game: str
    players: tuple[str, ...]
    modified: datetime.datetime
    moves: int = 0
    finished: bool = False
    scores: tuple[int, ...] = ()
    branches: int = 0
    fault: str = ""
    winners: tuple[int, ...] = ()
    date: datetime.date | None = None
    on_hold: int = 0
    warning: str = ""
    # The seats that bots played, and a finished game's points by seat and category.
    bots: tuple[int, ...] = ()
    points: Points = field(default_factory=dict, compare=False)
    # A position that was set up by hand, and has no moves yet.
    set_up: bool = False


def key_of(name: str) -> str:
    """A file's name without its ending. An ending such as `.JSONL` stays, to keep keys apart."""
    stem = name.removesuffix(SUFFIX)
    return name if stem.lower().endswith(SUFFIX) else stem


def name_of(key: str) -> str:
    return key if key.lower().endswith(SUFFIX) else key + SUFFIX


class Library:
    """The entries of a store's games. Each is remembered for as long as its file is unchanged."""

    def __init__(self, store: Store) -> None:
        self._store = store
        self._entries = _entries_of(store.folder) if isinstance(store, FolderStore) else {}
        self._unreadable: dict[str, Stamp] = {}

    def _known(self, name: str, stamp: Stamp) -> Entry | None:
        known = self._entries.get(name)
        return known[1] if known and known[0] == stamp else None

    def files(self) -> dict[str, Stamp]:
        """The games' files, newest first. Raises OSError."""
        stamps = self._store.stamps()
        names = [name for name in stamps if name.lower().endswith(SUFFIX)]
        names.sort(key=lambda name: (stamps[name].modified_ns, name), reverse=True)
        return {name: stamps[name] for name in names}

    def has(self, name: str, stamp: Stamp) -> bool:
        """Whether this file has been read, or has been tried in vain."""
        return bool(self._known(name, stamp)) or self._unreadable.get(name) == stamp

    def entry(self, name: str, stamp: Stamp) -> Entry:
        if known := self._known(name, stamp):
            return known
        try:
            replay, fault = salvage(self._store.read(name), name)
        except OSError as error:
            self._unreadable[name] = stamp
            return _unusable(name, stamp, f"{name} cannot be read: {cause_of(error)}.")
        except ReplayError as error:
            self._entries[name] = stamp, (entry := _unusable(name, stamp, str(error)))
            return entry
        return self.describe(name, stamp, replay, fault, next(iter(replay.warnings), ""))

    def describe(
        self,
        name: str,
        stamp: Stamp,
        replay: Replay,
        fault: ReplayError | None = None,
        warning: str = "",
    ) -> Entry:
        """Make and remember the entry of a game that is loaded already."""
        entry = Entry(
            key=key_of(name),
            title=replay.title or replay.game.title,
            game=replay.game.id,
            players=tuple(replay.players),
            modified=_modified(stamp),
            moves=len(replay),
            finished=replay.end.actor is None,
            scores=replay.end.score,
            branches=sum(len(node.children[1:]) for node in replay.nodes()),
            fault=str(fault or ""),
            winners=replay.end.winners or (),
            date=replay.date,
            on_hold=sum(len(node.unplayed) for node in replay.nodes()),
            warning=warning,
            set_up=is_position(replay),
            bots=tuple(seat for seat, bot in enumerate(replay.bots) if bot),
            points=banked(replay.end) if replay.end.actor is None else {},
        )
        self._entries[name] = stamp, entry
        return entry


@lru_cache(maxsize=256)
def _entries_of(folder: Path) -> dict[str, tuple[Stamp, Entry]]:
    """All tabs on one folder share what is known of it."""
    return {}


def _unusable(name: str, stamp: Stamp, fault: str) -> Entry:
    return Entry(key_of(name), key_of(name), "", (), _modified(stamp), fault=fault)


def _modified(stamp: Stamp) -> datetime.datetime:
    return datetime.datetime.fromtimestamp(stamp.modified_ns / 1e9)
