"""The `search` bot: it tries its likeliest moves in playouts, from its own view alone."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace
from math import sqrt
from random import Random
from typing import Any

from gameviz.analysis.estimates import deviation, differences
from gameviz.analysis.playouts import Outcome, Playouts, best_first, playout_bot, worths
from gameviz.engine.game import Game
from gameviz.engine.moves import Move

# A glance is a playout cut short after this many decisions for each player.
GLANCE_TURNS = 2
MOST_GLANCED = 32
# So many moves stay in the race, and are brought to so many playouts, in turn.
STAGES = ((5, 6), (3, 16), (2, 32))
SECOND_THOUGHTS = range(100, 112)


def search(game: Game[Any], state: Any, rng: Random) -> Move:
    """Leave the rule-of-thumb move only for one that is ahead by a standard error.

    Playouts stop at the end of the round, since what comes later adds more noise than news.
    That is short-sighted, so a change of mind must also hold up one round further on.
    """
    step = state.agenda[-1]
    seat, view = step.seat, game.view(state, step.seat)
    legal: list[Move] = step.legal(view)
    if len(legal) == 1:
        return legal[0]
    seed = str(rng.getrandbits(64))
    playouts = Playouts(type(game), view, seat, playout_bot(game), seed, rounds=1)
    usual, *others = _shortlist(playouts, seat, legal, STAGES[0][0])
    if not others:
        return usual
    outcomes: dict[Move, list[Outcome]] = {move: [] for move in (usual, *others)}
    for kept, count in STAGES:
        field = [usual, *others[: kept - 1]]
        numbers = range(len(outcomes[usual]), count)
        for move, found in zip(field, playouts.run(field, numbers), strict=True):
            outcomes[move] += found
        worth = worths(outcomes, seat)
        others = best_first(worth, field[1:])
        edge, error = _edge(worth[others[0]], worth[usual])
        if edge + error <= 0:
            return usual
    if edge <= error:
        return usual
    pair = [others[0], usual]
    later = replace(playouts, rounds=2).run(pair, SECOND_THOUGHTS)
    edge, error = _edge(*worths(dict(zip(pair, later, strict=True)), seat).values())
    return usual if edge < -error / 2 else others[0]


def _edge(these: Sequence[float], those: Sequence[float]) -> tuple[float, float]:
    """The mean difference, and its standard error."""
    gains = differences(these, those)
    return sum(gains) / len(gains), deviation(gains) / sqrt(len(gains))


def glancing(playouts: Playouts) -> Playouts:
    """Playouts that are far cheaper and less noisy, but short-sighted."""
    return replace(playouts, horizon=GLANCE_TURNS * len(playouts.view.score), itemised=False)


def _shortlist(playouts: Playouts, seat: int, legal: list[Move], most: int) -> list[Move]:
    """The bot's own choices, its favourite first, then the moves that look best at a glance."""
    own = playouts.suggestions()[: most // 2]
    others = [move for move in legal if move not in own and not move.free]
    if len(own) + len(others) > most:
        others = Random(playouts.seed).sample(others, min(len(others), MOST_GLANCED))
        glances = dict(zip(others, glancing(playouts).run(others, range(-2, 0)), strict=True))
        others = best_first(worths(glances, seat), others)
    return [*own, *others][:most]
