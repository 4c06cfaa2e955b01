"""Phase 3: which dice get an action (C7.2 to C7.9)."""

from __future__ import annotations

from collections.abc import Sequence

from gameviz.engine import Auto, Move, Step
from gameviz.games.crystal_palace import events
from gameviz.games.crystal_palace.components import ActionSlot
from gameviz.games.crystal_palace.components.effects import Op
from gameviz.games.crystal_palace.components.terms import SITES, Site
from gameviz.games.crystal_palace.events import sources
from gameviz.games.crystal_palace.moves import Accept
from gameviz.games.crystal_palace.rules.gains import YES_OR_NO, Apply, gain
from gameviz.games.crystal_palace.rules.locations import action_at
from gameviz.games.crystal_palace.rules.money import Ask, pay
from gameviz.games.crystal_palace.state import HAD_ACTION, Die, Fate, State


def steps(state: State, seat: int) -> list[Step[State]]:
    return [*map(Visit, SITES[state.site :])]


class Visit(Auto[State], frozen=True):
    site: Site

    def run(self, state: State) -> None:
        state.site = self.site
        ranking = state.ranking(self.site)
        if ranking and state.log is not None and all(d.fate == Fate.PLACED for _, d in ranking):
            dice = tuple(die for _, die in ranking)
            state.emit("C7.3" if len(dice) > 1 else "C7.2", events.Ranked, self.site, dice)
        state.agenda += [NextDie(slot) for slot, die in ranking[::-1] if die.fate == Fate.PLACED]


def actions_taken(state: State, site: Site) -> int:
    return len([die for die in state.board[site] if die is not None and die.fate in HAD_ACTION])


class NextDie(Auto[State], frozen=True):
    """The die on this slot, from 0, is offered the leftmost empty action slot, if any (C7.4)."""

    slot: int

    def run(self, state: State) -> None:
        site, taken = state.site, actions_taken(state, state.site)
        die = state.board[site][self.slot]
        assert die is not None
        if taken < len(state.config.layouts[site].actions):
            state.agenda.append(OfferAction(die.seat, die.value, self.slot, taken))
        else:
            state.board[site][self.slot] = Die(die.seat, die.value, Fate.CROWDED)
            state.emit("C7.6", events.CrowdedOut, die.seat, die.value, site, self.slot + 1)
            gain(state, die.seat, Op.MONEY, crowded_out_pay(state), sources.CROWDED_OUT)


def crowded_out_pay(state: State) -> int:
    """The money for a die for which no action slot is left (C7.6)."""
    config = state.config
    return config.parts.crowded_out_pay if config.version.pays_crowded_out_dice else 0


class OfferAction(Ask, frozen=True):
    """Both slots count from 0."""

    rule, main, window = "C7.4", True, True
    value: int
    slot: int
    action: int

    def offered(self, state: State) -> ActionSlot:
        return state.config.layouts[state.site].actions[self.action]

    def choices(self, state: State) -> Sequence[Move]:
        return YES_OR_NO

    def carry_out(self, state: State, move: Move) -> None:
        """The slot's cost, its bonus, then the location's action (C7.7)."""
        seat, value, site = self.seat, self.value, state.site
        if not isinstance(move, Accept):
            state.board[site][self.slot] = Die(seat, value, Fate.DECLINED)
            return state.emit("C7.5", events.Declined, seat, value, site, self.slot + 1)
        state.board[site][self.slot] = Die(seat, value, Fate.ACTED)
        state.emit("C7.4", events.Accepted, seat, value, site, self.slot + 1, self.action + 1)
        offered = self.offered(state)
        state.then(*action_at(site, seat, self.slot))
        if offered.bonus:
            state.then(Apply(seat, state.config.effects[offered.bonus], sources.ACTION_SLOT))
        return pay(state, seat, offered.cost, sources.ACTION_SLOT)


def action_holders(state: State, site: Site) -> list[tuple[int, Die]]:
    """The dice that have an action slot, or will get one if nobody declines, with their slots."""
    hopeful = [each for each in state.ranking(site) if each[1].fate in (Fate.PLACED, *HAD_ACTION)]
    return hopeful[: len(state.config.layouts[site].actions)]
