"""Phase 4: salaries and character effects (section 15)."""

from __future__ import annotations

from gameviz.engine import Auto, Step
from gameviz.games.crystal_palace.events import sources
from gameviz.games.crystal_palace.rules.gains import Apply
from gameviz.games.crystal_palace.rules.money import pay
from gameviz.games.crystal_palace.state import State


def steps(state: State, seat: int) -> list[Step[State]]:
    return [PayDay(each) for each in state.turns_from(seat) if state.players[each].characters]


def salary(state: State, seat: int, card: str) -> int:
    """By the character's class and its owner's place at Westminster (C12.2)."""
    parts = state.config.parts
    by_space = parts.westminster.salaries[parts.characters[card].salary]
    return by_space[state.players[seat].westminster]


def payroll(state: State, seat: int) -> int:
    return sum(salary(state, seat, card) for card in state.players[seat].characters)


class PayDay(Auto[State], frozen=True):
    """All salaries as one payment, then the effects in order of hiring (C15.2)."""

    seat: int

    def run(self, state: State) -> None:
        seat, config = self.seat, state.config
        for card in reversed(state.players[seat].characters):
            character = config.parts.characters[card]
            if character.ability:
                source = sources.ability(card, character.name)
                state.agenda.append(Apply(seat, config.effects[character.ability], source))
        pay(state, seat, payroll(state, seat), sources.SALARIES)
