"""What both ways of reviewing share: the views to judge, the rounds of duels, and the grades.

Screening picks the extremes of many noisy numbers, so a finding's figures come from a retest.
"""

from __future__ import annotations

from collections.abc import Callable, Generator, Iterator, Mapping, Sequence
from concurrent.futures import Executor
from dataclasses import replace
from functools import partial
from itertools import groupby, pairwise
from typing import TypeAlias, TypeVar

from gameviz.analysis import pool
from gameviz.analysis.playouts import PAUSE, Playouts, Progress, chunks, playout_bot
from gameviz.analysis.review.findings import Mistake, Review, continues_turn
from gameviz.analysis.review.grades import LEAST_LOSS, GradedTurn, TurnGrade
from gameviz.analysis.review.screening import Duel
from gameviz.engine.seats import CHANCE, Viewpoint
from gameviz.engine.steps import Reveal
from gameviz.record.node import Node

T = TypeVar("T")
# Work that reports its progress on the way to a result.
Work: TypeAlias = Generator[Progress[Review], None, T]

PLAYOUTS_PER_TASK = 8
# A loss that no playouts bear out is graded as an inaccuracy at worst, and only a finding is
# graded as a blunder.
UNPROVEN, NO_FINDING = (LEAST_LOSS[g] - 0.001 for g in (TurnGrade.MISTAKE, TurnGrade.BLUNDER))


class Method:
    """A review of `line` from node number `first` on. A subclass has the chart and the findings."""

    def __init__(
        self,
        line: Sequence[Node],
        first: int,
        seat: Viewpoint,
        effort: float,
        seed: int | str,
        executor: Executor | None,
        notice: str,
    ) -> None:
        replay = line[0].replay
        self.game, self.line, self.effort, self.executor = replay.game, line, effort, executor
        self.seats = [seat] if isinstance(seat, int) else list(range(len(replay.players)))
        judges = seat is None or isinstance(seat, int) or not self.game.has_secrets
        bot = playout_bot(self.game)

        def seen(node: Node, knower: Viewpoint, salt: object) -> Playouts:
            return Playouts(type(self.game), node.view(knower), knower, bot, f"{seed}/{salt}")

        # The chart's points share their luck, so that its line shows the game and not the noise.
        self.positions: dict[int, Playouts] = {}
        self.decisions: dict[Node, Playouts] = {}
        # For each decision, the first move of its turn.
        self.turn_of: dict[Node, Node] = {}
        reveals, made = set(), [0] * len(replay.players)
        for node in line:
            if isinstance(node.actor, int):
                # A seat's export has further moves, so a decision is known by its seat's count.
                made[node.actor] += 1
            if node.number < first:
                continue
            self.positions[node.number] = seen(node, seat, "chart")
            if judges and node.actor in self.seats and node is not line[-1]:
                after, actor = line[node.number + 1], int(node.actor or 0)
                self.decisions[after] = seen(node, actor, f"{actor}/{made[actor]}")
                self.turn_of[after] = (
                    self.turn_of.get(node, after) if continues_turn(after) else after
                )
            elif isinstance(node.step, Reveal):
                reveals.add(node)
        runs = groupby(pairwise(line), lambda p: p[0].actor == CHANCE and p[0] not in reveals)
        self.draws = [(ps[0][0], ps[-1][1]) for luck, run in runs if luck and (ps := list(run))]
        self.review = Review(line[-1], seat, bot, 0, len(self.decisions), notice=notice)
        self._done = 0.0

    def run(self, whole: bool = True) -> Iterator[Progress[Review]]:
        """Unless `whole`, only the decisions are judged."""
        if whole:
            yield from self.chart()
        yield from self.mistakes()
        if whole:
            yield from self.luck()
        self.review = replace(self.review, finished=True)
        yield Progress(1.0, self.review)

    def chart(self) -> Work[None]:
        raise NotImplementedError

    def mistakes(self) -> Work[None]:
        raise NotImplementedError

    def luck(self) -> Work[None]:
        raise NotImplementedError

    def grade(self, losses: Mapping[Node, float], mistakes: Sequence[Mistake] = ()) -> None:
        """Grade each turn by its worst decision, and keep one finding for each, the worst first."""
        proven = {m.node: m for m in mistakes if m.win.mean >= LEAST_LOSS[TurnGrade.MISTAKE]}
        worst: dict[Node, GradedTurn] = {}
        # A finding carries its turn's grade, even if another decision of it looks worse.
        with_finding = {self.turn_of[node] for node in proven}
        for node, loss in losses.items():
            if node not in proven and self.turn_of[node] in with_finding:
                continue
            assert isinstance(node.seat, int)
            loss = proven[node].win.mean if node in proven else max(0, min(loss, NO_FINDING))
            known = worst.get(self.turn_of[node])
            if known is None or round(loss, 4) > known.loss:
                worst[self.turn_of[node]] = GradedTurn(node, node.seat, round(loss, 4))
        found = [proven[turn.node] for turn in worst.values() if turn.node in proven]
        found.sort(key=lambda mistake: -mistake.win.mean)
        self.review = replace(
            self.review, judged=len(losses), turns=list(worst.values()), mistakes=found
        )

    def play(self, duels: Sequence[Duel], numbers: range, part: float) -> Work[None]:
        """Give each duel the playouts of these numbers."""
        batches = [(duel, some) for duel in duels for some in chunks(numbers, PLAYOUTS_PER_TASK)]
        results = yield from self.gather([partial(d.afresh().run, n) for d, n in batches], part)
        for (duel, _), outcomes in zip(batches, results, strict=True):
            duel.add(outcomes)

    def gather(self, tasks: Sequence[Callable[[], T]], part: float) -> Work[list[T]]:
        """Run tasks that make up this part of the whole review. Short ones travel together."""
        results: list[T] = []
        size = 1 + min(len(tasks) // 24, 7) * (not self.review.notice)
        bundles = [partial(_each, tasks[at : at + size]) for at in range(0, len(tasks), size)]
        for future in pool.futures_in_order(self.executor, bundles):
            while pool.must_pause(self.executor, future):
                yield PAUSE
            results += future.result()
            self._done += part / len(bundles)
            yield Progress(min(self._done, 0.99), self.review)
        return results

    def scaled(self, playouts: int, least: int = PLAYOUTS_PER_TASK) -> int:
        return max(least, round(playouts * self.effort))


def _each(tasks: Sequence[Callable[[], T]]) -> list[T]:
    return [task() for task in tasks]
