"""Where every piece is."""

from typing import Final, Self

from msgspec import Struct

from gameviz import engine
from gameviz.games.quebec.components import EventCard
from gameviz.games.quebec.components.board import Zone
from gameviz.games.quebec.components.config import Config
from gameviz.games.quebec.components.terms import Effect, Leader, Phase

# Stands for the neutral architect, where a seat stands for that player's own.
NEUTRAL: Final = -1


class Work(Struct, frozen=True):
    """A tile under construction. `spots` has the owner of each filled spot."""

    architect: int
    spots: tuple[int, ...] = ()


class Marker(Struct, frozen=True):
    seat: int
    stars: int


class Tally(Struct, frozen=True):
    """How a zone was scored, by seat. `onward` is None where workers return as active."""

    zone: Zone
    workers: tuple[int, ...]
    points: tuple[int, ...]
    cascaded: tuple[int, ...]
    onward: Zone | None


class State(engine.State):
    config: Config
    zones: dict[Zone, list[int]]
    active: list[int]
    passive: list[int]
    leaders: list[Leader | None]
    century: int = 1
    # Each site's century. Empty until the tiles are dealt.
    tiles: dict[str, int] = {}
    available: list[str] = []
    works: dict[str, Work] = {}
    markers: dict[str, Marker] = {}
    # The event cards revealed so far, and the seats that have been paid in their race.
    events: tuple[str, ...] = ()
    race: tuple[int, ...] = ()
    # The zones done so far, while a century is being scored.
    tallies: tuple[Tally, ...] = ()

    def copy(self) -> Self:
        new = super().copy()
        new.zones = {zone: workers[:] for zone, workers in self.zones.items()}
        new.active, new.passive, new.leaders = self.active[:], self.passive[:], self.leaders[:]
        new.tiles, new.available = self.tiles.copy(), self.available[:]
        new.works, new.markers = self.works.copy(), self.markers.copy()
        return new

    def after(self, seat: int) -> int:
        return (seat + 1) % len(self.score)

    def reserve(self, seat: int) -> int:
        """Q1.8."""
        return self.active[seat] + self.passive[seat]

    def activate(self, seat: int, workers: int) -> int:
        """Q1.7. Returns how many there were to activate."""
        workers = min(workers, self.passive[seat])
        self.passive[seat] -= workers
        self.active[seat] += workers
        return workers

    def take_from_reserve(self, seat: int, workers: int) -> int:
        """Q1.8. Returns how many of them had to be active ones."""
        passive = min(workers, self.passive[seat])
        self.passive[seat] -= passive
        self.active[seat] -= workers - passive
        return workers - passive

    def site_of(self, architect: int) -> str | None:
        for site, work in self.works.items():
            if work.architect == architect:
                return site
        return None

    def holder(self, leader: Leader) -> int | None:
        return self.leaders.index(leader) if leader in self.leaders else None

    def builder(self, site: str) -> int:
        """The seat that controls the architect on a tile (Q6.5)."""
        architect = self.works[site].architect
        return self.leaders.index(Leader.ECONOMY) if architect == NEUTRAL else architect

    @property
    def phase(self) -> Phase:
        if not self.tiles:
            return Phase.SETUP
        if not self.agenda:
            return Phase.OVER
        return Phase.SCORING if self.tallies else Phase.TURNS

    def card_of(self, century: int) -> str | None:
        cards = self.config.parts.events
        return next((year for year in self.events if cards[year].century == century), None)

    def in_force(self, *effects: Effect) -> EventCard | None:
        """The event card that has one of these effects now (Q10.2)."""
        for year in self.events:
            card = self.config.parts.events[year]
            if card.effect in effects and card.century in (1, self.century):
                return card
        return None
