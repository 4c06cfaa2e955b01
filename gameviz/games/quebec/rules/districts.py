"""District actions (Q5). Those that lead back into a turn, Choice and Rich, are in `turn`."""

from collections.abc import Sequence
from random import Random
from typing import Any, Generic, TypeVar

from gameviz.engine import SKIP, Decision, Move, Refusal
from gameviz.games.quebec import events
from gameviz.games.quebec.components.board import CORNERS, MOST_STARS, ZONES, Action, Zone
from gameviz.games.quebec.moves import (
    ACTIVATE,
    CONTRIBUTE,
    PLACES,
    RAISE,
    SHIFTS,
    Activate,
    Contribute,
    Place,
    Raise,
    Shift,
)
from gameviz.games.quebec.rules import building
from gameviz.games.quebec.rules.event_cards import check_race
from gameviz.games.quebec.state import Marker, State

M = TypeVar("M", bound=Move)

CITADEL = (Zone.CITADEL,)
MUNICIPAL_ZONES = (Zone.RELIGION, Zone.ECONOMY)
NATIONAL_ZONES = (Zone.POLITICS, Zone.CULTURE)

OUT_OF_REACH = {
    CITADEL: "This step puts workers in the citadel only.",
    CORNERS: "This worker goes to a corner zone.",
    MUNICIPAL_ZONES: "The Municipal administration reaches only religion and economy.",
    NATIONAL_ZONES: "The National administration reaches only politics and culture.",
}
NOT_THERE = Refusal("Q5.5", "You do not have that many workers in the zone they would leave.")
SAME_TILE = Refusal("Q5.12", "The second spot must be on another tile.")
NOT_YOUR_MARKER = Refusal("Q5.17", "You can raise only a star marker of your own.")
AT_THE_TOP = Refusal("Q5.17", "That marker already has three stars.")


def perform(state: State, seat: int, action: Action, site: str) -> None:
    match action:
        case Action.PROTESTANT:
            state.then(AddWorkers(seat, "Q5.3", CITADEL, 1), AddWorkers(seat, "Q5.3", CORNERS, 1))
        case Action.IRISH:
            state.award("Q5.4", seat, 1, "districts", events.IrishPoint, seat, site)
            state.then(ActivateWorkers(seat, "Q5.4", 1), AddWorkers(seat, "Q5.4", ZONES, 1))
        case Action.JEWISH:
            state.then(AddWorkers(seat, "Q5.5", ZONES, 1), ShiftWorkers(seat, "Q5.5"))
        case Action.MUNICIPAL:
            state.then(AddWorkers(seat, "Q5.7", MUNICIPAL_ZONES, 2))
        case Action.NATIONAL:
            state.then(AddWorkers(seat, "Q5.8", NATIONAL_ZONES, 2))
        case Action.MILITARY:
            state.then(AddWorkers(seat, "Q5.9", CITADEL, 2))
        case Action.BUSINESS:
            state.then(FillAnother(seat, "Q5.12", site))
        case Action.PORT:
            state.then(ActivateWorkers(seat, "Q5.13", state.config.parts.port_activation))
        case Action.ENTERTAINMENT:
            active = state.active[seat]
            vp = points_for(state, active)
            state.award("Q5.15", seat, vp, "districts", events.Entertained, seat, active, vp)
        case Action.ACADEMIC:
            zones = zones_of(state, seat)
            vp = points_for(state, len(zones))
            state.award("Q5.16", seat, vp, "districts", events.Studied, seat, zones, vp)
        case Action.ARTS:
            state.then(RaiseMarker(seat, "Q5.17"))


def points_for(state: State, number: int) -> int:
    """Q5.15, Q5.16."""
    points = state.config.parts.district_points
    return points[min(number, len(points) - 1)]


def zones_of(state: State, seat: int) -> tuple[Zone, ...]:
    return tuple([zone for zone, workers in state.zones.items() if workers[seat]])


def add_from_reserve(state: State, rule: str, seat: int, zone: Zone, most: int) -> None:
    workers = min(most, state.reserve(seat))
    active = state.take_from_reserve(seat, workers)
    state.zones[zone][seat] += workers
    state.emit(rule, events.Placed, seat, zone, workers, active)


class Offer(Decision[State, Move], Generic[M], frozen=True):
    """A step that may be skipped, and lapses if it cannot be done (Q5.1).

    `source` is the rule that offers it.
    """

    rule = "Q5.1"
    source: str

    def options(self, state: State) -> Sequence[M]:
        """The candidates besides skipping."""
        raise NotImplementedError

    def objection(self, state: State, move: M) -> Refusal | None:
        return None

    def accept(self, state: State, move: M) -> None:
        raise NotImplementedError

    def lacking(self, state: State) -> events.Lack | None:
        """What the player has none of, if the step cannot be done."""
        return None

    def open_options(self, state: State) -> list[M]:
        return [move for move in self.options(state) if self.objection(state, move) is None]

    def waits(self, state: State) -> bool:
        return self.lacking(state) is None

    def run(self, state: State) -> None:
        if lacking := self.lacking(state):
            state.emit(self.source, events.Lapsed, self.seat, lacking)

    def candidates(self, state: State) -> Sequence[Move]:
        return (*self.options(state), SKIP)

    def sample(self, state: State, rng: Random) -> Move:
        moves: list[Move] = [*self.open_options(state), SKIP]
        return rng.choice(moves)

    def refusal(self, state: State, move: Any) -> Refusal | None:
        return None if move == SKIP else self.objection(state, move)

    def resolve(self, state: State, move: Any) -> None:
        if move == SKIP:
            state.emit("Q5.1", events.Declined, self.seat)
        else:
            self.accept(state, move)


class AddWorkers(Offer[Place], frozen=True):
    zones: tuple[Zone, ...]
    workers: int

    def lacking(self, state: State) -> events.Lack | None:
        return None if state.reserve(self.seat) else events.Lack.RESERVE

    def options(self, state: State) -> Sequence[Place]:
        return PLACES

    def objection(self, state: State, move: Place) -> Refusal | None:
        return None if move.zone in self.zones else Refusal(self.source, OUT_OF_REACH[self.zones])

    def accept(self, state: State, move: Place) -> None:
        add_from_reserve(state, self.source, self.seat, move.zone, self.workers)


class ActivateWorkers(Offer[Activate], frozen=True):
    workers: int

    def lacking(self, state: State) -> events.Lack | None:
        return None if state.passive[self.seat] else events.Lack.PASSIVE_WORKER

    def options(self, state: State) -> Sequence[Activate]:
        return (ACTIVATE,)

    def accept(self, state: State, move: Activate) -> None:
        workers = state.activate(self.seat, self.workers)
        state.emit(self.source, events.Activated, self.seat, workers, self.workers)


class ShiftWorkers(Offer[Shift], frozen=True):
    def lacking(self, state: State) -> events.Lack | None:
        return None if zones_of(state, self.seat) else events.Lack.ZONE_WORKER

    def options(self, state: State) -> Sequence[Shift]:
        return SHIFTS

    def objection(self, state: State, move: Shift) -> Refusal | None:
        return NOT_THERE if state.zones[move.origin][self.seat] < move.workers else None

    def accept(self, state: State, move: Shift) -> None:
        state.zones[move.origin][self.seat] -= move.workers
        state.zones[move.target][self.seat] += move.workers
        state.emit(self.source, events.Shifted, self.seat, move.target, move.workers, move.origin)


class FillFromReserve(Offer[Contribute], frozen=True):
    """A spot that is paid from the reserve and gives no district action."""

    site: str

    def lacking(self, state: State) -> events.Lack | None:
        return None if self.open_options(state) else events.Lack.SPOT

    def options(self, state: State) -> Sequence[Contribute]:
        return tuple(CONTRIBUTE.values())

    def open_options(self, state: State) -> list[Contribute]:
        moves = (CONTRIBUTE[site] for site in state.works)
        return [move for move in moves if self.objection(state, move) is None]

    def objection(self, state: State, move: Contribute) -> Refusal | None:
        if refusal := building.spot_refusal(state, move.site):
            return refusal
        if state.reserve(self.seat) < state.config.cost[move.site]:
            return Refusal(self.source, "You have too few workers left to fill a spot there.")
        return None

    def accept(self, state: State, move: Contribute) -> None:
        cost = state.config.cost[move.site]
        active = state.take_from_reserve(self.seat, cost)
        building.fill_spot(state, self.seat, move.site)
        state.emit(self.source, events.Filled, self.seat, move.site, cost, active)


class FillAnother(FillFromReserve, frozen=True):
    """Q5.12."""

    def objection(self, state: State, move: Contribute) -> Refusal | None:
        return SAME_TILE if move.site == self.site else super().objection(state, move)


class RaiseMarker(Offer[Raise], frozen=True):
    def lacking(self, state: State) -> events.Lack | None:
        return None if self.open_options(state) else events.Lack.MARKER

    def options(self, state: State) -> Sequence[Raise]:
        return tuple(RAISE.values())

    def objection(self, state: State, move: Raise) -> Refusal | None:
        marker = state.markers.get(move.site)
        if marker is None or marker.seat != self.seat:
            return NOT_YOUR_MARKER
        return AT_THE_TOP if marker.stars == MOST_STARS else None

    def accept(self, state: State, move: Raise) -> None:
        stars = state.markers[move.site].stars + 1
        state.markers[move.site] = Marker(self.seat, stars)
        state.emit(self.source, events.Raised, self.seat, move.site, stars)
        check_race(state, self.seat)
