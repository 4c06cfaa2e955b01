"""A review without an evaluator: decisions are screened by score margin, then played out."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from statistics import fmean

from gameviz.analysis.estimates import Estimate, share
from gameviz.analysis.playouts import chunks
from gameviz.analysis.reasons import reasons
from gameviz.analysis.review.findings import CONFIDENCE, Chances, Mistake, Stroke
from gameviz.analysis.review.grades import LEAST_LOSS, TurnGrade
from gameviz.analysis.review.method import PLAYOUTS_PER_TASK, UNPROVEN, Method, T, Work
from gameviz.analysis.review.screening import Duel, doubts, glance_at_luck

CHART_POINTS, CHART_PLAYOUTS = 24, 64
# How often the stretch with the largest swing is halved.
ZOOMS = 3
# So many suspects get so many more playouts, in turn. The last round is the retest.
DECISION_ROUNDS = ((48, 12), (16, 28), (6, 128))
LUCK_ROUNDS = ((10, 12), (3, 64))
# Suspects are ordered by the near end of this interval: a sure loss before a noisy one.
SCREENING_CONFIDENCE = 0.5


class PlayoutMethod(Method):
    def chart(self) -> Work[None]:
        self.review = replace(self.review, playouts=self.scaled(CHART_PLAYOUTS))
        stops = [node.number for node in self.line if isinstance(node.actor, int)] or [0]
        spaced = {stops[n * len(stops) // CHART_POINTS] for n in range(CHART_POINTS)}
        yield from self._points(sorted({*spaced, len(self.line) - 1}), 0.18)

    def mistakes(self) -> Work[None]:
        moves = [(n, n.seat, n.move) for n in self.decisions if isinstance(n.seat, int) and n.move]
        tasks = [partial(doubts, self.decisions[node], seat, move) for node, seat, move in moves]
        screened = list(zip(moves, (yield from self.gather(tasks, 0.16)), strict=True))
        doubted = [(*move, doubt) for move, found in screened for doubt in found or ()]
        doubted.sort(key=lambda entry: -entry[3].gain)
        # A glance is short-sighted, so half the places go to where the bot disagrees.
        room = DECISION_ROUNDS[0][0]
        first = [entry for entry in doubted if entry[3].by_bot][: room // 2]
        suspects = {}
        for node, seat, move, doubt in list(dict.fromkeys([*first, *doubted]))[:room]:
            playouts = replace(self.decisions[node], itemised=True)
            suspects[Duel(seat, playouts, doubt.better, playouts, move)] = node
        retested = yield from self._rounds(suspects, DECISION_ROUNDS, 0.46, signed=True)
        # A glance cannot tell the best move from a good one.
        good = LEAST_LOSS[TurnGrade.GOOD]
        losses = {move[0]: good for move, found in screened if found is not None}
        mistakes = []
        for duel, node in retested.items():
            seat, lead, win = duel.seat, duel.lead(CONFIDENCE), duel.win(CONFIDENCE)
            if (lead.low > 0 or win.low > 0) and duel.this_move is not None:
                why, count = reasons(self.game, seat, duel.these, duel.those), len(duel.these)
                chance = fmean(outcome.win(seat) for outcome in duel.these)
                mistakes.append(Mistake(node, seat, duel.this_move, lead, win, why, count, chance))
                losses[node] = max(good, min(win.mean, UNPROVEN))
        self.grade(losses, mistakes)

    def luck(self) -> Work[None]:
        """The largest strokes, then the chart's points around all that was found."""
        pairs = [(self.positions[a.number], self.positions[b.number]) for a, b in self.draws]
        tasks = [partial(glance_at_luck, before, after, self.seats) for before, after in pairs]
        glances = yield from self.gather(tasks, 0.02)
        order = sorted(range(len(pairs)), key=lambda n: -abs(glances[n][1]))
        suspects = {
            Duel(glances[n][0], pairs[n][1], None, pairs[n][0], None): self.draws[n]
            for n in order[: LUCK_ROUNDS[0][0]]
        }
        retested = yield from self._rounds(suspects, LUCK_ROUNDS, 0.08, signed=False)
        strokes, totals = [], [0.0] * len(self.line[0].score)
        for duel, (before, node) in retested.items():
            if (lead := duel.lead(CONFIDENCE)).low > 0 or lead.high < 0:
                win = duel.win(CONFIDENCE)
                strokes.append(Stroke(before, node, duel.seat, lead, win, len(duel.these)))
                for seat in range(len(totals)):
                    totals[seat] += replace(duel, seat=seat).win(CONFIDENCE).mean
        strokes.sort(key=lambda stroke: -abs(stroke.win.mean))
        self.review = replace(self.review, luck=strokes, luck_totals=totals)

        turns = [(m.before, m.node) for m in self.review.mistakes]
        turns += [(stroke.before, stroke.node) for stroke in strokes]
        yield from self._points([node.number for pair in turns for node in pair], 0.07)
        for _ in range(ZOOMS):
            if swing := self.review.largest_swing:
                middle = (swing.before.node.number + swing.after.node.number) // 2
                yield from self._points([middle], 0.01)

    def _points(self, numbers: Sequence[int], part: float) -> Work[None]:
        known = {point.node.number: point for point in self.review.chances}
        numbers = [number for number in dict.fromkeys(numbers) if number not in known]
        count, seats = self.review.playouts, range(len(self.line[0].score))
        for number in numbers:
            node, position = self.line[number], self.positions[number]
            parts = chunks(range(1 if node.actor is None else count), 2 * PLAYOUTS_PER_TASK)
            tasks = [partial(position.run, [None], some) for some in parts]
            results = yield from self.gather(tasks, part / len(numbers))
            wins = [sum(o.win(seat) for (found,) in results for o in found) for seat in seats]
            exact = node.actor is None
            known[number] = Chances(
                node, [Estimate(won, won, won) if exact else share(won, count) for won in wins]
            )
            self.review = replace(self.review, chances=[known[n] for n in sorted(known)])

    def _rounds(
        self, suspects: dict[Duel, T], rounds: Sequence[tuple[int, int]], part: float, signed: bool
    ) -> Work[dict[Duel, T]]:
        """Narrow the suspects down, to one for each place in the game, and retest those."""

        def promise(duel: Duel) -> tuple[bool, float]:
            lead, win = duel.lead(SCREENING_CONFIDENCE), duel.win(SCREENING_CONFIDENCE)
            return signed and win.low > 0, lead.low if signed else max(lead.low, -lead.high)

        first, whole = 0, sum(kept * count for kept, count in rounds)
        for kept, count in rounds:
            order = sorted(suspects, key=promise, reverse=True) if first else list(suspects)
            if (kept, count) == rounds[-1]:
                best = {suspects[duel]: duel for duel in reversed(order)}
                order = [duel for duel in order if best[suspects[duel]] is duel]
                suspects = {duel.afresh(): suspects[duel] for duel in order[:kept]}
            else:
                suspects = {duel: suspects[duel] for duel in order[:kept]}
            numbers = range(first, first := first + self.scaled(count))
            yield from self.play(list(suspects), numbers, part * kept * count / whole)
        return suspects
