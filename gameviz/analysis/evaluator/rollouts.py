"""Playouts that stop after a few turns and ask the evaluator.

They cost a fraction of a whole playout, and are far less noisy.
"""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, replace
from random import Random
from typing import Any

from gameviz.analysis.evaluator.lookahead import Lookahead
from gameviz.analysis.evaluator.shipped import availability
from gameviz.analysis.playouts import Outcome, Playouts
from gameviz.engine import flow
from gameviz.engine.moves import Move
from gameviz.engine.playout import Policy
from gameviz.engine.seats import Viewpoint

# A rollout lasts so many decisions for each player: by the rule-of-thumb bot, and by the net.
BOT_TURNS, NET_TURNS = 8, 3
# The net's choices in a rollout are blurred by this share of the game's usual spread of scores.
BLUR = 0.03


@dataclass(frozen=True)
class Rollouts(Playouts):
    """Played by `bot`, or `by_net`. Either way the mover's own turn is completed by the net."""

    by_net: bool = False

    @classmethod
    def of(cls, playouts: Playouts) -> Rollouts:
        given = playouts.kind, playouts.view, playouts.knower, playouts.bot, playouts.seed
        return cls(*given, horizon=BOT_TURNS * len(playouts.view.score))

    def played_by_net(self) -> Rollouts:
        return replace(self, by_net=True, horizon=NET_TURNS * len(self.view.score), itemised=False)

    def lookahead(self, knower: Viewpoint) -> Lookahead:
        evaluator = availability(self.game).evaluator
        assert evaluator is not None
        return Lookahead(self.game, evaluator, knower)

    def opening(self, move: Move) -> tuple[Move, ...]:
        [line] = self.lookahead(self.knower).turns(self.view, [move], Random(self.seed), 1)
        return line.moves

    def run(self, moves: Sequence[Move | None], numbers: range) -> list[list[Outcome]]:
        game, seat = self.game, flow.actor(self.view)
        deals = [self.deal(number) for number in numbers]
        outcomes = []
        for move in moves:
            opening = () if move is None else self.opening(move)
            ends = [
                self.play(dealt.copy(), opening, f"{self.seed}/{number}")
                for dealt, number in zip(deals, numbers, strict=True)
            ]
            views = [flow.view_of(game, end, self.knower) for end in ends]
            judged = self.lookahead(self.knower).evaluator.judge(game, views)
            outcomes.append([
                Outcome(prospects.scores, (), self.gains(end, seat), prospects.wins)
                if end.agenda
                else Outcome(end.score, game.winners(end), self.gains(end, seat))
                for end, prospects in zip(ends, judged, strict=True)
            ])  # fmt: skip
        return outcomes

    def policy(self) -> Policy:
        return self._net_move if self.by_net else super().policy()

    def _net_move(self, state: Any, rng: Random) -> Move:
        seat = state.agenda[-1].seat
        return self.lookahead(seat).glance(self.game.view(state, seat), rng, BLUR)
