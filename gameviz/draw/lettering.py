"""Where a drawing's text lies, so that badges can keep off it and checks can measure it."""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from functools import lru_cache
from typing import NamedTuple
from xml.etree.ElementTree import Element, ParseError, fromstring

from gameviz.draw.canvas import Box
from gameviz.draw.fonts import Face, width_of
from gameviz.engine.picture import Drawing, Sketch

_TRANSFORM = re.compile(r"(translate|scale)\(([^)]*)\)")
_NUMBER = re.compile(r"-?\d*\.?\d+")
_SHIFTS = {"middle": 0.5, "end": 1}


class Line(NamedTuple):
    """A line of text: what it says, the box that its letters fill, and its size."""

    words: str
    box: Box
    size: float


@dataclass(frozen=True)
class Assembled(Drawing):
    """A drawing that keeps the sketch of each of its places, so that one can be read alone."""

    sketches: Sequence[Sketch] = field(default=(), compare=False, repr=False)


def lines_of(markup: str) -> list[Line]:
    """The text that can be seen in some SVG. What is turned is taken to lie level."""
    lines: list[Line] = []
    _collect(fromstring(f"<g>{markup}</g>"), 0, 0, 1, {}, lines)
    return lines


def text_within(drawing: Drawing, room: Box) -> list[Box]:
    """The boxes of the text that reaches into a room. Areas elsewhere are not read."""
    return [box for box in _text_around(drawing, room) if box.meets(room)]


def _text_around(drawing: Drawing, room: Box) -> Iterator[Box]:
    if not isinstance(drawing, Assembled):
        yield from (*_boxes(drawing.backdrop), *_boxes(drawing.pieces))
        return
    for place, sketch in zip(drawing.places, drawing.sketches, strict=True):
        if Box(*place[1:5]).meets(room):
            for layer in sketch.fixed, sketch.parts, sketch.top:
                yield from _boxes(layer)
            for piece in sketch.movables.values():
                for x, y, width, height in _boxes(piece.markup):
                    yield Box(piece.x + x, piece.y + y, width, height)


@lru_cache(maxsize=1024)
def _boxes(markup: str) -> tuple[Box, ...]:
    try:
        return tuple(line.box for line in lines_of(markup)) if "<text" in markup else ()
    except ParseError:  # A browser forgives more in a game's markup than XML does.
        return ()


def _numbers(text: str) -> list[float]:
    return [*map(float, _NUMBER.findall(text))] or [0]


def _collect(
    element: Element, x: float, y: float, scale: float, style: dict[str, str], lines: list[Line]
) -> None:
    for kind, numbers in _TRANSFORM.findall(element.get("transform", "")):
        first, *others = _numbers(numbers)
        if kind == "scale":
            scale *= min([first, *others])
        else:
            x, y = x + scale * first, y + scale * sum(others)
    style = style | element.attrib
    if covers := element.get("data-covers"):
        # A card that is laid over the board hides the text below it on purpose.
        card = Box(x, y, *_numbers(covers))
        lines[:] = [line for line in lines if not card.meets(line.box)]
    if element.tag == "text" and element.text:
        size = _numbers(style.get("font-size", "16"))[0] * scale
        regular = style.get("font-weight", "400") in ("400", "500", "normal")
        face = Face.SERIF if "font-family" in style else Face.REGULAR if regular else Face.BOLD
        width = size * width_of(element.text, face)
        left = x + scale * _numbers(style.get("x", ""))[0]
        left -= width * _SHIFTS.get(style.get("text-anchor", ""), 0)
        top = y + scale * _numbers(style.get("y", ""))[0] - 0.74 * size
        lines.append(Line(element.text, Box(left, top, width, 0.92 * size), size))
    for child in element:
        if child.tag in ("g", "text"):
            _collect(child, x, y, scale, style, lines)
