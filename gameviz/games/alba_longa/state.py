"""All that can change in a game."""

from __future__ import annotations

from typing import Self

from msgspec import Struct, field

from gameviz import engine
from gameviz.games.alba_longa.components.config import Config
from gameviz.games.alba_longa.components.terms import (
    NO_CARD,
    PLACES,
    QUARRY,
    TEMPLE,
    Phase,
    Place,
    Season,
    Weather,
)


def nobody() -> list[int]:
    """An empty count by place."""
    return [0, 0, 0, 0, 0]


class City(Struct):
    """One player's board and cards."""

    population: int
    idle: int
    silver: int
    heroes: tuple[int, ...]
    wheat: int = 0
    faith: int = 0
    monuments: int = 0
    # Slaves that wait beside the board.
    slaves: int = 0
    # By place: those at work, those who were hit, and how many of all these are slaves.
    working: list[int] = field(default_factory=nobody)
    sabotaged: list[int] = field(default_factory=nobody)
    slaves_at: list[int] = field(default_factory=nobody)
    withdrawn: bool = False
    target: int | None = NO_CARD
    hero: int | None = NO_CARD
    # The card put down last, target or hero, is still face down.
    sealed: bool = False

    def copy(self) -> City:
        new: City = self.__copy__()  # type: ignore[attr-defined]
        new.working, new.sabotaged = self.working[:], self.sabotaged[:]
        new.slaves_at = self.slaves_at[:]
        return new

    @property
    def is_in(self) -> bool:
        """Whether the player may still roll and buy dice (A6.2)."""
        return self.idle > 0 and not self.withdrawn

    def placed(self, place: Place) -> int:
        return self.working[place] + self.sabotaged[place]

    @property
    def away(self) -> int:
        """Workers who are not on the housing track. A hit falls on a slave last (A12.9)."""
        total = 0
        for place in PLACES:
            own = self.placed(place) - self.slaves_at[place]
            total += max(0, own - self.sabotaged[place]) if place in (QUARRY, TEMPLE) else own
        return total


class Force(Struct, frozen=True):
    """One city's part in an attack or a defence (A7.4)."""

    city: int
    soldiers: int
    hero: int
    bonus: int = 0

    @property
    def strength(self) -> int:
        return self.soldiers + self.hero + self.bonus


class Battle(Struct, frozen=True):
    """The attack on one city. The attackers are in the order in which they spend hits."""

    attackers: tuple[Force, ...]
    defender: Force
    hits: int

    @property
    def attack(self) -> int:
        return sum(force.strength for force in self.attackers)


class WeatherCard(Struct, frozen=True):
    kind: Weather
    price: int


class State(engine.State):
    config: Config
    cities: list[City]
    stalls: list[int]
    assisi_deck: tuple[int, ...]
    year: int = 1
    season: Season = Season.GROWING
    phase: Phase = Phase.SETUP
    start_player: int = 0
    lap: int = 1
    # The roll on the table, by die, and who took each.
    dice: tuple[int, ...] = ()
    takers: list[int | None] = field(default_factory=list)
    roller: int | None = None
    # The back of the top card. Its price is drawn only when the card is turned over.
    weather: Weather | None = None
    price: int | None = None
    past_weather: tuple[WeatherCard, ...] = ()
    # Blessings drawn in this harvest.
    blessings: tuple[str, ...] = ()
    battles: tuple[Battle, ...] = ()
    assisi_hero: int = NO_CARD
    piety: int | None = None

    def copy(self) -> Self:
        new = super().copy()
        new.cities = [city.copy() for city in self.cities]
        new.stalls, new.takers = self.stalls[:], self.takers[:]
        return new

    @property
    def turn_order(self) -> tuple[int, ...]:
        return self.config.turn_orders[self.start_player]

    @property
    def dice_cost(self) -> int:
        """What holding court costs in this lap (A2.9, A6.9)."""
        track = self.config.dice_cost_track
        if self.lap <= len(track):
            return track[self.lap - 1]
        return track[-1] + (self.lap - len(track) if self.config.endless_cost else 0)

    @property
    def slave_pool(self) -> int:
        held = sum(city.slaves + sum(city.slaves_at) for city in self.cities)
        return self.config.slave_pool - held

    @property
    def garrison(self) -> int:
        """Assisi's soldiers this year (A13.4)."""
        by_year = self.config.assisi.garrison
        return by_year[min(self.year, len(by_year)) - 1]

    def progress(self, seat: int) -> int:
        """Monuments, plus population up to the goal."""
        city = self.cities[seat]
        return city.monuments + min(city.population, self.config.goal_population)
