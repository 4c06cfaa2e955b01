"""Sheets of named drawings, kept in SVG files and placed with `<use>`."""

from __future__ import annotations

import re
from functools import cached_property
from importlib.resources import files
from xml.etree import ElementTree

from gameviz.draw.svg import attributes, circle, n, remembered
from gameviz.engine.picture import Symbol


class Sheet:
    """The named groups in an SVG file's `<defs>`.

    Their ids get a prefix, since one page can show the art of several games.
    """

    def __init__(self, package: str, file: str, prefix: str) -> None:
        self._file = files(package) / file
        self._prefix = prefix

    @cached_property
    def groups(self) -> dict[str, str]:
        """Each drawing's markup, by its name."""
        source = re.sub(r' xmlns="[^"]*"', "", self._file.read_text("utf-8"))
        source = re.sub(r'(href="#|url\(#)', rf"\1{self._prefix}", source)
        groups = {}
        for element in ElementTree.fromstring(source).iterfind("defs/*[@id]"):
            name = element.attrib["id"]
            element.set("id", self._prefix + name)
            markup = ElementTree.tostring(element, encoding="unicode")
            groups[name] = re.sub(r">\s+<", "><", markup).strip()
        return groups

    def defs(self, *names: str) -> str:
        """The `<defs>` for a backdrop: these drawings, or all of them."""
        return f"<defs>{''.join(self.groups[name] for name in names or self.groups)}</defs>"

    @remembered
    def use(self, name: str, x: float, y: float, scale: float = 1, **extra: object) -> str:
        """A drawing with its origin at a point. `color=` sets its `currentColor`."""
        scaled = "" if scale == 1 else f" scale({scale:.3g})"
        return (
            f'<use href="#{self._prefix}{name}" transform="translate({n(x)} {n(y)}){scaled}"'
            f"{attributes(extra)}/>"
        )

    def copy(self, name: str, x: float, y: float, scale: float = 1, **extra: object) -> str:
        """Like `use`, but with the drawing written out, so that it needs no `defs`."""
        drawing = re.sub(r' id="[^"]*"', "", self.groups[name])
        place = f"translate({n(x)} {n(y)}) scale({scale:.3g})"
        return f'<g transform="{place}"{attributes(extra)}>{drawing}</g>'


ICONS = Sheet("gameviz.draw", "icons.svg", "")
SCENERY = Sheet("gameviz.draw", "scenery.svg", "scenery-")


def icon_defs(*names: str) -> str:
    return ICONS.defs(*(f"icon-{name}" for name in names))


def badge(name: str, ground: str, colour: str = "#FFFFFF") -> str:
    """An icon on a disc, for a player aid's box of 32 by 32."""
    return circle(16, 16, 14, ground) + icon(name, 16, 16, 18, colour)


@remembered
def icon(name: str, x: float, y: float, size: float, colour: str) -> str:
    """An icon centred on a point. The backdrop needs its `icon_defs`."""
    return ICONS.use(f"icon-{name}", x - size / 2, y - size / 2, size / 24, color=colour)


def symbol(name: str, meaning: str, markup: str) -> Symbol:
    """An entry of a legend, from markup that is centred on the origin and 24 across."""
    return Symbol(
        name,
        meaning,
        '<svg xmlns="http://www.w3.org/2000/svg" viewBox="-14 -14 28 28" width="28" height="28"'
        f' aria-hidden="true">{markup}</svg>',
    )


def icon_symbol(glyph: str, colour: str, name: str, meaning: str) -> Symbol:
    """An entry of a legend that shows one of the shared icons."""
    return symbol(name, meaning, ICONS.copy(f"icon-{glyph}", -12, -12, color=colour))
