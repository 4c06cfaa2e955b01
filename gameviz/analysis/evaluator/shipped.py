"""Finding a game's trained evaluator, and deciding whether it can be trusted at a table."""

from __future__ import annotations

import json
from functools import cache
from typing import Any, NamedTuple
from zipfile import BadZipFile

from gameviz.analysis.evaluator.prospects import Evaluator
from gameviz.engine.game import Game, Setup

WEIGHTS = "evaluator.npz"

NO_EVALUATOR = (
    "{game} has no trained evaluator, so simple bots play the game out instead. "
    "That is slower and less sharp."
)
UNUSABLE = (
    "The trained evaluator of {game} is damaged or out of date, so simple bots play the game out "
    "instead. That is slower and less sharp."
)
OFFLINE = (
    "The evaluator could not be downloaded, so simple bots play the game out instead. "
    "That is slower and less sharp."
)
UNFAMILIAR = (
    "These components are very different from those that the evaluator learnt with, so simple "
    "bots play the game out instead. That is slower and less sharp."
)

_familiar: dict[str, bool] = {}


class Availability(NamedTuple):
    """The evaluator for a table, or else the notice that tells the user why there is none."""

    evaluator: Evaluator | None
    notice: str = ""


def availability(game: Game[Any], setup: Setup | None = None) -> Availability:
    """Without a `setup`, the shipped components are assumed."""
    try:
        found = _loaded(game)
    except ImportError:  # A static site fetches NumPy when it is first needed.
        return Availability(None, OFFLINE)
    if found.evaluator is None or setup is None or not setup.values.changes:
        return found
    from gameviz.analysis.evaluator.familiarity import is_familiar

    table = game.id, setup.players, setup.rules_version, dict(setup.options), setup.values.changes
    if (key := json.dumps(table, default=str)) not in _familiar:
        _familiar[key] = is_familiar(game, setup, found.evaluator)
    return found if _familiar[key] else Availability(None, UNFAMILIAR)


def has_weights(game: Game[Any]) -> bool:
    """Whether the game comes with an evaluator. Asking does not import NumPy."""
    return game.features is not None and (game.folder / WEIGHTS).is_file()


@cache
def _loaded(game: Game[Any]) -> Availability:
    if game.features is None or not has_weights(game):
        return Availability(None, NO_EVALUATOR.format(game=game.title))
    from gameviz.analysis.evaluator.net import Net

    try:
        net = Net.from_bytes((game.folder / WEIGHTS).read_bytes())
        if int(net.weights["version"]) == game.features.version:
            return Availability(net)
    except (OSError, ValueError, KeyError, EOFError, BadZipFile):
        pass
    return Availability(None, UNUSABLE.format(game=game.title))
