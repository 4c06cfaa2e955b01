"""What a game's picture gives to whoever shows it."""

from __future__ import annotations

from collections.abc import Callable, Hashable, Mapping, Sequence
from dataclasses import dataclass, field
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


class Movable(NamedTuple):
    """A piece that can slide: its markup, drawn round the origin, and the point where it stands.

    A piece that appears comes from the spot `origin`, and one that vanishes goes back there.
    `number` says how many like pieces it stands for, such as a seat's workers in a zone.
    """

    markup: str
    x: float
    y: float
    origin: str = ""
    number: int = 1


class Place(NamedTuple):
    """Where an area lies in a layout, and in which form."""

    area: str
    x: float
    y: float
    width: float
    height: float
    compact: bool = False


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
    # By key. Each is also in `pieces`, as a group with `data-piece` and a `transform`.
    movables: Mapping[str, Movable] = field(default_factory=dict)
    places: Sequence[Place] = ()
    # On a phone, the height of the top part, which holds the decision.
    fold: int | None = None


class Frame(NamedTuple):
    """The room that an area is drawn in. Its top left corner is the origin."""

    width: float
    # 0 leaves the height to the area.
    height: float = 0
    compact: bool = False
    # Whether the targets of moves must be large enough for a finger.
    touch: bool = False


class Sketch(NamedTuple):
    """One area as drawn, in layers from the bottom up."""

    height: float
    # What seldom changes. It goes into the backdrop.
    fixed: str
    parts: str
    movables: Mapping[str, Movable]
    # What lies over the pieces, such as a scoring's card.
    top: str
    spots: Mapping[str, Spot]
    # Only for an area that cannot follow its frame's width.
    width: float | None = None


class Area(NamedTuple):
    """A named part of a board, such as a location, a hand, the map or a mat."""

    # Marked-up text, so `@0` is a player's name.
    title: str
    draw: Callable[[Frame], Sketch]
    # The full form's width in a diagram.
    width: float = 360
    # The least width of the compact form. A phone puts as many side by side as fit.
    narrowest: float = 360
    # All that the drawing depends on besides its frame, if it is worth remembering.
    key: Hashable = None


@dataclass(frozen=True)
class Board:
    """A position as areas, which `gameviz.draw.layouts` arranges for each kind of screen."""

    # The `<defs>` that the areas use.
    defs: str
    # By name, in the order in which a phone lists them.
    areas: Mapping[str, Area]
    # Within 960 × 560. Later places lie over earlier ones.
    desktop: Sequence[Place]
    # The areas that the decision at hand concerns, top first, and whether each is compact.
    decision: Mapping[str, bool]
    # Other places for a projector, if the desktop's would waste its room.
    watch: Sequence[Place] = ()
    # The colour between the areas.
    ground: str = ""


class Details(NamedTuple):
    """A card, a tile or a place in plain words, for a sheet or an inspector."""

    name: str
    kind: str = ""
    cost: str = ""
    effect: str = ""
    # Further lines, each a label and its text.
    more: tuple[tuple[str, str], ...] = ()
    points: int | None = None
    stand_in: bool = False


class Symbol(NamedTuple):
    """An entry of a game's legend. `icon` is an `<svg>` element that stands alone."""

    name: str
    meaning: str
    icon: str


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
    # The position as areas. Without it, the drawing is the only area.
    board: Callable[[S, Lens], Board] | None = None
    # What the spot of this name is. Without an answer, its tip is used.
    details: Callable[[S, str], Details | None] = lambda state, spot: None
    legend: Callable[[], Sequence[Symbol]] = tuple
