"""Phase 7: preparing the next round (section 18)."""

from __future__ import annotations

from gameviz.engine import Auto, Step
from gameviz.games.crystal_palace import events
from gameviz.games.crystal_palace.components.terms import Site
from gameviz.games.crystal_palace.state import State


def steps(state: State, seat: int) -> list[Step[State]]:
    return [ClearUp()]


class ClearUp(Auto[State], frozen=True):
    def scene(self, state: State) -> str:
        return "Clearing up"

    def run(self, state: State) -> None:
        if state.market.count(None) < len(state.market):
            state.emit("C18.1", events.Slid, state.market[0])
            state.market = [*state.market[1:], None]
        for player in state.players:
            player.active += player.waiting
            player.waiting, player.hand, player.idle = 0, (), False
        state.board = [[None] * len(slots) for slots in state.board]
        state.chosen, state.site = (), Site.PATENT
        for pile, cards in state.displays.items():
            state.discarded += tuple(cards)
            state.displays[pile] = []
        state.gear_stock = state.config.gear_stock
        state.emit("C18.2", events.Cleared)
