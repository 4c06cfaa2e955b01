"""What a game's picture gives to whoever shows it."""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import Generic, NamedTuple, TypeVar

from gameviz.engine.moves import Move
from gameviz.engine.seats import Viewpoint
from gameviz.engine.state import State

S = TypeVar("S", bound=State)


@dataclass(frozen=True)
class Lens:
    """How a state is looked at. The state itself is already filtered for `seat`."""

    names: Sequence[str]
    seat: Viewpoint = None
    # The seat whose board the user has brought forward, if any.
    focus: int | None = None
    # Memory aids; off in strict play.
    aids: bool = True


class Spot(NamedTuple):
    """A thing on the board that can be pointed at, marked and clicked.

    Its outline is a box with rounded corners (a circle, at half its side), or `path` if given.
    The tip is marked-up text whose first line is a heading. `tag` is shown beside the spot
    while it is marked. A click that plays no move brings the seat `focus` forward.
    """

    x: float
    y: float
    width: float
    height: float
    radius: float
    tip: str
    tag: str = ""
    path: str = ""
    focus: int | None = None

    @classmethod
    def circle(cls, x: float, y: float, radius: float, tip: str, tag: str = "") -> Spot:
        return cls(x - radius, y - radius, 2 * radius, 2 * radius, radius, tip, tag)


@dataclass(frozen=True)
class Drawing:
    """SVG in two layers. The backdrop holds the `<defs>`, and is sent only when it changes.

    Later spots lie over earlier ones. The viewer draws all marks from the spots.
    """

    width: int
    height: int
    backdrop: str
    pieces: str
    spots: Mapping[str, Spot]


@dataclass(frozen=True)
class Picture(Generic[S]):
    """How a game is drawn and clicked."""

    # A pure function from a seat's view to SVG.
    draw: Callable[[S, Lens], Drawing]
    # The spots to click, in order, for a candidate of the step at hand, legal or not. Moves with
    # the same clicks are told apart in a menu; a move with none is a button.
    clicks: Callable[[S, Move], tuple[str, ...]] = lambda state, move: ()
    # The width and height of the top left part that makes a thumbnail, if not all of it.
    cover: tuple[int, int] | None = None
