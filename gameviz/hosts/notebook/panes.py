"""The panes that users lay out themselves. They know them as `gv.panes`."""

from __future__ import annotations

from contextlib import closing
from typing import Any, ClassVar

import param
from markupsafe import Markup

from gameviz.engine.errors import GamevizError
from gameviz.hosts.notebook.component import Embedded
from gameviz.hosts.notebook.figure import TimelineFigure
from gameviz.live.cursor import Cursor
from gameviz.live.window import Window
from gameviz.record.node import Node
from gameviz.record.replay import Replay
from gameviz.ui.pages.single import pages
from gameviz.ui.tab import Tab

_CURSOR_SETTINGS = ("node", "move", "seat", "scene")


class CursorPane(Embedded):
    """It shows a cursor, or makes its own of a replay or a node.

    `move`, `node`, `seat` and `scene` go to the cursor. All other arguments are Panel's.
    """

    cursor = param.ClassSelector(class_=Cursor, precedence=-1, doc="Where the pane looks.")

    _rename = {"cursor": None}
    _page_type: ClassVar[type[pages.SinglePage]]

    def __init__(self, cursor: Cursor | Replay | Node, **params: Any) -> None:
        settings = {name: params.pop(name) for name in _CURSOR_SETTINGS if name in params}
        if unknown := params.keys() - self.param:
            raise GamevizError(f"A pane has no setting called {min(unknown)!r}.")
        if not isinstance(cursor, Cursor):
            cursor = Cursor(cursor)
        for name, value in settings.items():
            setattr(cursor, name, value)
        super().__init__(cursor=cursor, **{"margin": 5} | params)
        self.param.watch(lambda event: self._show_afresh(), "cursor")

    def _page(self, tab: Tab) -> pages.SinglePage:
        return self._page_type(tab, Window(self.cursor))

    def still(self) -> Markup:
        with closing(Tab()) as tab:
            tab.page = page = self._page(tab)
            return page.still()


class Board(CursorPane):
    """The board. A click makes a move or a what-if, or says why it is not allowed."""

    _page_type = pages.BoardPage


class Scores(CursorPane):
    """The scores by category, banked and if scored now. A click on a number gives its reasons."""

    _page_type = pages.ScoresPage


class Timeline(CursorPane):
    """Each player's lead over the average. A click goes to that move."""

    _page_type = pages.TimelinePage

    def figure(self, **options: Any) -> Any:
        """The same chart as a new Bokeh figure that follows the cursor. `options` are Bokeh's.

        Its lines are named `seat0`, `seat1`…, and the move's marker `cursor`.

        >>> figure = gv.panes.Timeline(replay).figure(title="Who leads")
        >>> figure.select_one("seat0").glyph.line_width = 5
        """
        return TimelineFigure(self.cursor, options).figure


class Stepper(CursorPane):
    """The buttons that step by move, turn or round, and autoplay."""

    _page_type = pages.StepperPage


class Moves(CursorPane):
    """The move list by rounds, with notes and branches."""

    _page_type = pages.MovesPage


class Narration(CursorPane):
    """What the move did, with its rules, and the scenes of a scoring."""

    _page_type = pages.NarrationPage
