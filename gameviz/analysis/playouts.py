"""Finishing a game many times from what one seat knows.

Playout number n has the same re-dealt secrets and the same luck whichever move it starts with,
so two moves are compared playout by playout and most of the noise cancels.
"""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from random import Random
from typing import Any, Generic, NamedTuple, TypeVar

from gameviz.analysis import pool
from gameviz.analysis.estimates import deviation
from gameviz.engine import flow
from gameviz.engine.errors import GamevizError
from gameviz.engine.game import Game
from gameviz.engine.moves import Move
from gameviz.engine.playout import Policy, policy_named
from gameviz.engine.seats import SPECTATOR, Viewpoint
from gameviz.engine.state import State
from gameviz.engine.steps import Decision

T = TypeVar("T")

# In weighing a move, one standard deviation of lead counts as this much of a win.
LEAD_WEIGHT = 0.5


class Progress(NamedTuple, Generic[T]):
    """How much of a long job is done, from 0 to 1, and its result so far."""

    done: float
    result: T


# An analysis yields this while it has nothing new, if its executor may not block.
PAUSE: Progress[Any] = Progress(0.0, None)


class Outcome(NamedTuple):
    """How one playout ended. `gains` are the deciding seat's new points by category and rule.

    Where the evaluator judged its end, the `scores` are expected ones and there are `chances`.
    """

    scores: Sequence[float]
    winners: tuple[int, ...]
    gains: Mapping[tuple[str, str], int]
    chances: Sequence[float] = ()

    def lead(self, seat: int) -> float:
        """The score margin over the best rival."""
        rivals = (points for other, points in enumerate(self.scores) if other != seat)
        return self.scores[seat] - max(rivals, default=0)

    def win(self, seat: int) -> float:
        if self.chances:
            return self.chances[seat]
        return 1 / len(self.winners) if seat in self.winners else 0.0


@dataclass(frozen=True)
class Playouts:
    """A position as `knower` sees it, ready to be sent to a worker.

    With a `horizon`, a playout stops after so many decisions, or with `rounds` once so many
    rounds have ended, and is scored as it stands.
    """

    kind: type[Game[Any]]
    view: State
    knower: Viewpoint
    bot: str
    seed: str
    horizon: int | None = None
    rounds: int | None = None
    itemised: bool = False

    @property
    def game(self) -> Game[Any]:
        return pool.game_of(self.kind)

    def deal(self, number: int) -> State:
        """A full state that agrees with the view."""
        knower = SPECTATOR if self.knower is None else self.knower
        state: State = self.game.redeal(self.view, knower, Random(f"{self.seed}/{number}"))
        return state

    def options(self) -> list[Move]:
        """The legal moves, or none if they depend on something that the view lacks."""
        step: Any = self.view.agenda[-1]
        legal: list[Move] = step.legal(self.view)
        deals = range(3 if self.game.has_secrets else 0)
        return legal if all(step.legal(self.deal(n)) == legal for n in deals) else []

    def suggestions(self, tries: int = 6) -> list[Move]:
        """What the bot would play here, its most frequent choice first."""
        bot, state, rng = policy_named(self.game, self.bot), self.deal(0), Random(self.seed)
        return [move for move, _ in Counter(bot(state, rng) for _ in range(tries)).most_common()]

    def run(self, moves: Sequence[Move | None], numbers: range) -> list[list[Outcome]]:
        """For each move, its playouts of these numbers. None leaves the move to the bot."""
        outcomes: list[list[Outcome]] = [[] for _ in moves]
        for number in numbers:
            dealt = self.deal(number)
            for found, move in zip(outcomes, moves, strict=True):
                found.append(self._finish(dealt.copy(), move, f"{self.seed}/{number}"))
        return outcomes

    def policy(self) -> Policy:
        return policy_named(self.game, self.bot)

    def opening(self, move: Move) -> tuple[Move, ...]:
        """The moves that every playout of `move` starts with."""
        return (move,)

    def play(self, state: State, opening: Sequence[Move], seed: str) -> State:
        """Play a dealt state on in place, as far as these playouts go."""
        game, bot = self.game, self.policy()
        # Each seat has whims of its own, so an extra choice by one does not shift the others'.
        whims = [Random(f"{seed}/{seat}") for seat in state.seats]
        state.log = [] if self.itemised else None
        for move in opening:
            flow.apply(game, state, move)
        flow.advance(state)
        decisions, rounds = 0, {game.stage(self.view).round}
        while state.agenda and decisions != self.horizon:
            if self.rounds is not None:
                rounds.add(game.stage(state).round)
                if len(rounds) > self.rounds:
                    break
            step: Any = state.agenda[-1]
            if isinstance(step, Decision):
                move = bot(state, whims[step.seat])
                decisions += 1
            else:
                move = step.sample(state, Random(f"{seed}/{step.key(state)}"))
            state.agenda.pop().resolve(state, move)  # type: ignore[attr-defined]
            flow.advance(state)
        return state

    def gains(self, end: State, seat: object) -> dict[tuple[str, str], int]:
        """A seat's points in an itemised playout, with "if scored now" where it was cut short."""
        gains: Counter[tuple[str, str]] = Counter()
        for fact in [*end.log, *flow.scored_now(self.game, end)] if end.log is not None else ():
            if fact.award and fact.award.seat == seat:
                gains[fact.award.category, fact.rule] += fact.award.points or 0
        return dict(gains)

    def _finish(self, state: State, first: Move | None, seed: str) -> Outcome:
        game, decider = self.game, flow.actor(state)
        self.play(state, () if first is None else (first,), seed)
        gains = self.gains(state, decider)
        if not state.agenda:
            return Outcome(state.score, game.winners(state), gains)
        for fact in flow.scored_now(game, state):
            assert fact.award is not None
            state.score[fact.award.seat] += fact.award.points or 0
        return Outcome(state.score, (), gains)


def playout_bot(game: Game[Any], bot: str | None = None) -> str:
    """The bot that finishes games: the one named, or else the game's own."""
    names = [*game.bots, "random"]
    if bot is not None and bot not in names:
        raise GamevizError(f"Playouts are played by {' or '.join(names)}, not by {bot!r}.")
    return bot or names[0]


def worths(outcomes: Mapping[Move, Sequence[Outcome]], seat: int) -> dict[Move, list[float]]:
    """What each playout was worth to `seat`: the win, and the lead, which is far less noisy."""
    leads = [outcome.lead(seat) for found in outcomes.values() for outcome in found]
    weight = LEAD_WEIGHT / (deviation(leads) or 1)
    return {
        move: [outcome.win(seat) + weight * outcome.lead(seat) for outcome in found]
        for move, found in outcomes.items()
    }


def best_first(worth: Mapping[Move, Sequence[float]], moves: Iterable[Move]) -> list[Move]:
    """Moves with equally many playouts, in order of worth. Ties keep their order."""
    return sorted(moves, key=lambda move: -round(sum(worth[move]), 9))


def chunks(numbers: range, size: int) -> list[range]:
    return [numbers[start : start + size] for start in range(0, len(numbers), size)]
