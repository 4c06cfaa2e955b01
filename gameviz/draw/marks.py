"""The marks over a board (changed, legal, selected, arrows, dimming), and the whole picture."""

from __future__ import annotations

from collections.abc import Collection, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from functools import lru_cache
from html import escape
from math import hypot
from typing import NamedTuple
from zlib import crc32

from gameviz.draw import svg
from gameviz.draw.badges import badge_box, clear_place
from gameviz.draw.canvas import Box
from gameviz.draw.palette import ACTION, CHANGED, GAIN, INK, LOSS, SANS, WHAT_IF, WHITE
from gameviz.draw.seats import LOOKS
from gameviz.engine.picture import Drawing, Spot
from gameviz.engine.words import plain, signed

# Each mark is strokes from the widest up: colour, width, dashes. Then its tag's fill and ink.
_STYLES = {
    "changed": (((INK, 7, ""), (CHANGED, 4.5, "")), CHANGED, INK),
    "ghost": (((WHITE, 5, ""), (WHAT_IF, 3, "2 4")), WHAT_IF, WHITE),
    "legal": (((WHITE, 4.5, ""), (ACTION, 2.2, "5 3.5")), ACTION, WHITE),
    "selected": (((WHITE, 7, ""), (ACTION, 4, "")), ACTION, WHITE),
    "wrong": (((WHITE, 7, ""), (LOSS, 4, "")), LOSS, WHITE),
}
# The colours of arrows and rings, by name. Lime is for the trail of a move.
PENS = {"blue": ACTION, "green": GAIN, "red": LOSS, "violet": WHAT_IF, "lime": CHANGED}
PENS["yellow"] = "#E8A200"
GAIN_WIDTH = 42
# A final scoring rings most of the board, and as many tags would hide it.
MOST_CHANGES_TAGGED = 16


class Arrow(NamedTuple):
    """An arrow between two spots, in one of the `PENS`. From a spot to itself, it is a ring."""

    start: str
    end: str
    colour: str = "blue"


@dataclass(frozen=True)
class Marks:
    """Spot ids by mark. Ids that the drawing lacks are passed over."""

    changed: Collection[str] = ()
    # The recorded move, seen from a what-if.
    ghost: Collection[str] = ()
    legal: Collection[str] = ()
    selected: Collection[str] = ()
    wrong: Collection[str] = ()
    # Tags that replace the spots' own.
    tags: Mapping[str, str] = field(default_factory=dict)
    arrows: Sequence[Arrow] = ()
    # Points that the move brought: where, to which seat, and how many.
    gains: Mapping[tuple[str, int], int] = field(default_factory=dict)
    # If any are given, all but these spots is dimmed.
    lit: Collection[str] = ()
    # A few letters to write in the middle of a spot.
    signs: Mapping[str, str] = field(default_factory=dict)


def outline(spot: Spot) -> str:
    """The start of a spot's element, open for more attributes."""
    if spot.path:
        return f'<path d="{spot.path}"'
    return (
        f'<rect x="{svg.n(spot.x)}" y="{svg.n(spot.y)}" width="{svg.n(spot.width)}"'
        f' height="{svg.n(spot.height)}" rx="{svg.n(spot.radius)}"'
    )


def marks_layer(drawing: Drawing, marks: Marks) -> str:
    """The marks as SVG, to lie over the drawing."""
    rings, crosses = [_dimming(drawing, marks.lit)], []
    labels: dict[str, tuple[str, str, str]] = {}
    on_top = {*marks.ghost, *marks.legal, *marks.selected, *marks.wrong}
    many = len(set(marks.changed)) > MOST_CHANGES_TAGGED
    for kind, (strokes, fill, ink) in _STYLES.items():
        for key in dict.fromkeys(getattr(marks, kind)):
            if (spot := drawing.spots.get(key)) is None:
                continue
            # The changed ring steps out from under any other. A path's can only get wider.
            covered = kind == "changed" and key in on_top
            ring, wider = (_grown(spot, 4), 7 * bool(spot.path)) if covered else (spot, 0)
            for colour, width, dashes in strokes:
                dashed = f' stroke-dasharray="{dashes}"' if dashes else ""
                stroke = f'stroke="{colour}" stroke-width="{width + wider}"{dashed}'
                rings.append(f'{outline(ring)} fill="none" {stroke}/>')
            if tag := marks.tags.get(key, "" if kind == "changed" and many else spot.tag):
                labels[key] = tag, fill, ink
            if kind == "wrong":
                crosses.append(_cross(spot.x + spot.width - 6, spot.y + 6))
    rings += (_sign(drawing.spots[k], s) for k, s in marks.signs.items() if k in drawing.spots)
    arrows = (_arrow(drawing, arrow) for arrow in marks.arrows)
    taken: list[Box] = []
    tags = []
    # A spot's own tag has the place that its game has left for it. The others look for one.
    for key in sorted(labels, key=marks.tags.__contains__):
        spot, (tag, fill, ink) = drawing.spots[key], labels[key]
        place = _tag_place(drawing, spot, tag)
        if key in marks.tags:
            place = clear_place(drawing, spot, place, taken) or place
        taken.append(place)
        pill = svg.pill(place.cx, place.cy, tag, fill, ink, stroke=WHITE)
        tags.append(svg.group(pill, data_tag="") if key in marks.tags else pill)
    return "".join([*rings, *arrows, *tags, *crosses, *_gains(drawing, marks.gains, taken)])


def _tag_place(drawing: Drawing, spot: Spot, tag: str) -> Box:
    """Under the spot. Single letters go on its corner, if it has one, where they cover least."""
    half = svg.text_width(tag, 12) / 2 + 9
    x, y = spot.x + spot.width / 2, spot.y + spot.height + 4
    has_corners = not spot.path and spot.radius < min(spot.width, spot.height) / 3
    # Tall cards lie side by side and wide ones in a stack: it must not sit between two.
    tall, wide = spot.height > 1.3 * spot.width, spot.width > 1.3 * spot.height
    if has_corners and not tall and all(len(word) == 1 for word in tag.split()):
        x, y = spot.x + spot.width, spot.y + 1
        if wide:
            x, y = x + half - 4, spot.y + min(spot.height / 2, 14)
    x = max(half, min(x, drawing.width - half))
    # In a phone's column, the next area's heading lies close below.
    feet = (p.y + p.height for p in (drawing.places if drawing.fold else ()))
    foot = min((foot for foot in feet if foot >= spot.y + spot.height - 1), default=drawing.height)
    return badge_box(x, max(11, min(y, foot - 7, drawing.height - 11)), tag)


def _sign(spot: Spot, sign: str) -> str:
    x, y = spot.x + spot.width / 2, spot.y + spot.height / 2
    disc = svg.circle(x, y, 14, WHITE, stroke=INK, stroke_width=1.2)
    return disc + svg.text(x, y + 5, sign, 14, INK, bold=True, serif=True)


def _gains(
    drawing: Drawing, gains: Mapping[tuple[str, int], int], taken: list[Box]
) -> Iterator[str]:
    """Pills in the seats' colours at each spot. One that finds no clear place is left out."""
    for key in dict.fromkeys(key for key, _ in gains):
        if (spot := drawing.spots.get(key)) is None:
            continue
        row = [(seat, points) for (at, seat), points in gains.items() if at == key and points]
        for (seat, points), (x, y) in zip(row, _gain_points(spot, len(row)), strict=True):
            look, label = LOOKS[seat], signed(points)
            if place := clear_place(drawing, spot, badge_box(x, y, label), taken):
                taken.append(place)
                pill = svg.pill(place.cx, place.cy, label, look.fill, look.ink, stroke=INK)
                yield svg.group(pill, data_gain=seat)


def _gain_points(spot: Spot, count: int) -> Iterator[tuple[float, float]]:
    """A row on the top edge. On a narrow spot it wraps, or it would lie on the neighbours."""
    across, pitch, top = count, float(GAIN_WIDTH), spot.y - 4
    if spot.path:  # Only the middle of its box is sure to lie in it.
        across = min(count, 3)
        top = spot.y + spot.height / 2 - 11 * ((count - 1) // 3)
    elif count > 1 and GAIN_WIDTH * count > spot.width + 16:
        across = max(2, int((spot.width + 16) // GAIN_WIDTH))
        pitch = min(GAIN_WIDTH, max(34, spot.width / across))
        top = spot.y + spot.height - 10 - 22 * ((count - 1) // across)
    for index in range(count):
        line, column = divmod(index, across)
        middle = (min(across, count - line * across) - 1) / 2
        yield spot.x + spot.width / 2 + pitch * (column - middle), top + 22 * line


def _grown(spot: Spot, by: float) -> Spot:
    width, height = spot.width + 2 * by, spot.height + 2 * by
    return Spot(spot.x - by, spot.y - by, width, height, spot.radius + by, "", path=spot.path)


def _dimming(drawing: Drawing, lit: Collection[str]) -> str:
    spots = (drawing.spots[key] for key in lit if key in drawing.spots)
    if not (holes := "".join(f"{outline(_grown(spot, 2))}/>" for spot in spots)):
        return ""
    # One page can show several pictures, and each needs its own mask.
    name, size = f"lit-{crc32(holes.encode()):x}", (0, 0, drawing.width, drawing.height)
    return (
        f'<mask id="{name}">{svg.rect(*size, WHITE)}<g fill="#000">{holes}</g></mask>'
        + svg.rect(*size, WHITE, opacity=0.62, mask=f"url(#{name})")
    )


def _arrow(drawing: Drawing, arrow: Arrow) -> str:
    start, end = drawing.spots.get(arrow.start), drawing.spots.get(arrow.end)
    if start is None or end is None:
        return ""
    colour = PENS[arrow.colour]
    edge = INK if colour == CHANGED else WHITE
    a, b = (complex(s.x + s.width / 2, s.y + s.height / 2) for s in (start, end))
    if abs(b - a) < 8:
        shape = outline(_grown(end, 2))
        return "".join(
            f'{shape} fill="none" stroke="{ink}" stroke-width="{width}"/>'
            for ink, width in ((edge, 7), (colour, 4))
        )
    way, length = (b - a) / abs(b - a), abs(b - a)
    a += way * min(_reach(start, way), length * 0.25)
    b -= way * min(_reach(end, way), length * 0.25)
    # It bows, so that arrows there and back do not cover each other.
    bend = (a + b) / 2 - way * 1j * min(40, abs(b - a) * 0.14)
    heading = (b - bend) / abs(b - bend)
    neck = b - heading * 17
    shaft = f"M{_point(a)}Q{_point(bend)} {_point(neck)}"
    head = f"M{_point(b)}L{_point(neck + heading * 10j)}L{_point(neck - heading * 10j)}Z"
    coats = (
        svg.path(shaft, "none", stroke=ink, stroke_width=6 + rim)
        + svg.path(head, ink, stroke=ink, stroke_width=1 + rim)
        for ink, rim in ((edge, 3.5), (colour, 0))
    )
    return svg.group(*coats, stroke_linecap="round", stroke_linejoin="round", data_arrow="")


def _reach(spot: Spot, way: complex) -> float:
    """How far an arrow keeps from the middle of a spot, so as to leave it readable."""
    return 0.8 / hypot(way.real / max(1, spot.width / 2), way.imag / max(1, spot.height / 2))


def _point(at: complex) -> str:
    return f"{svg.n(at.real)} {svg.n(at.imag)}"


def _cross(x: float, y: float) -> str:
    strokes = f"M{svg.n(x - 4)} {svg.n(y - 4)}l8 8m0 -8l-8 8"
    return svg.circle(x, y, 10, LOSS, stroke=WHITE, stroke_width=2) + svg.path(
        strokes, "none", stroke=WHITE, stroke_width=2, stroke_linecap="round"
    )


def whole_svg(drawing: Drawing, names: Sequence[str], marks: Marks, title: str) -> str:
    """A picture that stands alone, with the spots' tips as tooltips."""
    players = tuple(names)
    tips = "".join([_tooltip(spot, players) for spot in drawing.spots.values()])
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {drawing.width} {drawing.height}"'
        f' width="{drawing.width}" style="max-width:100%;height:auto" font-family="{SANS}"'
        f' role="img" aria-label="{_inert(title)}">{drawing.backdrop}{drawing.pieces}'
        f'{marks_layer(drawing, marks)}<g fill="transparent">{tips}</g></svg>'
    )


@lru_cache(maxsize=4096)
def _tooltip(spot: Spot, names: tuple[str, ...]) -> str:
    tip = _inert(plain(spot.tip, names))
    return f"{outline(spot)}><title>{tip}</title></{'path' if spot.path else 'rect'}>"


def _inert(content: str) -> str:
    return escape("\n".join(map(svg.printable, content.split("\n"))))
