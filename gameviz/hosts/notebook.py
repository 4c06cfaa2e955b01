"""Pages in a notebook, or in a Panel app of the user's own."""

from __future__ import annotations

from collections.abc import Callable
from functools import cache
from typing import Any

import panel as pn

from gameviz.hosts.screen import Screen
from gameviz.live.cursor import Cursor
from gameviz.live.window import Window
from gameviz.ui.page import Page
from gameviz.ui.pages.replay import viewer_page
from gameviz.ui.tab import Tab


@cache
def _load_extension() -> None:
    # Inline, or the notebook would fetch Bokeh from the internet.
    pn.extension(inline=True)


def embed(make: Callable[[Tab], Page]) -> Screen:
    """A page as a Panel object, with no set-up call for the user to remember."""
    _load_extension()
    tab = Tab()
    tab.page = make(tab)
    return Screen(tab)


class Viewer(Cursor, pn.viewable.Viewer):
    """The dashboard's viewer. It is a cursor, whose Params are live in both directions.

    >>> viewer = gv.Viewer(gv.example("quebec"))
    >>> viewer.node = viewer.replay[40]
    """

    def __panel__(self) -> Any:
        return embed(lambda tab: viewer_page(tab, Window(self)))
