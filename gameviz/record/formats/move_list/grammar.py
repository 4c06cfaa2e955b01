"""The grammar of a typed line. All but the move may be left out:

    [bullet] [time] [number] [player separator] move [(who entered it)] [# note]

`Ann: skip`, `(12) Ann – “skip”` and `• 12th ann > skip  # tired` are the same move.
"""

from __future__ import annotations

import re
from collections.abc import Container
from dataclasses import dataclass

from gameviz.record.formats.move_list.spelling import BRACKETED, DASH, name_key, plain, plain_move
from gameviz.record.replay import LONGEST_NAME

FORCED = "forced"
ENTERED_BY = (FORCED, "bot", "user", "redrawn", "carried", "fresh")

_BULLET = rf"(?:[•{DASH}]\s*|(?:[-*+>|]\s+|o\t)|[-*](?=[^\W\d_][^*]*$))"
_BOX = r"(?:\[[ x]\]\s+)"
_CLOCK, _DAY = r"\d\d?:\d\d(?::\d\d)?(?: ?[ap]m)?", r"\d{1,4}[./-]\d\d?[./-]\d{1,4}"
# A chat puts the day before or after it.
_TIME = rf"(?:\[?(?:{_DAY},? )?{_CLOCK}(?:,? {_DAY})?\]?[\s,]+)"
_DIGITS = r"\d{1,7}(?:\.\d{1,3}(?=[\s.):])|st|nd|rd|th|\ufe0f?\u20e3)?"
_NUMBERS = (
    rf"[(\[\"]?#?{_DIGITS}(?:[)\]\"]+[.:;,]?|\.+\)?|\s?[-:;,/>{DASH}]|(?=\s))",
    rf"(?:move|turn|step|round|no\.?|nr\.?)\s?#?{_DIGITS}(?:\s?[.):]|\s[-{DASH}]\s)(?=\s*\S)",
    r"\(?(?:[a-z]|[ivxlc]{1,9})[.)](?=\s)",
)
_LEAD = re.compile(
    rf"{_BULLET}?{_BOX}?{_TIME}?(?P<number>{'|'.join(_NUMBERS)})?\s*(?:[-|{DASH}]\s+)?",
    re.IGNORECASE,
)
_SEPARATOR = re.compile(rf"\s*(?:[-=]+>|[:;,|=>{DASH}]|-(?!\d))(?:\*\*)?[\s;,|]*|\s+")
# A name that no list of players vouches for needs a separator that no move has.
_STRANGER = re.compile(rf"([^:#]{{1,{LONGEST_NAME}}}?)(?::|\s-+>?\s|{DASH}(?!\d)|\t(?=\S+))\s*")
_COMMENT = re.compile(r"(?:^|(?<=\s))(?:#|//) ?")


@dataclass(slots=True)
class WrittenMove:
    """A move as it was written. All but `move` may be empty.

    `text` is the whole line, if it may turn out to be a heading or a remark instead.
    """

    line: int
    player: str
    move: str
    by: str = ""
    note: str = ""
    seat: str = ""
    text: str = ""
    numbered: bool = False


def read_line(line: str, number: int, players: Container[str]) -> tuple[WrittenMove, bool]:
    """The parts of a line, and whether it has a note. `players` holds keys, from `name_key`."""
    text = plain(line)
    lead = _LEAD.match(text)
    assert lead is not None
    who, start = _who(text, lead.end(), players)
    comment = _COMMENT.search(text, start)
    row = WrittenMove(
        number, line[who].strip(), plain_move(text[start : comment and comment.start()])
    )
    row.text, row.note = line, line[comment.end() :] if comment else ""
    # A line that starts with a date has no number.
    row.numbered = bool(lead["number"]) and not re.search(r"\b(19|20)\d\d\b", text[:20])
    if bracketed := BRACKETED.search(row.move[-2 * LONGEST_NAME :]):
        rest, word = row.move.removesuffix(bracketed[0]).rstrip(" ."), bracketed[1]
        if word.lower() in ENTERED_BY:
            row.move, row.by = rest, word.lower()
        elif not row.player and name_key(word) in players:
            row.move, row.player = rest, word
    return row, comment is not None


def _who(text: str, after_number: int, players: Container[str]) -> tuple[slice, int]:
    """Where the player's name is, and where the move starts. The longest name counts."""
    for start in dict.fromkeys([after_number, 0]):  # What looks like a number may be a name.
        for gap in reversed(list(_SEPARATOR.finditer(text, start, start + 2 * LONGEST_NAME))):
            if name_key(text[start : gap.start()]) in players:
                return slice(start, gap.start()), gap.end()
    if stranger := _STRANGER.match(text, after_number):
        return slice(*stranger.span(1)), stranger.end()
    return slice(0), after_number
