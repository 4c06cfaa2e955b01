"""Phase 6: income (section 17)."""

from __future__ import annotations

from gameviz.engine import Auto, Step
from gameviz.games.crystal_palace.components.effects import Op
from gameviz.games.crystal_palace.events import sources
from gameviz.games.crystal_palace.rules.gains import gain, level_bonus, tile_effect
from gameviz.games.crystal_palace.rules.pocket_watch import WatchPayout
from gameviz.games.crystal_palace.state import State


def steps(state: State, seat: int) -> list[Step[State]]:
    return [*map(Payout, state.turns_from(seat))]


class Payout(Auto[State], frozen=True):
    """The first of a player's five steps, which plans the others (C17.1)."""

    seat: int

    def run(self, state: State) -> None:
        seat = self.seat
        tiles = [tile_effect(state, seat, tile) for tile in state.recurring(seat)]
        state.then(
            Expenses(seat), *tiles, MarketBonuses(seat), WatchPayout(seat), PosterYields(seat)
        )
        gain(state, seat, Op.MONEY, state.players[seat].income, sources.INCOME)


class Expenses(Auto[State], frozen=True):
    seat: int

    def run(self, state: State) -> None:
        gain(state, self.seat, Op.INCOME, -state.config.parts.income_drop, sources.EXPENSES)


class MarketBonuses(Auto[State], frozen=True):
    seat: int

    def run(self, state: State) -> None:
        if self.seat in state.market:
            state.then(*[level_bonus(state, self.seat, n) for n in state.levels_of(self.seat)])


class PosterYields(Auto[State], frozen=True):
    """A marker placed a moment ago yields already (C17.2)."""

    seat: int

    def scene(self, state: State) -> str:
        return f"Income: {state.config.parts.nations[state.players[self.seat].nation].name}"

    def run(self, state: State) -> None:
        for poster in state.players[self.seat].posters:
            vp = state.config.parts.posters[poster].vp
            gain(state, self.seat, Op.VP, vp, sources.poster(poster))
