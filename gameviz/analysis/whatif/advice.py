"""Advice orders the options of a decision at once, sharpens that order, and says why.

It is for Options, a hint and a coach. `rank` is the slower measurement by whole playouts.
"""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Sequence
from concurrent.futures import Executor
from dataclasses import dataclass, replace
from functools import partial
from random import Random
from statistics import fmean
from typing import NamedTuple

from gameviz.analysis import pool
from gameviz.analysis.arguments import node_of
from gameviz.analysis.bots.expert import WIDTH
from gameviz.analysis.evaluator.rollouts import Rollouts
from gameviz.analysis.evaluator.shipped import availability
from gameviz.analysis.explanations import Explanation, explain
from gameviz.analysis.playouts import PAUSE, Outcome, Progress
from gameviz.analysis.whatif.ranking import Race, Ranking
from gameviz.engine.display import Shown
from gameviz.engine.errors import GamevizError
from gameviz.engine.moves import Move
from gameviz.engine.seats import Viewpoint
from gameviz.engine.words import plain
from gameviz.record.node import Node
from gameviz.record.replay import Replay

# Each round of sharpening gives every finalist so many rollouts: by the bot, and by the net.
ROUNDS, BY_BOT, BY_NET = 4, 8, 3
PLAYOUTS_WITHOUT_EVALUATOR = 96


class AdvisedMove(NamedTuple):
    """A move with the best rest of its `turn`, and the chance to win and the lead after it."""

    turn: tuple[Move, ...]
    win: float
    lead: float
    # Whether it was played on from, and not just looked at.
    tested: bool = False

    @property
    def move(self) -> Move:
        return self.turn[0]


@dataclass(frozen=True)
class Advice(Shown):
    """The options of `seat` at `node` as `knower` sees them, the best first."""

    node: Node
    seat: int
    knower: Viewpoint
    options: Sequence[AdvisedMove]
    notice: str = ""

    @property
    def best(self) -> AdvisedMove:
        return self.options[0]

    def option(self, move: Move | str) -> AdvisedMove:
        wanted = self.node.read(move)
        for option in self.options:
            if option.move == wanted:
                return option
        raise GamevizError(f"“{wanted}” is not among the moves that were looked at.")

    def label(self, option: AdvisedMove) -> str:
        replay = self.node.replay
        words = replay.game.words.label(self.node.view(self.knower), option.move)
        return plain(words, replay.players)

    def why(
        self, option: AdvisedMove | None = None, other: AdvisedMove | None = None
    ) -> Explanation | None:
        """What `option` brings over `other`: by default, the best over the next. None if alone."""
        option = option or self.best
        other = other or next((each for each in self.options if each is not option), None)
        return other and explain(self.node, option.turn, other.turn, knower=self.knower)

    def __repr__(self) -> str:
        lines = [f"{self.label(o):48} {o.win:.0%} to win" for o in self.options[:WIDTH]]
        return "\n".join(filter(None, [*lines, str(self.why() or ""), self.notice]))


def advise(
    node: Node | Replay, seat: Viewpoint = None, *, executor: Executor | None = None
) -> Advice:
    """The sharpened advice at a decision, from what the deciding seat knew, or `seat` if given.

    >>> import gameviz as gv
    >>> advise(gv.example("quebec")[183], executor=pool.InProcess()).best.move
    <move send culture>
    """
    *_, last = Adviser(node_of(node), seat).run(executor)
    return last.result


class Adviser:
    """Advice in the making. Only the constructor reads the replay, as with a `Race`.

    `advice` is there at once, but without an evaluator it has no options before `run`. The moves in
    `keep`, and the one that was played, are tested however they look.
    """

    def __init__(self, node: Node, seat: Viewpoint = None, keep: Iterable[Move] = ()) -> None:
        self._race = race = Race(node, keep=keep, seat=seat, seed="advice")
        evaluator, notice = availability(node.replay.game, node.replay.setup)
        self.advice = Advice(node, race.seat, race.playouts.knower, [], notice)
        self._rollouts = None if evaluator is None else Rollouts.of(race.playouts)
        if self._rollouts is not None:
            ahead, view = self._rollouts.lookahead(race.playouts.knower), race.playouts.view
            moves, rng = race.field, Random(0)
            if len(moves) > 100:
                moves = list(dict.fromkeys([*race.kept, *ahead.candidates(view, rng)]))
            options = [
                AdvisedMove(
                    line.moves, line.prospects.wins[race.seat], line.prospects.lead(race.seat)
                )
                for line in ahead.turns(view, moves, rng, WIDTH, race.kept)
            ]
            self.advice = replace(self.advice, options=options)

    def run(self, executor: Executor | None = None) -> Iterator[Progress[Advice]]:
        """Ever sharper advice. Stop reading to cancel."""
        if (rollouts := self._rollouts) is None:
            for done, ranking in self._race.run(PLAYOUTS_WITHOUT_EVALUATOR, executor):
                paused = ranking is PAUSE.result
                yield PAUSE if paused else Progress(done, self._from_ranking(ranking))
            return
        yield Progress(0.0, self.advice)
        first, kept = self.advice.options, self._race.kept
        finalists = [o for n, o in enumerate(first) if n < WIDTH or o.move in kept]
        others = [option for option in first if option not in finalists]
        moves = [option.move for option in finalists]
        outcomes: list[tuple[list[Outcome], list[Outcome]]] = [([], []) for _ in moves]
        sides = (rollouts, BY_BOT), (rollouts.played_by_net(), BY_NET)
        for round_ in range(ROUNDS):
            numbered = ((side, range(round_ * n, round_ * n + n)) for side, n in sides)
            tasks = [partial(side.run, moves, numbers) for side, numbers in numbered]
            for policy, future in enumerate(pool.futures_in_order(executor, tasks)):
                while pool.must_pause(executor, future):
                    yield PAUSE
                for so_far, more in zip(outcomes, future.result(), strict=True):
                    so_far[policy].extend(more)
            tested = sorted(map(self._tested, finalists, outcomes), key=self._worth, reverse=True)
            self.advice = replace(self.advice, options=[*tested, *others])
            yield Progress((round_ + 1) / ROUNDS, self.advice)

    def _tested(self, option: AdvisedMove, sides: Sequence[Sequence[Outcome]]) -> AdvisedMove:
        seat = self.advice.seat
        win = fmean(fmean(outcome.win(seat) for outcome in side) for side in sides)
        lead = fmean(fmean(outcome.lead(seat) for outcome in side) for side in sides)
        return AdvisedMove(option.turn, win, lead, tested=True)

    def _worth(self, option: AdvisedMove) -> float:
        """The chance to win. The lead settles near-ties, as in a game that is already decided."""
        features = self._race.playouts.game.features
        assert features is not None
        return option.win + 0.05 * option.lead / features.spread

    def _from_ranking(self, ranking: Ranking) -> Advice:
        options = [AdvisedMove((o.move,), o.win.mean, o.lead.mean, True) for o in ranking.options]
        self.advice = replace(self.advice, options=options)
        return self.advice
