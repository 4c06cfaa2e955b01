"""The `search` bot: it tries its likeliest moves in playouts, from its own view alone."""

from __future__ import annotations

from dataclasses import dataclass, replace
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


@dataclass(frozen=True)
class Search:
    """A policy. `stages` are pairs: so many moves are kept, and brought to so many playouts.

    It leaves the rule-of-thumb move only for one that leads by `caution` standard errors.
    Playouts stop when `rounds` rounds have ended: what comes later adds more noise than news.
    """

    game: Game[Any]
    stages: tuple[tuple[int, int], ...] = ((5, 8), (3, 20), (2, 44))
    caution: float = 1
    rounds: int | None = 1

    def __call__(self, state: Any, rng: Random) -> Move:
        seat, game = state.agenda[-1].seat, self.game
        view, seed = game.view(state, seat), str(rng.getrandbits(64))
        playouts = Playouts(type(game), view, seat, playout_bot(game), seed, rounds=self.rounds)
        legal: list[Move] = state.agenda[-1].legal(view)
        if len(legal) == 1:
            return legal[0]
        usual, *others = shortlist(playouts, seat, legal, self.stages[0][0])
        outcomes: dict[Move, list[Outcome]] = {move: [] for move in (usual, *others)}
        for kept, count in self.stages if others else ():
            field = [usual, *others[: kept - 1]]
            numbers = range(len(outcomes[usual]), count)
            for move, found in zip(field, playouts.run(field, numbers), strict=True):
                outcomes[move] += found
            worth = worths(outcomes, seat)
            others = best_first(worth, field[1:])
            gains = differences(worth[others[0]], worth[usual])
            edge, error = sum(gains) / count, deviation(gains) / sqrt(count)
            if edge + self.caution * error <= 0:
                return usual
        return others[0] if others and edge > self.caution * error else usual


def glancing(playouts: Playouts) -> Playouts:
    """Playouts that are far cheaper and less noisy, but short-sighted."""
    return replace(playouts, horizon=GLANCE_TURNS * len(playouts.view.score), itemised=False)


def shortlist(playouts: Playouts, seat: int, legal: list[Move], most: int) -> list[Move]:
    """The bot's own choices, its favourite first, then the moves that look best at a glance."""
    own = playouts.suggestions()[: max(1, most // 2)]
    others = [move for move in legal if move not in own and not move.free]
    if len(own) + len(others) > most:
        others = Random(playouts.seed).sample(others, min(len(others), MOST_GLANCED))
        glances = dict(zip(others, glancing(playouts).run(others, range(-2, 0)), strict=True))
        others = best_first(worths(glances, seat), others)
    return [*own, *others][:most]
