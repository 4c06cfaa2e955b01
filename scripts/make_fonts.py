"""Cuts the shipped fonts down to the letters that gameviz uses, and measures them.

    pip install fonttools brotli
    python scripts/make_fonts.py INTER GELASIO

INTER is the folder of Debian's fonts-inter, and GELASIO the `files` folder of the npm package
@fontsource/gelasio.
"""

import json
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

from fontTools import merge, subset
from fontTools.ttLib import TTFont

from gameviz.draw.fonts import BASIC, Face

TARGET = Path(__file__).parent.parent / "gameviz" / "draw" / "typefaces"
EXTENDED = {*map(chr, [*range(0xA0, 0x180), *range(0x218, 0x21C)]), *"‚„‹›€↔↗↘⇧⌘▲▼▶◀"} - {*BASIC}


def cut(source, letters, target):
    options = subset.Options(layout_features=["kern", "tnum"], hinting=False, desubroutinize=True)
    font = TTFont(source, recalcTimestamp=False)
    cutter = subset.Subsetter(options)
    cutter.populate(text="".join(letters))
    cutter.subset(font)
    font.flavor = "woff2" if target.suffix == ".woff2" else None
    font.save(target)
    return font


def whole_gelasio(folder, scratch):
    """The package has the font in two halves."""
    halves = [scratch / "latin.ttf", scratch / "latin-ext.ttf"]
    for half in halves:
        font = TTFont(folder / f"gelasio-{half.stem}-700-normal.woff2")
        font.flavor = None
        font.save(half)
    merge.Merger().merge(halves).save(scratch / "gelasio.ttf")
    return scratch / "gelasio.ttf"


def main(inter, gelasio, scratch):
    sources = {
        Face.REGULAR: inter / "Inter-Regular.otf",
        Face.SEMIBOLD: inter / "Inter-SemiBold.otf",
        Face.BOLD: inter / "Inter-Bold.otf",
        Face.SERIF: whole_gelasio(gelasio, scratch),
    }
    widths = {}
    for face, source in sources.items():
        cut(source, BASIC, TARGET / f"{face}-basic.woff2")
        cut(source, EXTENDED, TARGET / f"{face}-extended.woff2")
        font = cut(source, {*BASIC, *EXTENDED}, TARGET / f"{face}{source.suffix}")
        widths[face] = {
            chr(code): round(font["hmtx"][glyph][0] / font["head"].unitsPerEm, 3)
            for code, glyph in sorted(font.getBestCmap().items())
        }
    (TARGET / "widths.json").write_text(json.dumps(widths, ensure_ascii=False) + "\n", "utf-8")


if __name__ == "__main__":
    with TemporaryDirectory() as scratch:
        main(Path(sys.argv[1]), Path(sys.argv[2]), Path(scratch))
