"""What a tab is shown on."""

from __future__ import annotations

import re
from dataclasses import dataclass

from gameviz.draw.layouts import NARROWEST_PHONE
from gameviz.engine.moves import whole_number

WIDEST_COLUMN, MARGINS = 480, 8
# “A point at the end” is about the score.
MOUSE_WORDS = re.compile(r"\b(?:[Cc]lick(s|ed|ing)?|Point at|(?:(?<=, )|(?<=then ))point at)\b")
TAPS = {None: "ap", "s": "aps", "ed": "apped", "ing": "apping"}


@dataclass
class Device:
    """A tab shares this one object with its panes. It is a desktop until the browser says else."""

    # The width of a phone's board, or 0 where the whole board has room.
    column: int = 0
    # Whether it is worked by a finger, which cannot hover: a tap selects, and a button confirms.
    touch: bool = False

    def read(self, report: str) -> None:
        """Take the browser's report: a phone's width in pixels, `touch`, or nothing."""
        width = whole_number(report)
        self.column = max(NARROWEST_PHONE, min(width - MARGINS, WIDEST_COLUMN)) if width else 0
        self.touch = bool(width) or report == "touch"

    def worded(self, text: str) -> str:
        """An instruction that was written for a mouse, as it holds on this device."""
        if not self.touch:
            return text
        return MOUSE_WORDS.sub(lambda m: ("T" if m[0][0].isupper() else "t") + TAPS[m[1]], text)

    @property
    def kind(self) -> str | None:
        """The root's `data-device`."""
        return "phone" if self.column else "touch" if self.touch else None
