"""The bots that play by the evaluator, each from its own view alone."""

from __future__ import annotations

from random import Random
from typing import Any

from gameviz.analysis.evaluator.lookahead import Lookahead
from gameviz.analysis.evaluator.prospects import Evaluator
from gameviz.engine.game import Game
from gameviz.engine.moves import Move

# So many of the moves that look best are followed to the end of the turn.
WIDTH = 6
# The skilled player misjudges each move by about this share of the usual spread of scores.
MISJUDGEMENT = 0.07


def expert(game: Game[Any], evaluator: Evaluator, state: Any, rng: Random) -> Move:
    """Play the move that starts the best whole turn."""
    seat = state.agenda[-1].seat
    view, ahead = game.view(state, seat), Lookahead(game, evaluator, seat)
    moves = ahead.candidates(view, rng)
    return moves[0] if len(moves) == 1 else ahead.turns(view, moves, rng, WIDTH)[0].move


def skilled(game: Game[Any], evaluator: Evaluator, state: Any, rng: Random) -> Move:
    """Play what looks best at a glance, and sometimes misjudge it."""
    seat = state.agenda[-1].seat
    return Lookahead(game, evaluator, seat).glance(game.view(state, seat), rng, MISJUDGEMENT)
