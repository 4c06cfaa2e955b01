"""The bots that play by the evaluator, each from its own view alone."""

from __future__ import annotations

from dataclasses import replace
from random import Random
from statistics import fmean
from typing import Any

from gameviz.analysis.estimates import average, differences
from gameviz.analysis.evaluator.lookahead import Lookahead
from gameviz.analysis.evaluator.prospects import Evaluator
from gameviz.analysis.playouts import Playouts, chunks, playout_bot
from gameviz.engine.features import Trial
from gameviz.engine.game import Game
from gameviz.engine.moves import Move

# So many of the moves that look best are followed to the end of the turn.
WIDTH = 6
# A trial takes so many of the net's favourites, and so many of the rule of thumb's.
BY_NET, BY_HUNCH = 2, 3
# After each so many deals, it drops the moves that are clearly behind.
HEAT = 7
# The skilled player misjudges each move by about this share of the usual spread of scores.
MISJUDGEMENT = 0.07


def expert(game: Game[Any], evaluator: Evaluator, state: Any, rng: Random) -> Move:
    """Play the move that starts the best whole turn."""
    seat = state.agenda[-1].seat
    view, ahead = game.view(state, seat), Lookahead(game, evaluator, seat)
    moves = ahead.candidates(view, rng)
    if len(moves) == 1:
        return moves[0]
    if (trial := ahead.features.trial) is not None:
        return _tested(ahead, view, moves, trial, rng)
    return ahead.turns(view, moves, rng, WIDTH)[0].move


def skilled(game: Game[Any], evaluator: Evaluator, state: Any, rng: Random) -> Move:
    """Play what looks best at a glance, and sometimes misjudge it."""
    seat = state.agenda[-1].seat
    return Lookahead(game, evaluator, seat).glance(game.view(state, seat), rng, MISJUDGEMENT)


def _tested(ahead: Lookahead, view: Any, moves: list[Move], trial: Trial[Any], rng: Random) -> Move:
    """Deal the unknown cards anew, and play each likely move on before asking the evaluator."""
    game, seat, bot = ahead.game, view.agenda[-1].seat, playout_bot(ahead.game)
    usual, hunches = game.bots[bot](view, rng), trial.hunches(view)
    lines = sorted(ahead.moves(view, moves, rng.random()), key=lambda line: -line.worth)
    liked = sorted(hunches, key=lambda move: -hunches[move])[:BY_HUNCH]
    found: dict[Move, list[float]] = {
        move: [] for move in (usual, *(line.move for line in lines[:BY_NET]), *liked)
    }
    short = Playouts(type(game), view, seat, bot, str(rng.random()), horizon=len(view.score) - 1)
    legs = [short, replace(short, horizon=None, rounds=1)] if trial.whole_round else [short]
    leader = usual
    for numbers in chunks(range(trial.deals), HEAT):
        if len(found) == 1:
            break
        deals = {f"{short.seed}/{number}": short.deal(number) for number in numbers}
        for move, worths in found.items():
            credit = hunches.get(move, 0) + trial.caution * (move == usual)
            worths += [worth + credit for worth in _worths(ahead, legs, deals, move)]
        leader = max(found, key=lambda move: fmean(found[move]))
        found = {
            move: worths
            for move, worths in found.items()
            if move == leader or average(differences(worths, found[leader])).high > 0
        }
    return leader


def _worths(
    ahead: Lookahead, legs: list[Playouts], deals: dict[str, Any], move: Move
) -> list[float]:
    """For each deal, by its seed: the mean of the evaluator's verdicts after each leg."""
    game, seat = ahead.game, legs[0].knower
    assert isinstance(seat, int)
    states = {seed: dealt.copy() for seed, dealt in deals.items()}
    verdicts: list[list[float]] = []
    for leg in legs:
        ends = [leg.play(state, [] if verdicts else [move], seed) for seed, state in states.items()]
        judged = ahead.evaluator.judge(game, [game.view(end, seat) for end in ends])
        verdicts.append([each.worth(seat, ahead.features.win_points) for each in judged])
    return [fmean(of_deal) for of_deal in zip(*verdicts, strict=True)]
