"""What can happen, with the spots of the picture that it concerns."""

from enum import StrEnum
from typing import TypeVar

from msgspec.structs import replace

from gameviz.engine import Event, Onlooker
from gameviz.games.krakow.components.terms import Box, Colour, District, Season
from gameviz.games.krakow.events import spots
from gameviz.games.krakow.state import Allocation, Tally

T = TypeVar("T")


def own_only(dealt: tuple[T | None, ...], seat: Onlooker) -> tuple[T | None, ...]:
    """One secret card for each seat, as one of them sees it."""
    return tuple(card if holder == seat else None for holder, card in enumerate(dealt))


class SeatEvent(Event, frozen=True):
    seat: int

    def pieces(self) -> tuple[str, ...]:
        return (spots.mat(self.seat),)


class PileEvent(Event, frozen=True):
    def pieces(self) -> tuple[str, ...]:
        return ("success",)


# Setup and dealing


class IdentitiesDealt(Event, frozen=True):
    colours: tuple[Colour | None, ...]

    def seen_by(self, seat: Onlooker) -> Event:
        return IdentitiesDealt(own_only(self.colours, seat))


class SeasonCardsDealt(Event, frozen=True):
    seasons: tuple[Season | None, ...]

    def seen_by(self, seat: Onlooker) -> Event:
        return SeasonCardsDealt(own_only(self.seasons, seat))


class Shuffled(Event, frozen=True):
    season: Season
    cards: int


class PileShortened(PileEvent, frozen=True):
    cards: tuple[str, ...]


class Dealt(SeatEvent, frozen=True):
    cards: tuple[str | None, ...]

    def seen_by(self, seat: Onlooker) -> Event:
        return self if seat == self.seat else replace(self, cards=(None,) * len(self.cards))


class SeasonOpened(SeatEvent, frozen=True):
    season: Season


class SeasonEnded(Event, frozen=True):
    season: Season


# Intrigues


class Played(Event, frozen=True):
    """`total` is the running sum with this card."""

    seat: int
    card: str
    place: int
    lead: Colour
    total: int

    def pieces(self) -> tuple[str, ...]:
        return (spots.slot(self.place),)


class PlayedInVain(Event, frozen=True):
    """A card that follows the block."""

    seat: int
    card: str
    place: int

    def pieces(self) -> tuple[str, ...]:
        return (spots.slot(self.place),)


class Blocks(Event, frozen=True):
    seat: int
    card: str
    lead: str


class BlockFailed(Event, frozen=True):
    """A block card that is the partner's, or that comes second."""

    card: str
    by_partner: bool


class Offer(StrEnum):
    """What a player may take or decline."""

    BLOCK = "to block"
    SPECIAL = "the special effect"


class Declined(Event, frozen=True):
    seat: int
    what: Offer


class Decided(Event, frozen=True):
    card: str
    contributions: tuple[int, ...]

    def pieces(self) -> tuple[str, ...]:
        return ("sum",)


class Rewarded(Event, frozen=True):
    seat: int
    card: str
    boxes: tuple[Box, ...]
    blocked: bool

    def pieces(self) -> tuple[str, ...]:
        return tuple(box.id for box in self.boxes)


class Entered(PileEvent, frozen=True):
    card: str


class CardsDiscarded(Event, frozen=True):
    blocked: bool


class LeadPassed(SeatEvent, frozen=True):
    """The contributions of the new leader and the partner; None after a block."""

    contributions: tuple[int, int] | None


# Special cards


class SpecialEarned(Event, frozen=True):
    seat: int
    card: str


class NoTarget(Event, frozen=True):
    pass


class CubesTaken(Event, frozen=True):
    seat: int
    box: Box
    cubes: int
    replaced: bool

    def pieces(self) -> tuple[str, ...]:
        return (self.box.id,)


class Draws(SeatEvent, frozen=True):
    pass


class Restocked(Event, frozen=True):
    cards: int


class Drew(Dealt, frozen=True):
    pass


class Named(SeatEvent, frozen=True):
    by: int


class GaveUp(Dealt, frozen=True):
    pass


# Gold


class GoldPhaseBegan(Event, frozen=True):
    pass


class Sealed(SeatEvent, frozen=True):
    allocation: Allocation | None

    def seen_by(self, seat: Onlooker) -> Event:
        return self if seat == self.seat else Sealed(self.seat, None)


class ChestEmpty(Event, frozen=True):
    seat: int


class GoldPlaced(Event, frozen=True):
    seat: int
    allocation: Allocation

    def pieces(self) -> tuple[str, ...]:
        return tuple(f"{district}-gold" for district, _ in self.allocation)


class GoldLost(SeatEvent, frozen=True):
    gold: int


# Scoring


class DistrictEvent(Event, frozen=True):
    """`standing` is White's and Black's cubes, or boxes won."""

    district: District
    standing: tuple[int, int]

    def pieces(self) -> tuple[str, ...]:
        return (self.district.value,)


class DistrictCounted(DistrictEvent, frozen=True):
    pass


class DistrictScored(DistrictEvent, frozen=True):
    seat: int


class BoardCleared(Event, frozen=True):
    pass


class Announced(PileEvent, frozen=True):
    ledger: tuple[tuple[Colour, Tally], ...]


class YearBegan(Event, frozen=True):
    year: int


class IdentitiesShown(Event, frozen=True):
    colours: tuple[Colour, ...]


class ColourScored(PileEvent, frozen=True):
    seat: int
    colour: Colour
    tally: Tally


class BonusWon(PileEvent, frozen=True):
    seat: int
    colour: Colour
    count: int


class NoBonus(PileEvent, frozen=True):
    colours: tuple[Colour, ...]
    count: int


class Penalised(PileEvent, frozen=True):
    """`rival` is None where the arch-enemy is ahead whoever holds that identity."""

    seat: int
    colour: Colour
    points: int
    rival: int | None


class EnemiesLevel(PileEvent, frozen=True):
    colour: Colour


class SecretPoints(StrEnum):
    """The parts of the final scoring that depend on a player's identity."""

    FACTION = "faction points"
    BONUS = "bonus"
    PENALTY = "penalty"


class Undecided(SeatEvent, frozen=True):
    """Points that depend on an identity that the viewer does not know."""

    what: SecretPoints


class Won(Event, frozen=True):
    seats: tuple[int, ...]
    total: int
    on_tie_break: bool

    def pieces(self) -> tuple[str, ...]:
        return tuple(spots.mat(seat) for seat in self.seats)
