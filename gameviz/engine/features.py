"""What a game tells the evaluator and the coach about a position.

A game without `Features` is analysed by playouts alone, which is slower and less sharp.
"""

from __future__ import annotations

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from random import Random
from typing import Generic, NamedTuple, TypeAlias, TypeVar

from gameviz.engine.events import Fact
from gameviz.engine.moves import Move
from gameviz.engine.state import State

S = TypeVar("S", bound=State)
C = TypeVar("C")
T = TypeVar("T")

CONFIGS_KEPT = 64

# The numbers for the whole table, then those of each seat.
Reading: TypeAlias = tuple[list[float], list[list[float]]]


class Topic(NamedTuple):
    """What a reason is about. Mistakes are counted by it, so that recurring ones can be named."""

    id: str
    # A heading for mistakes of this kind: `Majorities and cascades`.
    title: str


class Measure(NamedTuple):
    """A number that is true after a turn, and that a reason may cite if another turn changes it.

    `worth` is roughly what each unit brings the player in points, and picks what is worth saying.
    `say` is given the number after the better turn and after the other, and only where that is a
    gain. It gives a marked-up sentence: `@1 would have 3 active workers instead of 1.`
    """

    key: str
    value: int
    worth: float
    # It may be empty where the value is 0: the other turn's is then cited.
    rule: str
    topic: Topic
    say: Callable[[int, int], str]
    pieces: tuple[str, ...] = ()
    # It is a result of scoring, so it can be compared between turns that end in different stages.
    at_scoring: bool = False


class Schedule(NamedTuple):
    """How many games each round of training plays."""

    # In the first rounds, which the game's rule-of-thumb bot plays alone.
    opening_games: int
    # In the later ones, where the net and its earlier selves join the table.
    mixed_games: int
    # A long fit at the end uses the games of so many rounds, from the first on.
    final_rounds: int = 0


@dataclass(frozen=True, kw_only=True)
class Trial(Generic[S]):
    """How `expert` tests its likeliest moves: on several deals, in which everybody answers once."""

    deals: int
    # The rule-of-thumb bot's move is left only for one that gains this many points.
    caution: float
    # Each deal is also played on to the end of the round, and both verdicts count alike.
    whole_round: bool = False
    # What the rule of thumb makes of each move, in points, where it can say. This counts in too.
    hunches: Callable[[S], Mapping[Move, float]] = lambda state: {}


@dataclass(frozen=True, kw_only=True)
class Features(Generic[S]):
    """A game's side of its evaluator. Every state given to these functions is a viewer's."""

    # The position as numbers, as many in every position. The table's first is the share of the
    # game that is still to come. A seat's first is a rough guess at its final score, which the
    # net learns to correct. What is the same for all seats may be left out of that guess.
    read: Callable[[S], Reading]
    # The kinds of step that the net is told apart when one of them is at hand.
    steps: Sequence[type]
    # The usual standard deviation of the final scores at one table.
    spread: float
    # How many points a player would give for a whole win.
    win_points: float
    schedule: Schedule
    # For a game in which the net cannot tell moves apart at a glance.
    trial: Trial[S] | None = None
    # The moves that deserve a look, where that is not all legal ones. None stands for all.
    shortlist: Callable[[S, Random], Sequence[Move] | None] = lambda state, rng: None
    # What reasons may say besides points, given the state after a seat's turn, that seat, and the
    # facts of the turn followed by those of "if scored now". A key has one meaning throughout.
    measures: Callable[[S, int, Sequence[Fact]], Iterable[Measure]] = lambda state, seat, facts: ()
    # Raised whenever `read` or `steps` changes, so that older weights are not used with them.
    version: int = 1


def one_hot(size: int) -> list[list[float]]:
    """For each number below `size`, a list with a 1 in that place. The last, for -1, has none."""
    return [[float(place == number) for place in range(size)] for number in range(size + 1)]


def per_config(build: Callable[[C], T]) -> Callable[[C], T]:
    """Keep what is worked out from the last few configs, which need not be hashable."""
    built: dict[int, tuple[C, T]] = {}

    def for_config(config: C) -> T:
        if (found := built.get(id(config))) is None:
            if len(built) > CONFIGS_KEPT:
                built.clear()
            found = built[id(config)] = config, build(config)  # Holding it keeps its id its own.
        return found[1]

    return for_config


def clipped(value: float, limit: float) -> float:
    """The value, but no further from zero than `limit`."""
    return limit if value > limit else -limit if value < -limit else value
