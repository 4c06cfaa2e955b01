"""Finding games, through the `gameviz.games` entry points."""

from __future__ import annotations

import unicodedata
import warnings
from functools import cache
from importlib.metadata import EntryPoint, entry_points
from typing import Any

from gameviz.engine.errors import GamevizError
from gameviz.engine.game import Game

_loaded: dict[str, Game[Any]] = {}


@cache
def _entry_points() -> dict[str, EntryPoint]:
    return {point.name: point for point in entry_points(group="gameviz.games")}


def game_ids() -> list[str]:
    """The ids of all games, without loading any."""
    return list(dict.fromkeys([*_entry_points(), *_loaded]))


def find_game(name: str | Game[Any]) -> Game[Any]:
    """The game of this id, whatever its case, accents and spaces. Loads that game alone."""
    if isinstance(name, Game):
        return name
    bare = unicodedata.normalize("NFKD", str(name)).encode("ascii", "ignore").decode()
    key = "_".join(bare.lower().replace("-", " ").split())
    if key not in _loaded:
        if key not in _entry_points():
            known = ", ".join(game_ids())
            raise GamevizError(f"There is no game called {name!r}. The games are: {known}.")
        try:
            _loaded[key] = _entry_points()[key].load()
        except Exception as error:
            raise GamevizError(f"The game {key} could not be loaded: {error!r}") from error
    return _loaded[key]


def games() -> dict[str, Game[Any]]:
    """Every game by its id. One that fails to load is reported, and does not stop the others."""
    found = {}
    for key in game_ids():
        try:
            found[key] = find_game(key)
        except GamevizError as error:
            warnings.warn(str(error), stacklevel=2)
    return dict(sorted(found.items(), key=lambda entry: entry[1].order))
