"""The picture's measures, colours and art."""

from math import cos, pi, sin
from typing import NamedTuple

from gameviz.draw import svg
from gameviz.draw.art import Sheet
from gameviz.games.quebec.components.board import Action, Zone, cell

ART = Sheet("gameviz.games.quebec.picture", "art.svg", "quebec-")

WIDTH, HEIGHT = 890, 650
BOARD_HEIGHT = 572
CORNER_RADIUS = 152
TILE_RADIUS = 29
HALF_CELL, ROW_HEIGHT = 36, 62.35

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


def centre(name: str) -> tuple[float, float]:
    """Of a site or a hub."""
    row, column = cell(name)
    return 117 + HALF_CELL * column, 66 + ROW_HEIGHT * row


def hexagon(name: str) -> str:
    (x, y), reach = centre(name), ROW_HEIGHT / 1.5
    corners = ((x + reach * sin(k * pi / 3), y + reach * cos(k * pi / 3)) for k in range(6))
    return "M" + "L".join(f"{svg.n(a)} {svg.n(b)}" for a, b in corners) + "Z"
