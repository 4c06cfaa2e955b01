"""A whole folder of games as one table."""

from __future__ import annotations

import warnings
from collections.abc import Iterator
from os import PathLike
from pathlib import Path
from typing import TYPE_CHECKING, Any

from gameviz.engine.errors import GamevizError, ReplayError
from gameviz.record import scoring
from gameviz.record.disk import as_path, cause_of, read_file
from gameviz.record.formats.files import ReplayWarning, loads
from gameviz.record.replay import Replay
from gameviz.record.tables import frame

if TYPE_CHECKING:
    import pandas as pd

SUFFIXES = (".jsonl", ".txt", ".csv", ".xlsx")
_COLUMNS = {
    "file": "str", "game": "str", "title": "str", "seat": "int64", "player": "str",
    "category": "str", "points": "Int64", "finished": "bool", "won": "bool",
}  # fmt: skip


def load_folder(path: str | PathLike[str]) -> pd.DataFrame:
    """The banked points of every game in a folder: a row per file, seat and category.

    A bad file is left out and named in a warning, as is one whose scores have changed.
    `table.attrs["bad_files"]` maps each bad file's name to its fault.
    """
    rows: list[tuple[Any, ...]] = []
    bad, told = {}, []
    for file in _game_files(as_path(path)):
        try:
            replay = loads(read_file(file), file.name)
        except ReplayError as fault:
            bad[file.name] = str(fault)
            told.append(f"Left out {fault}")
        else:
            rows += _points(file.name, replay)
            told += (f"{file.name}: {warning}" for warning in replay.warnings)
    if told:
        warnings.warn("\n".join(told), ReplayWarning, stacklevel=2)
    table = frame(rows, _COLUMNS)
    table.attrs["bad_files"] = bad
    return table


def _game_files(folder: Path) -> list[Path]:
    try:
        files = sorted(folder.iterdir())
    except OSError as error:
        raise GamevizError(f"The folder {folder} cannot be read: {cause_of(error)}.") from None
    return [f for f in files if f.suffix.lower() in SUFFIXES and not f.name.startswith((".", "~$"))]


def _points(name: str, replay: Replay) -> Iterator[tuple[Any, ...]]:
    """Every seat has a row for each of the game's categories, so that means count the zeros."""
    game, banked, winners = replay.game, scoring.banked(replay.end), replay.end.winners
    categories = dict.fromkeys([*game.categories, *(category for _, category in banked)])
    for seat, player in enumerate(replay.players):
        outcome = winners is not None, seat in (winners or ())
        for category in categories:
            points = banked.get((seat, category), 0)
            yield name, game.id, replay.title, seat, player, category, points, *outcome
