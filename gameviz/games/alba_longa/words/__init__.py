"""Alba Longa in words."""

from collections.abc import Sequence

from gameviz.engine import Move, Outlook, Picker, Words
from gameviz.games.alba_longa.state import State
from gameviz.games.alba_longa.words import choices, prompts
from gameviz.games.alba_longa.words.narration import told
from gameviz.games.alba_longa.words.outlook import outlook


class AlbaLongaWords(Words[State]):
    narration = told

    def status(self, state: State) -> str:
        return prompts.status(state)

    def prompt(self, state: State) -> str:
        return prompts.prompt(state)

    def label(self, state: State, move: Move) -> str:
        return choices.label(state, move)

    def detail(self, state: State, move: Move) -> str:
        return choices.detail(state, move)

    def picker(self, state: State) -> Picker | None:
        return prompts.picker(state)

    def outlook(self, state: State) -> Sequence[Outlook]:
        return outlook(state)
