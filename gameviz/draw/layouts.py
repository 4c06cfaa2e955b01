"""Lays a game's areas out as one drawing: for the desktop, Watch, a phone or a diagram."""

from __future__ import annotations

import re
from collections.abc import Collection, Hashable, Iterable, Mapping, Sequence
from dataclasses import replace
from math import ceil
from typing import TypeVar

from gameviz.draw import svg
from gameviz.draw.canvas import piece_group
from gameviz.draw.lettering import Assembled
from gameviz.engine.picture import (
    Area,
    Board,
    Details,
    Drawing,
    Frame,
    Lens,
    Movable,
    Picture,
    Place,
    Sketch,
    Spot,
)
from gameviz.engine.state import State

S = TypeVar("S", bound=State)

# The board's room in a window of 1366 × 768.
DESKTOP_WIDTH, DESKTOP_HEIGHT = 960, 560
NARROWEST_PHONE = 360
GAP = 4
# The spot that opens a compact area on a phone is this and the area's name.
OPEN = "area:"

_MOST_REMEMBERED = 1024
_remembered: dict[Hashable, Sketch] = {}


def board_of(picture: Picture[S], view: S, lens: Lens) -> Board:
    """A position's areas. A game that gives only a drawing has the single area `board`."""
    if picture.board is not None:
        return picture.board(view, lens)
    whole = picture.draw(view, lens)
    sketch = Sketch(whole.height, whole.backdrop, whole.pieces, {}, "", whole.spots, whole.width)
    area = Area("Board", lambda frame: sketch, whole.width)
    place = Place("board", 0, 0, whole.width, whole.height)
    return Board("", {"board": area}, [place], {"board": False})


def desktop(board: Board) -> Drawing:
    """The whole board, for a window of 1366 × 768 or more."""
    return _at_places(board, board.desktop)


def watch(board: Board) -> Drawing:
    """The whole board, for a projector."""
    return _at_places(board, board.watch or board.desktop)


def phone(board: Board, width: float = NARROWEST_PHONE, opened: Sequence[str] = ()) -> Drawing:
    """One column: the `opened` areas, the decision, and below the `fold` the others, compact.

    Each compact area has a spot `area:<name>` under its own spots, by which to open it.
    """
    first = dict.fromkeys(opened, False)
    first |= {name: compact for name, compact in board.decision.items() if name not in first}
    others = {name: True for name in board.areas if name not in first}
    width = max(width, NARROWEST_PHONE)
    above = _in_rows(board, first, width, 0, touch=True)
    fold = max((place.y + place.height for place, _ in above), default=0)
    drawing = _joined(board, above + _in_rows(board, others, width, fold + 3 * GAP, touch=True))
    openers = {
        OPEN + name: Spot(x, y, wide, high, 8, board.areas[name].title)
        for name, x, y, wide, high, compact in drawing.places
        if compact
    }
    return replace(drawing, spots={**openers, **drawing.spots}, fold=ceil(fold))


def areas(
    board: Board,
    names: Sequence[str],
    width: float | None = None,
    *,
    compact: bool = False,
    touch: bool = False,
) -> Drawing:
    """Only these areas, or a single one, in rows: for a diagram, a lesson or a phone's sheet.

    Without a width, they get what they need side by side, up to the desktop's.
    """
    widths = [board.areas[name].width for name in names]
    if width is None:
        width = max(*widths, min(DESKTOP_WIDTH, sum(widths) + GAP * (len(widths) - 1)))
    width = max(width, NARROWEST_PHONE if touch else max(widths))
    return _joined(board, _in_rows(board, dict.fromkeys(names, compact), width, 0, touch))


def areas_of(board: Board, spots: Collection[str]) -> list[str]:
    """The areas whose full form has any of these spots, such as an event's or a move's."""
    frame = Frame(NARROWEST_PHONE, touch=True)
    return [
        name
        for name, area in board.areas.items()
        if not _sketch(area, frame, 0, 0).spots.keys().isdisjoint(spots)
    ]


def details_of(picture: Picture[S], view: S, drawing: Drawing, spot: str) -> Details:
    """What a spot of a drawing is: the game's own answer, or else its marked-up tip."""
    heading, _, rest = drawing.spots[spot].tip.partition("\n")
    return picture.details(view, spot) or Details(heading, effect=rest)


def _at_places(board: Board, places: Iterable[Place]) -> Drawing:
    placed = []
    for place in places:
        frame = Frame(place.width, place.height, place.compact)
        placed.append((place, _sketch(board.areas[place.area], frame, place.x, place.y)))
    return _joined(board, placed)


def _in_rows(
    board: Board, forms: Mapping[str, bool], width: float, y: float, touch: bool
) -> list[tuple[Place, Sketch]]:
    """The areas of a row share its width, in proportion to what each needs."""
    rows: list[dict[str, float]] = []
    for name, compact in forms.items():
        area = board.areas[name]
        needs = area.narrowest if compact else NARROWEST_PHONE if touch else area.width
        if not rows or sum(rows[-1].values()) + GAP * len(rows[-1]) + needs > width:
            rows.append({})
        rows[-1][name] = needs
    placed: list[tuple[Place, Sketch]] = []
    for row in rows:
        x, stretch = 0.0, (width - GAP * (len(row) - 1)) / sum(row.values())
        for name, needs in row.items():
            frame = Frame(round(needs * stretch, 1), 0, forms[name], touch)
            sketch = _sketch(board.areas[name], frame, x, y)
            place = Place(name, x, y, sketch.width or frame.width, sketch.height, frame.compact)
            placed.append((place, sketch))
            x += frame.width + GAP
        y += max(place.height for place, _ in placed[-len(row) :]) + GAP
    return placed


def _sketch(area: Area, frame: Frame, x: float, y: float) -> Sketch:
    if area.key is None:
        return _moved(area.draw(frame), x, y)
    key = area.title, area.key, frame, x, y
    if (sketch := _remembered.get(key)) is None:
        if len(_remembered) > _MOST_REMEMBERED:
            _remembered.clear()
        sketch = _remembered[key] = _moved(area.draw(frame), x, y)
    return sketch


def _moved(sketch: Sketch, x: float, y: float) -> Sketch:
    if not x and not y:
        return sketch
    fixed, parts, top = (
        layer and svg.group(layer, x=x, y=y) for layer in (sketch.fixed, sketch.parts, sketch.top)
    )
    movables = {
        key: Movable(markup, left + x, down + y, origin, number)
        for key, (markup, left, down, origin, number) in sketch.movables.items()
    }
    spots = {
        key: Spot(s[0] + x, s[1] + y, *s[2:7], s.path and _moved_path(s.path, x, y), s.focus)
        for key, s in sketch.spots.items()
    }
    return Sketch(sketch.height, fixed, parts, movables, top, spots, sketch.width)


def _moved_path(path: str, x: float, y: float) -> str:
    """In an area, a spot's path has relative commands after its first `M`."""

    def start(found: re.Match[str]) -> str:
        return f"M{svg.n(float(found[1]) + x)} {svg.n(float(found[2]) + y)}"

    return re.sub(r"^M([-\d.]+) ([-\d.]+)", start, path)


def _joined(board: Board, placed: Sequence[tuple[Place, Sketch]]) -> Drawing:
    places, sketches = [place for place, _ in placed], [sketch for _, sketch in placed]
    width = ceil(max(place.x + place.width for place in places) - 0.5)
    height = ceil(max(place.y + place.height for place in places) - 0.5)
    spots: dict[str, Spot] = {}
    movables: dict[str, Movable] = {}
    for sketch in sketches:
        spots.update(sketch.spots)
        movables.update(sketch.movables)
    ground = board.ground and svg.rect(0, 0, width, height, board.ground, 8)
    # Pieces lie above all areas, so that none slides under another area.
    pieces = [
        *(sketch.parts for sketch in sketches),
        *map(piece_group, movables, movables.values()),
        *(sketch.top for sketch in sketches),
    ]
    backdrop = "".join([board.defs, ground, *(sketch.fixed for sketch in sketches)])
    return Assembled(
        width, height, backdrop, "".join(pieces), spots, movables, places, sketches=sketches
    )
