"""Pages in a notebook, or in a Panel app of the user's own."""

from __future__ import annotations

from collections.abc import Callable
from functools import cache
from typing import Any

import panel as pn

from gameviz.engine.errors import GamevizError
from gameviz.engine.seats import Viewpoint
from gameviz.hosts.screen import Screen
from gameviz.record.node import Node
from gameviz.record.replay import Replay
from gameviz.ui.page import Page
from gameviz.ui.pages.viewer.page import ViewerPage
from gameviz.ui.pages.viewer.sight import Sight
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


class Viewer(Sight, pn.viewable.Viewer):
    """The dashboard's viewer. `node` and `seat` are live in both directions.

    >>> viewer = gv.Viewer(gv.example("quebec"))
    >>> viewer.node = viewer.replay[40]
    """

    def __init__(
        self, replay: Replay | Node, node: Node | int | None = None, seat: Viewpoint = None
    ) -> None:
        if isinstance(replay, Node):
            node = replay
            replay = node.replay
        if not isinstance(replay, Replay):
            raise GamevizError(f"A viewer shows a replay, such as gv.load gives, not {replay!r}.")
        super().__init__(replay, replay[node] if isinstance(node, int) else node, seat)

    def __panel__(self) -> Any:
        return embed(self._page)

    def _page(self, tab: Tab) -> ViewerPage:
        # A branch or a note made in a cell shows at once.
        self.replay.watchers.append(tab.refresh)
        return ViewerPage(tab, self)
