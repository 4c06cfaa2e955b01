"""The whole viewer."""

from __future__ import annotations

from contextlib import closing
from typing import Any

import panel as pn
from markupsafe import Markup

from gameviz.hosts.notebook.component import Embedded
from gameviz.live.cursor import Cursor
from gameviz.live.window import Window
from gameviz.ui.page import Page
from gameviz.ui.pages.replay import viewer_page
from gameviz.ui.stills import positions
from gameviz.ui.tab import Tab


class Viewer(Cursor, pn.viewable.Viewer):
    """The dashboard's viewer. It is a cursor, whose Params are live in both directions.

    >>> viewer = gv.Viewer(gv.example("quebec"))
    >>> viewer.node = viewer.replay[40]
    """

    def __panel__(self) -> Any:
        return WholeViewer(self)


class WholeViewer(Embedded):
    """A viewer's Panel object."""

    def __init__(self, cursor: Cursor, **params: Any) -> None:
        super().__init__(**{"margin": 0} | params)
        self._cursor = cursor

    def _page(self, tab: Tab) -> Page:
        return viewer_page(tab, Window(self._cursor))

    def still(self) -> Markup:
        with closing(Window(self._cursor)) as window:
            return positions.position(window.view)
