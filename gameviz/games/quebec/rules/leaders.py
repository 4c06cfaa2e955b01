"""Taking a leader (Q6.1, Q11). Lasting effects are applied where they act."""

from collections.abc import Sequence

from gameviz.engine import Auto, Decision, Refusal
from gameviz.games.quebec import events
from gameviz.games.quebec.components.board import SITES, Zone
from gameviz.games.quebec.components.terms import Effect, Leader
from gameviz.games.quebec.moves import START_NEUTRAL, Contribute, Split, Start
from gameviz.games.quebec.rules import building, districts
from gameviz.games.quebec.state import NEUTRAL, State

FAMILY_GAME = Refusal("Q1.1", "The family game has no leaders.")
LEFT_OUT = Refusal("Q3.4", "The religion leader is left out with fewer than four players.")
ONE_EACH = Refusal("Q6.1", "You already hold a leader, and keep it until the century ends.")
TAKEN = Refusal("Q6.1", "Another player holds that leader until the century ends.")
PROCLAIMED = Refusal("Q10.12", "This century’s event forbids taking a leader.")
PLACE_ALL = Refusal("Q11.4", "You must place two workers in each zone, or else all that you have.")
ONLY_THERE = Refusal("Q11.5", "You may fill a spot only on the neutral architect’s tile.")

PER_ZONE = 2
SPLITS = tuple(
    Split(first, to_first, second, to_second)
    for first, second in (districts.MUNICIPAL_ZONES, districts.NATIONAL_ZONES)
    for to_first in range(PER_ZONE + 1)
    for to_second in range(PER_ZONE + 1)
)


def refusal(state: State, seat: int, leader: Leader) -> Refusal | None:
    if leader not in state.config.leaders:
        return LEFT_OUT if state.config.full else FAMILY_GAME
    if state.leaders[seat] is not None:
        return ONE_EACH
    if leader in state.leaders:
        return TAKEN
    return PROCLAIMED if state.in_force(Effect.NO_LEADERS) else None


def holders(state: State) -> int:
    return len(state.leaders) - state.leaders.count(None)


def take(state: State, seat: int, leader: Leader) -> None:
    state.then(Follow(seat, holders(state)))
    state.leaders[seat] = leader
    state.emit("Q6.1", events.LeaderTaken, seat, leader)
    if leader == Leader.CITADEL:
        workers = state.config.parts.citadel_leader
        districts.add_from_reserve(state, "Q6.7", seat, Zone.CITADEL, workers)
    elif state.config.two_players and leader == Leader.POLITICS:
        state.then(SplitWorkers(seat))
    elif state.config.two_players and leader == Leader.ECONOMY:
        state.then(PlaceNeutral(seat))


class Follow(Auto[State], frozen=True):
    """Step 3 of Q6.1: a worker for each player who took a leader earlier."""

    seat: int
    others: int

    def run(self, state: State) -> None:
        if self.others and state.in_force(Effect.IDLE_LEADERS):
            state.emit("Q10.11", events.NotFollowed, self.seat)
        elif self.others:
            workers = state.activate(self.seat, self.others)
            state.emit("Q6.1", events.Followed, self.seat, workers, self.others)


class SplitWorkers(Decision[State, Split], frozen=True):
    """The politics leader for two."""

    rule = "Q11.4"

    def waits(self, state: State) -> bool:
        return state.reserve(self.seat) > 0

    def candidates(self, state: State) -> Sequence[Split]:
        return SPLITS

    def refusal(self, state: State, move: Split) -> Refusal | None:
        due = min(2 * PER_ZONE, state.reserve(self.seat))
        return None if move.to_first + move.to_second == due else PLACE_ALL

    def resolve(self, state: State, move: Split) -> None:
        for zone, workers in ((move.first, move.to_first), (move.second, move.to_second)):
            if workers:
                districts.add_from_reserve(state, "Q11.4", self.seat, zone, workers)


class PlaceNeutral(Decision[State, Start], frozen=True):
    """The economy leader for two."""

    rule = "Q11.5"

    def waits(self, state: State) -> bool:
        return bool(state.available)

    def candidates(self, state: State) -> Sequence[Start]:
        return [START_NEUTRAL[site] for site in SITES]

    def refusal(self, state: State, move: Start) -> Refusal | None:
        return building.start_refusal(state, self.seat, move)

    def resolve(self, state: State, move: Start) -> None:
        building.occupy(state, NEUTRAL, move.site)
        state.emit("Q11.5", events.Started, self.seat, move.site, True)
        state.then(FillNeutral(self.seat, "Q11.5", move.site))


class FillNeutral(districts.FillFromReserve, frozen=True):
    def objection(self, state: State, move: Contribute) -> Refusal | None:
        return super().objection(state, move) if move.site == self.site else ONLY_THERE
