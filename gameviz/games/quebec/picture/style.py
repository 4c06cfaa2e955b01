"""The picture's measures, colours and art."""

from __future__ import annotations

from functools import lru_cache
from typing import NamedTuple

from gameviz.draw import svg
from gameviz.draw.art import Sheet
from gameviz.engine import Frame
from gameviz.games.quebec.components.board import Action, Zone, cell

ART = Sheet("gameviz.games.quebec.picture", "art.svg", "quebec-")

# The map on the desktop.
WIDTH, BOARD_HEIGHT = 960, 500
TILE_RADIUS = 29

LAND, CREAM, WALL = "#E7E6C8", "#FFFAEE", "#B9B08A"
NEUTRAL_FILL, NEUTRAL_EDGE = "#FFD91F", "#6B5500"


class Shades(NamedTuple):
    pale: str
    ground: str
    tile: str
    strong: str
    dark: str


SHADES = {
    Zone.RELIGION: Shades("#EDE6F6", "#DBCDEC", "#A388C9", "#8260AE", "#5A3D85"),
    Zone.POLITICS: Shades("#FAE4DF", "#F2C8C0", "#D5736B", "#B84F49", "#96302D"),
    Zone.ECONOMY: Shades("#FDF4D3", "#F8E6A6", "#E2B93F", "#E9C54F", "#735706"),
    Zone.CULTURE: Shades("#E2EEF9", "#C4DCF2", "#6CA2D8", "#3E76B5", "#25558F"),
    Zone.CITADEL: Shades("#F1F2F4", "#DCDEE3", "#A9AEB8", "#DCDEE3", "#4B515E"),
}

ACTION_ICONS = {
    Action.PROTESTANT: "cross",
    Action.IRISH: "clover",
    Action.JEWISH: "swap",
    Action.MUNICIPAL: "hall",
    Action.NATIONAL: "flag",
    Action.MILITARY: "fort",
    Action.RICH: "gem",
    Action.BUSINESS: "case",
    Action.PORT: "anchor",
    Action.ENTERTAINMENT: "mask",
    Action.ACADEMIC: "cap",
    Action.ARTS: "star",
}


class Grid(NamedTuple):
    """The size of the map, and of its cells. In a narrow frame it is turned on its side."""

    width: float = WIDTH
    height: float = BOARD_HEIGHT
    turned: bool = False
    half_cell: float = 38
    row_height: float = 58
    # Of the art on a tile. Text keeps its size.
    scale: float = 1

    @classmethod
    def of(cls, frame: Frame) -> Grid:
        if frame.width >= 740:
            return cls(frame.width)
        return cls(frame.width, 446, True, 23.2, min(50, (frame.width - 62) / 7), 0.77)


DESKTOP = Grid()


@lru_cache(maxsize=1024)
def centre(name: str, grid: Grid = DESKTOP) -> tuple[float, float]:
    """Of a site or a hub."""
    row, column = cell(name)
    return _at(grid, column - 8.5, row - 3.5)


def hexagon(name: str, grid: Grid = DESKTOP) -> str:
    row, column = cell(name)
    corners = (0, 2), (1, 1), (1, -1), (0, -2), (-1, -1), (-1, 1)
    points = (_at(grid, column - 8.5 + a, row - 3.5 + b / 3) for a, b in corners)
    return "M" + "L".join(f"{svg.n(x)} {svg.n(y)}" for x, y in points) + "Z"


def _at(grid: Grid, columns: float, rows: float) -> tuple[float, float]:
    along, across = columns * grid.half_cell, rows * grid.row_height
    x, y = (-across, along) if grid.turned else (along, across)
    return grid.width / 2 + x, grid.height / 2 + y
