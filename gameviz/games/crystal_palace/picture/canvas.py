"""The picture's colours and measures, and what its parts are drawn on."""

from __future__ import annotations

from dataclasses import dataclass, field
from typing import NamedTuple

from gameviz.draw import svg
from gameviz.draw.art import Sheet
from gameviz.engine import Spot

ART = Sheet("gameviz.games.crystal_palace.picture", "art.svg", "palace-")

WIDTH, HEIGHT = 890, 650
# The shared board ends here, and the players' mats begin.
BOARD_HEIGHT = 503

TABLE = "#27424A"
NIGHT = "#18242B"
BRASS = "#C9A55B"
PAPER = "#F8EFDB"
SAND = "#E7DAB6"
SAND_EDGE = "#C2B083"
BROWN = "#5E4B22"
MAROON = "#6E2C33"
PATENT_BLUE = "#3A6088"
CLUB_PLUM = "#7E4A68"
RESEARCH_GREEN = "#4A7D74"
LAMPLIGHT = "#F3D58A"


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


@dataclass
class Canvas:
    parts: list[str] = field(default_factory=list)
    spots: dict[str, Spot] = field(default_factory=dict)

    def add(self, *parts: str) -> None:
        self.parts += parts

    def spot(self, key: str, box: Box, *tip: str, radius: float = 5, tag: str = "") -> None:
        """The first line of the tip is its heading. Empty lines are left out."""
        self.spots[key] = Spot(*box, radius, "\n".join(filter(None, tip)), tag)
