"""A whole folder of games as one table."""

from __future__ import annotations

import warnings
from collections.abc import Callable, Mapping
from os import PathLike
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from gameviz.engine.errors import GamevizError, ReplayError
from gameviz.engine.seats import Viewpoint
from gameviz.engine.words import listed
from gameviz.record import scoring, tables
from gameviz.record.disk import as_path, cause_of, read_file
from gameviz.record.formats.files import ReplayWarning, loads
from gameviz.record.replay import Replay
from gameviz.record.scored import result_beside
from gameviz.record.tables import frame

if TYPE_CHECKING:
    import pandas as pd

SUFFIXES = (".jsonl", ".txt", ".csv", ".xlsx")
_COLUMNS = {
    "seat": "int64", "player": "str", "category": "str", "points": "Int64",
    "finished": "bool", "won": "bool", "started": "bool",
}  # fmt: skip
_LEADING = ("file", "game", "title")


def load_folder(
    path: str | PathLike[str], table: str = "points", seat: Viewpoint = None
) -> pd.DataFrame:
    """One table of all the games in a folder, with each row's `file`, `game` and `title`.

    `table` is "events", "holdings", "moves" or "ledger", as a replay gives them for `seat`, or
    "points": the banked points, in a row per seat and category.

    A bad file is left out and named in a warning, as is one without that seat. A file whose scores
    have changed is kept and named. `attrs["bad_files"]` maps each bad file's name to its fault.
    """
    import pandas as pd

    if not isinstance(table, str) or table not in _TABLES:
        known = listed((f"“{name}”" for name in _TABLES), "or")
        raise GamevizError(f"There is no table {table!r}. Choose {known}.")
    parts, bad, told = [], {}, []
    for file in _game_files(as_path(path)):
        try:
            replay = loads(read_file(file), file.name)
            viewpoint = replay.viewpoint(seat)
            if table == "points" and (result := result_beside(file, replay)):
                part = _points(replay, viewpoint, result)
            else:
                part = _TABLES[table].make(replay, viewpoint)
        except GamevizError as fault:
            named = isinstance(fault, ReplayError)
            bad[file.name] = str(fault) if named else f"{file.name}: {fault}"
            told.append(f"Left out {bad[file.name]}")
        else:
            parts.append(_labelled(part, file.name, replay.game.id, replay.title))
            told += (f"{file.name}: {warning}" for warning in replay.warnings)
    if told:
        warnings.warn("\n".join(told), ReplayWarning, stacklevel=2)
    whole = pd.concat(
        parts or [_labelled(frame([], _TABLES[table].columns), "", "", "")], ignore_index=True
    )
    whole.attrs["bad_files"] = bad
    return whole


def _labelled(part: pd.DataFrame, *labels: str) -> pd.DataFrame:
    import pandas as pd

    leading = frame([labels] * len(part), dict.fromkeys(_LEADING, "str"))
    return pd.concat([leading, part], axis="columns")


def _game_files(folder: Path) -> list[Path]:
    try:
        files = sorted(folder.iterdir())
    except OSError as error:
        raise GamevizError(f"The folder {folder} cannot be read: {cause_of(error)}.") from None
    return [f for f in files if f.suffix.lower() in SUFFIXES and not f.name.startswith((".", "~$"))]


def _points(replay: Replay, seat: Viewpoint, scored: scoring.Result | None = None) -> pd.DataFrame:
    """Banked points are public. A seat has a row for each category, so that means count zeros."""
    banked = scored.points if scored else scoring.banked(replay.end)
    winners = scored.winners if scored else replay.end.winners
    categories = dict.fromkeys([*replay.game.categories, *(category for _, category in banked)])
    rows = (
        (
            *(who, player, category, banked.get((who, category), 0)),
            *(winners is not None, who in (winners or ()), who == replay.starter),
        )
        for who, player in enumerate(replay.players)
        for category in categories
    )
    return frame(rows, _COLUMNS)


class _Table(NamedTuple):
    make: Callable[[Replay, Viewpoint], pd.DataFrame]
    columns: Mapping[str, str]


_TABLES = {
    "points": _Table(_points, _COLUMNS),
    "events": _Table(tables.events, tables.EVENTS),
    "holdings": _Table(tables.holdings, tables.HOLDINGS),
    "moves": _Table(tables.moves, tables.MOVES),
    "ledger": _Table(tables.ledger, tables.LEDGER),
}
