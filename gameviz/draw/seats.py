"""Each seat's colour and shape. Colour never tells seats apart by itself."""

from functools import lru_cache
from math import cos, pi, sin
from typing import NamedTuple

from gameviz.draw import svg
from gameviz.draw.palette import ACTION, INK, LINE, WHITE


class Look(NamedTuple):
    shape: str
    fill: str
    edge: str
    # For text on the fill.
    ink: str

    @property
    def line(self) -> str:
        """For a line on white paper."""
        return self.edge if self.shape == "pentagon" else self.fill


LOOKS = (
    Look("circle", "#F27A12", "#7A3A04", INK),
    Look("square", "#00806F", "#00382F", WHITE),
    Look("triangle", "#F9A3D4", "#96286B", INK),
    Look("diamond", "#2A2F55", "#11132A", WHITE),
    Look("pentagon", "#FFFDF5", "#57503C", INK),
)

# Corners, the first corner's angle, the reach and the drop that make the shapes look equal.
_POLYGONS = {
    "square": (4, pi / 4, 1.27, 0.0),
    "triangle": (3, 0.0, 1.35, 0.27),
    "diamond": (4, 0.0, 1.22, 0.0),
    "pentagon": (5, 0.0, 1.13, 0.08),
}


@lru_cache(maxsize=4096)
def shape(seat: int, x: float, y: float, radius: float, fill: str, **extra: object) -> str:
    """A seat's bare shape, centred on a point."""
    if LOOKS[seat].shape == "circle":
        return svg.circle(x, y, radius, fill, **extra)
    corners, turn, reach, drop = _POLYGONS[LOOKS[seat].shape]
    angles = (turn + 2 * pi * corner / corners for corner in range(corners))
    points = (
        f"{svg.n(x + radius * reach * sin(a))} {svg.n(y + radius * (drop - reach * cos(a)))}"
        for a in angles
    )
    return svg.path(f"M{'L'.join(points)}Z", fill, stroke_linejoin="round", **extra)


@lru_cache(maxsize=4096)
def mark(
    seat: int, x: float, y: float, radius: float = 7, label: object = None, keyline: bool = False
) -> str:
    """A seat's piece, perhaps with a number on it. Use `keyline` on coloured or dark ground."""
    look = LOOKS[seat]
    parts = shape(seat, x, y, radius, WHITE, stroke=WHITE, stroke_width=4) if keyline else ""
    parts += shape(seat, x, y, radius, look.fill, stroke=look.edge, stroke_width=1.2)
    if label is not None:
        size = max(12, radius * 1.15)
        drop = radius * 0.27 if look.shape == "triangle" else 0
        parts += svg.text(x, y + drop + size * 0.36, label, size, look.ink, bold=True)
    return parts


def mat_edge(to_move: bool) -> dict[str, object]:
    """The outline of a player's mat, as attributes."""
    return {"stroke": ACTION, "stroke_width": 2} if to_move else {"stroke": LINE}
