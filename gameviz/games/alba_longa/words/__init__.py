"""Alba Longa in words."""

from collections.abc import Sequence

from gameviz.engine import Move, Outlook, Picker, Words
from gameviz.games.alba_longa.components.terms import Phase
from gameviz.games.alba_longa.state import State
from gameviz.games.alba_longa.words import choices
from gameviz.games.alba_longa.words.narration import told
from gameviz.games.alba_longa.words.outlook import outlook


class AlbaLongaWords(Words[State]):
    narration = told

    def status(self, state: State) -> str:
        year = f"Year {state.year} of {state.config.max_years}"
        if state.phase >= Phase.FEEDING:
            return f"{year} · {'Game over' if state.phase == Phase.OVER else 'Year end'}"
        phase = "End" if state.phase == Phase.HANDOVER else str(state.phase).title()
        return f"{year} · {str(state.season).title()} · {phase}"

    def prompt(self, state: State) -> str:
        return choices.prompt(state)

    def label(self, state: State, move: Move) -> str:
        return choices.label(state, move)

    def detail(self, state: State, move: Move) -> str:
        return choices.detail(state, move)

    def picker(self, state: State) -> Picker | None:
        return choices.picker(state)

    def outlook(self, state: State) -> Sequence[Outlook]:
        return outlook(state)
