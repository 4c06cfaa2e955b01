"""Chooses what a phone shows first, and what in its column a finger can reach."""

from __future__ import annotations

from collections.abc import Collection, Iterable, Sequence
from dataclasses import replace

from gameviz.draw import layouts
from gameviz.draw.canvas import FINGER
from gameviz.engine.picture import Board, Drawing, Place, Spot

# Room round a spot for its ring and its tag.
RIM = 16
# The height of board that a small phone can show above a lesson's words.
GLANCE = 320


def arranged(
    board: Board,
    width: int,
    opened: str,
    needed: Sequence[str],
    deciding: bool,
    mentioned: Sequence[str] = (),
) -> Drawing:
    """The board as one column, with every `needed` spot above the fold.

    The decision's areas stay there too, if the user is `deciding`. If the `mentioned` spots lie
    too far apart to be seen together, their areas move to the top, in the order that brings
    them nearer.
    """
    first = [opened] if opened in board.areas else []
    board, drawing = _with_needed(board, width, first, needed, deciding)
    if _span(drawing, mentioned) <= GLANCE:
        return drawing
    holding = {place.area for key in mentioned if (place := place_of(drawing, key))}
    names = [name for name in board.decision if name in holding]

    def led_by(order: Sequence[str]) -> Drawing:
        decision = {name: board.decision[name] for name in [*order, *board.decision]}
        return layouts.phone(replace(board, decision=decision), width, first)

    return min(led_by(names), led_by(names[::-1]), key=lambda column: _span(column, mentioned))


def _span(drawing: Drawing, keys: Sequence[str]) -> int:
    top, bottom = stretch_of(drawing, keys)
    return bottom - top


def _with_needed(
    board: Board, width: int, first: Sequence[str], needed: Sequence[str], deciding: bool
) -> tuple[Board, Drawing]:
    """The board with the areas of the needed spots added to its decision, and its column."""
    usual = layouts.phone(board, width, first)
    hidden = [key for key in needed if not in_view(usual, key)]
    if not (missing := layouts.areas_of(board, hidden) if hidden else []):
        return board, usual
    shown = {place.area for key in needed if (place := place_of(usual, key))}
    kept = {name: form for name, form in board.decision.items() if deciding or name in shown}
    decision = dict.fromkeys(missing, False) | {n: f for n, f in kept.items() if n not in missing}
    board = replace(board, decision=decision)
    return board, layouts.phone(board, width, first)


def in_view(drawing: Drawing, key: str) -> bool:
    spot = drawing.spots.get(key)
    return spot is not None and spot.y < (drawing.fold or drawing.height)


def place_of(drawing: Drawing, key: str) -> Place | None:
    """The place that the middle of a spot lies in."""
    if (spot := drawing.spots.get(key)) is None:
        return None
    x, y = spot.x + spot.width / 2, spot.y + spot.height / 2
    holding = (p for p in drawing.places if 0 <= x - p.x <= p.width and 0 <= y - p.y <= p.height)
    return next(holding, None)


def tappable(drawing: Drawing, targets: Collection[str]) -> dict[str, Spot]:
    """The spots that take taps. Where a compact area's are too small, a tap opens the area."""

    def takes_taps(key: str, spot: Spot) -> bool:
        place = place_of(drawing, key)
        if key.startswith(layouts.OPEN) or place is None or not place.compact:
            return True
        large = min(spot.width, spot.height) > FINGER - 0.1
        return large and (key in targets or in_view(drawing, key))

    return {key: spot for key, spot in drawing.spots.items() if takes_taps(key, spot)}


def stretch_of(drawing: Drawing, keys: Iterable[str]) -> tuple[int, int]:
    """The top and the bottom of the part of the column that holds those spots that are in view."""
    spots = [drawing.spots[key] for key in keys if in_view(drawing, key)]
    top = min((spot.y for spot in spots), default=0)
    bottom = max((spot.y + spot.height for spot in spots), default=0)
    return max(0, round(top - RIM)), min(round(bottom + RIM), drawing.height)
