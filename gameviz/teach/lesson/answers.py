"""What a student has answered in a notebook, for a later cell to read."""

from __future__ import annotations

from typing import NamedTuple


class GivenAnswer(NamedTuple):
    """`given` is the number, the text of the choice, or the moves with "; " between them.

    `hints` counts those taken before it. An answer that came from "Show me" is `shown`, and is
    not `right`.
    """

    given: int | str
    right: bool
    hints: int = 0
    shown: bool = False
