"""Setting up a position in a form, beside its picture and its score."""

from __future__ import annotations

import re
from collections.abc import Mapping
from contextlib import suppress
from dataclasses import replace
from typing import Any

from markupsafe import Markup

from gameviz.engine.errors import GamevizError, PositionError
from gameviz.engine.rulebook import Rule
from gameviz.engine.seats import SPECTATOR, Viewpoint
from gameviz.record.forms import Form, Kind, form_of
from gameviz.record.node import Node
from gameviz.record.replay import Replay
from gameviz.record.workspace import Document
from gameviz.ui.markup import render
from gameviz.ui.page import Page, Request
from gameviz.ui.tab import Tab
from gameviz.ui.table.editor import Editor
from gameviz.ui.table.fields import Naming
from gameviz.ui.viewer.board import Board
from gameviz.ui.viewer.entry import Entry
from gameviz.ui.viewer.opening import find_document
from gameviz.ui.viewer.scores import Scores
from gameviz.ui.viewer.sight import Sight

TO_MOVE = Form(Kind.NUMBER, "To move", seat=True)


class PositionPage(Page):
    """A position that adds up is saved as a game without moves. `move` copies one from a game."""

    section = "record"
    title = "Set up a position · gameviz"

    def __init__(self, tab: Tab, query: Mapping[str, str], draft: Document | None = None) -> None:
        super().__init__(tab)
        self.document = draft or _document(tab, query)
        replay = self.document.replay
        self.fault = ""
        self.sight = Sight(replay, replay.root)
        self.editor = Editor(self._changed)
        form = form_of(replay.game.position_type)
        form = replace(form, fields={"to_move": TO_MOVE, **form.fields} | {"to_move": TO_MOVE})
        naming = Naming(replay.players, replay.setup.values, replay.game.has_secrets)
        self.editor.load(naming, form, replay.start_position)
        entry = Entry(self.sight, lambda move: None)
        entry.allowed = lambda: False
        self.board, self.scores = Board(self.sight, entry), Scores(self.sight)
        self.parts = [self.editor, entry, self.board, self.scores]

    def query(self) -> Mapping[str, object] | None:
        key = self.document.key
        return None if key is None else {"page": "position", "replay": f"saved:{key}"}

    def rules(self) -> Mapping[str, Rule]:
        return self.sight.replay.rules

    def regions(self) -> dict[str, Markup]:
        width = self.board.drawing().width
        main = render("table/position.html", game=self.sight.game, fault=self.fault, width=width)
        return {"main": main, "form": self.editor.html()}

    def _changed(self) -> None:
        try:
            replay = self.document.replay.blank_copy(position=self.editor.value)
        except PositionError as error:
            located = re.fullmatch(r"In the position, at (\S+): (.*)", str(error))
            self.fault = (
                f"{self.editor.titled(located[1])}: {located[2]}" if located else str(error)
            )
            return
        self.fault, self.document.replay, self.sight.node = "", replay, replay.root
        if message := self.document.save():
            self.tab.notify(message)

    def do_record(self, request: Request) -> None:
        if self.fault:
            raise GamevizError(self.fault)
        document = self.document
        document.save()
        key = document.key or document.workspace.keep(document.replay).key
        self.tab.go(replay=f"saved:{key}", side="record")

    def do_close(self, request: Request) -> None:
        self.tab.do_close(request)
        self.scores.do_close(request)


def opening_position(replay: Replay) -> dict[str, Any]:
    """A first turn for the user to change: nothing secret is known, and the rest is a sample."""
    node = replay.blank_copy(luck="auto", seed=0).root.settle()
    while node.actor is not None:
        if node.starts_turn and (position := _restorable(node, SPECTATOR)):
            return position
        assert node.step is not None
        node = node.play(node.step.sample(node.state, node.replay.rng))
    raise PositionError(f"{replay.game.title} cannot start from a position.")


def _restorable(node: Node, seat: Viewpoint) -> dict[str, Any] | None:
    """The node's position, if a game can start from it: without bookkeeping, if it can do so."""
    whole, fields = node.position(seat), form_of(node.replay.game.position_type).fields
    spare = {name for name, form in fields.items() if form.advanced and not form.required}
    bare = {name: value for name, value in whole.items() if name not in spare}
    for position in (bare, whole) if seat == SPECTATOR else (whole,):
        with suppress(PositionError):
            node.replay.blank_copy(position=position)
            return position
    return None


def _document(tab: Tab, query: Mapping[str, str]) -> Document:
    """A saved position is opened to be changed. A game with moves is left as it is."""
    document = find_document(tab, query.get("replay", ""))
    replay = document.replay
    played = replay.root.children or replay.root.unplayed
    if replay.start_position is not None and not played and "move" not in query:
        return document
    node = replay.at(query.get("move", "0"))
    turns = (_restorable(n, None) for n in reversed(node.path()) if n.starts_turn)
    position = next(filter(None, turns), None) or replay.start_position or opening_position(replay)
    copy = replay.blank_copy(position=position, luck="manual", bots=None, title="")
    return document.workspace.draft(copy)
