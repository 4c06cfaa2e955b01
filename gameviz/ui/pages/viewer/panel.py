"""The side tabs that other packages add to the viewer."""

from __future__ import annotations

from importlib import import_module
from typing import TYPE_CHECKING

from markupsafe import Markup

from gameviz.draw.marks import Marks
from gameviz.engine.moves import Move
from gameviz.ui.markup import NOTHING
from gameviz.ui.page import Part

if TYPE_CHECKING:
    from gameviz.ui.pages.viewer.page import ViewerPage

# Each has `PANELS`, a list of `Panel` classes.
PACKAGES = ("analysis", "recorder", "learn")


class Panel(Part):
    """A tab beside the board. Only `body` depends on its being the open one."""

    label = ""

    def __init__(self, viewer: ViewerPage) -> None:
        self.viewer = viewer
        self.sight = viewer.sight

    @property
    def is_open(self) -> bool:
        return self.viewer.side == self.name

    def offered(self) -> bool:
        """Whether it has a tab here."""
        return True

    def body(self) -> Markup:
        raise NotImplementedError

    def tools(self) -> Markup:
        """Buttons or a line of text under the decision at hand."""
        return NOTHING

    def adjust(self, marks: Marks) -> Marks:
        return marks

    def takes(self, move: Move) -> bool:
        """Deal with a move that the user has chosen, in place of the viewer."""
        return False


def panel_classes() -> list[type[Panel]]:
    return [kind for name in PACKAGES for kind in import_module(f"gameviz.ui.pages.{name}").PANELS]
