"""The reasons and remarks that events carry in place of figures."""

from enum import Enum, auto


class Remark(Enum):
    """Something about a player that needs no figures."""

    BORROWS = auto()
    PENNILESS = auto()
    KEEPS_NEWSPAPERS = auto()
    DIE_WAITS = auto()
    DIE_TOO_LATE = auto()
    NO_RESERVE = auto()
    IDLE = auto()
    PASSES = auto()
    DRAWS_BLIND = auto()
    NO_GEAR_MOVE = auto()
    NO_ASSISTANT_ACTION = auto()
    NOTHING_TO_TAKE = auto()
    NO_FREE_SPACE = auto()
    NO_TILES_LEFT = auto()
    NO_CHARACTER = auto()
    NO_OPTION = auto()
    NO_SHIPPING = auto()
    NO_PHASE6_EFFECT = auto()
    NO_POSTER = auto()
    BUZZ_LOST = auto()
    ENDS_BUILDING = auto()
    CLOSES = auto()


class StartReason(Enum):
    """What made a player the start player (C5.2, C5.3)."""

    HIGHEST_TOTAL = auto()
    HIGHER_DIE = auto()
    CLOCKWISE = auto()
