"""The viewer's Record tab: entering a real game, and putting its record right."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from enum import StrEnum, auto
from functools import partial
from typing import TYPE_CHECKING

from markupsafe import Markup

from gameviz.engine.errors import GamevizError, IllegalMove
from gameviz.engine.moves import Correction, Move
from gameviz.engine.words import count
from gameviz.live.commands import Amend, Amendment
from gameviz.live.cursor import folded_run, unfolded
from gameviz.record import editing
from gameviz.record.completion import deal_at, table_in_play
from gameviz.record.components.cards import card_tables, with_names
from gameviz.record.editing import Conflict
from gameviz.record.node import Node
from gameviz.ui.markup import NOTHING, render
from gameviz.ui.page import Request
from gameviz.ui.pages.recorder.component_editor import ComponentEditor
from gameviz.ui.pages.recorder.editor import Editor
from gameviz.ui.pages.recorder.typed import INPUT, Typed
from gameviz.ui.pages.viewer.panel import Panel

if TYPE_CHECKING:
    from gameviz.ui.pages.viewer.page import ViewerPage


class Mode(StrEnum):
    """What a new move does to the one that is recorded here already."""

    REPLACE = auto()
    INSERT = auto()
    BRANCH = auto()


class Sheet(StrEnum):
    """What the tab shows."""

    MOVES = auto()
    CORRECTION = auto()
    COMPONENTS = auto()


@dataclass
class Paused:
    """What to take up again once the components are changed: a refused move, or half a deal."""

    number: int = 0
    cards: Sequence[str] = ()
    at_conflict: bool = False
    move: str = ""


class RecordPanel(Panel):
    name = "record"
    label = "Record"

    def __init__(self, viewer: ViewerPage) -> None:
        super().__init__(viewer)
        editor = Editor()
        self.typed = Typed(viewer)
        self.own = ComponentEditor(viewer, editor, self._components_saved)
        viewer.parts += [editor, self.typed, self.own]
        if self.offered() and not self.view.automatic_luck:
            viewer.section = "record"
        self.sheet = Sheet.MOVES
        # The mode that the user has chosen at a node, and the child that it applies to.
        self._chosen: tuple[Node, Mode, Node | None] | None = None
        self._paused = Paused()
        self._conflict: tuple[object, Conflict | None] = (None, None)

    def offered(self) -> bool:
        return self.window.seating is None

    @property
    def node(self) -> Node:
        """A record is changed with every secret in view."""
        if not self.offered():
            raise GamevizError("A game cannot be corrected while it is being played.")
        return self.view.unfiltered()

    # What is being done

    def _recording(self) -> bool:
        """With another tab open, only the end of a game from a table is recorded to."""
        at_end = self.window.at_end and not self.view.automatic_luck
        return self.offered() and not self.view.filtered and (self.is_open or at_end)

    def _intent(self) -> tuple[Mode, Node | None]:
        node = self.node
        if self._chosen and self._chosen[0] is node:
            _, mode, child = self._chosen
            if child is None or child in node.children:
                return mode, child
        child = node.children[0] if node.children else None
        conflict = None if child else editing.conflict_at(node)
        out_of_turn = conflict is not None and conflict.seat != node.actor
        return Mode.INSERT if out_of_turn else Mode.REPLACE, child

    def _first_conflict(self) -> Conflict | None:
        replay = self.node.replay
        if self._conflict[0] != (key := (replay, replay.version)):
            self._conflict = key, editing.first_conflict(replay)
        return editing.conflict_at(self.node) or self._conflict[1]

    def _amend(self, how: Amendment, node: Node, request: Request, move: Move | str = "") -> Node:
        """Returns where the change stands. The action has been found fresh, so it is no repeat."""
        return self.window.send(Amend(how, move), request, self.window.id_of(node)) or self.node

    def takes(self, move: Move, request: Request) -> bool:
        if not self._recording():
            return False
        node, (mode, child) = self.node, self._intent()
        if isinstance(move, Correction):
            self._correct(node, move, request)
        elif child is None and not node.unplayed:
            self.window.go(self._amend(Amendment.ENTER, node, request, move).line()[-1])
        elif mode is Mode.BRANCH or (mode is Mode.REPLACE and child and child.move == move):
            return False
        elif mode is Mode.INSERT:
            how = Amendment.INSERT if child else Amendment.ENTER
            new = self._amend(how, child or node, request, move)
            self._edited(new, f"Move {new.number} is inserted.")
        else:
            how = Amendment.REPLACE if child else Amendment.REPLACE_CONFLICT
            new = self._amend(how, child or node, request, move)
            self._edited(new, f"Move {new.number} is replaced.")
        return True

    def _edited(self, node: Node, what: str) -> None:
        """Go to the end of the line, which is where any conflict is."""
        self.window.go(end := node.line()[-1])
        self._chosen, later = None, end.number - node.number
        if end.unplayed:
            what += f" Move {end.number + 1} no longer fits."
            self.viewer.side, self.sheet = self.name, Sheet.MOVES
        elif later:
            what += f" The {count(later, 'later move')} still {'fit' if later > 1 else 'fits'}."
        self.viewer.tab.notify(what, undo="branch.undo", arg=self.window.undo_token)

    def _correct(self, node: Node, move: Move | str, request: Request) -> None:
        waited = bool(node.unplayed)
        new = self._amend(Amendment.ENTER, node, request, move)
        self.sheet = Sheet.MOVES
        self.window.go(unfolded(new))
        if waited or new.line()[-1].unplayed:
            self._edited(new, "The correction is made.")

    # Showing

    def tools(self) -> Markup:
        if not self._recording() or self.view.scene_number is not None:
            return NOTHING
        node, (mode, child) = self.node, self._intent()
        refusals = self.viewer.entry.refusals
        return render(
            "pages/recorder/tools.html",
            names=self.view.names,
            not_noted=editing.not_noted(node),
            offer=self._offer(refusals[0]) if refusals else None,
            node=node,
            child=child,
            mode=mode,
            closed=not self.is_open or self.viewer.hides_side,
            deal=deal_at(node),
        )

    def _offer(self, error: IllegalMove) -> tuple[str, str] | None:
        words = self.own.offer(error.rests_on) if error.rests_on else ""
        return (words, str(error.rests_on)) if words else None

    def body(self) -> Markup:
        view = self.view
        if view.filtered:
            return render("pages/recorder/filtered.html")
        conflict = self._first_conflict()
        return render(
            "pages/recorder/panel.html",
            sheet=self.sheet,
            view=view,
            node=self.node,
            own=self.own,
            typed=self.typed,
            conflict=conflict,
            named=partial(with_names, view.game, view.setup.values),
            offer=self._offer(conflict.error) if conflict else None,
            last=folded_run(self.node)[0],
            goods={"points": view.game.score_unit, **view.game.goods},
            has_cards=bool(card_tables(view.game)),
            source=self.viewer.source,
        )

    # Actions

    def do_mode(self, request: Request) -> None:
        if request.arg in list(Mode):
            self._chosen = self.node, Mode(request.arg), self._intent()[1]

    def do_change(self, request: Request) -> None:
        """Go to just before the move in view, to replace it or to insert one."""
        last = folded_run(self.node)[0]
        if last.parent is not None and request.arg in list(Mode):
            self.window.go(last.parent)
            self._chosen = last.parent, Mode(request.arg), last

    def do_remove(self, request: Request) -> None:
        if not self.window.is_fresh(request):
            return
        last = folded_run(self.node)[0]
        self._edited(
            self._amend(Amendment.REMOVE, last, request), f"Move {last.number} is removed."
        )

    def do_to_conflict(self, request: Request) -> None:
        if conflict := self._first_conflict():
            self.window.go(conflict.node)
            # Beside a line that plays on, it is the waiting branch that is to be changed.
            self._chosen = (conflict.node, Mode.REPLACE, None) if conflict.node.children else None

    def do_remove_conflict(self, request: Request) -> None:
        if not self.window.is_fresh(request):
            return
        node = self._amend(Amendment.REMOVE_CONFLICT, self.node, request)
        self._edited(node, "That move is removed.")

    def do_discard(self, request: Request) -> None:
        if not self.window.is_fresh(request):
            return
        node = self._amend(Amendment.DISCARD_WAITING, self.node, request)
        self._edited(node, "The waiting moves are discarded.")

    def do_sheet(self, request: Request) -> None:
        if request.arg in list(Sheet):
            self.sheet, node = Sheet(request.arg), self.node
            self._paused = Paused(node.number, self.typed.cards, bool(node.unplayed))
            if self.sheet is Sheet.COMPONENTS:
                self.own.open("")

    def do_correct(self, request: Request) -> None:
        """After the end it goes in before the last decision, so that the scoring counts it."""
        if not self.window.is_fresh(request):
            return
        here, fields = self.node, request.fields
        node = next((n for n in reversed(here.path()) if isinstance(n.actor, int)), None)
        if here.actor is not None and (node or here.replay.start_position):
            node = here
        if node is None:
            raise GamevizError("A correction can be made once the setup has been entered.")
        if not (amount := request.number("amount")):
            raise GamevizError("Say how many: a correction of 0 changes nothing.")
        amount *= -1 if fields.get("way") == "loses" else 1
        move = Correction(request.number("seat"), fields.get("good", ""), amount)
        self._correct(node, move, request)
        if node is not here:
            self._edited(self.node, f"The correction is made before move {node.number + 2}.")

    def do_add_card(self, request: Request) -> None:
        tables = card_tables(self.view.game)
        if table := table_in_play(self.node) or next(iter(tables), None):
            self.do_sheet(Request(Sheet.COMPONENTS))
            self.own.add(table, request.arg[:40])

    def do_rests_on(self, request: Request) -> None:
        """Open the value behind a refusal. The refused move is tried again once it is saved."""
        refusals = self.viewer.entry.refusals
        self.do_sheet(Request(Sheet.COMPONENTS))
        self.viewer.side = self.name
        self.own.open(request.arg)
        if refusals and refusals[0].rests_on == request.arg:
            self._paused.move = self.typed.text or refusals[0].move
        self.viewer.tab.focus(".rec-form input, .rec-form select")

    def _components_saved(self, card: str) -> None:
        self.sheet, node, paused = Sheet.MOVES, self.node, self._paused
        if node.number != paused.number:
            return  # An earlier move no longer fits, or the user has stepped away.
        named = bool(card and self.typed.text)
        self.typed.carry_over(paused.cards)
        self.typed.fill("")
        if paused.move:
            self.viewer.entry.do_play(Request(paused.move))
        elif named and deal_at(node):
            self.typed.choose(card, Request())
        elif named and len(moves := [m for m in node.legal_moves() if card in str(m).split()]) == 1:
            self.typed.choose(str(moves[0]), Request())
        elif paused.at_conflict:
            self.window.go(node.line()[-1])
        self.viewer.tab.focus(INPUT)
