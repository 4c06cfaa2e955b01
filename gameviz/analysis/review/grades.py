"""How good a turn was, by the chance to win that it lost, and each player's tally of that."""

from __future__ import annotations

from collections.abc import Mapping
from enum import StrEnum
from typing import NamedTuple

from gameviz.record.node import Node


class TurnGrade(StrEnum):
    """From the best to the worst."""

    BEST = "best"
    GOOD = "good"
    INACCURACY = "inaccuracy"
    MISTAKE = "mistake"
    BLUNDER = "blunder"

    @classmethod
    def of(cls, loss: float) -> TurnGrade:
        return next((grade for grade, least in LEAST_LOSS.items() if loss >= least), cls.BEST)

    @property
    def label(self) -> str:
        return self.capitalize()

    @property
    def sign(self) -> str:
        """As in chess. A good move has none."""
        return {"best": "!", "inaccuracy": "?!", "mistake": "?", "blunder": "??"}.get(self, "")


LEAST_LOSS = {
    TurnGrade.BLUNDER: 0.15,
    TurnGrade.MISTAKE: 0.06,
    TurnGrade.INACCURACY: 0.03,
    TurnGrade.GOOD: 0.002,
}
# A total of luck below this is called even.
EVEN_LUCK = 0.1


class GradedTurn(NamedTuple):
    """A turn that had a choice. `node` is its costliest move, which lost this chance to win."""

    node: Node
    seat: int
    loss: float

    @property
    def grade(self) -> TurnGrade:
        return TurnGrade.of(self.loss)


class PlayerSummary(NamedTuple):
    """A seat's turns by grade, and the chance to win that all rolls and draws together gave it."""

    seat: int
    turns: Mapping[TurnGrade, int]
    luck: float

    @property
    def luck_words(self) -> str:
        return "Even" if abs(self.luck) < EVEN_LUCK else "Lucky" if self.luck > 0 else "Unlucky"
