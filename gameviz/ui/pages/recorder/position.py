"""Setting up a position in a form, beside its picture and its score."""

from __future__ import annotations

import json
import re
from collections.abc import Mapping
from contextlib import suppress
from dataclasses import replace
from typing import Any

from markupsafe import Markup

from gameviz.engine.errors import GamevizError, PositionError
from gameviz.engine.moves import UNKNOWN
from gameviz.engine.rulebook import Rule
from gameviz.engine.seats import SPECTATOR
from gameviz.engine.words import plain
from gameviz.live.commands import SetPosition
from gameviz.live.cursor import Cursor
from gameviz.live.match import Match
from gameviz.live.window import Window
from gameviz.live.workspace import Document
from gameviz.record.components.cards import with_names
from gameviz.record.components.forms import Form, Kind, form_of
from gameviz.record.replay import Replay
from gameviz.ui.markup import render
from gameviz.ui.page import Page, Request
from gameviz.ui.pages.recorder.editor import Editor
from gameviz.ui.pages.recorder.fields import Naming
from gameviz.ui.panes.board import Board
from gameviz.ui.panes.entry import Entry
from gameviz.ui.panes.scores import Scores
from gameviz.ui.tab import Tab

TO_MOVE = Form(Kind.NUMBER, "To move", seat=True)


class PositionPage(Page):
    """A position that adds up is saved as a game without moves. `move` copies one from a game."""

    section = "record"
    title = "Set up a position · gameviz"

    def __init__(self, tab: Tab, query: Mapping[str, str], draft: Document | None = None) -> None:
        super().__init__(tab)
        self.match = tab.site.matches.adopt(draft) if draft else _match(tab, query)
        self.window = Window(Cursor(self.match.replay.root), self.match)
        self.fault = ""
        self.editor = Editor(self._changed)
        self._load()
        entry = Entry(self.window, lambda move, request: None, tab.device)
        entry.allowed = lambda: False
        self.scores = Scores(self.window)
        self.parts = [self.editor, entry, Board(self.window, entry), self.scores]
        self.window.on_change = tab.refresh

    def _load(self) -> None:
        replay = self.match.replay
        form = form_of(replay.game.position_type)
        form = replace(form, fields={"to_move": TO_MOVE, **form.fields} | {"to_move": TO_MOVE})
        unknowns = json.dumps(UNKNOWN) in json.dumps(replay.root.position(SPECTATOR))
        naming = Naming(replay.players, replay.setup.values, unknowns)
        self._loaded, self.fault = replay.start_position, ""
        self._to_move = (replay.start_position or {}).get("to_move")
        self.editor.load(naming, form, replay.start_position)

    def update(self) -> None:
        """The form follows what another tab has entered."""
        self.match.catch_up()
        self.unsaved = bool(self.match.unsaved)
        if self.match.replay.start_position != self._loaded:
            self._load()

    def close(self) -> None:
        self.window.close()

    def query(self) -> Mapping[str, object] | None:
        saved = self.match.source.startswith("saved:")
        return {"page": "position", "replay": self.match.source} if saved else None

    def rules(self) -> Mapping[str, Rule]:
        return self.window.view.rules

    def regions(self) -> dict[str, Markup]:
        view = self.window.view
        main = render(
            "pages/recorder/position.html",
            game=view.game,
            fault=self.fault,
            drawing=view.drawing,
        )
        return {"main": main, "form": self.editor.html()}

    def _changed(self) -> None:
        base, position = self.match.replay, self.editor.value
        chosen, self._to_move = position["to_move"] != self._to_move, position["to_move"]
        try:
            base.blank_copy(position=position)
        except PositionError as error:
            # Whose turn it is may follow from what was changed.
            seats = () if chosen else range(len(base.players))
            fitting = (seat for seat in seats if _restores(base, position | {"to_move": seat}))
            if (seat := next(fitting, None)) is None:
                self.fault = self._in_words(str(error))
                return
            self._to_move = self.editor.root.value["to_move"] = seat
        self.window.send(SetPosition(self.editor.value), at=self.window.id_of(base.root))
        self.fault, self._loaded = "", self.match.replay.start_position
        if self.match.unsaved:
            self.tab.notify(self.match.unsaved, error=True)

    def _in_words(self, fault: str) -> str:
        """With the form's titles for keys, and names for seat numbers and card ids."""
        if located := re.fullmatch(r"In the position, at (\S+): (.*)", fault):
            return f"{self.editor.titled(located[1])}: {located[2]}"
        replay = self.match.replay
        fault = with_names(replay.game, replay.setup.values, fault)
        return plain(re.sub(r"\b[Ss]eat ([0-9])\b", r"@\1", fault), replay.players)

    def do_record(self, request: Request) -> None:
        if self.fault:
            raise GamevizError(self.fault)
        source = self.match.source
        if not source.startswith("saved:"):
            source = f"saved:{self.tab.visitor.workspace.keep(self.match.replay).key}"
        self.tab.go(replay=source, side="record")

    def do_close(self, request: Request) -> None:
        self.tab.do_close(request)
        self.scores.do_close(request)


def opening_position(replay: Replay) -> dict[str, Any]:
    """A first turn for the user to change. Of its sample setup, only what is needed stays."""
    node = replay.blank_copy(luck="auto", seed=0).root.settle()
    while not (node.starts_turn and _restores(replay, position := node.position(SPECTATOR))):
        if node.step is None:
            raise PositionError(f"{replay.game.title} cannot start from a position.")
        node = node.play(node.step.sample(node.state, node.replay.rng))
    for name, form in form_of(replay.game.position_type).fields.items():
        listed = form.kind is Kind.LIST and not form.per_seat
        spare = not form.required and (form.advanced or form.nullable or listed)
        spare |= form.advanced and form.kind is Kind.RECORD
        if spare and _restores(replay, bare := position | {name: form.blank()}):
            position = bare
    return position


def _restores(replay: Replay, position: Mapping[str, Any]) -> bool:
    with suppress(PositionError):
        replay.blank_copy(position=position)
        return True
    return False


def _match(tab: Tab, query: Mapping[str, str]) -> Match:
    """A saved position is opened to be changed. A game with moves is left as it is."""
    workspace, matches = tab.visitor.workspace, tab.site.matches
    match = matches.open(workspace, query.get("replay", ""))
    replay = match.replay
    played = replay.root.children or replay.root.unplayed
    if replay.start_position is not None and not played and "move" not in query:
        return match
    node = replay.at(query.get("move", "0"))
    turns = (n.position() for n in reversed(node.path()) if n.starts_turn)
    position = next((turn for turn in turns if _restores(replay, turn)), replay.start_position)
    position = position or opening_position(replay)
    copy = replay.blank_copy(position=position, luck="manual", bots=None, title="")
    return matches.adopt(workspace.draft(copy))
