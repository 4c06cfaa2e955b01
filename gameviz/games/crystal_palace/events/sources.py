"""Where a gain comes from, or what a payment is for."""

from enum import StrEnum, auto
from functools import lru_cache
from typing import Final

from msgspec import Struct

from gameviz.games.crystal_palace.components.terms import Site
from gameviz.games.crystal_palace.events import spots


class Origin(StrEnum):
    """The kinds of thing that give or cost something."""

    REPAYMENT = auto()
    FULL_TRACK = auto()
    LOWEST_TOTAL = auto()
    DICE = auto()
    FEE = auto()
    CROWDED_OUT = auto()
    ACTION_SLOT = auto()
    WESTMINSTER = auto()
    TIMES = auto()
    ENTRY = auto()
    INCOME = auto()
    INCOME_TOP = auto()
    INCOME_BOTTOM = auto()
    WESTMINSTER_TOP = auto()
    SALARIES = auto()
    EXPENSES = auto()
    POCKET_WATCH = auto()
    PORT = auto()
    WATERLOO = auto()
    SHARE = auto()
    FLYER = auto()
    POSTER = auto()
    MARKET = auto()
    PARLIAMENT = auto()
    CARD = auto()


_NAMES: Final = {
    Origin.REPAYMENT: "the repayment",
    Origin.FULL_TRACK: "what does not fit on the newspaper track",
    Origin.LOWEST_TOTAL: "the lowest total",
    Origin.DICE: "the dice",
    Origin.FEE: "the dice slot",
    Origin.CROWDED_OUT: "the die that got no action",
    Origin.ACTION_SLOT: "the action slot",
    Origin.WESTMINSTER: "the action",
    Origin.TIMES: "the London Times",
    Origin.ENTRY: "entering the Black Market",
    Origin.INCOME: "the income track",
    Origin.INCOME_TOP: "steps past the top of the income track",
    Origin.INCOME_BOTTOM: "steps past the bottom of the income track",
    Origin.WESTMINSTER_TOP: "a step past the top of Westminster",
    Origin.SALARIES: "salaries",
    Origin.EXPENSES: "the round’s expenses",
    Origin.POCKET_WATCH: "the pocket watch",
    Origin.PORT: "the Port option",
    Origin.WATERLOO: "the Waterloo option",
    Origin.SHARE: "the share",
    Origin.FLYER: "a flyer on the buzz track",
    Origin.POSTER: "a poster",
    Origin.MARKET: "Black Market level {}",
    Origin.PARLIAMENT: "Westminster space {}",
    Origin.CARD: "{}",
}


class Source(Struct, frozen=True):
    """A source has a rule, a kind, the category of any VP, and a spot on the board.

    `printed` is the number on its level or space, or the name on its card.
    """

    rule: str
    origin: Origin
    category: str = "actions"
    spot: str = ""
    printed: int | str = ""

    @property
    def name(self) -> str:
        """What a sentence calls it."""
        return _NAMES[self.origin].format(self.printed)


REPAYMENT: Final = Source("C3.7", Origin.REPAYMENT)
FULL_TRACK: Final = Source("C4.1", Origin.FULL_TRACK)
LOWEST_TOTAL: Final = Source("C5.4", Origin.LOWEST_TOTAL)
DICE: Final = Source("C5.5", Origin.DICE)
FEE: Final = Source("C6.3", Origin.FEE)
CROWDED_OUT: Final = Source("C7.6", Origin.CROWDED_OUT)
ACTION_SLOT: Final = Source("C7.7", Origin.ACTION_SLOT)
WESTMINSTER: Final = Source("C7.13", Origin.WESTMINSTER)
TIMES: Final = Source("C7.15", Origin.TIMES, spot=spots.CONDITION)
ENTRY: Final = Source("C9.2", Origin.ENTRY)
INCOME: Final = Source("C11.1", Origin.INCOME)
INCOME_TOP: Final = Source("C11.2", Origin.INCOME_TOP)
INCOME_BOTTOM: Final = Source("C11.3", Origin.INCOME_BOTTOM, "income")
WESTMINSTER_TOP: Final = Source("C12.1", Origin.WESTMINSTER_TOP, "westminster")
SALARIES: Final = Source("C12.2", Origin.SALARIES)
EXPENSES: Final = Source("C17.1", Origin.EXPENSES)
POCKET_WATCH: Final = Source("C20.4", Origin.POCKET_WATCH)
OPTION_AT: Final = {
    Site.PORT: Source("C7.16", Origin.PORT),
    Site.WATERLOO: Source("C7.19", Origin.WATERLOO),
}


def share(card: str) -> Source:
    return Source("C7.12", Origin.SHARE, "shares", card)


@lru_cache
def market(level: int) -> Source:
    return Source("C9.7", Origin.MARKET, "market", spots.level(level), level)


def flyer(card: str) -> Source:
    return Source("C10.2", Origin.FLYER, "posters", card)


def poster(card: str) -> Source:
    return Source("C10.4", Origin.POSTER, "posters", card)


@lru_cache
def parliament(space: int) -> Source:
    return Source("C12.1", Origin.PARLIAMENT, "westminster", spots.parliament(space), space)


def tile(card: str, name: str) -> Source:
    return Source("C13.2", Origin.CARD, "research", card, name)


def character(card: str, name: str) -> Source:
    return Source("C14.1", Origin.CARD, "characters", card, name)


def ability(card: str, name: str) -> Source:
    return Source("C15.1", Origin.CARD, "characters", card, name)


def prototype(card: str, name: str) -> Source:
    return Source("C16.2", Origin.CARD, "prototypes", card, name)


def handed(card: str, name: str) -> Source:
    return Source("C16.4", Origin.CARD, "handed", card, name)
