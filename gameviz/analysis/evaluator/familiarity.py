"""Whether an owner's components lead to positions like those that a net has learnt from.

A few quick games are played with them and with the shipped ones, and the net's inputs compared.
So a replaced deck with ordinary numbers passes, and one number that upsets the game does not.
"""

from __future__ import annotations

from random import Random
from typing import Any

import numpy as np

from gameviz.analysis.evaluator.net import Array, Net, encode
from gameviz.analysis.evaluator.prospects import Evaluator
from gameviz.analysis.playouts import playout_bot
from gameviz.engine import flow
from gameviz.engine.game import Game, Setup
from gameviz.engine.playout import policy_named
from gameviz.engine.positions import start
from gameviz.engine.steps import Decision

GAMES, EVERY = 3, 7
# No input may stray further than this beyond its usual range, in standard deviations.
FURTHEST = 2.0


def is_familiar(game: Game[Any], setup: Setup, net: Evaluator) -> bool:
    assert isinstance(net, Net)
    shipped = game.setup(setup.players, setup.options, None, setup.rules_version)
    try:
        return bool((_strays(game, setup, net) - _strays(game, shipped, net)).max() < FURTHEST)
    except (LookupError, ValueError, ArithmeticError):
        return False  # The features cannot even be read from such components.


def _strays(game: Game[Any], setup: Setup, net: Net) -> Array:
    """For each input, its root mean square distance from what it was on average in training."""
    assert game.features is not None
    bot, rng = policy_named(game, playout_bot(game)), Random(0)
    numbers, moves, count = bytearray(), 0, 0
    for _ in range(GAMES):
        state, _facts = start(game, setup)
        while state.agenda:
            step: Any = state.agenda[-1]
            if (moves := moves + 1) % EVERY == 0:
                encode(game.features, state, numbers)
                count += 1
            move = bot(state, rng) if isinstance(step, Decision) else step.sample(state, rng)
            flow.apply(game, state, move)
    found = net.run(np.frombuffer(numbers, np.float32).reshape(count, -1))
    table = found.context[:, : len(net.weights["table_mean"])]
    squares: Array = np.concatenate([(table**2).mean(0), (found.seats**2).mean((0, 1))])
    return squares**0.5
