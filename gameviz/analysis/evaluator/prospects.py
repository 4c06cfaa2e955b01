"""What the evaluator says of a position."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any, NamedTuple, Protocol

from gameviz.engine.game import Game
from gameviz.engine.state import State


class Prospects(NamedTuple):
    """Each seat's chance to win, and the final score that it can expect."""

    wins: Sequence[float]
    scores: Sequence[float]

    def lead(self, seat: int) -> float:
        """How far the seat's expected score is ahead of the best rival's."""
        rivals = (points for other, points in enumerate(self.scores) if other != seat)
        return self.scores[seat] - max(rivals, default=0)

    def worth(self, seat: int, win_points: float) -> float:
        """What a player maximises: points over the table's average, and the chance to win."""
        scores = self.scores
        return scores[seat] - sum(scores) / len(scores) + win_points * self.wins[seat]


class Evaluator(Protocol):
    """Anything that judges positions of one table, several at a time."""

    def judge(self, game: Game[Any], views: Sequence[State]) -> list[Prospects]: ...


def result_of(game: Game[Any], state: State) -> Prospects:
    """How a finished game has ended. A shared win is split."""
    winners = game.winners(state)
    wins = [1 / len(winners) if seat in winners else 0.0 for seat in state.seats]
    return Prospects(wins, state.score)


def mean_of(several: Sequence[Prospects]) -> Prospects:
    if len(several) == 1:
        return several[0]
    wins, scores = (
        [sum(column) / len(several) for column in zip(*part, strict=True)]
        for part in zip(*several, strict=True)
    )
    return Prospects(wins, scores)
