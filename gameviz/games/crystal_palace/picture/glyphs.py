"""Small signs: amounts with their icons, and dice."""

from __future__ import annotations

from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from gameviz.draw import seats, svg
from gameviz.draw.art import icon, icon_defs
from gameviz.draw.palette import GAIN, INK, LOSS, WHITE
from gameviz.engine import numeral
from gameviz.games.crystal_palace.components.effects import Effect, Gain, OneOf, Op, Per
from gameviz.games.crystal_palace.picture.canvas import Box
from gameviz.games.crystal_palace.picture.style import ART, BROWN, LAMPLIGHT, RESEARCH_GREEN

ICON = 13


class Sign(NamedTuple):
    """An icon, a short text, or both."""

    icon: str
    text: str = ""
    colour: str = BROWN


_ICONS = {
    Op.VP: ("star", "#9A7416"),
    Op.ENERGY: ("bolt", "#B97D06"),
    Op.GEAR: ("gear", "#56616E"),
    Op.NEWSPAPER: ("news", "#4A4436"),
    Op.BUZZ: ("buzz", "#8A3F86"),
    Op.INCOME: ("up", GAIN),
    Op.WESTMINSTER: ("hall", BROWN),
    Op.DIE: ("die", INK),
    Op.RESEARCH: ("bulb", RESEARCH_GREEN),
    Op.ASSISTANT: ("hat", INK),
    Op.FREE_ASSISTANT: ("hat", INK),
    Op.PHASE6_ACTION: ("undo", "#56616E"),
    Op.WATCH: ("watch", BROWN),
}
_OTHER_ICONS = ("check", "x", "fig", "lock", "swap", "flag")

# Pips by value, on a grid from −1 to 1.
_CORNERS = ((-1, -1), (1, 1), (1, -1), (-1, 1), (-1, 0), (1, 0))
_PIPS = {value: _CORNERS[: value - value % 2] + ((0, 0),) * (value % 2) for value in range(1, 7)}
DIE_SIZE = 30


@lru_cache(maxsize=8)
def defs(players: int) -> str:
    icons = {name for name, _ in _ICONS.values() if name not in ("die", "watch")}
    dice = "".join(_die_face(seat, value) for seat in range(players) for value in range(7))
    return ART.defs() + icon_defs(*sorted(icons), *_OTHER_ICONS) + f"<defs>{dice}</defs>"


def _die_face(seat: int, value: int) -> str:
    """Its pips have the seat's shape. Value 0 is a die that is not known."""
    look, half = seats.LOOKS[seat], DIE_SIZE / 2
    body = svg.rect(-half, -half, DIE_SIZE, DIE_SIZE, look.fill, 6, stroke=look.edge)
    pips = [seats.shape(seat, x * 7.8, y * 7.8, 2.7, look.ink) for x, y in _PIPS.get(value, ())]
    unknown = "" if value else svg.text(0, 7, "?", 20, look.ink, bold=True)
    return svg.group(body, *pips, unknown, id=f"palace-die{seat}-{value}")


def die(seat: int, value: int | None, box: Box, faded: bool = False) -> str:
    scale = min(box.width, box.height) / DIE_SIZE
    extra = {"opacity": 0.45} if faded else {}
    return ART.use(f"die{seat}-{value or 0}", box.cx, box.cy, scale, **extra)


def picto(name: str, x: float, y: float, size: float, colour: str) -> str:
    if name == "die":
        return ART.use("die", x - size / 2, y - size / 2, size / 24, color=colour)
    if name == "watch":
        return ART.use("watch", x, y, size / 16)
    return icon(name, x, y, size, colour)


def sign(op: Op, n: int) -> Sign:
    if op == Op.MONEY:
        return Sign("", f"{'+' if n >= 0 else '−'}£{abs(n)}", GAIN if n >= 0 else LOSS)
    name, colour = _ICONS[op]
    return Sign(name, numeral(n), colour)


def signs(effect: Effect) -> list[Sign]:
    """An effect in brief. The tooltip has it in full."""
    brief: list[Sign] = []
    for entry in effect:
        if isinstance(entry, Gain):
            brief.append(sign(entry.op, entry.n))
        elif isinstance(entry, Per):
            brief.append(sign(entry.op, 1)._replace(text="£×" if entry.op == Op.MONEY else "×"))
        elif isinstance(entry, OneOf):
            firsts = [signs(option)[0] for option in entry.options]
            if len(set(firsts)) == 1:
                brief.append(firsts[0]._replace(text=str(len(entry.options[0]))))
            else:
                brief += [firsts[0], Sign("", "or"), *firsts[1:]]
        else:
            brief.append(Sign("swap"))
    return brief


def width_of(row: Sequence[Sign]) -> float:
    """The room that signs take side by side."""
    return sum(_width(each) + 2 for each in row)


def _width(each: Sign) -> float:
    return (ICON if each.icon else 0) + svg.text_width(each.text, 12)


def inline(row: Sequence[Sign], x: float, y: float, room: float, ink: str = "") -> str:
    """Signs side by side, centred on a point: as many as fit. `ink` overrides their colours."""
    return _inline(tuple(row), x, y, room, ink)


@lru_cache(maxsize=4096)
def _inline(row: tuple[Sign, ...], x: float, y: float, room: float, ink: str) -> str:
    while len(row) > 1 and width_of(row) > room + 2:
        row = row[:-1]
    left, parts = x - (width_of(row) - 2) / 2, []
    for each in row:
        if each.icon:
            parts.append(picto(each.icon, left + ICON / 2, y, ICON, ink or each.colour))
        if each.text:
            colour = ink or (INK if each.icon else each.colour)
            start = left + (ICON if each.icon else 0)
            parts.append(svg.text(start, y + 4.3, each.text, 12, colour, anchor="start", bold=True))
        left += _width(each) + 2
    return "".join(parts)


def named(words: str, row: Sequence[Sign], box: Box, ink: str = "") -> str:
    """A line of a list: words on the left, and signs on the right."""
    room = min(width_of(row), box.width / 2)
    label = svg.label(box.x + 5, box.cy + 4.3, words, 12, ink or INK, fit=box.width - room - 11)
    return label + inline(row, box.right - 3 - room / 2, box.cy, room, ink and LAMPLIGHT)


def stacked(column: Sequence[Sign], box: Box, ink: str = "") -> str:
    """Signs under each other, centred in a box: as many as fit."""
    shown = column[: int(box.height // 14)]
    top = box.cy - 7.2 * (len(shown) - 1)
    return "".join(
        inline([each], box.cx, top + 14.4 * line, box.width, ink) for line, each in enumerate(shown)
    )


def badge(x: float, y: float, content: str, fill: str) -> str:
    """A round badge with a number, or with an icon by its name."""
    disc = svg.circle(x, y, 7.5, fill, stroke=WHITE, stroke_width=1.2)
    if content.isdigit():
        return disc + svg.text(x, y + 4.2, content, 12, WHITE, bold=True)
    return disc + picto(content, x, y, 10, WHITE)
