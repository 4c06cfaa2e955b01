"""All that the game says in words."""

from collections.abc import Sequence

from gameviz.engine import Move, Outlook, Picker, Words
from gameviz.games.krakow.state import State
from gameviz.games.krakow.words import choices
from gameviz.games.krakow.words.narration import told
from gameviz.games.krakow.words.outlook import outlook


class KrakowWords(Words[State]):
    narration = told

    def status(self, state: State) -> str:
        return choices.status(state)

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
