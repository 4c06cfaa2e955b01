"""The fonts that ship with gameviz: their widths, their files and their CSS."""

from __future__ import annotations

import json
from base64 import b64encode
from enum import StrEnum
from functools import cache, lru_cache
from pathlib import Path

FOLDER = Path(__file__).parent / "typefaces"
# Each face comes in two files, so that a picture in plain English carries only the first.
BASIC = "".join(map(chr, range(32, 127))) + "\u00a0£§·×éó–—‘’“”•…←↑→↓−≈≤≥✓✗★"


class Face(StrEnum):
    """A font in one weight. Its value is the stem of its files."""

    REGULAR = "inter-regular"
    SEMIBOLD = "inter-semibold"
    BOLD = "inter-bold"
    SERIF = "gelasio-bold"


_FAMILY_AND_WEIGHTS = {
    Face.REGULAR: ("Inter", "100 500"),
    Face.SEMIBOLD: ("Inter", "600"),
    Face.BOLD: ("Inter", "700 900"),
    Face.SERIF: ("Gelasio", "100 900"),
}


@cache
def _widths() -> dict[str, dict[str, float]]:
    widths: dict[str, dict[str, float]] = json.loads((FOLDER / "widths.json").read_text("utf-8"))
    return widths


@lru_cache(maxsize=8192)
def width_of(text: str, face: Face) -> float:
    """The width of a text at size 1. A letter that the font lacks is taken to be a wide one."""
    known = _widths()[face]
    return sum(known.get(letter, 1.25 if letter > "\U0001f000" else 1.0) for letter in text)


@cache
def _rule(face: Face, part: str) -> str:
    family, weights = _FAMILY_AND_WEIGHTS[face]
    data = b64encode((FOLDER / f"{face}-{part}.woff2").read_bytes()).decode()
    basic = ",".join(["U+20-7E", *(f"U+{ord(letter):X}" for letter in BASIC if letter > "~")])
    return (
        f"@font-face{{font-family:{family};font-weight:{weights};"
        f"unicode-range:{basic if part == 'basic' else 'U+A1-25FF'};"
        f"src:url(data:font/woff2;base64,{data})}}"
    )


def font_css() -> str:
    """The `@font-face` rules of all the fonts, with the files as data URIs.

    They must go into the document itself, since a shadow root ignores them.
    """
    return "".join(_rule(face, part) for face in Face for part in ("extended", "basic"))


def font_css_for(picture: str) -> str:
    """Only the rules that the text of this SVG needs."""
    parts = ("basic",) if set(picture) <= {*BASIC, "\n"} else ("extended", "basic")
    faces = [Face.REGULAR, Face.BOLD, *[Face.SERIF] * ("Gelasio" in picture)]
    return "".join(_rule(face, part) for face in faces for part in parts)


def font_files() -> list[str]:
    """The paths of the fonts for renderers that cannot read WOFF2."""
    return sorted(map(str, FOLDER.glob("*.[ot]tf")))


def has_letter(letter: str) -> bool:
    """Whether the shipped Inter can draw this letter."""
    return letter in _widths()[Face.REGULAR]
