"""The bots that play by the evaluator, each from its own view alone."""

from __future__ import annotations

from random import Random
from typing import Any

from gameviz.analysis.evaluator.lookahead import Lookahead
from gameviz.analysis.evaluator.prospects import Evaluator, mean_of
from gameviz.analysis.playouts import Playouts, playout_bot
from gameviz.engine.game import Game
from gameviz.engine.moves import Move

# So many of the moves that look best are followed to the end of the turn.
WIDTH = 6
# A cautious expert tests so many moves besides the rule-of-thumb one, on so many deals.
RIVAL_MOVES, DEALS = 2, 6
# The skilled player misjudges each move by about this share of the usual spread of scores.
MISJUDGEMENT = 0.07


def expert(game: Game[Any], evaluator: Evaluator, state: Any, rng: Random) -> Move:
    """Play the move that starts the best whole turn."""
    seat = state.agenda[-1].seat
    view, ahead = game.view(state, seat), Lookahead(game, evaluator, seat)
    moves = ahead.candidates(view, rng)
    if len(moves) == 1:
        return moves[0]
    if (caution := ahead.features.caution) is not None:
        return _cautious(ahead, view, moves, caution, rng)
    return ahead.turns(view, moves, rng, WIDTH)[0].move


def skilled(game: Game[Any], evaluator: Evaluator, state: Any, rng: Random) -> Move:
    """Play what looks best at a glance, and sometimes misjudge it."""
    seat = state.agenda[-1].seat
    return Lookahead(game, evaluator, seat).glance(game.view(state, seat), rng, MISJUDGEMENT)


def _cautious(ahead: Lookahead, view: Any, moves: list[Move], caution: float, rng: Random) -> Move:
    """Deal the unknown cards anew, and let everybody answer once before asking the evaluator."""
    game, seat, bot = ahead.game, view.agenda[-1].seat, playout_bot(ahead.game)
    usual = game.bots[bot](view, rng)
    lines = sorted(ahead.moves(view, moves, rng.random()), key=lambda line: -line.worth)
    rivals = [line.move for line in lines[:RIVAL_MOVES] if line.move != usual]
    playouts = Playouts(type(game), view, seat, bot, str(rng.random()), horizon=len(view.score) - 1)
    deals = [playouts.deal(number) for number in range(DEALS)]

    def worth(move: Move) -> float:
        ends = (
            playouts.play(d.copy(), [move], f"{playouts.seed}/{n}") for n, d in enumerate(deals)
        )
        judged = ahead.evaluator.judge(game, [game.view(end, seat) for end in ends])
        return mean_of(judged).worth(seat, ahead.features.win_points) + caution * (move == usual)

    return max([usual, *rivals], key=worth)
