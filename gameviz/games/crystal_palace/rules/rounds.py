"""The order of a round's phases (C1.1), and what comes after the last round."""

from __future__ import annotations

from collections.abc import Callable

from gameviz.engine import Auto, Step
from gameviz.games.crystal_palace import events
from gameviz.games.crystal_palace.components.terms import Phase, Pile
from gameviz.games.crystal_palace.rules import (
    actions,
    building,
    cleanup,
    income,
    placing,
    salaries,
    scoring,
    setting,
)
from gameviz.games.crystal_palace.rules.dealing import Restock
from gameviz.games.crystal_palace.state import State

# The steps of each phase, from a seat's turn on.
_STEPS: dict[Phase, Callable[[State, int], list[Step[State]]]] = {
    Phase.SETTING: setting.steps,
    Phase.PLACING: placing.steps,
    Phase.ACTIONS: actions.steps,
    Phase.SALARIES: salaries.steps,
    Phase.BUILDING: building.steps,
    Phase.INCOME: income.steps,
    Phase.CLEANUP: cleanup.steps,
    Phase.CLOSING: scoring.closing_steps,
    Phase.SCORING: scoring.steps,
}
_NEXT = dict(zip(_STEPS, list(_STEPS)[1:], strict=False))


def play_phase(state: State, phase: Phase, seat: int) -> None:
    """Plan a phase from this seat's turn, and the rest of the game after it."""
    state.phase = phase
    if phase in _NEXT:
        state.then(NextPhase())
    state.then(*_STEPS[phase](state, seat))


class BeginRound(Auto[State], frozen=True):
    def run(self, state: State) -> None:
        state.emit("C1.2", events.RoundBegun, state.round)
        play_phase(state, Phase.SETTING, 0)


class NextPhase(Auto[State], frozen=True):
    def run(self, state: State) -> None:
        phase, last_round = _NEXT[state.phase], state.round == state.config.rounds
        if phase == Phase.CLOSING and not last_round:
            state.round += 1
            state.then(*map(Restock, Pile), BeginRound())
        elif phase == Phase.CLEANUP and last_round and not state.config.summary:  # C18.4
            play_phase(state, Phase.CLOSING, state.watch)
        else:
            play_phase(state, phase, state.watch)
