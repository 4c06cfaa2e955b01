"""Copying a position from a real table: the pieces to put on the board, and the sheets to fill."""

from __future__ import annotations

from collections.abc import Callable, Collection, Mapping, Sequence
from copy import deepcopy
from dataclasses import dataclass, field
from functools import partial
from typing import Any, Generic, TypeAlias, TypeVar

from gameviz.engine.state import State

S = TypeVar("S", bound=State)

# The keys and list places that lead to a value of a position.
Path: TypeAlias = tuple[str | int, ...]


@dataclass(frozen=True)
class Piece:
    """`put` changes the position for a tap on one of the `spots`. It may raise PositionError."""

    label: str
    hint: str
    spots: Collection[str]
    put: Callable[[str], object]


@dataclass(frozen=True)
class Question:
    """A line of a sheet: a number, one of the `choices`, or a list of `several` of them."""

    label: str
    value: Any
    write: Callable[[Any], object]
    low: int = 0
    high: int = 999
    choices: Mapping[Any, str] = field(default_factory=dict)
    several: bool = False
    # The title of the lines that it stands among.
    heading: str = ""


@dataclass(frozen=True)
class Tie:
    """Seats whose order the pieces do not show. The first `places` of that order matter.

    `seats` has the order that the position holds now, and `settle` writes another.
    """

    question: str
    rule: str
    seats: Sequence[int]
    places: int
    settle: Callable[[Sequence[int]], object]


class Tabletop(Generic[S]):
    """Changes `position`, which is plain data and need not add up yet.

    `state` is the last one that did. For a `finished` game, ask only for what its score needs.
    A game that overrides nothing is set up in the form that its `position_type` gives.
    """

    # Whether a finished game's board, as it is entered, is worth a picture in its report.
    shows_end = False

    def __init__(self, state: S, position: dict[str, Any], finished: bool = False) -> None:
        self.state, self.position, self.finished = state, position, finished

    def finish(self) -> None:
        """Turn a first turn into the end of a game, with nothing on the board yet."""

    def pieces(self, seat: int | None) -> list[Piece]:
        """A player's pieces, the most used first. With None, those that belong to nobody."""
        return []

    def sheet(self, seat: int | None) -> list[Question]:
        """What to ask about a player, or with None about the table."""
        return []

    def ties(self) -> list[Tie]:
        """Asked only of a position that adds up."""
        return []

    def missing(self) -> list[str]:
        """Sentences that ask for what the score still needs."""
        return []

    def completed(self) -> dict[str, Any]:
        """A copy of the position, with what a game cannot start without but no score rests on."""
        return deepcopy(self.position)

    def read(self, path: Path, default: Any = 0) -> Any:
        value: Any = self.position
        try:
            for key in path:
                value = value[key]
        except LookupError:
            return default
        return value

    def write(self, path: Path, value: Any) -> None:
        holder: Any = self.position
        for key in path[:-1]:
            holder = holder.setdefault(key, {}) if isinstance(holder, dict) else holder[key]
        holder[path[-1]] = value

    def ask(self, label: str, *path: str | int, **more: Any) -> Question:
        """The question for the value at a path. `more` sets other fields of `Question`."""
        return Question(label, self.read(path), partial(self.write, path), **more)

    def counters(self, paths: Mapping[str, Path], hint: str) -> list[Piece]:
        """The pieces that add to and take from the number that each of these spots shows."""

        def add(amount: int, spot: str) -> None:
            self.write(paths[spot], max(0, self.read(paths[spot]) + amount))

        return [
            Piece("Add 1", hint, paths, partial(add, 1)),
            Piece("Add 5", hint, paths, partial(add, 5)),
            Piece("Take 1 away", hint, paths, partial(add, -1)),
        ]

    @property
    def players(self) -> dict[int, str]:
        """The seats as choices."""
        return {seat: f"@{seat}" for seat in self.state.seats}
