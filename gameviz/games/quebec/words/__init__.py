"""Québec in words."""

from collections.abc import Sequence

from gameviz.engine import Move, Outlook, Picker, Words
from gameviz.games.quebec.state import State
from gameviz.games.quebec.words import choices, prompts
from gameviz.games.quebec.words.narration import told
from gameviz.games.quebec.words.outlook import outlook


class QuebecWords(Words[State]):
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
        return prompts.picker(state) if state.agenda else None

    def outlook(self, state: State) -> Sequence[Outlook]:
        return outlook(state)
