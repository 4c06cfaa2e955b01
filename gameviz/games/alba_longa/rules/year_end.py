"""Feeding, growth and the victory check (A10)."""

from collections.abc import Sequence
from functools import cache
from random import Random

from gameviz.engine import SKIP, Auto, Decision, Move, Refusal, pick
from gameviz.games.alba_longa.components.terms import Phase
from gameviz.games.alba_longa.events import Fed, Grew, Judged, Starved, Stored, TieBreak
from gameviz.games.alba_longa.moves import Grow, amount_after
from gameviz.games.alba_longa.rules.goods import resize
from gameviz.games.alba_longa.state import City, State

TIE_BREAKS = tuple(TieBreak)

TOO_LITTLE_WHEAT = Refusal(
    "A10.3",
    "Each new worker costs {new_worker_price} wheat: you have too little.",
    "new_worker_price",
)
HOUSING_FULL = Refusal("A10.3", "A city holds at most {max_population} workers.", "max_population")


class Feed(Auto[State], frozen=True):
    """These cities feed their workers, and may then grow."""

    seats: tuple[int, ...]

    def scene(self, state: State) -> str:
        return "Feeding the cities"

    def run(self, state: State) -> None:
        state.phase = Phase.FEEDING
        ration = state.config.wheat_per_worker
        for seat in self.seats:
            city = state.cities[seat]
            if city.population:
                fed = min(city.population, city.wheat // ration)
                city.wheat -= fed * ration
                if hungry := city.population - fed:
                    lost = resize(state, city, -hungry)
                    state.award("A10.2", seat, lost, "population", Starved, seat, fed, hungry)
                else:
                    state.emit("A10.1", Fed, seat, fed, city.wheat)
        state.agenda += _growing(self.seats)


def most_growth(state: State, city: City) -> int:
    config = state.config
    return min(city.wheat // config.new_worker_price, config.max_population - city.population)


@cache
def growths(most: int) -> tuple[Move, ...]:
    return (SKIP, *map(Grow, range(1, most + 1)))


class GrowCity(Decision[State, Move], frozen=True):
    rule = "A10.3"

    def candidates(self, state: State) -> Sequence[Move]:
        return growths(most_growth(state, state.cities[self.seat]) + 1)

    def read(self, state: State, words: tuple[str, ...]) -> Move | None:
        workers = 0 if words == SKIP.words else amount_after(Grow.verb, words)
        return None if workers is None else Grow(workers) if workers else SKIP

    def refusal(self, state: State, move: Move) -> Refusal | None:
        city = state.cities[self.seat]
        if not isinstance(move, Grow) or move.workers <= most_growth(state, city):
            return None
        affordable = move.workers * state.config.new_worker_price <= city.wheat
        return HOUSING_FULL if affordable else TOO_LITTLE_WHEAT

    def sample(self, state: State, rng: Random) -> Move:
        moves = growths(most_growth(state, state.cities[self.seat]))
        return pick(moves, rng)

    def default(self, state: State) -> Move:
        return growths(most_growth(state, state.cities[self.seat]))[-1]

    def resolve(self, state: State, move: Move) -> None:
        seat, city = self.seat, state.cities[self.seat]
        if isinstance(move, Grow):
            city.wheat -= move.workers * state.config.new_worker_price
            gained = resize(state, city, move.workers)
            state.award(
                "A10.3", seat, gained, "population", Grew, seat, move.workers, city.population
            )
        elif state.log is not None:
            state.emit("A10.3", Grew, seat, 0, city.population)
        if city.wheat:
            state.emit("A10.4", Stored, seat, city.wheat)


@cache
def _growing(seats: tuple[int, ...]) -> tuple[GrowCity, ...]:
    return tuple(map(GrowCity, reversed(seats)))


def verdict(state: State) -> Judged:
    """Who has reached the goal, and who of them wins (A10.5)."""
    config, cities = state.config, state.cities
    qualified = best = tuple(
        seat
        for seat, city in enumerate(cities)
        if city.monuments >= config.goal_monuments and city.population >= config.goal_population
    )
    decided_by = None
    for measure in TIE_BREAKS:
        if len(best) > 1:
            most = max(getattr(cities[seat], measure) for seat in best)
            best = tuple(seat for seat in best if getattr(cities[seat], measure) == most)
            decided_by = measure
    return Judged(state.year, qualified, best, decided_by)


def standings(state: State) -> list[tuple[int, int]]:
    """Places and seats, winners first. For display only (A10.8)."""
    winners = verdict(state).winners if state.phase == Phase.OVER else ()
    keys = [
        (1,) if seat in winners else (0, city.monuments, city.population, city.silver, city.wheat)
        for seat, city in enumerate(state.cities)
    ]
    return sorted((1 + sum(other > key for other in keys), seat) for seat, key in enumerate(keys))
