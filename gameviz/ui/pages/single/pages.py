"""A page for each pane. They share nothing but the cursor behind their windows."""

from __future__ import annotations

from collections.abc import Mapping
from typing import ClassVar

from markupsafe import Markup

from gameviz.engine.rulebook import Rule
from gameviz.live.window import Window
from gameviz.ui.markup import NOTHING, render
from gameviz.ui.page import Key, Page, Request
from gameviz.ui.pages.viewer.branches import Branches
from gameviz.ui.panes import stepper
from gameviz.ui.panes.board import Board, described
from gameviz.ui.panes.entry import Entry
from gameviz.ui.panes.moves import Moves
from gameviz.ui.panes.narration import Narration
from gameviz.ui.panes.scores import Scores
from gameviz.ui.panes.timeline import LABEL, Timeline
from gameviz.ui.stills import positions
from gameviz.ui.stills.parts import chart_image
from gameviz.ui.tab import Tab


class SinglePage(Page):
    """Each can step, by the keys and by whatever in it names a move."""

    # The root's `data-pane`, which also picks its layout in panes.html.
    pane: ClassVar[str]

    def __init__(self, tab: Tab, window: Window) -> None:
        super().__init__(tab)
        self.window = window
        self.parts = [stepper.Stepper(window)]
        self._main = render("pages/single/panes.html", pane=self.pane)
        window.on_change = tab.refresh

    def still(self) -> Markup:
        """What stands for the pane where it cannot run."""
        raise NotImplementedError

    def close(self) -> None:
        self.window.close()

    def regions(self) -> dict[str, Markup]:
        return {"main": self._main}

    def attributes(self) -> Mapping[str, object]:
        view = self.window.view
        return {
            "pane": self.pane,
            "step": view.here.number,
            "at": self.window.stamp,
            "current": view.last.id,
            "line": "main" if view.here.on_main_line else "branch",
        }

    def keys(self) -> Mapping[str, Key]:
        return stepper.KEYS

    def rules(self) -> Mapping[str, Rule]:
        return self.window.view.rules


class BoardPage(SinglePage):
    """The decision shows under the board only while a move is being made."""

    pane = "board"

    def __init__(self, tab: Tab, window: Window) -> None:
        super().__init__(tab, window)
        self.entry = entry = Entry(window, window.play, tab.device)
        entry.accepts, entry.invites = window.is_fresh, lambda: not window.view.goes_on
        self.parts += [entry, Board(window, entry), Branches(tab, window)]

    def still(self) -> Markup:
        return positions.board(self.window.view)

    def regions(self) -> dict[str, Markup]:
        deciding = self.entry.reaching or self.entry.refusals
        slot = Markup('<div class="decision-body" data-region="decision"></div>')
        return super().regions() | {"deciding": slot if deciding else NOTHING}

    def keys(self) -> Mapping[str, Key]:
        return {
            **stepper.KEYS,
            "m": Key("list_moves", "", "List the legal moves"),
            "d": Key("describe", "", "Describe the board in words"),
        }

    def do_list_moves(self, request: Request) -> None:
        self.entry.reach()
        self.entry.do_list(Request("all"))

    def do_describe(self, request: Request) -> None:
        self.tab.dialog = described(self.window.view)

    def do_close(self, request: Request) -> None:
        self.tab.do_close(request)
        self.entry.do_close(request)


class ScoresPage(SinglePage):
    pane = "scores"

    def __init__(self, tab: Tab, window: Window) -> None:
        super().__init__(tab, window)
        self.parts.append(Scores(window))

    def still(self) -> Markup:
        return positions.scores(self.window.view)


class TimelinePage(SinglePage):
    pane = "timeline"

    def __init__(self, tab: Tab, window: Window) -> None:
        super().__init__(tab, window)
        self.timeline = Timeline(window)
        self.parts.append(self.timeline)

    def still(self) -> Markup:
        view = self.window.view
        return chart_image(self.timeline.chart(), view.names, LABEL, view.here.number)


class StepperPage(SinglePage):
    pane = "stepper"

    def still(self) -> Markup:
        return positions.counter(self.window.view)


class MovesPage(SinglePage):
    pane = "moves"

    def __init__(self, tab: Tab, window: Window) -> None:
        super().__init__(tab, window)
        self.parts.append(Moves(window))

    def still(self) -> Markup:
        return positions.last_moves(self.window.view)


class NarrationPage(SinglePage):
    pane = "narration"

    def __init__(self, tab: Tab, window: Window) -> None:
        super().__init__(tab, window)
        self.parts.append(Narration(window))

    def still(self) -> Markup:
        return positions.narration(self.window.view)
