"""The game's fixed vocabulary. The enums index the lists of the state."""

from enum import IntEnum, StrEnum
from typing import Final


class Term(IntEnum):
    """Prints as the word that moves and sentences use."""

    def __str__(self) -> str:
        return self.name.lower()

    def __format__(self, spec: str) -> str:
        return format(str(self), spec)


class Place(Term):
    BARRACKS = 0
    MARKET = 1
    QUARRY = 2
    TEMPLE = 3
    FIELDS = 4

    @property
    def worker(self) -> str:
        return ("soldier", "merchant", "quarry worker", "priest", "farmer")[self]


class Die(Term):
    BLACK = 0
    GREY = 1
    WHITE = 2
    BROWN = 3

    @property
    def place(self) -> Place:
        return PLACES[self]


class Weather(Term):
    DRY = 0
    MODERATE = 1
    WET = 2


class Season(Term):
    GROWING = 0
    HARVEST = 1


class Phase(Term):
    """What is being done, or has just been done, in the order of a year."""

    SETUP = 0
    SELLING = 1
    PLACING = 2
    COURT = 3
    SOLDIERS = 4
    MERCHANTS = 5
    QUARRY = 6
    PRIESTS = 7
    FARMERS = 8
    HANDOVER = 9
    FEEDING = 10
    OVER = 11


class Good(StrEnum):
    SILVER = "silver"
    WHEAT = "wheat"
    FAITH = "faith"
    SLAVE = "slave"


PLACES: Final = tuple(Place)
BARRACKS, MARKET, QUARRY, TEMPLE, FIELDS = PLACES
DICE: Final = tuple(Die)
WEATHERS: Final = tuple(Weather)

# As a target, the neutral city comes after the last possible seat.
ASSISI: Final = 5
# No target or hero has been put down. (None is one that is face down.)
NO_CARD: Final = -1
