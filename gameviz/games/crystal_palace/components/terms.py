"""The fixed names of the game: its locations, stacks and phases."""

from enum import IntEnum, StrEnum, auto


class Site(IntEnum):
    """The locations, in the order in which they are resolved (C7.2)."""

    PATENT = 0
    MUSEUM = 1
    BANK = 2
    WESTMINSTER = 3
    CLUB = 4
    TIMES = 5
    PORT = 6
    WATERLOO = 7

    @property
    def word(self) -> str:
        """Its name in moves, positions and the component file."""
        return self.name.lower()

    @property
    def title(self) -> str:
        return _TITLES[self]

    @property
    def phrase(self) -> str:
        """Its name inside a sentence."""
        return self.title if self in (Site.WESTMINSTER, Site.WATERLOO) else f"the {self.title}"


_TITLES = (
    "Patent Office", "British Museum", "Bank of England", "Westminster", "Reform Club",
    "London Times", "Port of London", "Waterloo Station",
)  # fmt: skip
SITES = tuple(Site)
SITE_BY_WORD = {site.word: site for site in Site}


class Pile(StrEnum):
    """A stack with a display. Its value names its table in the component file."""

    PATENTS = auto()
    RESEARCH = auto()
    SHARES = auto()
    CHARACTERS = auto()


SITE_OF = {
    Pile.PATENTS: Site.PATENT,
    Pile.RESEARCH: Site.MUSEUM,
    Pile.SHARES: Site.BANK,
    Pile.CHARACTERS: Site.CLUB,
}
PILE_AT = {site: pile for pile, site in SITE_OF.items()}


class Phase(StrEnum):
    SETUP = auto()
    SETTING = auto()
    PLACING = auto()
    ACTIONS = auto()
    SALARIES = auto()
    BUILDING = auto()
    INCOME = auto()
    CLEANUP = auto()
    CLOSING = auto()
    SCORING = auto()
