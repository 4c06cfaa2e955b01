"""The viewer's page: it puts the panes and side tabs together round one window."""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from contextlib import AbstractContextManager
from dataclasses import replace
from typing import Any

from markupsafe import Markup

from gameviz.draw.marks import Marks
from gameviz.engine.moves import Move
from gameviz.engine.rulebook import Rule
from gameviz.live.commands import SetDate
from gameviz.live.match import Match
from gameviz.live.window import Window
from gameviz.ui.markup import NOTHING, render
from gameviz.ui.page import Key, Page, Request
from gameviz.ui.pages.viewer import branches
from gameviz.ui.pages.viewer.panel import Panel
from gameviz.ui.pages.viewer.play import Play
from gameviz.ui.panes import stepper
from gameviz.ui.panes.board import Board, described
from gameviz.ui.panes.details import legend
from gameviz.ui.panes.entry import Entry
from gameviz.ui.panes.moves import Moves
from gameviz.ui.panes.narration import Narration
from gameviz.ui.panes.pen import Pen
from gameviz.ui.panes.scores import Scores
from gameviz.ui.panes.timeline import Timeline
from gameviz.ui.tab import Tab

RETRY_SECONDS = 3.0
# The Export menu.
FORMATS = {
    ".jsonl": ("Replay", "To open here again"),
    ".html": ("Web page", "One file that steps through the game offline"),
    ".svg": ("Picture", "This position"),
    ".xlsx": ("Spreadsheet", "The moves, without branches"),
    ".csv": ("Table as text", "The moves, without branches"),
    ".txt": ("Move list", "The moves, without branches"),
}
KEYS = {
    **stepper.KEYS,
    "m": Key("list_moves", "", "List the legal moves; ↑ and ↓ go through them"),
    "n": Key("write_note", "", "Write a note on this move"),
    "d": Key("describe", "", "Describe the board in words"),
    "l": Key("legend", "", "Show the legend"),
    **branches.KEYS,
}


class ViewerPage(Page):
    """`match` is the window's, if the game has an address. `side` names the open side tab."""

    def __init__(
        self,
        tab: Tab,
        window: Window,
        match: Match | None = None,
        side: str = "",
        panels: Sequence[Callable[[ViewerPage], Panel]] = (),
    ) -> None:
        super().__init__(tab)
        self.window, self._match, self.side = window, match, side
        self.title = f"{window.view.game.title} · gameviz"
        self.section = "play" if window.seating else "review"
        self.entry = Entry(window, self.make_move, tab.device)
        self.entry.allowed, self.entry.accepts = lambda: window.may_move, window.is_fresh
        self.entry.invites = lambda: not window.view.goes_on or self.side == "record"
        self.board = Board(window, self.entry)
        self.board.adjust = self._adjust
        self.scores, self.moves = Scores(window), Moves(window)
        self.parts = [
            self.entry,
            self.board,
            Narration(window),
            stepper.Stepper(window),
            Timeline(window),
            self.scores,
            self.moves,
            Pen(window),
            branches.Branches(tab, window),
        ]
        if match and window.seating:
            self.parts.append(Play(tab, window, match, window.seating))
        self.panels = [make(self) for make in panels]
        self.parts += self.panels
        # A phone shows one screen at a time. `_tool` is the side tab that its last one holds.
        self.screen, self._tool = "more" if side not in ("", "record") else "board", side
        self._layout: tuple[object, dict[str, Markup]] = (None, {})
        self._heard = len(match.news) if match else 0
        window.on_change = tab.refresh

    @property
    def source(self) -> str:
        """The game's name in an address. A notebook's game has none."""
        return self._match.source if self._match else ""

    @property
    def hides_side(self) -> bool:
        """Whether a phone shows something else in place of the open side tab."""
        return bool(self.tab.device.column) and self.screen != "more"

    def update(self) -> None:
        if self.side not in ("", self._tool):
            self.screen, self._tool = "more", self.side
        if match := self._match:
            match.catch_up()
            self.unsaved = bool(match.unsaved)
            if news := match.news[self._heard :]:
                self._heard += len(news)
                self.tab.notify_too(" ".join(news))

    def wake_after(self) -> float | None:
        return RETRY_SECONDS if self.unsaved else None

    def close(self) -> None:
        self.window.close()

    def make_move(self, move: Move, request: Request) -> None:
        if not any(panel.takes(move, request) for panel in self.panels):
            self.window.play(move, request)

    def _adjust(self, marks: Marks) -> Marks:
        if ghost := self.window.view.replaced_spot:
            marks = replace(marks, ghost=ghost, tags=dict.fromkeys(ghost, "played"))
        for panel in self.panels:
            marks = panel.adjust(marks)
        return marks

    def regions(self) -> dict[str, Markup]:
        window, view = self.window, self.window.view
        offered = [panel for panel in self.panels if panel.offered()]
        open_panel = next((panel for panel in offered if panel.is_open), None)
        tools = render(
            "pages/viewer/tools.html",
            roll=window.may_roll_again,
            chance=view.may_draw and window.may_move,
            tools=[panel.tools() for panel in offered],
        )
        cause = self._match.unsaved if self._match else ""
        return self._frames(offered, open_panel) | {
            "status": NOTHING + view.game.words.status(view.state),
            **self._phone_regions(),
            "tools": tools,
            "panel": open_panel.body() if open_panel else NOTHING,
            "unsaved": render("pages/viewer/unsaved.html", cause=cause) if cause else NOTHING,
        }

    def _phone_regions(self) -> dict[str, Markup]:
        if not self.tab.device.column:
            return {}
        view, tool = self.window.view, "Record" if self._tool == "record" else ""
        return {
            "seats": render("panes/seats.html", view=view, learner=view.seat),
            "screens": render("pages/viewer/phone_tabs.html", screen=self.screen, tool=tool),
        }

    def _phone_attributes(self) -> dict[str, object]:
        """The dock under the board holds the decision, or else the stepping buttons.

        Those who have just finished a game get its result too.
        """
        window, view = self.window, self.window.view
        playing = window.under_way and window.at_end and view.scene is None
        dock = "playing" if playing else "deciding" if self.entry.reaching else "stepping"
        if window.seating and window.at_end and not window.under_way and view.scene is None:
            dock = "result"
        return {"screen": self.screen, "dock": dock}

    def _frames(self, offered: list[Panel], open_panel: Panel | None) -> dict[str, Markup]:
        """The regions that stepping leaves as they are."""
        view, locked = self.window.view, self.window.guarded
        size = view.drawing.width, view.drawing.height
        key: Any = view.game, view.names, view.seat, locked, offered, open_panel, size
        if self._layout[0] != key:
            main = render("pages/viewer/viewer.html", panels=offered, open=open_panel, size=size)
            header = render(
                "pages/viewer/header.html",
                view=view,
                locked=locked,
                formats=FORMATS,
                has_server=not self.tab.in_browser,
                watch=bool(self.source),
            )
            self._layout = key, {"main": main, "header": header}
        return self._layout[1]

    def query(self) -> Mapping[str, object] | None:
        window, view = self.window, self.window.view
        if not self.source:
            return None
        return {
            "replay": self.source,
            # Play is taken up where it stands by then, not where it stood.
            "move": None if window.under_way and window.at_end else view.address,
            "seat": view.seat,
            "play": 1 if window.seating else None,
            "strict": None if view.aids or window.seating else 1,
            "side": self.side or None,
            # Numbers that are set on the board take long to enter, and so outlast a reload.
            "picked": self.entry.entered_on_board or None,
        }

    def attributes(self) -> Mapping[str, object]:
        view = self.window.view
        return {
            "step": view.here.number,
            "at": self.window.stamp,
            "current": view.last.id,
            "line": "main" if view.here.on_main_line else "branch",
            **(self._phone_attributes() if self.tab.device.column else {}),
        }

    def looking_ahead(self, way: int) -> AbstractContextManager[Callable[[], bool]]:
        """Most side tabs, and half-made moves, change with a step as only `update` knows."""
        window = self.window
        side = any(panel.is_open and not panel.foreseeable for panel in self.panels)
        busy = side or not self.entry.idle or window.view.scene_number is not None
        if busy or (window.under_way and window.at_end):
            return super().looking_ahead(way)
        return window.scouting(way)

    def keys(self) -> Mapping[str, Key]:
        return KEYS

    def rules(self) -> Mapping[str, Rule]:
        return self.window.view.rules

    def do_roll(self, request: Request) -> None:
        """Fresh luck for the chance at hand, or in place of the last roll."""
        window = self.window
        if not window.is_fresh(request):
            return
        if request.arg != "here":
            self.do_set_dice(request)
        if window.view.may_draw:
            self.make_move(window.sample(), request)

    def do_set_dice(self, request: Request) -> None:
        if self.window.may_roll_again:
            self.window.go_before_last()

    def do_seat(self, request: Request) -> None:
        self.window.view_as(request.arg)

    def do_side(self, request: Request) -> None:
        self.side = request.arg
        self.screen = "more" if self.side else "scores"

    def do_screen(self, request: Request) -> None:
        """A recording goes on while the board is shown, and so its tab stays open."""
        offered = [panel.name for panel in self.panels if panel.offered()]
        self.screen = request.arg if request.arg in ("scores", "moves", "more") else "board"
        if self.screen == "more":
            # A player who comes for the menu has not asked for advice.
            if self.window.under_way:
                offered = [name for name in offered if name != "options"]
            self.side = self._tool if self._tool in offered else next(iter(offered), "")
        elif self.screen != "board":
            self.side = ""
        elif self._tool == "record":
            self.side = self._tool

    def do_another(self, request: Request) -> None:
        self.window.go_to_decision()
        self.screen = "board"
        self.entry.reach()
        if not self.tab.device.column:
            self.do_list_moves(request)

    def do_list_moves(self, request: Request) -> None:
        self.entry.do_close(request)
        self.entry.do_list(Request("all"))
        self.tab.focus(".decision .options button, .decision .picker input")

    def do_write_note(self, request: Request) -> None:
        self.side, self.screen = "", "moves"
        self.tab.focus("textarea[name=note]")

    def do_describe(self, request: Request) -> None:
        self.tab.dialog = described(self.window.view)

    def do_legend(self, request: Request) -> None:
        self.tab.dialog = legend(self.window.view)

    def do_watch(self, request: Request) -> None:
        self.tab.go(**{"page": "watch", **(self.query() or {}), "side": None})

    def do_about(self, request: Request) -> None:
        self.tab.dialog = render("pages/viewer/about.html", view=self.window.view)

    def do_date(self, request: Request) -> None:
        self.window.send(SetDate(request.fields.get("date", "")), request)
        self.tab.do_close(request)
        self.tab.notify(
            "The date is saved." if self.window.view.date else "The game has no date now."
        )

    def do_close(self, request: Request) -> None:
        self.tab.do_close(request)
        self.entry.do_close(request)
        self.scores.do_close(request)
