"""What the parts of the picture draw on, and the elements that they share."""

from dataclasses import dataclass
from functools import cache

from gameviz.draw import canvas, palette, seats, svg
from gameviz.draw.art import icon, icon_defs
from gameviz.engine import Lens, Spot
from gameviz.games.alba_longa.components.terms import ASSISI
from gameviz.games.alba_longa.picture.style import ART, BROWN, CREAM, PLACE_ICONS, TERRACOTTA
from gameviz.games.alba_longa.state import State

text, rect, use, glyph = svg.text, svg.rect, ART.use, icon


@cache
def defs() -> str:
    workers = "".join(
        svg.group(
            ART.use("meeple", 0, 0, fill=palette.WHITE, stroke=palette.WHITE, stroke_width=3.5),
            ART.use("meeple", 0, 0, fill=look.fill, stroke=look.edge, stroke_width=1.1),
            seats.shape(seat, 0, 0.6, 2.4, look.ink),
            id=f"alba-worker{seat}",
        )
        for seat, look in enumerate(seats.LOOKS)
    )
    icons = (
        *PLACE_ICONS,
        "sprout",
        "moon",
        "col",
        "home",
        "crown",
        "star",
        "lock",
        "fort",
        "arrow",
    )
    return ART.defs() + icon_defs(*icons) + f"<defs>{workers}</defs>"


def heading(x: float, y: float, title: str) -> str:
    return text(x, y, title, 15, BROWN, anchor="start", bold=True, serif=True)


def caption(x: float, y: float, words: str, anchor: str = "start") -> str:
    return text(x, y, words, 12, BROWN, anchor=anchor)


def hero_card(x: float, y: float, width: float, height: float, strength: int | None) -> str:
    """A hero card by its centre. None is face down."""
    fill, ink = (TERRACOTTA, CREAM) if strength is None else (CREAM, palette.INK)
    size = max(12, height / 2)
    return rect(x - width / 2, y - height / 2, width, height, fill, 3, stroke=BROWN) + text(
        x, y + size * 0.36, "?" if strength is None else strength, size, ink, bold=True
    )


def hills(y: float, width: float, height: float) -> str:
    """A strip of sky and hills across an area."""
    stretched = f"translate(1 {y:g}) scale({(width - 2) / 100:.4g} {height / 24:.4g})"
    return svg.group(use("hills", 0, 0), transform=stretched)


def emblem(city: int, x: float, y: float, radius: float = 7, keyline: bool = False) -> str:
    """A seat's mark, or Assisi's walls."""
    if city == ASSISI:
        return glyph("fort", x, y, radius * 2.4, CREAM if keyline else BROWN)
    return seats.mark(city, x, y, radius, keyline=keyline)


@dataclass
class Canvas(canvas.Canvas):
    """With the state, the lens and the area's width, which nearly every part needs."""

    state: State
    lens: Lens
    width: float

    def spot(
        self,
        name: str,
        box: tuple[float, float, float, float],
        tip: str,
        radius: float = 8,
    ) -> None:
        self.spots[name] = Spot(*box, radius, tip)
