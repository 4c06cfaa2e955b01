"""Where each key of a TOML text is written. Neither tomllib nor tomlkit keeps line numbers."""

from __future__ import annotations

import re
import tomllib
from collections import Counter
from collections.abc import Iterator
from typing import Any

from gameviz.record.components.changes import Keys

_STRING = r'''"""(?:\\.|[^\\])*?"{3,5}|'{3}.*?'{3,5}|"(?:\\.|[^"\\])*"|'[^']*\''''
_TOKEN = re.compile(rf"{_STRING}|#[^\n]*|[\[\]{{}}=\n]", re.DOTALL)


def key_lines(text: str) -> dict[Keys, int]:
    """The line of each table and key of a valid text. A list of tables is counted from 0."""
    lines: dict[Keys, int] = {}
    lengths: Counter[Keys] = Counter()
    table: Keys = ()
    for line, head in _statements(text):
        if head.startswith("["):
            table = ()
            *above, last = _keys(tomllib.loads(head))
            for key in above:
                table += (key,)
                table += (str(lengths[table] - 1),) if table in lengths else ()
            table += (last,)
            if head.startswith("[["):
                lengths[table] += 1
                table += (str(lengths[table] - 1),)
            path = table
        else:
            path = table + _keys(tomllib.loads(head + " 0"))
        for depth in range(len(path)):
            lines.setdefault(path[: depth + 1], line)
    return lines


def _statements(text: str) -> Iterator[tuple[int, str]]:
    """Each table header, and each key up to its `=`, with its line."""
    line, start, depth, in_value = 1, 0, 0, False
    for token in _TOKEN.finditer(text):
        mark = token[0]
        depth += (mark in ("[", "{")) - (mark in ("]", "}"))
        if not depth and not in_value and mark in ("=", "]"):
            yield line, text[start : token.end()].strip()
            in_value = True
        elif not depth and mark == "\n":
            start, in_value = token.end(), False
        line += mark.count("\n")


def _keys(tree: Any) -> Keys:
    """The keys that lead to the only value of a tree."""
    keys: Keys = ()
    while isinstance(tree, dict) and tree:
        ((key, tree),) = tree.items()
        keys += (key,)
    return keys
