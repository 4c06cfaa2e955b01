"""The reviewer screens every decision by score margin, then retests the worst on new playouts.

Screening picks the extremes of many noisy numbers, so its figures are never reported.
"""

from __future__ import annotations

from collections.abc import Callable, Generator, Iterator, Sequence
from concurrent.futures import Executor
from dataclasses import replace
from functools import partial
from itertools import groupby, pairwise
from typing import TypeAlias, TypeVar

from gameviz.analysis import pool
from gameviz.analysis.arguments import node_of
from gameviz.analysis.estimates import Estimate, share
from gameviz.analysis.playouts import Playouts, Progress, chunks, playout_bot
from gameviz.analysis.progress import progress_bar
from gameviz.analysis.reasons import reasons
from gameviz.analysis.review.findings import CONFIDENCE, Chances, Mistake, Review, Stroke
from gameviz.analysis.review.screening import Duel, doubts, glance_at_luck
from gameviz.engine.errors import GamevizError
from gameviz.engine.seats import CHANCE, SPECTATOR, Viewpoint
from gameviz.engine.steps import Reveal
from gameviz.record.node import Node
from gameviz.record.replay import Replay

T = TypeVar("T")
# Work that reports its progress on the way to a result.
Work: TypeAlias = Generator[Progress[Review], None, T]

CHART_POINTS, CHART_PLAYOUTS = 24, 64
# How often the stretch with the largest swing is halved.
ZOOMS = 3
# So many suspects get so many more playouts, in turn. The last round is the retest.
DECISION_ROUNDS = ((48, 12), (16, 28), (6, 128))
LUCK_ROUNDS = ((10, 12), (3, 64))
PLAYOUTS_PER_TASK = 8
# Suspects are ordered by the near end of this interval: a sure loss before a noisy one.
SCREENING_CONFIDENCE = 0.5


def review(
    game: Replay | Node,
    seat: Viewpoint = None,
    *,
    effort: float = 1,
    seed: int | str = 0,
    executor: Executor | None = None,
    progress: bool = True,
) -> Review:
    """Chances to win, the decisions that cost most, and swings of luck. The replay is unchanged.

    With `seat`, only that seat's decisions are judged and nothing that it could not know is
    used. `effort` multiplies the playouts. Given a node, the line through it is reviewed.

    >>> import gameviz as gv
    >>> ending = gv.example("quebec")[224].position()
    >>> replay = gv.simulate("quebec", position=ending, seed=1)
    >>> review(replay, seat=0, effort=0.1).win_chances().columns.tolist()
    ['number', 'seat', 'player', 'win', 'low', 'high']
    """
    reviewer = Reviewer(game, seat, effort=effort, seed=seed, executor=executor)
    with progress_bar("Reviewing", progress) as show:
        for step in reviewer.run():
            show(step.done)
    return reviewer.review


class Reviewer:
    """A review in the making. Only the constructor reads the replay, as with a `Race`."""

    def __init__(
        self,
        game: Replay | Node,
        seat: Viewpoint = None,
        *,
        effort: float = 1,
        seed: int | str = 0,
        executor: Executor | None = None,
    ) -> None:
        if not isinstance(effort, int | float) or not 0 < effort <= 1000:
            raise GamevizError(f"The effort must be above 0 and at most 1000, not {effort!r}.")
        line = node_of(game).line()
        replay = line[0].replay
        self.game, self.line, self.effort, self.executor = replay.game, line, effort, executor
        seat, bot = replay.lens_seat(seat), playout_bot(self.game)
        if (
            replay.game.has_secrets
            and replay.view is not None
            and seat not in (replay.view, SPECTATOR)
        ):
            raise GamevizError(
                "This replay was exported for another seat, and lacks this one's view."
            )
        self.seats = [seat] if isinstance(seat, int) else list(range(len(replay.players)))
        judges = seat is None or isinstance(seat, int) or not self.game.has_secrets

        def seen(node: Node, knower: Viewpoint, salt: object) -> Playouts:
            return Playouts(type(self.game), node.view(knower), knower, bot, f"{seed}/{salt}")

        # The chart's points share their luck, so that its line shows the game and not the noise.
        self.positions: list[Playouts] = []
        self.decisions: dict[Node, Playouts] = {}
        reveals = set()
        for node in line:
            self.positions.append(seen(node, seat, "chart"))
            if judges and node.actor in self.seats and node is not line[-1]:
                self.decisions[line[node.number + 1]] = seen(node, node.actor, node.number)
            elif isinstance(node.step, Reveal):
                reveals.add(node)
        runs = groupby(pairwise(line), lambda p: p[0].actor == CHANCE and p[0] not in reveals)
        self.draws = [(ps[0][0], ps[-1][1]) for luck, run in runs if luck and (ps := list(run))]
        self.review = Review(line[-1], seat, bot, self._scaled(CHART_PLAYOUTS), len(self.decisions))
        self._done = 0.0

    def run(self) -> Iterator[Progress[Review]]:
        """The review as it grows, the chart first. Stop reading to cancel."""
        stops = [node.number for node in self.line if isinstance(node.actor, int)] or [0]
        spaced = {stops[n * len(stops) // CHART_POINTS] for n in range(CHART_POINTS)}
        yield from self._chart(sorted({*spaced, len(self.line) - 1}), 0.18)
        yield from self._mistakes()
        yield from self._luck()
        turns = [(m.before, m.node) for m in self.review.mistakes]
        turns += [(stroke.before, stroke.node) for stroke in self.review.luck]
        yield from self._chart([node.number for pair in turns for node in pair], 0.07)
        for _ in range(ZOOMS):
            if swing := self.review.largest_swing:
                middle = (swing.before.node.number + swing.after.node.number) // 2
                yield from self._chart([middle], 0.01)
        yield Progress(1.0, self.review)

    def _chart(self, numbers: Sequence[int], part: float) -> Work[None]:
        known = {point.node.number: point for point in self.review.chances}
        numbers = [number for number in dict.fromkeys(numbers) if number not in known]
        count, seats = self.review.playouts, range(len(self.line[0].score))
        for number in numbers:
            node, position = self.line[number], self.positions[number]
            parts = chunks(range(1 if node.actor is None else count), 2 * PLAYOUTS_PER_TASK)
            tasks = [partial(position.run, [None], some) for some in parts]
            results = yield from self._gather(tasks, part / len(numbers))
            wins = [sum(o.win(seat) for (found,) in results for o in found) for seat in seats]
            exact = node.actor is None
            known[number] = Chances(
                node, [Estimate(won, won, won) if exact else share(won, count) for won in wins]
            )
            self.review = replace(self.review, chances=[known[n] for n in sorted(known)])

    def _mistakes(self) -> Work[None]:
        moves = [(n, n.seat, n.move) for n in self.decisions if isinstance(n.seat, int) and n.move]
        tasks = [partial(doubts, self.decisions[node], seat, move) for node, seat, move in moves]
        screened = yield from self._gather(tasks, 0.16)
        self.review = replace(self.review, judged=sum(found is not None for found in screened))
        doubted = [(*m, d) for m, found in zip(moves, screened, strict=True) for d in found or ()]
        doubted.sort(key=lambda entry: -entry[3].gain)
        # A glance is short-sighted, so half the places go to where the bot disagrees.
        room = DECISION_ROUNDS[0][0]
        first = [entry for entry in doubted if entry[3].by_bot][: room // 2]
        suspects = {}
        for node, seat, move, doubt in list(dict.fromkeys([*first, *doubted]))[:room]:
            playouts = replace(self.decisions[node], itemised=True)
            suspects[Duel(seat, playouts, doubt.better, playouts, move)] = node
        retested = yield from self._rounds(suspects, DECISION_ROUNDS, 0.46, signed=True)
        mistakes = []
        for duel, node in retested.items():
            lead, win = duel.lead(CONFIDENCE), duel.win(CONFIDENCE)
            if lead.low > 0 and win.high >= 0 and duel.this_move is not None:
                why, count = reasons(self.game, duel.seat, duel.these, duel.those), len(duel.these)
                mistakes.append(Mistake(node, duel.seat, duel.this_move, lead, win, why, count))
        self.review = replace(self.review, mistakes=sorted(mistakes, key=lambda m: -m.lead.mean))

    def _luck(self) -> Work[None]:
        pairs = [(self.positions[a.number], self.positions[b.number]) for a, b in self.draws]
        tasks = [partial(glance_at_luck, before, after, self.seats) for before, after in pairs]
        glances = yield from self._gather(tasks, 0.02)
        order = sorted(range(len(pairs)), key=lambda n: -abs(glances[n][1]))
        suspects = {
            Duel(glances[n][0], pairs[n][1], None, pairs[n][0], None): self.draws[n]
            for n in order[: LUCK_ROUNDS[0][0]]
        }
        retested = yield from self._rounds(suspects, LUCK_ROUNDS, 0.08, signed=False)
        strokes = [
            Stroke(before, node, duel.seat, lead, duel.win(CONFIDENCE), len(duel.these))
            for duel, (before, node) in retested.items()
            if (lead := duel.lead(CONFIDENCE)).low > 0 or lead.high < 0
        ]
        self.review = replace(self.review, luck=sorted(strokes, key=lambda s: -abs(s.lead.mean)))

    def _rounds(
        self, suspects: dict[Duel, T], rounds: Sequence[tuple[int, int]], part: float, signed: bool
    ) -> Work[dict[Duel, T]]:
        """Narrow the suspects down, to one for each place in the game, and retest those."""

        def promise(duel: Duel) -> float:
            lead = duel.lead(SCREENING_CONFIDENCE)
            return lead.low if signed else max(lead.low, -lead.high)

        first, whole = 0, sum(kept * count for kept, count in rounds)
        for kept, count in rounds:
            order = sorted(suspects, key=promise, reverse=True) if first else list(suspects)
            if (kept, count) == rounds[-1]:
                best = {suspects[duel]: duel for duel in reversed(order)}
                order = [duel for duel in order if best[suspects[duel]] is duel]
                suspects = {duel.afresh(): suspects[duel] for duel in order[:kept]}
            else:
                suspects = {duel: suspects[duel] for duel in order[:kept]}
            numbers = range(first, first := first + self._scaled(count))
            batches = [(d, some) for d in suspects for some in chunks(numbers, PLAYOUTS_PER_TASK)]
            tasks = [partial(duel.afresh().run, some) for duel, some in batches]
            results = yield from self._gather(tasks, part * kept * count / whole)
            for (duel, _), outcomes in zip(batches, results, strict=True):
                duel.add(outcomes)
        return suspects

    def _gather(self, tasks: Sequence[Callable[[], T]], part: float) -> Work[list[T]]:
        """Run tasks that make up this part of the whole review."""
        results = []
        for result in pool.in_order(self.executor, tasks):
            results.append(result)
            self._done += part / len(tasks)
            yield Progress(min(self._done, 0.99), self.review)
        return results

    def _scaled(self, playouts: int) -> int:
        return max(PLAYOUTS_PER_TASK, round(playouts * self.effort))
