"""A panel is a side tab of the viewer. The analysis, recorder and learn pages each bring some."""

from __future__ import annotations

from typing import TYPE_CHECKING

from markupsafe import Markup

from gameviz.draw.marks import Marks
from gameviz.engine.moves import Move
from gameviz.ui.markup import NOTHING
from gameviz.ui.page import Request
from gameviz.ui.panes.pane import Pane

if TYPE_CHECKING:
    from gameviz.ui.pages.viewer.page import ViewerPage


class Panel(Pane):
    """A tab beside the board. Only `body` depends on its being the open one."""

    label = ""

    def __init__(self, viewer: ViewerPage) -> None:
        super().__init__(viewer.window)
        self.viewer = viewer

    @property
    def is_open(self) -> bool:
        return self.viewer.side == self.name and self.offered()

    def offered(self) -> bool:
        """Whether it has a tab here. A table without hints has none."""
        return self.window.seating is None or self.window.seating.hints

    @property
    def foreseeable(self) -> bool:
        """Whether it can be drawn at another move without `update`, and so be sent ahead."""
        return False

    def body(self) -> Markup:
        raise NotImplementedError

    def tools(self) -> Markup:
        """Buttons or a line of text under the decision at hand."""
        return NOTHING

    def adjust(self, marks: Marks) -> Marks:
        return marks

    def takes(self, move: Move, request: Request) -> bool:
        """Deal with a move that the user has chosen, in place of the viewer."""
        return False
