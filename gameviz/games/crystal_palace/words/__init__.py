"""The game's texts."""

from collections.abc import Sequence

from gameviz.engine import Move, Outlook, Picker, Words
from gameviz.games.crystal_palace.components.places import Phase
from gameviz.games.crystal_palace.state import State
from gameviz.games.crystal_palace.words import choices, outlook, prompts
from gameviz.games.crystal_palace.words.narration import told

PHASES = {
    Phase.SETTING: "Setting dice",
    Phase.PLACING: "Placing dice",
    Phase.ACTIONS: "Actions",
    Phase.SALARIES: "Salaries",
    Phase.BUILDING: "Building",
    Phase.INCOME: "Income",
    Phase.CLEANUP: "Clearing up",
    Phase.CLOSING: "Last free actions",
    Phase.SCORING: "Final scoring",
}


class PalaceWords(Words[State]):
    narration = told

    def status(self, state: State) -> str:
        if state.phase == Phase.SETUP:
            return "Setup"
        return (
            f"Round {state.round} of {state.config.rounds} · {state.year} · {PHASES[state.phase]}"
        )

    def prompt(self, state: State) -> str:
        return prompts.prompt(state)

    def label(self, state: State, move: Move) -> str:
        return choices.label(state, move)

    def detail(self, state: State, move: Move) -> str:
        return choices.detail(state, move)

    def picker(self, state: State) -> Picker | None:
        return prompts.picker(state)

    def outlook(self, state: State) -> Sequence[Outlook]:
        return outlook.outlook(state)
