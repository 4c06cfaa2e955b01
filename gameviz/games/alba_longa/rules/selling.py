"""Selling workers as a season begins (A5.2, A5.3)."""

from collections.abc import Sequence
from functools import cache

from gameviz.engine import SKIP, Decision, Move, Refusal
from gameviz.games.alba_longa.events import Sold
from gameviz.games.alba_longa.moves import Sell, amount_after
from gameviz.games.alba_longa.rules.goods import resize
from gameviz.games.alba_longa.state import State

LAST_WORKER = Refusal("A5.3", "[[A sale must leave at least one worker in your city.]]")


@cache
def sales(population: int) -> tuple[Move, ...]:
    return (SKIP, *map(Sell, range(1, population + 1)))


class SellWorkers(Decision[State, Move], frozen=True):
    rule, main = "A5.3", True

    def candidates(self, state: State) -> Sequence[Move]:
        return sales(state.cities[self.seat].population)

    def read(self, state: State, words: tuple[str, ...]) -> Move | None:
        workers = 0 if words == SKIP.words else amount_after(Sell.verb, words)
        return None if workers is None else Sell(workers) if workers else SKIP

    def refusal(self, state: State, move: Move) -> Refusal | None:
        if isinstance(move, Sell) and move.workers >= state.cities[self.seat].population:
            return LAST_WORKER
        return None

    def resolve(self, state: State, move: Move) -> None:
        seat, city = self.seat, state.cities[self.seat]
        if isinstance(move, Sell):
            city.silver += move.workers * state.config.sale_price
            lost = resize(state, city, -move.workers)
            state.award("A5.3", seat, lost, "population", Sold, seat, move.workers, city.population)
        elif state.log is not None:
            state.emit("A5.2", Sold, seat, 0, city.population)
