"""Merchants, quarry workers and priests (A8.1–A8.6)."""

from collections.abc import Sequence
from functools import cache

from gameviz.engine import Auto, Decision, Refusal
from gameviz.games.alba_longa.components.terms import MARKET, QUARRY, TEMPLE, Good, Phase
from gameviz.games.alba_longa.events import BankTook, Built, Collected, Earned, Prayed, StallsEmpty
from gameviz.games.alba_longa.moves import Collect, amount_after
from gameviz.games.alba_longa.rules.dice import NO_SUCH_STALL
from gameviz.games.alba_longa.rules.goods import build, gain
from gameviz.games.alba_longa.rules.planning import announce_leader, leader
from gameviz.games.alba_longa.state import State

EMPTY_STALL = Refusal("A8.3", "That stall is empty. Choose one that holds silver.")


def income(state: State, seat: int) -> int:
    """What the bank pays for the merchants who are not sabotaged (A8.1)."""
    table = state.config.merchant_income
    silver = table[min(state.cities[seat].working[MARKET], len(table) - 1)]
    return silver + (state.config.planning.market_silver if leader(state, MARKET) == seat else 0)


def quarried(state: State, seat: int) -> int:
    """The monuments that the quarry's workers are enough for (A8.5)."""
    extra = state.config.planning.quarry_workers if leader(state, QUARRY) == seat else 0
    return (state.cities[seat].working[QUARRY] + extra) // state.config.workers_per_monument


class Trade(Auto[State], frozen=True):
    def scene(self, state: State) -> str | None:
        busy = any(state.stalls) or any(city.placed(MARKET) for city in state.cities)
        return "The merchants" if busy else None

    def run(self, state: State) -> None:
        state.phase = Phase.MERCHANTS
        cities = state.cities
        traders = [
            seat
            for seat in state.turn_order
            if cities[seat].working[MARKET] or cities[seat].sabotaged[MARKET]
        ]
        if traders:
            announce_leader(state, MARKET)
            for seat in traders:
                city, silver = cities[seat], income(state, seat)
                city.silver += silver
                state.emit(
                    "A8.1", Earned, seat, city.working[MARKET], city.sabotaged[MARKET], silver
                )
            traders.sort(key=lambda seat: -cities[seat].placed(MARKET))
            state.then(ChooseStall(traders[0], tuple(traders[1:])))
        if richest := max(state.stalls):
            index = state.stalls.index(richest)
            state.stalls[index] = 0
            state.emit("A8.2", BankTook, richest, index + 1)


@cache
def _collections(stalls: int) -> tuple[Collect, ...]:
    return tuple(map(Collect, range(1, stalls + 1)))


class ChooseStall(Decision[State, Collect], frozen=True):
    """`queue` has the players with merchants who choose after this one."""

    rule = "A8.3"
    queue: tuple[int, ...]

    def waits(self, state: State) -> bool:
        return any(state.stalls)

    def run(self, state: State) -> None:
        state.emit("A8.3", StallsEmpty, (self.seat, *self.queue))

    def candidates(self, state: State) -> Sequence[Collect]:
        return _collections(len(state.stalls))

    def read(self, state: State, words: tuple[str, ...]) -> Collect | None:
        stall = amount_after(Collect.verb, words)
        return None if stall is None else Collect(stall)

    def refusal(self, state: State, move: Collect) -> Refusal | None:
        if not 1 <= move.stall <= len(state.stalls):
            return NO_SUCH_STALL
        return None if state.stalls[move.stall - 1] else EMPTY_STALL

    def resolve(self, state: State, move: Collect) -> None:
        silver, state.stalls[move.stall - 1] = state.stalls[move.stall - 1], 0
        state.cities[self.seat].silver += silver
        state.emit("A8.3", Collected, self.seat, silver, move.stall)
        if self.queue:
            state.then(ChooseStall(self.queue[0], self.queue[1:]))


class Build(Auto[State], frozen=True):
    def scene(self, state: State) -> str | None:
        return "The quarries" if any(city.working[QUARRY] for city in state.cities) else None

    def run(self, state: State) -> None:
        state.phase = Phase.QUARRY
        announce_leader(state, QUARRY)
        for seat in state.turn_order:
            city = state.cities[seat]
            if workers := city.working[QUARRY]:
                due = quarried(state, seat)
                built = build(state, city, due)
                state.award(
                    "A8.5", seat, built, "monuments", Built, seat, workers, built, due - built
                )


class Pray(Auto[State], frozen=True):
    def scene(self, state: State) -> str | None:
        return "The temples" if any(city.working[TEMPLE] for city in state.cities) else None

    def run(self, state: State) -> None:
        state.phase = Phase.PRIESTS
        if (pious := announce_leader(state, TEMPLE)) is not None:
            state.piety = pious  # A12.5
        for seat in state.turn_order:
            city = state.cities[seat]
            if priests := city.working[TEMPLE]:
                before = city.faith
                gain(state, city, Good.FAITH, priests * state.config.faith_per_priest)
                state.emit("A8.6", Prayed, seat, priests, before, city.faith)
