"""What every pane has."""

from __future__ import annotations

from gameviz.live.seat_view import SeatView
from gameviz.live.window import Window
from gameviz.ui.page import Part


class Pane(Part):
    """It draws the window's view, and acts only through the window, never on another pane."""

    def __init__(self, window: Window) -> None:
        self.window = window

    @property
    def view(self) -> SeatView:
        return self.window.view
