"""The parser for the markup of narration, rulebooks and lessons.

`**these words**` are bold, `@0` is seat 0's name, `{path}` is a component value, and
`[[these words]]` are a house rule. Whoever shows a text fills in the tokens that it knows, and
leaves the others as they were written. Names go in last, so that none is ever read as markup.
"""

from __future__ import annotations

import re
from collections.abc import Sequence
from enum import Enum, auto
from functools import lru_cache
from typing import NamedTuple

_SIGNS = re.compile(r"(\*\*|\[\[|\]\]|@\d|\{[\w.+-]+\})")


class Sign(Enum):
    TEXT = auto()
    BOLD_START = auto()
    BOLD_END = auto()
    # A `**` that has no partner.
    BOLD_UNCLOSED = auto()
    SEAT = auto()
    VALUE = auto()
    HOUSE_RULE_START = auto()
    HOUSE_RULE_END = auto()


class Token(NamedTuple):
    """A piece of a text, as it was written."""

    sign: Sign
    source: str

    @property
    def seat(self) -> int:
        return int(self.source[1:])

    @property
    def path(self) -> str:
        return self.source[1:-1]

    def name_among(self, names: Sequence[str]) -> str | None:
        """The name that this token stands for, if it is a seat that has one."""
        return names[self.seat] if self.sign is Sign.SEAT and self.seat < len(names) else None


BOLD = frozenset({Sign.BOLD_START, Sign.BOLD_END, Sign.BOLD_UNCLOSED})
_BY_FIRST_CHARACTER = {
    "@": Sign.SEAT, "{": Sign.VALUE, "[": Sign.HOUSE_RULE_START, "]": Sign.HOUSE_RULE_END,
}  # fmt: skip


@lru_cache(maxsize=2048)
def tokens(text: str) -> tuple[Token, ...]:
    """The pieces of a text. Their sources, joined, are the text again."""
    found: list[Token] = []
    open_bold: int | None = None
    for index, piece in enumerate(_SIGNS.split(text)):
        if index % 2 == 0:
            found += [Token(Sign.TEXT, piece)] if piece else []
        elif piece != "**":
            found.append(Token(_BY_FIRST_CHARACTER[piece[0]], piece))
        elif open_bold is None:
            open_bold = len(found)
            found.append(Token(Sign.BOLD_UNCLOSED, piece))
        else:
            found[open_bold], open_bold = Token(Sign.BOLD_START, piece), None
            found.append(Token(Sign.BOLD_END, piece))
    return tuple(found)
