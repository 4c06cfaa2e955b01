"""The pocket watch: a card's reward, which another card can take away (C20.4)."""

from __future__ import annotations

from collections.abc import Sequence

from msgspec.structs import replace

from gameviz.engine import Auto, Move
from gameviz.games.crystal_palace import events
from gameviz.games.crystal_palace.components.effects import Op
from gameviz.games.crystal_palace.events import sources
from gameviz.games.crystal_palace.moves import Pick
from gameviz.games.crystal_palace.rules.money import Ask
from gameviz.games.crystal_palace.state import State

VP_SIDE, MONEY_SIDE = Pick(1), Pick(2)


class TakeWatch(Ask, frozen=True):
    """Take the watch from wherever it is, and turn up one of its two sides."""

    rule = "C20.4"
    source: sources.Source

    def choices(self, state: State) -> Sequence[Move]:
        return VP_SIDE, MONEY_SIDE

    def carry_out(self, state: State, move: Move) -> None:
        seat, loser = self.seat, None if state.pocket_watch == self.seat else state.pocket_watch
        state.pocket_watch, state.watch_pays = seat, move == MONEY_SIDE
        state.emit("C20.4", events.WatchTaken, seat, loser, state.watch_pays)
        if not state.watch_pays:
            vp, category = state.config.parts.pocket_watch.vp, self.source.category
            source = replace(sources.POCKET_WATCH, category=category)
            state.award("C20.4", seat, vp, category, events.Gained, seat, Op.VP, vp, source)


class WatchPayout(Auto[State], frozen=True):
    """In Phase 6 the watch pays its holder, if its money side is up."""

    seat: int

    def run(self, state: State) -> None:
        seat, money = self.seat, state.config.parts.pocket_watch.money
        if state.pocket_watch == seat and state.watch_pays and money:
            state.players[seat].money += money
            state.emit("C20.4", events.Gained, seat, Op.MONEY, money, sources.POCKET_WATCH)
