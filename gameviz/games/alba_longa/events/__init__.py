"""What can happen, in the order of a year."""

from enum import Enum, StrEnum, auto

from gameviz.engine import Event, Onlooker
from gameviz.games.alba_longa.components.terms import Die, Good, Place, Season, Weather
from gameviz.games.alba_longa.events import spots
from gameviz.games.alba_longa.state import Battle


class CityEvent(Event, frozen=True):
    """Something that happened to a player. `parts` are the spots of their city that it changed."""

    seat: int

    def parts(self) -> tuple[Place | Good | str, ...]:
        return ()

    def pieces(self) -> tuple[str, ...]:
        return spots.of(self.seat, *self.parts())


class StallEvent(CityEvent, frozen=True):
    """Silver moved between a player and a stall. Stall 0 is none."""

    silver: int
    stall: int

    def pieces(self) -> tuple[str, ...]:
        return (spots.stall(self.stall), *spots.of(self.seat, Good.SILVER)) if self.stall else ()


class Founded(CityEvent, frozen=True):
    pass


class Started(CityEvent, frozen=True):
    def pieces(self) -> tuple[str, ...]:
        return spots.of(self.seat, "crown")


class WeatherShown(Event, frozen=True):
    year: int
    kind: Weather

    def pieces(self) -> tuple[str, ...]:
        return ("weather",)


class SeasonBegan(Event, frozen=True):
    year: int
    season: Season

    def pieces(self) -> tuple[str, ...]:
        return ("season",)


class Sold(CityEvent, frozen=True):
    workers: int
    population: int

    def parts(self) -> tuple[str, ...]:
        return ("housing", "silver") if self.workers else ()


class PlacedFree(CityEvent, frozen=True):
    place: Place
    slave: bool

    def parts(self) -> tuple[Place, ...]:
        return (self.place,)


class StoppedPlacing(CityEvent, frozen=True):
    lapsed: int


class HeldCourt(StallEvent, frozen=True):
    pass


class Withdrew(CityEvent, frozen=True):
    idle: int
    could_pay: bool


class Rolled(CityEvent, frozen=True):
    dice: tuple[int, ...]

    def pieces(self) -> tuple[str, ...]:
        return ("tray",)


class Sent(CityEvent, frozen=True):
    die: Die
    value: int
    place: Place
    workers: int
    bought: bool

    def parts(self) -> tuple[Place, ...]:
        return (self.place,)


class AllPlaced(CityEvent, frozen=True):
    pass


class LeftDice(CityEvent, frozen=True):
    pass


class Why(Enum):
    """Why a player bought no die."""

    CHOICE = auto()
    NO_SILVER = auto()
    NO_DIE = auto()


class Passed(CityEvent, frozen=True):
    why: Why


class PaidStall(StallEvent, frozen=True):
    pass


class LapBegan(Event, frozen=True):
    cost: int
    risen: bool

    def pieces(self) -> tuple[str, ...]:
        return ("cost",)


class AssigningEnded(Event, frozen=True):
    pass


class FullyEmployed(CityEvent, frozen=True):
    def parts(self) -> tuple[str, ...]:
        return ("silver",)


class Led(CityEvent, frozen=True):
    place: Place

    def parts(self) -> tuple[Place, ...]:
        return (self.place,)


class TargetSealed(CityEvent, frozen=True):
    target: int | None

    def seen_by(self, seat: Onlooker) -> Event:
        return self if seat == self.seat else TargetSealed(self.seat, None)


class TargetShown(CityEvent, frozen=True):
    target: int
    soldiers: int

    def parts(self) -> tuple[Place, ...]:
        return (Place.BARRACKS,)


class HeroSealed(CityEvent, frozen=True):
    hero: int | None

    def seen_by(self, seat: Onlooker) -> Event:
        return self if seat == self.seat else HeroSealed(self.seat, None)


class HeroShown(CityEvent, frozen=True):
    hero: int
    soldiers: int


class AssisiHeroShown(Event, frozen=True):
    hero: int

    def pieces(self) -> tuple[str, ...]:
        return ("assisi",)


class Attacked(Event, frozen=True):
    battle: Battle

    def pieces(self) -> tuple[str, ...]:
        return ("tray",)


class HitsShared(Event, frozen=True):
    seats: tuple[int, ...]


class Sabotaged(CityEvent, frozen=True):
    """`seat` is the victim."""

    attacker: int
    place: Place

    def parts(self) -> tuple[Place, ...]:
        return (self.place,)


class Weakened(CityEvent, frozen=True):
    place: Place


class HitsLapsed(CityEvent, frozen=True):
    hits: int


class Plundered(CityEvent, frozen=True):
    good: Good
    amount: int
    from_assisi: bool

    def parts(self) -> tuple[Good, ...]:
        return (self.good,)


class HeroesDiscarded(Event, frozen=True):
    pass


class HeroesReturned(CityEvent, frozen=True):
    def parts(self) -> tuple[str, ...]:
        return ("heroes",)


class Earned(CityEvent, frozen=True):
    merchants: int
    sabotaged: int
    silver: int

    def parts(self) -> tuple[Place | str, ...]:
        return (Place.MARKET, "silver")


class BankTook(Event, frozen=True):
    silver: int
    stall: int

    def pieces(self) -> tuple[str, ...]:
        return (spots.stall(self.stall),)


class Collected(StallEvent, frozen=True):
    pass


class StallsEmpty(Event, frozen=True):
    seats: tuple[int, ...]


class Built(CityEvent, frozen=True):
    workers: int
    monuments: int
    lost: int

    def parts(self) -> tuple[Place | str, ...]:
        return (Place.QUARRY, "monuments") if self.monuments else (Place.QUARRY,)


class Prayed(CityEvent, frozen=True):
    priests: int
    before: int
    after: int

    def parts(self) -> tuple[Place | str, ...]:
        return (Place.TEMPLE, "faith")


class PriceShown(Event, frozen=True):
    kind: Weather
    price: int

    def pieces(self) -> tuple[str, ...]:
        return ("weather",)


class Offered(CityEvent, frozen=True):
    price: int
    discounted: bool

    def parts(self) -> tuple[str, ...]:
        return ("faith",)


class KeptFaith(CityEvent, frozen=True):
    faith: int
    price: int
    for_blessing: bool


class Reaped(CityEvent, frozen=True):
    farmers: int
    each: int
    sabotaged: int
    each_sabotaged: int
    wheat: int

    def parts(self) -> tuple[Place | str, ...]:
        return (Place.FIELDS, "wheat")


class AskedBlessing(CityEvent, frozen=True):
    def parts(self) -> tuple[str, ...]:
        return ("faith",)


class Blessed(CityEvent, frozen=True):
    card: str
    monuments_lost: int

    def pieces(self) -> tuple[str, ...]:
        return ("blessings",)


class WorkersReturned(Event, frozen=True):
    slaves: int


class Named(CityEvent, frozen=True):
    by: int

    def parts(self) -> tuple[str, ...]:
        return ("crown",)


class Fed(CityEvent, frozen=True):
    workers: int
    left: int

    def parts(self) -> tuple[str, ...]:
        return ("wheat",)


class Starved(CityEvent, frozen=True):
    fed: int
    hungry: int

    def parts(self) -> tuple[str, ...]:
        return ("housing", "wheat")


class Grew(CityEvent, frozen=True):
    workers: int
    population: int

    def parts(self) -> tuple[str, ...]:
        return ("housing", "wheat") if self.workers else ()


class Stored(CityEvent, frozen=True):
    wheat: int


class Recounted(CityEvent, frozen=True):
    """A correction of monuments or population has changed the progress."""

    progress: int


class TieBreak(StrEnum):
    """What decides between cities that reach the goal together, in this order (A10.5).

    Each value names a field of `City`.
    """

    POPULATION = auto()
    SILVER = auto()
    WHEAT = auto()


class Judged(Event, frozen=True):
    """The victory check: who has reached the goal, and who of them wins."""

    year: int
    qualified: tuple[int, ...]
    winners: tuple[int, ...]
    decided_by: TieBreak | None

    def pieces(self) -> tuple[str, ...]:
        return tuple(map(spots.city, self.winners))
