"""A review's quick look at every decision and roll, where the game has an evaluator."""

from __future__ import annotations

from collections.abc import Mapping
from random import Random
from typing import Any, NamedTuple

from gameviz.analysis.estimates import Estimate, average
from gameviz.analysis.evaluator.rollouts import Rollouts
from gameviz.engine import flow
from gameviz.engine.moves import Move
from gameviz.engine.state import State
from gameviz.engine.steps import Chance

WIDTH, ALTERNATIVES = 3, 2
# In an open game, points as many as the usual spread of scores bring about this much of a win.
WIN_PER_SPREAD = 0.3
# A roll or a draw is set against so many others.
OTHER_LUCK = 12


class Look(NamedTuple):
    """What the evaluator alone makes of a decision."""

    # The chance to win that the move lost, and that which the best move leaves.
    loss: float
    chance: float
    # The other moves that deserve a test, each with how much of a win it seems to gain.
    alternatives: Mapping[Move, float]


def look(rollouts: Rollouts, seat: int, played: Move) -> Look | None:
    """None where there was no choice, or none that this view can judge."""
    view, ahead, rng = rollouts.view, rollouts.lookahead(seat), Random(rollouts.seed)
    legal = set(rollouts.options())
    if played not in legal or len(legal) == 1:
        return None
    usual = rollouts.suggestions(1)
    moves = [m for m in dict.fromkeys([played, *usual, *ahead.candidates(view, rng)]) if m in legal]
    lines = ahead.turns(view, moves, rng, WIDTH, [played])
    wins = {line.move: line.prospects.wins[seat] for line in lines}
    others = [line.move for line in lines if line.move != played][:ALTERNATIVES]
    others += [move for move in usual if move != played and move not in others]
    # The evaluator is surer of points than of chances, so the points count too.
    per_point = WIN_PER_SPREAD / ahead.features.spread
    worth = {
        line.move: wins[line.move] + per_point * line.prospects.worth(seat, 0) for line in lines
    }
    gains = {move: (worth[move] - worth[played]) / 2 for move in others}
    best = wins[lines[0].move]
    return Look(max(0.0, best - wins[played]), best, gains)


def luck(before: Rollouts, after: State) -> list[tuple[Estimate, Estimate]]:
    """By seat: the lead and the chance to win that these rolls or draws brought over average."""
    game, views = before.game, [after]
    for number in range(OTHER_LUCK):
        state, rng = before.deal(number), Random(f"{before.seed}/luck/{number}")
        step: Any = state.next_step
        while isinstance(step, Chance):
            flow.apply(game, state, step.sample(state, rng))
            step = state.next_step
        views.append(flow.view_of(game, state, before.knower))
    real, *others = before.lookahead(before.knower).prospects(views)
    return [
        (
            average([real.lead(seat) - other.lead(seat) for other in others]),
            average([real.wins[seat] - other.wins[seat] for other in others]),
        )
        for seat in after.seats
    ]
