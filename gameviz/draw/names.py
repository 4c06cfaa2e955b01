"""Shortens players' names so that they can still be told apart."""

from collections.abc import Sequence
from functools import lru_cache

from gameviz.draw import svg
from gameviz.draw.fonts import Face

# A start that is shorter than this leaves room for the letter that differs.
ALIKE = 3


def name_parts(names: Sequence[str], seat: int) -> tuple[str, str]:
    """The start that a name shares with another one, if that is long, and the rest of it."""
    return _parts(tuple(names), seat)


@lru_cache(maxsize=256)
def _parts(names: tuple[str, ...], seat: int) -> tuple[str, str]:
    name = names[seat]
    others = [each for each in names if each != name]
    starts = (n for n in range(len(name) + 1) for each in others if each.startswith(name[:n]))
    shared = max(starts, default=0)
    own = name[shared:].lstrip()
    if shared < ALIKE or not own[:1].isalnum() or svg.reads_leftwards(name):
        return "", name
    return name.removesuffix(own), own


def shortened(
    names: Sequence[str], seat: int, size: float, width: float, face: Face = Face.BOLD
) -> str:
    """A name within a width. It loses its middle, if only its end tells it from another."""
    start, own = name_parts(names, seat)
    usual = svg.clipped(names[seat], size, width, face)
    if not start or usual.startswith(start + own[0]):
        return usual
    end = own if len(own) <= 2 else own[0] + "…"
    start = svg.clipped(start.rstrip() + "…", size, width - svg.text_width(end, size, face), face)
    return (names[seat][0] if start == "…" else start) + end


def short_names(names: Sequence[str], size: float, width: float) -> list[str]:
    """All the names, each within a width."""
    return [shortened(names, seat, size, width) for seat in range(len(names))]
