"""Québec in words."""

from collections.abc import Sequence

from gameviz.engine import Move, Outlook, Picker, Words, count
from gameviz.games.quebec.state import State
from gameviz.games.quebec.words import choices, terms
from gameviz.games.quebec.words.narration import told
from gameviz.games.quebec.words.outlook import zone_outlook


class QuebecWords(Words[State]):
    narration = told

    def status(self, state: State) -> str:
        if not state.tiles:
            return "Setup"
        if not state.agenda:
            return "Game over"
        stage = "Scoring" if state.tallies else f"{count(len(state.available), 'tile')} available"
        return f"{terms.century_name(state.century)} of IV · {stage}"

    def prompt(self, state: State) -> str:
        return choices.prompt(state)

    def label(self, state: State, move: Move) -> str:
        return choices.label(state, move)

    def detail(self, state: State, move: Move) -> str:
        return choices.detail(state, move)

    def picker(self, state: State) -> Picker | None:
        return choices.picker(state) if state.agenda else None

    def outlook(self, state: State) -> Sequence[Outlook]:
        return zone_outlook(state)
