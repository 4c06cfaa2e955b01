"""Playing a state to its end without a record. This is the hot loop."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from random import Random
from typing import Any, TypeAlias

from gameviz.engine.errors import GamevizError
from gameviz.engine.game import Game
from gameviz.engine.moves import Move
from gameviz.engine.state import State
from gameviz.engine.steps import Chance, Decision

# Given the full state, of which it may use only the deciding seat's view.
Policy: TypeAlias = Callable[[Any, Random], Move]
Luck: TypeAlias = Callable[[Chance[Any, Any], Any], Move]


def random_policy(state: Any, rng: Random) -> Move:
    """Needs no view: a seat knows its own legal moves."""
    move: Move = state.agenda[-1].sample(state, rng)
    return move


def policy_named(game: Game[Any], name: str) -> Policy:
    """`random`, or one of the game's own bots, which is shown only its seat's view."""
    if name == "random":
        return random_policy
    if name not in game.bots:
        raise GamevizError(f"{game.title} has no bot called {name!r}.")
    bot, view = game.bots[name], game.view
    if not game.has_secrets:
        return bot
    return lambda state, rng: bot(view(state, state.agenda[-1].seat), rng)


def play_out(
    state: State, policies: Sequence[Policy], rng: Random, luck: Luck | None = None
) -> int:
    """Play `state` to the end, in place, and count the moves. Without `luck`, `rng` draws."""
    moves = 0
    while state.agenda:
        step: Any = state.agenda[-1]
        if not step.waits(state):
            state.agenda.pop().run(state)
            continue
        if isinstance(step, Decision):
            move = policies[step.seat](state, rng)
        else:
            move = step.sample(state, rng) if luck is None else luck(step, state)
        state.agenda.pop()
        step.resolve(state, move)
        moves += 1
    return moves
