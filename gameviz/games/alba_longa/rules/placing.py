"""Free placements and slaves, before any die is rolled (A6.1, A12.9)."""

from collections.abc import Sequence

from gameviz.engine import SKIP, Decision, Move, Refusal
from gameviz.games.alba_longa.components.config import Config
from gameviz.games.alba_longa.components.terms import FIELDS, PLACES
from gameviz.games.alba_longa.events import AllPlaced, PlacedFree, StoppedPlacing
from gameviz.games.alba_longa.moves import Put
from gameviz.games.alba_longa.state import State

PLACEMENTS = (*(Put(slave, place) for slave in (False, True) for place in PLACES), SKIP)

NO_FREE_FARMERS = Refusal("A6.1", "Only the roller of the dice can send workers to the fields.")
NO_ALLOWANCE = Refusal(
    "A6.1",
    "You have no free placement left. There is one for each of the housing spaces "
    "{special_spaces} that your population reaches.",
    "special_spaces",
)
NO_SLAVE = Refusal("A12.9", "You have no slave waiting.")
NO_ROOM = tuple(
    Refusal(
        "A2.2",
        f"There is room for only {{capacity.{place}}} in your {place}.",
        f"capacity.{place}",
    )
    for place in PLACES
)


def allowance(config: Config, population: int) -> int:
    """Free placements per season (A2.1)."""
    return sum(space <= population for space in config.special_spaces)


def offer_placements(state: State) -> None:
    config = state.config
    first_space = min(config.special_spaces, default=config.max_population + 1)
    for seat in reversed(state.turn_order):
        city = state.cities[seat]
        if city.population >= first_space or city.slaves:
            state.then(PlaceFree(seat, allowance(config, city.population)))


class PlaceFree(Decision[State, Move], frozen=True):
    """One worker or slave at a time, until the player stops."""

    rule = "A6.1"
    left: int

    def waits(self, state: State) -> bool:
        return self.left > 0 or state.cities[self.seat].slaves > 0

    def candidates(self, state: State) -> Sequence[Move]:
        return PLACEMENTS

    def refusal(self, state: State, move: Move) -> Refusal | None:
        if not isinstance(move, Put):
            return None
        city = state.cities[self.seat]
        if move.place == FIELDS:
            return NO_FREE_FARMERS
        if city.working[move.place] >= state.config.room[move.place]:
            return NO_ROOM[move.place]
        if move.slave:
            return None if city.slaves else NO_SLAVE
        return None if self.left and city.idle else NO_ALLOWANCE

    def resolve(self, state: State, move: Move) -> None:
        seat, city = self.seat, state.cities[self.seat]
        if not isinstance(move, Put):
            state.emit("A6.1", StoppedPlacing, seat, self.left)
            return
        city.working[move.place] += 1
        state.emit("A12.9" if move.slave else "A6.1", PlacedFree, seat, move.place, move.slave)
        if move.slave:
            city.slaves -= 1
            city.slaves_at[move.place] += 1
            state.then(self)
        else:
            city.idle -= 1
            if not city.idle:
                state.emit("A6.2", AllPlaced, seat)
            state.then(PlaceFree(seat, self.left - 1))
