"""The picture's measures, colours and art."""

from typing import NamedTuple

from gameviz.draw.art import SCENERY, Sheet
from gameviz.draw.palette import INK, WHITE
from gameviz.games.krakow.components.terms import Colour, Kind, Season

ART = Sheet("gameviz.games.krakow.picture", "art.svg", "krakow-")

CITY_WIDTH, CITY_HEIGHT = 566, 310

BROWN, CREAM, SAND, GOLD = "#5A4021", "#FFFAEC", "#E4D5AE", "#A67C12"
FELT, FELT_LIGHT, CHALK, PLUM = "#33423D", "#45544F", "#D5DEDA", "#5E2F47"


class Livery(NamedTuple):
    fill: str
    tint: str
    # For text on the fill.
    ink: str
    icon: str


LIVERIES = {
    Colour.GREEN: Livery("#47792A", "#E2EDD5", WHITE, "home"),
    Colour.BLUE: Livery("#33619E", "#D9E4F4", WHITE, "moon"),
    Colour.RED: Livery("#AF342F", "#F6DAD6", WHITE, "dagger"),
    Colour.YELLOW: Livery("#E4BB35", "#F9EFC4", INK, "key"),
}
KIND_ICONS = {Kind.FAME: "quill", Kind.FOLLOWERS: "fig", Kind.POWER: "crown", Kind.GOLD: "coin"}
SEASON_ICONS = {
    Season.SPRING: "sprout",
    Season.SUMMER: "sun",
    Season.AUTUMN: "wheat",
    Season.WINTER: "snow",
}


def kind_ink(kind: Kind) -> str:
    return GOLD if kind == Kind.GOLD else BROWN


def cube(team: int, x: float, y: float, scale: float = 0.9) -> str:
    """A team's cube, centred on a point."""
    return SCENERY.use("cube-black" if team else "cube-white", x, y + 9 * scale, scale)
