"""All tables of a server, by their codes."""

from __future__ import annotations

import re
import secrets
from collections import deque
from contextlib import suppress
from functools import cached_property
from time import monotonic, time
from typing import Any
from weakref import WeakValueDictionary

import msgspec

from gameviz.engine.errors import GamevizError
from gameviz.engine.game import Game
from gameviz.engine.registry import games
from gameviz.live.match import Match
from gameviz.live.matches import Matches
from gameviz.live.tables.seats import Seat, TableRecord
from gameviz.live.tables.table import Table
from gameviz.live.workspace import Workspace
from gameviz.record.disk import cause_of
from gameviz.record.replay import Replay

# No two of them look alike.
LETTERS = "ABCDEFGHJKMNPQRSTUVWXYZ23456789"
CODE_LENGTH = 4
# Wrong codes in a minute: by one device, and by all, since a guesser can drop its cookie.
MOST_MISSES, MOST_MISSES_IN_ALL, MINUTE = 5, 30, 60
MOST_TABLES = 5000
# After a restart, devices are led back to this many tables of the last week.
MOST_RECALLED, WEEK = 200, 7 * 24 * 3600
TOO_MANY_MISSES = "Too many wrong codes have been tried. Wait a minute, then try again."


class Hall:
    """Tables and their games are kept in a `workspace` of their own, which no page lists."""

    def __init__(self, workspace: Workspace, matches: Matches) -> None:
        self._workspace, self._matches = workspace, matches
        self._open: WeakValueDictionary[str, Table] = WeakValueDictionary()
        self._misses: deque[tuple[float, str]] = deque(maxlen=MOST_MISSES_IN_ALL)

    def open_table(self, host: str, game: str, players: int, **settings: Any) -> Table:
        """`settings` are those of a `TableRecord`."""
        codes = self._codes()
        if len(codes) >= MOST_TABLES:
            raise GamevizError("This server holds too many tables. Its owner can delete old ones.")
        while (code := "".join(secrets.choice(LETTERS) for _ in range(CODE_LENGTH))) in codes:
            pass
        record = TableRecord(code, host, game, [Seat() for _ in range(players)], **settings)
        self._save(record)
        return self._adopt(record)

    def find(self, typed: str, device: str) -> Table:
        """A device that is at the table gets in even while guessing is barred."""
        code = re.sub(r"[\s-]", "", typed).upper()
        table = self._open.get(code) or self._read(code)
        if table and table.knows(device):
            return table
        recent = [who for when, who in self._misses if when > monotonic() - MINUTE]
        if len(recent) >= MOST_MISSES_IN_ALL or recent.count(device) >= MOST_MISSES:
            raise GamevizError(TOO_MANY_MISSES)
        if table is None:
            self._misses.append((monotonic(), device))
            raise GamevizError(f"There is no table with the code “{code[:12]}”.")
        return table

    def tables_of(self, device: str) -> list[tuple[str, Game[Any]]]:
        """The device's two latest tables, by code, but for those whose game it has kept."""
        found = [
            (record.code, games()[record.game])
            for record in reversed(self._recent.values())
            if device in (record.host, *(seat.device for seat in record.seats))
            and device not in record.kept
            and record.game in games()
        ]
        return found[:2]

    @cached_property
    def _recent(self) -> dict[str, TableRecord]:
        """By code, with the one that was changed last at the end."""
        store, found = self._workspace.store, {}
        with suppress(OSError):
            files = sorted((s.modified_ns / 1e9, name) for name, s in store.stamps("seats").items())
            for name in (name for when, name in files[-MOST_RECALLED:] if when > time() - WEEK):
                with suppress(OSError, msgspec.MsgspecError):
                    record = msgspec.json.decode(store.read(f"seats/{name}"), type=TableRecord)
                    found[record.code] = record
        return found

    def _codes(self) -> set[str]:
        try:
            return {name.removesuffix(".json") for name in self._workspace.store.stamps("seats")}
        except OSError as error:
            raise GamevizError(f"The tables could not be read: {cause_of(error)}.") from None

    def _read(self, code: str) -> Table | None:
        if not re.fullmatch(f"[{LETTERS}]{{{CODE_LENGTH}}}", code):
            return None
        try:
            data = self._workspace.store.read(f"seats/{code}.json")
            return self._adopt(msgspec.json.decode(data, type=TableRecord))
        except FileNotFoundError:
            return None
        except OSError as error:
            raise GamevizError(f"The table could not be read: {cause_of(error)}.") from None
        except msgspec.MsgspecError:
            raise GamevizError("The table’s file is damaged, so it cannot be opened.") from None

    def _adopt(self, record: TableRecord) -> Table:
        match = self._matches.open(self._workspace, record.key) if record.key else None
        table = self._open[record.code] = Table(record, self._save, self._keep, match)
        return table

    def _keep(self, replay: Replay) -> Match:
        return self._matches.adopt(self._workspace.keep(replay))

    def _save(self, record: TableRecord) -> None:
        try:
            self._workspace.store.write(f"seats/{record.code}.json", msgspec.json.encode(record))
        except OSError as error:
            raise GamevizError(f"The table could not be saved: {cause_of(error)}.") from None
        self._recent.pop(record.code, None)
        self._recent[record.code] = record
