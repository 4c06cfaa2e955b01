"""The game's fixed vocabulary."""

from enum import StrEnum
from typing import Final, NamedTuple

SEATS: Final = range(4)
# K1.1: a seat's team is `seat % 2`.
TEAMS: Final = ("White", "Black")


class Colour(StrEnum):
    GREEN = "green"
    BLUE = "blue"
    RED = "red"
    YELLOW = "yellow"


class Season(StrEnum):
    SPRING = "spring"
    SUMMER = "summer"
    AUTUMN = "autumn"
    WINTER = "winter"


class District(StrEnum):
    CASTLE = "castle"
    HARBOUR = "harbour"
    MARKET = "market"
    CHURCHES = "churches"
    COUNTRYSIDE = "countryside"
    BARRACKS = "barracks"
    SLUMS = "slums"


class Kind(StrEnum):
    FAME = "fame"
    FOLLOWERS = "followers"
    POWER = "power"
    GOLD = "gold"


class Function(StrEnum):
    NONE = "none"
    BLOCK = "block"
    REMOVE = "remove"
    REPLACE = "replace"
    DRAW = "draw"
    DISCARD = "discard"
    OTHER = "other"


COLOURS: Final = tuple(Colour)
SEASONS: Final = tuple(Season)
DISTRICTS: Final = tuple(District)
# K1.4
ENEMY: Final = {colour: COLOURS[index - 2] for index, colour in enumerate(COLOURS)}


class Box(NamedTuple):
    district: District
    kind: Kind

    @property
    def id(self) -> str:
        return f"{self.district}-{self.kind}"
