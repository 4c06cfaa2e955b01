"""The names in a line such as `Ann, Ben and Cy` or `1. Ann (red) / 2. Ben (blue)`."""

import csv
import re

from gameviz.record.formats.move_list.spelling import BRACKETED, DASH, plain

AND = re.compile(r"(?:^| )(?:and|und|&|\+|vs?\.?|versus) ", re.IGNORECASE)
_NUMBER = re.compile(r"(?:^|(?<=\s))(?:\(?\d[.):]\s*(?=\D)|[-*•]\s)")
# The strongest separator that a line has is the one that counts.
_SEPARATORS = (r"\n", r"\t", ";", r"\|", ",", "/", "•", rf"\s-\s|{DASH}")
_HIDDEN = "\0"


def names_in(line: str) -> list[str]:
    """The names, each with any brackets after it."""
    line = "".join(
        own if own == "’" else sign for own, sign in zip(line, plain(line), strict=True)
    ).strip()
    # What stands in brackets is never split.
    brackets = iter(re.findall(r"\([^()]*\)", line := line.replace(_HIDDEN, "")))
    text = re.sub(r"\([^()]*\)", _HIDDEN, line.removesuffix(".") if " " in line[-9:] else line)
    items = (re.sub(_HIDDEN, lambda _: next(brackets), item) for item in _items(text))
    names = (_NUMBER.sub("", item.strip(), count=1).strip().strip('"').strip() for item in items)
    return [name for name in names if name and not BRACKETED.fullmatch(name)]


def without_remarks(names: list[str]) -> list[str]:
    """`Ann (red)` is Ann, unless the brackets are all that tells two players apart."""
    short = [BRACKETED.sub("", name) for name in names]
    return short if len(set(short)) == len(short) else names


def _items(text: str) -> list[str]:
    unquoted = re.sub(r'"[^"]*"', "", text)
    separator = next((mark for mark in _SEPARATORS if re.search(mark, unquoted)), "")
    if separator:
        items = re.split(rf'(?:{separator})(?=[^"]*(?:"[^"]*"[^"]*)*$)', text)
    elif len(_NUMBER.findall(text)) > 1:
        return _NUMBER.split(text)
    elif AND.search(unquoted):
        items = [text]
    else:
        words = next(csv.reader([text], delimiter=" "), [])
        return re.sub(f"\n+{_HIDDEN}", f" {_HIDDEN}", "\n".join(words)).split("\n")
    if separator in ("", ",") and items[-1].count('"') != 2:  # A sentence: “Ann, Ben and Cy”.
        items[-1:] = AND.split(items[-1])
    return items
