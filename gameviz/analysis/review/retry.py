"""A retry turns a mistake into an exercise. Playouts mark the new move, so any good one counts."""

from __future__ import annotations

from collections.abc import Iterator
from concurrent.futures import Executor
from enum import StrEnum
from typing import NamedTuple

from gameviz.analysis.playouts import Progress
from gameviz.analysis.review.findings import Mistake
from gameviz.analysis.whatif.ranking import Race, Ranking
from gameviz.engine.moves import Move
from gameviz.engine.words import plain

PLAYOUTS = 96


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
        before, self._played = mistake.before, str(mistake.node.move)
        self._race = Race(before, moves=[move, mistake.better, self._played], seed="again")
        label = before.replay.game.words.label(before.view(mistake.seat), move)
        self.words = plain(label, before.replay.players)

    def run(self, executor: Executor | None = None) -> Iterator[Progress[Ranking]]:
        settled = self.move in (self.mistake.better, self.mistake.node.move)
        return self._race.run(4 if settled else PLAYOUTS, executor)

    def mark(self, ranking: Ranking) -> Mark:
        """The verdict, from the last result of `run`."""
        if self.move == self.mistake.better:
            return Mark(Grade.GOOD, "Yes: that is the move that the review found.")
        if self.move == self.mistake.node.move:
            return Mark(Grade.POOR, "That is the move from the game. Try another.")
        tried, better = ranking.option(self.move), ranking.option(self.mistake.better)
        played = ranking.option(self._played)
        gain, short = ranking.gain(tried, played), ranking.gain(tried, better).high < 0
        figures = (
            f"Against the game’s move it changes the lead by about {gain.as_points(sign=True)} "
            f"({tried.playouts} playouts by the {ranking.bot} bot)."
        )
        if gain.low > 0 and not short:
            return Mark(Grade.GOOD, f"Yes: as good as the review’s move. {figures}")
        if gain.low > 0:
            return Mark(Grade.BETTER, f"Better, though there is a stronger move still. {figures}")
        if short:
            return Mark(Grade.POOR, f"Not this one: there is a clearly stronger move. {figures}")
        return Mark(Grade.UNCLEAR, f"Too close to call. {figures}")
