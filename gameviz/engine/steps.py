"""The steps on an agenda. They are frozen, and never hold a secret."""

from __future__ import annotations

from collections.abc import Sequence
from random import Random
from typing import ClassVar, Generic, TypeVar

from msgspec import Struct

from gameviz.engine.events import TurnedUp
from gameviz.engine.moves import SKIP, First, Move
from gameviz.engine.seats import Onlooker
from gameviz.engine.state import State

S = TypeVar("S", bound=State)
M = TypeVar("M", bound=Move)

# Listing the legal moves is quicker than sampling on, once this many samples have failed.
SAMPLE_TRIES = 24


class Refusal(Struct, frozen=True):
    """Why a move is not allowed.

    The reason is a sentence in rulebook markup, so `{path}` shows a component value.
    `rests_on` names the value that the refusal depends on, which the owner may then change.
    """

    rule: str
    reason: str
    rests_on: str | None = None


class Step(Struct, Generic[S], frozen=True):
    """An entry of the agenda."""

    def waits(self, state: S) -> bool:
        """Whether play stops here for a move. If not, the step is `run` and dropped."""
        return False

    def run(self, state: S) -> None:
        """What happens when the step does not wait."""

    def scene(self, state: S) -> str | None:
        """A title, if the state just after `run` deserves a picture of its own.

        The viewer steps through a scoring by these. Asked before `run`, and never in playouts.
        """
        return None


class Auto(Step[S], frozen=True):
    """Something that the rules do by themselves. Override `run`."""


class Choice(Step[S], Generic[S, M], frozen=True):
    """A step that is answered by a move. Override `waits` to drop it where it has no point."""

    # Cited when the text given is no move here at all.
    rule: ClassVar[str]

    def waits(self, state: S) -> bool:
        return True

    def candidates(self, state: S) -> Sequence[M]:
        """The legal moves and the plausible mistakes, without repeats."""
        return ()

    def refusal(self, state: S, move: M) -> Refusal | None:
        """Why a candidate, or a move from `read`, is illegal. The one home of legality."""
        return None

    def resolve(self, state: S, move: M) -> None:
        """Carry out a legal move. The step has left the agenda already."""
        raise NotImplementedError

    def read(self, state: S, words: tuple[str, ...]) -> M | None:
        """The move that these lower-case words spell, legal or not. Never raises.

        Override it to accept moves that are no candidates: unknowns, other spellings, and
        outcomes too many to list.
        """
        for move in self.candidates(state):
            if move.words == words:
                return move
        return None

    def mask(self, state: S, move: M, seat: Onlooker) -> M:
        """The move as `seat` sees it, with unknowns for the rest. `read` must accept it."""
        return move

    def legal(self, state: S) -> list[M]:
        refusal = self.refusal
        return [move for move in self.candidates(state) if refusal(state, move) is None]

    def sample(self, state: S, rng: Random) -> M:
        """A legal move at random, each as likely as the next."""
        candidates = self.candidates(state)
        count = len(candidates)
        for _ in range(SAMPLE_TRIES):
            move = candidates[int(rng.random() * count)]
            if self.refusal(state, move) is None:
                return move
        return rng.choice(self.legal(state))


class Decision(Choice[S, M], frozen=True):
    """A seat chooses."""

    seat: int

    # A turn's main choice: never played for the user, and a place where a position can start.
    main: ClassVar[bool] = False
    # The options or the answer are for this seat's eyes only, so it is never played for them.
    secret: ClassVar[bool] = False
    # The seats of a run of these steps choose at the same time, none knowing the others' answers.
    simultaneous: ClassVar[bool] = False

    def default(self, state: S) -> M:
        """The answer that "if scored now" assumes: to decline, or else the first legal move."""
        legal = [move for move in self.legal(state) if not move.free]
        return next((move for move in legal if move == SKIP), legal[0])


class Chance(Choice[S, M], frozen=True):
    """Dice or a draw. List `candidates` if they are few; otherwise override `read` and `sample`.

    Override `sample` too where the outcomes are not equally likely.
    """

    def key(self, state: S) -> str:
        """A name such as `loan/3`, unique in a game, that is the same in a branch of it."""
        raise NotImplementedError

    def adapt(self, state: S, recorded: tuple[str, ...], rng: Random) -> M:
        """An outcome like the recorded one, which has become impossible.

        Override it where an outcome has parts, to draw only the impossible ones again.
        """
        return self.sample(state, rng)


class DrawFirst(Chance[S, First], frozen=True):
    """Any seat may be the one to begin. Give it a `rule` and `resolve`."""

    def key(self, state: S) -> str:
        return "first"

    def candidates(self, state: S) -> Sequence[First]:
        return [First(seat) for seat in state.seats]


class Reveal(Chance[S, M], frozen=True):
    """The rules turn something secret face up, for everybody.

    Schedule it always. It needs a move only where the state does not hold the value, as in
    a game entered from the table or exported for one seat.
    """

    def held(self, state: S) -> M | None:
        """The outcome, if the state knows it."""
        raise NotImplementedError

    def waits(self, state: S) -> bool:
        return self.held(state) is None

    def run(self, state: S) -> None:
        outcome = self.held(state)
        if outcome is not None:
            if state.log is not None:
                state.emit(self.rule, TurnedUp, self.key(state), outcome)
            self.resolve(state, outcome)
