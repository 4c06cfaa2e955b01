"""Learn, replay and explore board games.

>>> import gameviz as gv
>>> gv.example("quebec")[40].scores().columns.tolist()
['seat', 'category', 'points', 'banked', 'rule']
"""

from importlib import import_module
from typing import Any

from gameviz.engine.display import Shown as _Shown
from gameviz.engine.errors import (
    ComponentError,
    GamevizError,
    IllegalMove,
    PositionError,
    ReplayError,
)
from gameviz.engine.game import Game
from gameviz.engine.registry import games as _games
from gameviz.engine.seats import CHANCE, SPECTATOR
from gameviz.record.examples import example
from gameviz.record.formats.files import load
from gameviz.record.node import Node
from gameviz.record.replay import Replay
from gameviz.record.starting import new

# Python binds a subpackage to its parent when first imported. Importing `gameviz.games` here,
# before the function takes its name, keeps `gv.games()` a function.
import_module("gameviz.games")
games = _games

# Loaded on first use, so that `import gameviz` stays quick.
_LAZY = {
    "Cursor": "gameviz.live.cursor",
    "Viewer": "gameviz.hosts.notebook.viewer",
    "exercise": "gameviz.teach",
    "simulate": "gameviz.analysis",
    "simulate_many": "gameviz.analysis",
    "carry_on": "gameviz.analysis",
    "compare": "gameviz.analysis",
    "evaluate": "gameviz.analysis",
    "advise": "gameviz.analysis",
    "rank": "gameviz.analysis",
    "review": "gameviz.analysis",
    "report": "gameviz.analysis.report",
    "lessons": "gameviz.teach",
    "load_lesson": "gameviz.teach",
    "load_folder": "gameviz.record.formats.folder",
    "export": "gameviz.ui.export",
}
_Shown.make_still = lambda it: import_module("gameviz.ui.stills").still(it)
_Shown.make_panel = lambda it: import_module("gameviz.hosts.notebook.players").as_panel(it)


def __getattr__(name: str) -> Any:
    if name == "panes":
        return import_module("gameviz.panes")
    if name not in _LAZY:
        raise AttributeError(f"module 'gameviz' has no attribute {name!r}")
    return getattr(import_module(_LAZY[name]), name)


def __dir__() -> list[str]:
    return list(__all__)


__all__ = [
    "CHANCE", "SPECTATOR", "ComponentError", "Game", "GamevizError", "IllegalMove", "Node",
    "PositionError", "Replay", "ReplayError", "example", "games", "load", "new", "panes", *_LAZY,
]  # fmt: skip
