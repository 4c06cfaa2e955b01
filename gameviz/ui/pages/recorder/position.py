"""Setting up a position, or scoring a finished game: by taps on the board, and a sheet a player."""

from __future__ import annotations

import json
import re
from collections.abc import Mapping
from contextlib import suppress
from copy import deepcopy
from dataclasses import replace
from functools import partial
from typing import Any

from markupsafe import Markup

from gameviz.analysis.report import scored_report
from gameviz.engine import flow
from gameviz.engine.errors import GamevizError, PositionError
from gameviz.engine.moves import UNKNOWN
from gameviz.engine.rulebook import Rule
from gameviz.engine.seats import SPECTATOR
from gameviz.engine.tabletop import Piece, Tabletop, Tie
from gameviz.engine.words import plain
from gameviz.live.commands import SetPosition
from gameviz.live.cursor import Cursor
from gameviz.live.match import Match
from gameviz.live.window import Window
from gameviz.live.workspace import Workspace
from gameviz.record.components.cards import with_names
from gameviz.record.components.forms import Form, Kind, form_of
from gameviz.record.disk import cause_of
from gameviz.record.replay import Replay
from gameviz.record.scored import keep_result
from gameviz.record.scoring import result_if_scored
from gameviz.ui.markup import render
from gameviz.ui.page import Page, Request
from gameviz.ui.pages.recorder.editor import Editor
from gameviz.ui.pages.recorder.fields import Naming
from gameviz.ui.pages.recorder.sheets import Entered, Placing, answer_to, questions, tie_key
from gameviz.ui.pages.recorder.unfinished import Unfinished, storable
from gameviz.ui.pages.viewer.downloads import Downloads
from gameviz.ui.panes.board import Board
from gameviz.ui.panes.scores import Scores
from gameviz.ui.tab import Tab

TO_MOVE = Form(Kind.NUMBER, "To move", seat=True)


class PositionPage(Page):
    """A position that adds up is saved as a game without moves. `move` copies one from a game.

    `seat` is the player whose pieces and sheet are at hand, or None for the table's.
    """

    section = "record"

    def __init__(self, tab: Tab, match: Match, query: Mapping[str, str]) -> None:
        super().__init__(tab)
        self.editor = Editor(self._edited)
        # The entries as they were before each change.
        self._earlier: list[Entered] = []
        self._attach(_position_in(tab, match, query))
        self._load()
        guided = bool(self.tabletop.sheet(0))
        self.seat: int | None = 0 if guided else None
        self._held, self._all_values = "", not guided
        self.title = f"{self._heading} · gameviz"
        self._opens_report = "report" in query

    def _attach(self, match: Match) -> None:
        self.match = match
        self.window = Window(Cursor(match.replay.root), match)
        placing = Placing(self.window, self.tab.device, self._piece, self._put)
        board, self.scores = Board(self.window, placing), Scores(self.window)
        board.mentioned = placing.targets
        self.downloads = Downloads(self.tab, self.window)
        self.parts = [self.editor, placing, board, self.scores, self.downloads]
        self.window.on_change = self.tab.refresh
        self._file = _file(self.tab.visitor.workspace, match.source)

    def _load(self) -> None:
        replay, stored = self.match.replay, self._file.read()
        self._loaded = start = replay.start_position or {}
        if stored and stored.saved == start:
            self.entered = stored
        else:
            self.entered = Entered(deepcopy(start), start, bool(stored and stored.finished))
            # A position that comes from a game has its ties settled.
            self.entered.orders = {tie_key(tie): [*tie.seats] for tie in self.tabletop.ties()}
        form = form_of(replay.game.position_type)
        form = replace(form, fields={"to_move": TO_MOVE, **form.fields} | {"to_move": TO_MOVE})
        unknowns = json.dumps(UNKNOWN) in json.dumps(replay.root.position(SPECTATOR))
        naming = Naming(replay.players, replay.setup.values, unknowns)
        self.editor.load(naming, form, self.entered.position)
        self._earlier = []
        self._check(follow_turn=False)

    def update(self) -> None:
        """The page follows what another tab has entered."""
        if self._opens_report:  # Not earlier, since a new page closes any dialog.
            self._opens_report = False
            self.do_report(Request())
        self.match.catch_up()
        self.unsaved = bool(self.match.unsaved)
        if self.match.replay.start_position != self._loaded or self._file.changed_elsewhere():
            self._load()

    def close(self) -> None:
        self.window.close()

    def query(self) -> Mapping[str, object] | None:
        saved = self.match.source.startswith("saved:")
        return {"page": "position", "replay": self.match.source} if saved else None

    def rules(self) -> Mapping[str, Rule]:
        return self.window.view.rules

    # What is at hand

    @property
    def tabletop(self) -> Tabletop[Any]:
        replay, entered = self.match.replay, self.entered
        return replay.game.tabletop(replay.root.state, entered.position, entered.finished)

    @property
    def _heading(self) -> str:
        return "Score a finished game" if self.entered.finished else "Set up a position"

    def _piece(self) -> Piece | None:
        pieces = self.tabletop.pieces(self.seat)
        return next(
            (piece for piece in pieces if piece.label == self._held), next(iter(pieces), None)
        )

    def _ties(self) -> list[tuple[Tie, list[int]]]:
        """Each with the seats that have been named for it."""
        ties = [] if self.fault else self.tabletop.ties()
        return [(tie, self.entered.orders.get(tie_key(tie), [])) for tie in ties]

    def _obstacle(self) -> str:
        """The first reason why the score does not stand yet, if there is any."""
        unsettled = [tie.question for tie, named in self._ties() if len(named) < tie.places]
        return self.fault or next(iter([*self.tabletop.missing(), *unsettled]), "")

    @property
    def _decided(self) -> bool:
        return self.entered.finished and not self._obstacle() and any(self.match.replay.root.score)

    def regions(self) -> dict[str, Markup]:
        view, tabletop, waits = self.window.view, self.tabletop, bool(self._obstacle())
        main = render(
            "pages/recorder/position.html",
            heading=self._heading,
            view=view,
            named=partial(plain, names=view.names),
            entered=self.entered,
            seat=self.seat,
            has_board=not self.entered.finished or bool(tabletop.pieces(0)),
            has_table=not self.entered.finished or bool(tabletop.sheet(None)),
            pieces=tabletop.pieces(self.seat),
            held=self._piece(),
            questions=questions(tabletop, self.seat),
            spell=json.dumps,
            all_values=self._all_values,
            fault=self.fault,
            missing=tabletop.missing()[:1],
            ties=self._ties(),
            waits=waits,
            winners=flow.winners_if_scored(view.game, view.state) if self._decided else None,
            may_undo=bool(self._earlier),
        )
        shown = self._all_values and self.seat is None
        return {"main": main} | ({"form": self.editor.html()} if shown else {})

    # Changing it

    def _check(self, follow_turn: bool) -> dict[str, Any] | None:
        """Set `fault`. Returns the position as it would be saved, if it adds up."""
        base, entered = self.match.replay, self.entered
        self.fault = next((reason for _, reason in entered.refused.values()), "")
        position = self.tabletop.completed()
        try:
            return base.blank_copy(position=position).start_position
        except PositionError as error:
            # Whose turn it is may follow from what was changed.
            for seat in range(len(base.players)) if follow_turn else ():
                if _restores(base, moved := position | {"to_move": seat}):
                    entered.position["to_move"] = seat
                    return base.blank_copy(position=moved).start_position
            self.fault = self.fault or self._in_words(str(error))
        return None

    def _changed(self, before: Entered) -> None:
        entered, workspace = self.entered, self.tab.visitor.workspace
        position = self._check(entered.position["to_move"] == before.position["to_move"])
        self.editor.show(entered.position)
        self._earlier.append(before)
        if not self.fault:
            tied = set(map(tie_key, self.tabletop.ties()))
            entered.orders = {key: seats for key, seats in entered.orders.items() if key in tied}
        if not self.match.source.startswith("saved:"):
            kept = self.tab.site.matches.adopt(workspace.keep(self.match.replay))
            self.window.close()
            self._attach(kept)
        entered.saved = position or self._loaded
        try:
            # This comes first, since other tabs read it as soon as they hear of the position.
            self._file.write(entered)
        finally:
            if entered.saved != self._loaded:
                at = self.window.id_of(self.match.replay.root)
                self.window.send(SetPosition(entered.saved), at=at)
                self._loaded = self.match.replay.start_position or {}
        if self.match.unsaved:
            self.tab.notify(self.match.unsaved, error=True)
        else:
            self._keep_result()

    def _keep_result(self) -> None:
        counts, key = self.entered.counted and self._decided, self.match.source.partition(":")[2]
        result = result_if_scored(self.match.replay.root) if counts else None
        try:
            keep_result(self.tab.visitor.workspace.store, key, result)
        except OSError as error:
            raise GamevizError(f"The result could not be saved: {cause_of(error)}.") from None

    def _in_words(self, fault: str) -> str:
        """With the form's titles for keys, and names for seat numbers and card ids."""
        if located := re.fullmatch(r"In the position, at (\S+): (.*)", fault):
            return f"{self.editor.titled(located[1])}: {located[2]}"
        replay = self.match.replay
        fault = with_names(replay.game, replay.setup.values, fault)
        return plain(re.sub(r"\b[Ss]eat ([0-9])\b", r"@\1", fault), replay.players)

    def _edited(self) -> None:
        before = deepcopy(self.entered)
        self.entered.position = self.editor.value
        self._changed(before)

    def _put(self, spot: str) -> None:
        """A piece that would spoil a good position is refused, so the picture stays true."""
        before, was_good = deepcopy(self.entered), not self.fault
        if (piece := self._piece()) is None or spot not in piece.spots:
            hint = piece.hint if piece else "Choose a player first."
            raise GamevizError(f"Nothing was changed. {hint}")
        try:
            piece.put(spot)
            if was_good and self._check(follow_turn=True) is None:
                raise PositionError(self.fault)
        except PositionError as error:
            self.entered = before
            self._check(follow_turn=False)
            raise GamevizError(f"Nothing was changed. {error}") from None
        self._changed(before)

    def _seat(self, text: str) -> int | None:
        return {str(seat): seat for seat in range(len(self.match.replay.players))}.get(text)

    def do_seat(self, request: Request) -> None:
        """A player comes with their first piece in the hand."""
        self.seat, self._held = self._seat(request.arg), ""

    def do_hold(self, request: Request) -> None:
        self._held = request.arg

    def do_all_values(self, request: Request) -> None:
        self.seat, self._all_values = None, not self._all_values

    def do_answer(self, request: Request) -> None:
        """A field sends its text. A button has it in its argument, after the question's key."""
        key, _, pressed = request.arg.partition("=")
        seat, before = self._seat(key.partition("/")[0]), deepcopy(self.entered)
        if (question := questions(self.tabletop, seat).get(key)) is None:
            return
        text = storable(pressed or request.fields.get(key, "")[:100])
        try:
            question.write(answer_to(question, text))
            self.entered.refused.pop(key, None)
        except ValueError as error:
            whose = "Table" if seat is None else self.match.replay.players[seat]
            self.entered.refused[key] = text, f"{whose} · {question.label}: {error}"
        self._changed(before)

    def do_rank(self, request: Request) -> None:
        """Name the next seat of a tie. Without a seat, its order is asked for again."""
        number, _, seat = request.arg.partition("/")
        before, chosen = deepcopy(self.entered), self._seat(seat)
        for index, (tie, named) in enumerate(self._ties()):
            if str(index) == number and chosen in (None, *tie.seats) and chosen not in named:
                named = [] if chosen is None else [*named, chosen]
                self.entered.orders[tie_key(tie)] = named
                tie.settle([*named, *(other for other in tie.seats if other not in named)])
                self._changed(before)

    def do_undo(self, request: Request) -> None:
        if self._earlier:
            self.entered = self._earlier.pop()
            self._changed(self.entered)
            self._earlier.pop()

    def do_count(self, request: Request) -> None:
        before = deepcopy(self.entered)
        self.entered.counted = request.arg == "on"
        self._changed(before)

    def do_report(self, request: Request) -> None:
        if self._decided:
            report = scored_report(self.match.replay.root)
            self.downloads.show_report(None, report)

    def do_record(self, request: Request) -> None:
        if obstacle := self._obstacle():
            raise GamevizError(obstacle)
        source = self.match.source
        if not source.startswith("saved:"):
            source = f"saved:{self.tab.visitor.workspace.keep(self.match.replay).key}"
        self.tab.go(replay=source, side="record")

    def do_close(self, request: Request) -> None:
        self.tab.do_close(request)
        self.scores.do_close(request)


def keep_position(workspace: Workspace, replay: Replay, finished: bool) -> str:
    """Save a position for these players to change, and return its name in an address."""
    first = replay.blank_copy(position=opening_position(replay))
    tabletop = replay.game.tabletop(
        first.root.state, deepcopy(first.start_position or {}), finished
    )
    if finished:
        tabletop.finish()
    start = replay.blank_copy(position=tabletop.completed())
    source = f"saved:{workspace.keep(start).key}"
    _file(workspace, source).write(Entered(tabletop.position, start.start_position or {}, finished))
    return source


def _file(workspace: Workspace, source: str) -> Unfinished[Entered]:
    return Unfinished(workspace.store, f"position-{source.removeprefix('saved:')}", Entered)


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


def _position_in(tab: Tab, match: Match, query: Mapping[str, str]) -> Match:
    """A saved position is opened to be changed. A game with moves is left as it is."""
    replay = match.replay
    played = replay.root.children or replay.root.unplayed
    if replay.start_position is not None and not played and "move" not in query:
        return match
    node = replay.at(query.get("move", "0"))
    turns = (n.position() for n in reversed(node.path()) if n.starts_turn)
    position = next((turn for turn in turns if _restores(replay, turn)), replay.start_position)
    position = position or opening_position(replay)
    copy = replay.blank_copy(position=position, luck="manual", bots=None, title="")
    return tab.site.matches.adopt(tab.visitor.workspace.draft(copy))
