"""A review by the evaluator: it looks at every decision, and rollouts test the doubtful ones.

A mistake is reported only if it holds whether the rule-of-thumb bot or the net plays on.
"""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from statistics import fmean
from typing import NamedTuple

from gameviz.analysis.estimates import Estimate, blend
from gameviz.analysis.evaluator.rollouts import Rollouts
from gameviz.analysis.playouts import Progress
from gameviz.analysis.reasons import reasons
from gameviz.analysis.review import net_screening
from gameviz.analysis.review.findings import Chances, Mistake, Stroke
from gameviz.analysis.review.method import UNPROVEN, Method, Work
from gameviz.analysis.review.net_screening import OTHER_LUCK, Look
from gameviz.analysis.review.screening import Duel
from gameviz.record.node import Node

# So many duels get so many more rollouts by the bot, in turn.
ROUNDS = ((150, 3), (56, 5))
# So many decisions are then retested, on so many new rollouts by the bot and by the net.
RETESTED, BY_BOT, BY_NET = 28, 10, 3
# So many of those that are then still in doubt get as many again, twice over.
SECOND_CHANCES = 5
CONFIDENCE = 0.95
# A player with less of a chance than this after the best move had little to lose.
HOPELESS = 0.01
# In screening, the evaluator's own opinion counts as so many rollouts.
PRIOR = 2
# Both ways of playing on must find this loss at least.
AGREED = 0.02
LEAST_STROKE, MOST_STROKES = 0.05, 5


class Retest(NamedTuple):
    """The move of `node` against a better one, under both ways of playing on."""

    node: Node
    by_bot: Duel
    by_net: Duel

    @classmethod
    def of(cls, node: Node, duel: Duel) -> Retest:
        known = Rollouts.of(duel.this)
        by_net = known.played_by_net()
        if not all(outcome.chances for outcome in duel.these + duel.those):
            # The end of the game is within reach, and a result is surer than an estimate.
            by_net = replace(by_net, horizon=2 * (known.horizon or 0))
        return cls(node, duel.on(replace(known, itemised=True)), duel.on(by_net))

    @property
    def win(self) -> Estimate:
        return blend(self.by_bot.wins(), self.by_net.wins(), CONFIDENCE)

    @property
    def holds(self) -> bool:
        agreed = min(fmean(self.by_bot.wins()), fmean(self.by_net.wins()))
        return self.win.low > 0 and agreed > AGREED

    @property
    def in_doubt(self) -> bool:
        return not self.holds and self.win.mean > UNPROVEN

    def mistake(self) -> Mistake:
        node, one, other = self
        assert one.this_move is not None
        seat, (better, *rest) = one.seat, one.this.opening(one.this_move)
        lead = blend(one.leads(seat), other.leads(seat), CONFIDENCE)
        why, count = (
            reasons(one.this.game, seat, one.these, one.those),
            len(one.these + other.these),
        )
        chance = fmean(fmean(outcome.win(seat) for outcome in duel.these) for duel in (one, other))
        return Mistake(node, seat, better, lead, self.win, why, count, chance, tuple(rest))


class EvaluatorMethod(Method):
    def chart(self) -> Work[None]:
        ahead = Rollouts.of(self.positions[0]).lookahead(self.review.seat)
        judged = ahead.prospects([position.view for position in self.positions.values()])
        chances = [
            Chances(node, [Estimate(win, win, win) for win in prospects.wins])
            for node, prospects in zip(self.line, judged, strict=True)
        ]
        self.review = replace(self.review, chances=chances)
        yield Progress(0.0, self.review)

    def mistakes(self) -> Work[None]:
        moves = [(n, n.seat, n.move) for n in self.decisions if isinstance(n.seat, int) and n.move]
        known = {node: Rollouts.of(playouts) for node, playouts in self.decisions.items()}
        tasks = [partial(net_screening.look, known[n], seat, move) for n, seat, move in moves]
        found = yield from self.gather(tasks, 0.15)
        looks = {n: look for (n, _, _), look in zip(moves, found, strict=True) if look}
        losses = {node: min(look.loss, UNPROVEN) for node, look in looks.items()}
        self.grade(losses)

        doubts = [
            (gain, Duel(seat, known[node], other, known[node], move), node)
            for node, seat, move in moves
            if (look := looks.get(node)) and look.chance > HOPELESS
            for other, gain in look.alternatives.items()
        ]
        doubts.sort(key=lambda doubt: -doubt[0] - _openness(looks[doubt[2]]))
        suspects = {duel: node for _, duel, node in doubts}
        priors = {duel: gain for gain, duel, _ in doubts}

        def promise(duel: Duel) -> float:
            count = len(duel.these)
            return (count * duel.win(CONFIDENCE).mean + PRIOR * priors[duel]) / (count + PRIOR)

        order, first = list(suspects), 0
        for kept, count in ROUNDS:
            order, numbers = order[:kept], range(first, first := first + self.scaled(count, 2))
            yield from self.play(order, numbers, 0.2)
            order.sort(key=promise, reverse=True)
            losses |= {suspects[duel]: promise(duel) for duel in reversed(order)}
        best = {suspects[duel]: duel for duel in reversed(order)}
        finalists = [d for d in order if best[suspects[d]] is d and promise(d) > AGREED][:RETESTED]
        retests = [Retest.of(suspects[duel], duel) for duel in finalists]
        yield from self._retest(retests, first, 1, 0.3)
        open_ = sorted((r for r in retests if r.in_doubt), key=lambda r: -r.win.mean)
        yield from self._retest(open_[:SECOND_CHANCES], first + self.scaled(BY_BOT), 2, 0.1)
        losses |= {retest.node: min(retest.win.mean, UNPROVEN) for retest in retests}
        self.grade(losses, [retest.mistake() for retest in retests if retest.holds])

    def _retest(self, retests: Sequence[Retest], first: int, times: int, part: float) -> Work[None]:
        by_bot, by_net = times * self.scaled(BY_BOT), times * self.scaled(BY_NET, BY_NET)
        yield from self.play([r.by_bot for r in retests], range(first, first + by_bot), part / 2)
        yield from self.play([r.by_net for r in retests], range(first, first + by_net), part / 2)

    def luck(self) -> Work[None]:
        starts = [
            replace(self.positions[a.number], seed=f"luck/{n}")
            for n, (a, _) in enumerate(self.draws)
        ]
        tasks = [
            partial(net_screening.luck, Rollouts.of(start), self.positions[after.number].view)
            for start, (_, after) in zip(starts, self.draws, strict=True)
        ]
        swings = yield from self.gather(tasks, 0.05)
        strokes = []
        for (before, after), swing in zip(self.draws, swings, strict=True):
            seat = max(self.seats, key=lambda seat: abs(swing[seat][1].mean))
            lead, win = swing[seat]
            if abs(win.mean) >= max(LEAST_STROKE, win.spread):
                strokes.append(Stroke(before, after, seat, lead, win, OTHER_LUCK))
        strokes.sort(key=lambda stroke: -abs(stroke.win.mean))
        seats = range(len(self.line[0].score))
        totals = [round(sum(swing[seat][1].mean for swing in swings), 4) for seat in seats]
        self.review = replace(self.review, luck=strokes[:MOST_STROKES], luck_totals=totals)


def _openness(look: Look) -> float:
    """The evaluator misses some losses, and those can be large only while the game is open."""
    return 0.05 * float((look.chance * (1 - look.chance)) ** 0.5)
