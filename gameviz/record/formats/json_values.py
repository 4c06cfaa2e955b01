"""The JSON values of a file with their line numbers: one to a line, or pretty-printed."""

import json
import re
from collections.abc import Iterator
from itertools import pairwise
from math import isfinite
from typing import Any

from gameviz.engine.errors import GamevizError, ReplayError
from gameviz.record.encodings import CUT_OFF
from gameviz.record.limits import TOO_DEEP

# An editor may have wrapped the lines in one list, with commas between them.
_OPENING = re.compile(r"\s*(\[\s*)?")
_GAP = re.compile(r"[\s,]*(?:(?:#|//|```).*[\s,]*)*")
_HALF_CHARACTER = re.compile(r"\\u[dD][89a-fA-F]|[\ud800-\udfff]")


def _table(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    table = dict(pairs)
    if len(table) < len(pairs):
        keys = sorted(key for key, _ in pairs)
        twice = next(key for key, other in pairwise(keys) if key == other)
        raise GamevizError(f"The key {twice!r:.40} is given twice.")
    return table


def _number(text: str) -> float:
    if not isfinite(number := float(text)):
        raise GamevizError(f"{text[:20]} is not a number that JSON allows.")
    return number


_DECODER = json.JSONDecoder(object_pairs_hook=_table, parse_float=_number, parse_constant=_number)


def is_json(text: str) -> bool:
    return re.match(r'\s*(\{|\[\s*([\[\]{"\d]|$))', text[_skip(_GAP, text, 0) :]) is not None


def json_values(text: str) -> Iterator[tuple[int, Any]]:
    """Raises ReplayError at the first thing that is no JSON."""
    first = _skip(_GAP, text, 0)
    at, line, counted = _skip(_OPENING, text, first), 1, 0
    in_list, suspect = at > first, _may_hold_half_characters(text)
    while at < len(text):
        line += text.count("\n", counted, at)
        counted = at
        if in_list and text[at] == "]":
            in_list, end = False, at + 1
        else:
            value, end = value_at(text, at, line)
            if suspect and _HALF_CHARACTER.search(text, at, end):
                _refuse_half_characters(value, line)
            yield line, value
        # Nearly always, the next line starts with the next value.
        at = end + 1 if text.startswith("\n{", end) else _skip(_GAP, text, end)
    if in_list:
        raise ReplayError("The file is cut off: its list has no end.", line=line)


def value_at(text: str, at: int, line: int) -> tuple[Any, int]:
    """The value that starts at an index, and where it ends. Raises ReplayError."""
    try:
        return _DECODER.raw_decode(text, at)
    except json.JSONDecodeError as error:
        raise _syntax_fault(text, at, line, error) from None
    except RecursionError:
        raise ReplayError(TOO_DEEP, line=line) from None
    except GamevizError as error:
        raise ReplayError(str(error), line=line) from None
    except ValueError:
        raise ReplayError("A number here has too many digits.", line=line) from None


def _skip(pattern: re.Pattern[str], text: str, at: int) -> int:
    match = pattern.match(text, at)
    return match.end() if match else at


def _may_hold_half_characters(text: str) -> bool:
    """A quick look at the whole text, which spares most files the search of each line."""
    return "\\u" in text or text.encode(errors="ignore") != text.encode(errors="replace")


def _refuse_half_characters(value: Any, line: int) -> None:
    try:
        json.dumps(value, ensure_ascii=False).encode()
    except UnicodeError:
        raise ReplayError("A text here holds half of a character.", line=line) from None
    except RecursionError:
        raise ReplayError(TOO_DEEP, line=line) from None


def _syntax_fault(text: str, at: int, line: int, error: json.JSONDecodeError) -> ReplayError:
    rest = text[error.pos :].strip()
    if "\n" not in rest and not rest.endswith("}") and text[at] == "{":
        return ReplayError(CUT_OFF, line=line + text.count("\n", at, len(text.rstrip())))
    if error.pos > at and error.colno == 1 and rest.startswith("{"):
        return ReplayError("This line is not valid JSON: its closing } is missing.", line=line)
    if rest[:1] in "“”„‘’'":
        problem = 'texts need straight double quotes (")'
    elif rest[:1] in "}]" and text[at : error.pos].rstrip().endswith(","):
        problem = "there is a comma too many"
    elif error.msg.startswith("Invalid control"):
        problem = "a text lacks its closing quote, or holds a tab or a line break"
    else:
        problem = error.msg.removesuffix(" at").removesuffix(" starting").lower()
    cause = f"This line is not valid JSON: {problem}, at column {error.colno}."
    return ReplayError(cause, line=line + text.count("\n", at, error.pos))
