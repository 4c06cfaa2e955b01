"""What the parts of a picture draw on, and the boxes that they are laid out in."""

from __future__ import annotations

from dataclasses import dataclass, field
from functools import lru_cache
from typing import NamedTuple

from gameviz.draw import svg
from gameviz.engine.picture import Drawing, Movable, Sketch, Spot

# The side of the smallest target for a finger.
FINGER = 44


class Box(NamedTuple):
    """A rectangle, by its top left corner and its size."""

    x: float
    y: float
    width: float
    height: float

    @property
    def cx(self) -> float:
        return self.x + self.width / 2

    @property
    def cy(self) -> float:
        return self.y + self.height / 2

    @property
    def right(self) -> float:
        return self.x + self.width

    @property
    def bottom(self) -> float:
        return self.y + self.height

    def grown(self, by: float) -> Box:
        return Box(self.x - by, self.y - by, self.width + 2 * by, self.height + 2 * by)

    def meets(self, other: Box) -> bool:
        """Whether the two overlap by more than a rounding error."""
        x, y, width, height = other
        across = self.x < x + width - 0.3 and x < self.x + self.width - 0.3
        return across and self.y < y + height and y < self.y + self.height

    def centred(self) -> Box:
        """A box of this size round the origin, which is where a piece is drawn."""
        return Box(-self.width / 2, -self.height / 2, self.width, self.height)

    def at_least(self, side: float) -> Box:
        """The box, grown round its middle until neither side is shorter than this."""
        width, height = max(side, self.width), max(side, self.height)
        return Box(self.cx - width / 2, self.cy - height / 2, width, height)

    def row(
        self, count: int, widest: float = 9999, gap: float = 2, centred: bool = True
    ) -> list[Box]:
        """Equal boxes side by side, as wide as fits."""
        return list(_row(self, count, widest, gap, centred))

    def grid(self, count: int, across: int, gap: float = 2) -> list[Box]:
        """Rows of so many boxes, of which this box is the first row."""
        columns, pitch = self.row(across, gap=gap), self.height + gap
        return [columns[n % across]._replace(y=self.y + n // across * pitch) for n in range(count)]

    def fill(self, colour: str, radius: float = 4, **extra: object) -> str:
        return svg.rect(self.x, self.y, self.width, self.height, colour, radius, **extra)


@lru_cache(maxsize=2048)
def _row(box: Box, count: int, widest: float, gap: float, centred: bool) -> tuple[Box, ...]:
    if not count:
        return ()
    gap = min(gap, box.width / count / 4)
    width = min(widest, (box.width - gap * (count - 1)) / count)
    left = box.cx - (count * width + gap * (count - 1)) / 2 if centred else box.x
    return tuple(Box(left + n * (width + gap), box.y, width, box.height) for n in range(count))


@dataclass(kw_only=True)
class Canvas:
    """An area's layers and spots, as they are being drawn."""

    parts: list[str] = field(default_factory=list)
    spots: dict[str, Spot] = field(default_factory=dict)
    movables: dict[str, Movable] = field(default_factory=dict)
    # What lies over the pieces.
    top: list[str] = field(default_factory=list)

    def add(self, *parts: str) -> None:
        self.parts += parts

    def piece(
        self, key: str, markup: str, x: float, y: float, origin: str = "", number: int = 1
    ) -> None:
        """Add a piece that can slide. Its key names it from move to move, and tells no secret."""
        if key in self.movables:
            raise ValueError(f"Two pieces have the key {key!r}.")
        self.movables[key] = Movable(markup, x, y, origin, number)

    def sketch(self, height: float, fixed: str = "") -> Sketch:
        """The finished area, over what seldom changes in it."""
        parts, top = "".join(self.parts), "".join(self.top)
        return Sketch(height, fixed, parts, self.movables, top, self.spots)

    def over(self, backdrop: str, width: int, height: int) -> Drawing:
        """The whole drawing of a game without areas, with this layer as its pieces."""
        pieces = [*self.parts, *map(piece_group, self.movables, self.movables.values()), *self.top]
        return Drawing(width, height, backdrop, "".join(pieces), self.spots, self.movables)


@lru_cache(maxsize=4096)
def piece_group(key: str, piece: Movable) -> str:
    """A piece as the group that a client slides."""
    data: dict[str, object] = {"data_piece": key}
    data |= {"data_origin": piece.origin} if piece.origin else {}
    data |= {"data_number": piece.number} if piece.number != 1 else {}
    place = f"translate({svg.n(piece.x)} {svg.n(piece.y)})"
    return f'<g transform="{place}"{svg.attributes(data)}>{piece.markup}</g>'
