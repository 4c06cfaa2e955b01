"""A retry turns a mistake into an exercise. The new move is tested, so any good one counts."""

from __future__ import annotations

from collections.abc import Iterator
from concurrent.futures import Executor
from enum import StrEnum
from typing import NamedTuple

from gameviz.analysis.playouts import Progress
from gameviz.analysis.review.findings import Mistake
from gameviz.analysis.review.grades import LEAST_LOSS, TurnGrade
from gameviz.analysis.whatif.advice import Advice, Adviser
from gameviz.engine.moves import Move
from gameviz.engine.words import plain

# Chances to win that are closer than this count as the same.
ALIKE = LEAST_LOSS[TurnGrade.INACCURACY]


class Grade(StrEnum):
    GOOD = "good"
    BETTER = "better"
    UNCLEAR = "unclear"
    POOR = "poor"


class Mark(NamedTuple):
    grade: Grade
    text: str


class Retry:
    """A player's second try at a decision where the review found a mistake."""

    def __init__(self, mistake: Mistake, move: Move) -> None:
        self.mistake, self.move = mistake, move
        before = mistake.before
        self._adviser = Adviser(before, keep=[move, mistake.better, mistake.played])
        label = before.replay.game.words.label(before.view(mistake.seat), move)
        self.words = plain(label, before.replay.players)

    def run(self, executor: Executor | None = None) -> Iterator[Progress[Advice]]:
        if self.move in (self.mistake.better, self.mistake.played):
            yield Progress(1.0, self._adviser.advice)
        else:
            yield from self._adviser.run(executor)

    def mark(self, advice: Advice) -> Mark:
        """The verdict, from the last result of `run`."""
        mistake = self.mistake
        if self.move == mistake.better:
            reason = mistake.explanation.text
            return Mark(Grade.GOOD, f"Yes: that is the move that the review found. {reason}")
        if self.move == mistake.played:
            return Mark(Grade.POOR, "That is the move from the game. Try another.")
        tried, better, played = map(advice.option, (self.move, mistake.better, mistake.played))
        gains, short = tried.win - played.win > ALIKE, better.win - tried.win > ALIKE
        why = advice.why(tried, played) if gains else None
        if why and not short:
            return Mark(Grade.GOOD, f"Yes: as good as the review’s move. {why.text}")
        if why:
            return Mark(Grade.BETTER, f"Better, though there is a stronger move still. {why.text}")
        if short:
            return Mark(Grade.POOR, "Not this one: there is a clearly stronger move.")
        return Mark(Grade.UNCLEAR, "Too close to call.")
