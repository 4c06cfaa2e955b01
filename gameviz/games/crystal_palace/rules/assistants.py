"""Assistant actions, objectives and the Black Market (sections 8 and 9)."""

from __future__ import annotations

from collections.abc import Sequence

from gameviz.engine import SKIP, Auto, Move, Refusal
from gameviz.games.crystal_palace import events
from gameviz.games.crystal_palace.events import Noted, Remark, sources
from gameviz.games.crystal_palace.moves import CLIMB, ENTER, Climb, Enter, StepDown
from gameviz.games.crystal_palace.rules.money import Ask, pay
from gameviz.games.crystal_palace.state import State

AT_THE_TOP = Refusal("C8.3", "Your assistant is on the last step of the objective already.")
NOBODY_HOME = Refusal("C9.2", "All your other assistants are in the Black Market already.")
NOT_YOUR_ASSISTANT = Refusal("C9.5", "You have no assistant on that level.")
TOO_LOW = Refusal("C9.5", "A gear move starts from level {market.gear_level} or higher.")

ASSISTANT_MOVES = (CLIMB, ENTER, SKIP)
STEPS_DOWN = tuple(map(StepDown, range(1, 11)))


class AssistantAction(Ask, frozen=True):
    """Climb the objective track, or enter the market, at no price if `waived` (C8.1)."""

    rule = "C8.1"
    waived: bool = False

    def choices(self, state: State) -> Sequence[Move]:
        return ASSISTANT_MOVES

    def objection(self, state: State, move: Move) -> Refusal | None:
        if isinstance(move, Enter):
            all_in = state.market.count(self.seat) >= state.config.parts.assistants
            return NOBODY_HOME if all_in else None
        if isinstance(move, Climb):
            player = state.players[self.seat]
            nation = state.config.parts.nations[player.nation]
            if player.objective == len(nation.thresholds):
                return AT_THE_TOP
            has = state.count(self.seat, nation.counter)
            if has < nation.thresholds[player.objective]:
                path = f"nations.{player.nation}.thresholds"
                needs = f"{{{path}.{player.objective}}}"
                reason = f"The next step of your objective needs {needs}, and you have {has}."
                return Refusal("C8.3", reason, path)
        return None

    def price(self, state: State) -> int:
        return 0 if self.waived else state.config.levels[entry_level(state) - 1].price

    def carry_out(self, state: State, move: Move) -> None:
        seat, player = self.seat, state.players[self.seat]
        if isinstance(move, Climb):
            vp = state.config.parts.nations[player.nation].vp[player.objective]
            player.objective += 1
            state.emit("C8.3", events.Climbed, seat, player.objective, vp)
        elif isinstance(move, Enter):
            level, price = entry_level(state), self.price(state)
            state.market[level - 1] = seat
            state.emit("C9.2", events.Entered, seat, level, self.waived)
            if None not in state.market:
                state.then(BlowUp(seat, level))
            pay(state, seat, price, sources.ENTRY)
        else:
            state.emit("C8.1", Noted, seat, Remark.NO_ASSISTANT_ACTION)


def entry_level(state: State) -> int:
    """The lowest empty level (C9.2)."""
    return state.market.index(None) + 1


class BlowUp(Auto[State], frozen=True):
    """Only the assistant that filled the market stays (C9.3)."""

    seat: int
    level: int

    def run(self, state: State) -> None:
        state.market = [None] * len(state.market)
        state.market[self.level - 1] = self.seat
        state.emit("C9.3", events.BlownUp, self.seat, self.level)


class GearMove(Ask, frozen=True):
    """After placing a die, an assistant may step down for a gear (C9.5)."""

    rule = "C9.5"

    def waits(self, state: State) -> bool:
        high_levels = state.market[state.config.parts.market.gear_level - 1 :]
        return state.gear_stock > 0 and self.seat in high_levels

    def choices(self, state: State) -> Sequence[Move]:
        return (*STEPS_DOWN[: len(state.market)], SKIP)

    def objection(self, state: State, move: Move) -> Refusal | None:
        if not isinstance(move, StepDown):
            return None
        if state.market[move.level - 1] != self.seat:
            return NOT_YOUR_ASSISTANT
        return TOO_LOW if move.level < state.config.parts.market.gear_level else None

    def carry_out(self, state: State, move: Move) -> None:
        if not isinstance(move, StepDown):
            return state.emit("C9.5", Noted, self.seat, Remark.NO_GEAR_MOVE)
        to = landing_level(state, move.level)
        state.market[move.level - 1] = None
        if to:
            state.market[to - 1] = self.seat
        state.gear_stock -= 1
        state.players[self.seat].gears += 1
        return state.emit("C9.5", events.SteppedDown, self.seat, move.level, to)


def landing_level(state: State, level: int) -> int:
    """The highest empty level below this one, or 0 for home (C9.6)."""
    return next((n for n in range(level - 1, 0, -1) if state.market[n - 1] is None), 0)
