"""Where a gain comes from, or what a payment is for."""

from functools import lru_cache
from typing import Final

from msgspec import Struct

from gameviz.games.crystal_palace.components.terms import Site
from gameviz.games.crystal_palace.events import spots


class Source(Struct, frozen=True):
    """Its rule, its name in a sentence, the category of any VP, and its spot on the board."""

    rule: str
    name: str
    category: str = "actions"
    spot: str = ""


REPAYMENT: Final = Source("C3.7", "the repayment")
FULL_TRACK: Final = Source("C4.1", "what does not fit on the newspaper track")
LOWEST_TOTAL: Final = Source("C5.4", "the lowest total")
DICE: Final = Source("C5.5", "the dice")
FEE: Final = Source("C6.3", "the dice slot")
ACTION_SLOT: Final = Source("C7.7", "the action slot")
WESTMINSTER: Final = Source("C7.13", "the action")
TIMES: Final = Source("C7.15", "the London Times", spot=spots.CONDITION)
ENTRY: Final = Source("C9.2", "entering the Black Market")
INCOME: Final = Source("C11.1", "the income track")
INCOME_TOP: Final = Source("C11.2", "steps past the top of the income track")
INCOME_BOTTOM: Final = Source("C11.3", "steps past the bottom of the income track", "income")
WESTMINSTER_TOP: Final = Source("C12.1", "a step past the top of Westminster", "westminster")
SALARIES: Final = Source("C12.2", "salaries")
EXPENSES: Final = Source("C17.1", "the round’s expenses")
OPTION_AT: Final = {
    Site.PORT: Source("C7.16", "the Port option"),
    Site.WATERLOO: Source("C7.19", "the Waterloo option"),
}


def share(card: str) -> Source:
    return Source("C7.12", "the share", "shares", card)


@lru_cache
def market(level: int) -> Source:
    return Source("C9.7", f"Black Market level {level}", "market", spots.level(level))


def flyer(card: str) -> Source:
    return Source("C10.2", "the flyer", "posters", card)


def poster(card: str) -> Source:
    return Source("C10.4", "a poster", "posters", card)


@lru_cache
def parliament(space: int) -> Source:
    return Source("C12.1", f"Westminster space {space}", "westminster", spots.parliament(space))


def tile(card: str, name: str) -> Source:
    return Source("C13.2", name, "research", card)


def character(card: str, name: str) -> Source:
    return Source("C14.1", name, "characters", card)


def ability(card: str, name: str) -> Source:
    return Source("C15.1", name, "characters", card)


def prototype(card: str, name: str) -> Source:
    return Source("C16.2", name, "prototypes", card)


def handed(card: str, name: str) -> Source:
    return Source("C16.4", name, "handed", card)
