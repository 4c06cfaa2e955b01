"""Which spots of a game's picture look different in two drawings."""

from __future__ import annotations

import re
from collections.abc import Iterator
from xml.etree import ElementTree

from gameviz.engine.picture import Drawing

_NUMBER = r"\s*(-?[0-9.]+)[ ,]*"
_TRANSLATE = re.compile(rf"translate\({_NUMBER}{_NUMBER}")
_PATH_START = re.compile(rf"M{_NUMBER}{_NUMBER}")


def changed_spots(first: Drawing, second: Drawing) -> list[str]:
    """Spots that only one drawing has, and the smallest spot round each shape that only one has."""
    changed = set(first.spots.keys() ^ second.spots.keys())
    ones, others = set(shapes_of(first)), set(shapes_of(second))
    for drawing, shapes in (first, ones - others), (second, others - ones):
        spots = sorted(drawing.spots.items(), key=lambda item: item[1].width * item[1].height)
        for x, y in {(x, y) for x, y, _ in shapes}:
            inside = (k for k, s in spots if 0 <= x - s.x <= s.width and 0 <= y - s.y <= s.height)
            changed.add(next(inside, ""))
    return [key for key in {**first.spots, **second.spots} if key in changed]


def shapes_of(drawing: Drawing) -> Iterator[tuple[float, float, str]]:
    """Each shape of the changing layer: the x and y of a point of it, and its markup."""
    waiting = [(ElementTree.fromstring(f"<g>{drawing.pieces}</g>"), 0.0, 0.0)]
    while waiting:
        element, x, y = waiting.pop()
        if moved := _TRANSLATE.match(element.get("transform", "")):
            x, y = x + float(moved[1]), y + float(moved[2])
        if element.tag == "g":
            waiting += [(child, x, y) for child in element]
        else:
            across, down = _point(element)
            yield x + across, y + down, ElementTree.tostring(element, "unicode")


def _point(element: ElementTree.Element) -> tuple[float, float]:
    if start := _PATH_START.match(element.get("d", "")):
        return float(start[1]), float(start[2])

    def middle(axis: str, size: str) -> float:
        corner = element.get(axis) or element.get(f"c{axis}") or element.get(f"{axis}1") or 0
        return float(corner) + float(element.get(size, 0)) / 2

    return middle("x", "width"), middle("y", "height")
