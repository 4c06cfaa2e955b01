"""Trying moves on a viewer's own copy of the game, and asking the evaluator about the results."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from random import Random
from typing import Any, NamedTuple

from gameviz.analysis.evaluator.prospects import Evaluator, Prospects, mean_of
from gameviz.analysis.playouts import playout_bot
from gameviz.engine import flow
from gameviz.engine.features import Features
from gameviz.engine.game import Game
from gameviz.engine.moves import Move
from gameviz.engine.seats import SPECTATOR, Viewpoint
from gameviz.engine.state import State
from gameviz.engine.steps import Decision, Reveal

# Where a move turns up secrets, it is judged on so many deals of them.
DEALS = 6
# No turn is followed through more decisions than this.
LONGEST_TURN = 5
MOST_GLANCED = 12


class Line(NamedTuple):
    """A move with the rest of its player's turn, and how things then stand."""

    moves: tuple[Move, ...]
    state: State
    prospects: Prospects
    # In points, to the player who moved.
    worth: float

    @property
    def move(self) -> Move:
        return self.moves[0]


@dataclass(frozen=True)
class Lookahead:
    """It is given only views of `knower`, so it cannot use a secret."""

    game: Game[Any]
    evaluator: Evaluator
    knower: Viewpoint

    @property
    def features(self) -> Features[Any]:
        assert self.game.features is not None
        return self.game.features

    def candidates(self, view: State, rng: Random) -> list[Move]:
        """The legal moves that deserve a look."""
        step: Any = view.agenda[-1]
        return list(dict.fromkeys(self.features.shortlist(view, rng) or step.legal(view)))

    def glance(self, view: State, rng: Random, blur: float = 0) -> Move:
        """The move that looks best by itself, among a dozen at most.

        Each is misjudged by about `blur` times the game's usual spread of scores.
        """
        moves = self.candidates(view, rng)
        if len(moves) == 1:
            return moves[0]
        if len(moves) > MOST_GLANCED:
            usual = self.game.bots[playout_bot(self.game)](view, rng)
            moves = [usual, *rng.sample(moves, MOST_GLANCED - 1)]
        lines, error = self.moves(view, moves, rng.random()), blur * self.features.spread
        return max(lines, key=lambda line: line.worth + (error and rng.gauss(0, error))).move

    def prospects(self, views: Sequence[State], seed: float = 0) -> list[Prospects]:
        """A view that waits for a secret to be turned up is averaged over deals of it."""
        groups = [self._turned_up(view, seed) for view in views]
        judged = iter(self.evaluator.judge(self.game, [view for g in groups for view in g]))
        return [mean_of([next(judged) for _ in group]) for group in groups]

    def moves(self, view: State, moves: Sequence[Move], seed: float = 0) -> list[Line]:
        """Each of these moves by itself, in the order given."""
        step: Any = view.agenda[-1]
        states = [view.copy() for _ in moves]
        for state, move in zip(states, moves, strict=True):
            flow.apply(self.game, state, move)
        seat, win_points = step.seat, self.features.win_points
        return [
            Line((move,), state, prospects, prospects.worth(seat, win_points))
            for move, state, prospects in zip(
                moves, states, self.prospects(states, seed), strict=True
            )
        ]

    def turns(
        self, view: State, moves: Sequence[Move], rng: Random, width: int, keep: Sequence[Move] = ()
    ) -> list[Line]:
        """These moves, the best first. The `width` best and `keep` are followed through the turn.

        A move that was not followed to the end of its turn comes after those that were.
        """
        seed, seat = rng.random(), flow.actor(view)
        lines = sorted(self.moves(view, moves, seed), key=lambda line: -line.worth)
        chosen = [n < width or line.move in keep for n, line in enumerate(lines)]
        followed = [
            self._finish(line, seat, rng, seed)
            for line, wanted in zip(lines, chosen, strict=True)
            if wanted
        ]
        followed.sort(key=lambda line: -line.worth)
        return followed + [line for line, wanted in zip(lines, chosen, strict=True) if not wanted]

    def _finish(self, line: Line, seat: object, rng: Random, seed: float) -> Line:
        """Add the best answer to each of the player's own follow-up decisions."""
        while len(line.moves) < LONGEST_TURN:
            step = line.state.next_step
            if not isinstance(step, Decision) or step.seat != seat:
                break
            if (step.main and not line.moves[-1].free) or (step.secret and seat != self.knower):
                break
            onward = self.moves(line.state, self.candidates(line.state, rng), seed)
            best = max(onward, key=lambda each: each.worth)
            line = best._replace(moves=(*line.moves, best.move))
        return line

    def _turned_up(self, view: State, seed: float) -> list[State]:
        if not isinstance(view.next_step, Reveal):
            return [view]
        knower, dealt = SPECTATOR if self.knower is None else self.knower, []
        for number in range(DEALS):
            state = self.game.redeal(view, knower, Random(seed + number))
            flow.advance(state)
            dealt.append(flow.view_of(self.game, state, self.knower))
        return dealt
