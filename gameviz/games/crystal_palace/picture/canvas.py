"""What the parts of the picture draw on."""

from __future__ import annotations

from gameviz.draw import canvas
from gameviz.draw.canvas import Box
from gameviz.engine import Spot

__all__ = ["Box", "Canvas"]


class Canvas(canvas.Canvas):
    def spot(self, key: str, box: Box, *tip: str, radius: float = 5, tag: str = "") -> None:
        """The first line of the tip is its heading. Empty lines are left out."""
        self.spots[key] = Spot(*box, radius, "\n".join(filter(None, tip)), tag)
