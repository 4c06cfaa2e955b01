"""Finds room for the tags and gains that are laid over a board."""

from __future__ import annotations

from collections.abc import Sequence

from gameviz.draw import svg
from gameviz.draw.canvas import Box
from gameviz.draw.lettering import text_within
from gameviz.engine.picture import Drawing, Spot

HEIGHT = 20
# How far a badge may lie from its spot. It overlaps it if it can, so that it is plain whose it is.
REACHES = (-6, 4, 30)


def badge_box(x: float, y: float, label: str) -> Box:
    """The room of a pill that is centred on a point."""
    width = svg.text_width(label, 12) + 16
    return Box(x - width / 2, y - HEIGHT / 2, width, HEIGHT)


def clear_place(drawing: Drawing, spot: Spot, wish: Box, taken: Sequence[Box]) -> Box | None:
    """The place at a spot that is nearest to the wish and covers no text and no other badge."""
    home = Box(*spot[:4])
    # A badge's round ends may touch the next one's.
    others = [box.grown(-1) for box in taken]
    for reach in REACHES:
        across, down = wish.width + max(reach, -home.width / 2), HEIGHT + reach
        left, top = max(0, home.x - across), max(1, home.y - down)
        right = min(drawing.width, home.right + across)
        bottom = min(drawing.height - 1, home.bottom + down)
        room = Box(left, top, right - left, bottom - top)
        obstacles = [box.grown(0.5) for box in text_within(drawing, room)]
        if place := _nearest(wish, room, obstacles + [box for box in others if box.meets(room)]):
            return place
    return None


def _nearest(wish: Box, room: Box, obstacles: Sequence[Box]) -> Box | None:
    """The best place is level with the wish, or just above or below an obstacle."""
    lowest = room.bottom - HEIGHT
    levels = {min(max(wish.y, room.y), lowest)}
    levels.update(y for box in obstacles for y in (box.y - HEIGHT, box.bottom))
    best, least = None, float("inf")
    for y in sorted(levels, key=lambda y: (abs(y - wish.y), y)):
        # Along its edge of the spot, a badge hides less of what is in it.
        if (rise := 3 * abs(y - wish.y)) >= least:
            break
        if not room.y <= y <= lowest:
            continue
        row = sorted(b for b in obstacles if b.y < y + HEIGHT - 0.01 and y + 0.01 < b.bottom)
        start = room.x
        for box in [*row, Box(room.right, y, 0, 0)]:
            if box.x - start >= wish.width:
                x = min(max(wish.x, start), box.x - wish.width)
                if (cost := rise + abs(x - wish.x)) < least:
                    best, least = Box(x, y, wish.width, HEIGHT), cost
            start = max(start, box.right)
    return best
