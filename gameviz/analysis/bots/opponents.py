"""The opponents that a player can choose from, in plain words."""

from __future__ import annotations

from typing import Any, NamedTuple

from gameviz.analysis.bots.policies import EXPERT, SKILLED
from gameviz.analysis.evaluator.shipped import availability, has_weights
from gameviz.analysis.playouts import playout_bot
from gameviz.engine.game import Game, Setup
from gameviz.engine.registry import find_game


class Level(NamedTuple):
    """An opponent. `bot` is its name in `Replay.bots` and in `simulate`."""

    bot: str
    title: str
    description: str


def levels(game: str | Game[Any], setup: Setup | None = None, *, load: bool = True) -> list[Level]:
    """From the weakest to the strongest. Without an evaluator, the strongest says how it plays.

    Without `load`, an evaluator that is there is taken on trust, and NumPy is not imported.

    >>> [level.title for level in levels("quebec")]
    ['Beginner', 'Casual', 'Skilled', 'Expert']
    """
    found = find_game(game)
    offered = [Level("random", "Beginner", "Plays any legal move, so you can try things out.")]
    if found.bots:
        words = "Makes sensible moves, but does not plan."
        offered.append(Level(playout_bot(found), "Casual", words))
    if (load or not has_weights(found)) and (notice := availability(found, setup).notice):
        return [*offered, Level(EXPERT, "Expert", notice)]
    return [
        *offered,
        Level(SKILLED, "Skilled", "Knows the game, but slips now and then."),
        Level(EXPERT, "Expert", "Plays the best move that it can find."),
    ]
