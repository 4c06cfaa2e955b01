"""The marks over a board (changed, legal, selected, wrong), and the whole picture."""

from __future__ import annotations

from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, field
from html import escape

from gameviz.draw import svg
from gameviz.draw.palette import ACTION, CHANGED, INK, LOSS, SANS, WHAT_IF, WHITE
from gameviz.engine.picture import Drawing, Spot
from gameviz.engine.words import plain

# Each mark is strokes from the widest up: colour, width, dashes. Then its tag's fill and ink.
_STYLES = {
    "changed": (((INK, 7, ""), (CHANGED, 4.5, "")), CHANGED, INK),
    "ghost": (((WHITE, 5, ""), (WHAT_IF, 3, "2 4")), WHAT_IF, WHITE),
    "legal": (((WHITE, 4.5, ""), (ACTION, 2.2, "5 3.5")), ACTION, WHITE),
    "selected": (((WHITE, 7, ""), (ACTION, 4, "")), ACTION, WHITE),
    "wrong": (((WHITE, 7, ""), (LOSS, 4, "")), LOSS, WHITE),
}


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


def outline(spot: Spot) -> str:
    """The start of a spot's element, open for more attributes."""
    if spot.path:
        return f'<path d="{spot.path}"'
    return (
        f'<rect x="{svg.n(spot.x)}" y="{svg.n(spot.y)}" width="{svg.n(spot.width)}"'
        f' height="{svg.n(spot.height)}" rx="{svg.n(spot.radius)}"'
    )


def marks_layer(drawing: Drawing, marks: Marks) -> str:
    rings, tags = [], {}
    for kind, (strokes, fill, ink) in _STYLES.items():
        for key in dict.fromkeys(getattr(marks, kind)):
            if (spot := drawing.spots.get(key)) is None:
                continue
            for colour, width, dashes in strokes:
                dashed = f' stroke-dasharray="{dashes}"' if dashes else ""
                stroke = f'stroke="{colour}" stroke-width="{width}"{dashed}'
                rings.append(f'{outline(spot)} fill="none" {stroke}/>')
            if tag := marks.tags.get(key, spot.tag):
                y = min(spot.y + spot.height + 4, drawing.height - 11)
                tags[key] = svg.pill(spot.x + spot.width / 2, y, tag, fill, ink, stroke=WHITE)
            if kind == "wrong":
                tags[f"{key} cross"] = _cross(spot.x + spot.width - 6, spot.y + 6)
    return "".join([*rings, *tags.values()])


def _cross(x: float, y: float) -> str:
    strokes = f"M{svg.n(x - 4)} {svg.n(y - 4)}l8 8m0 -8l-8 8"
    return svg.circle(x, y, 10, LOSS, stroke=WHITE, stroke_width=2) + svg.path(
        strokes, "none", stroke=WHITE, stroke_width=2, stroke_linecap="round"
    )


def whole_svg(drawing: Drawing, names: Sequence[str], marks: Marks, title: str) -> str:
    """A picture that stands alone, with the spots' tips as tooltips."""
    tips = "".join(
        f"{outline(spot)}><title>{_inert(plain(spot.tip, names))}</title>"
        f"</{'path' if spot.path else 'rect'}>"
        for spot in drawing.spots.values()
    )
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {drawing.width} {drawing.height}"'
        f' width="{drawing.width}" style="max-width:100%;height:auto" font-family="{SANS}"'
        f' role="img" aria-label="{_inert(title)}">{drawing.backdrop}{drawing.pieces}'
        f'{marks_layer(drawing, marks)}<g fill="transparent">{tips}</g></svg>'
    )


def _inert(content: str) -> str:
    return escape("\n".join(map(svg.printable, content.split("\n"))))
