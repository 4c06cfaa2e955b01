"""What the parts of the picture draw on, and the boxes that they are laid out in."""

from __future__ import annotations

from typing import NamedTuple

from gameviz.draw import canvas, svg
from gameviz.engine import Spot


class Box(NamedTuple):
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

    def grown(self, by: float) -> Box:
        return Box(self.x - by, self.y - by, self.width + 2 * by, self.height + 2 * by)

    def row(self, count: int, widest: float, gap: float = 2, centred: bool = True) -> list[Box]:
        """Equal boxes side by side, as wide as fits."""
        if not count:
            return []
        gap = min(gap, self.width / count / 4)
        width = min(widest, (self.width - gap * (count - 1)) / count)
        left = self.cx - (count * width + gap * (count - 1)) / 2 if centred else self.x
        return [Box(left + n * (width + gap), self.y, width, self.height) for n in range(count)]

    def fill(self, colour: str, radius: float = 4, **extra: object) -> str:
        return svg.rect(self.x, self.y, self.width, self.height, colour, radius, **extra)


class Canvas(canvas.Canvas):
    def spot(self, key: str, box: Box, *tip: str, radius: float = 5, tag: str = "") -> None:
        """The first line of the tip is its heading. Empty lines are left out."""
        self.spots[key] = Spot(*box, radius, "\n".join(filter(None, tip)), tag)
