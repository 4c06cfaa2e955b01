"""The plain text move list: settings, then a move to a line."""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence
from difflib import get_close_matches
from itertools import islice, pairwise
from typing import NamedTuple

from gameviz.engine.errors import ReplayError
from gameviz.engine.seats import CHANCE
from gameviz.record.formats.move_list.grammar import ENTERED_BY, WrittenMove, read_line
from gameviz.record.formats.move_list.remarks import (
    is_heading,
    is_labelled,
    starts_with_verb,
    verbs_of,
)
from gameviz.record.formats.move_list.settings import (
    KEYS,
    MISSPELLED,
    Settings,
    key_of,
    settings_of,
)
from gameviz.record.formats.move_list.spelling import DASH, name_key, plain
from gameviz.record.replay import Replay

# A header is looked for within this many lines that are neither blank nor comments.
LONGEST_PREAMBLE = 40
# The last line of a saved list, by which one that is cut short is told.
END = "End of the list"

_SETTING = re.compile(
    r"""[-#/•*_"'| \t]{0,40}([^\W\d][\w ]{0,30}?(?:\([^()]{0,30}\))?)["'*_]{0,2} {0,40}"""
    rf"(?:[:=;,|\t{DASH}]|- )(?:\*\*)?[ \t;,]*"
)
_MOVE = re.compile(rf"1[.):]\s|[\W\d]{{0,20}}{CHANCE}[:;,\t]", re.IGNORECASE)
_QUOTED = re.compile(r'"[^"]*(""[^"]*)*"')


def write_text(replay: Replay) -> str:
    settings = {"game": ""} | settings_of(replay)
    lines = [f"{key.capitalize().replace('_', ' ')}: {value}" for key, value in settings.items()]
    round_ = None
    for before, node in pairwise(replay):
        if before.stage.round != round_:
            round_ = before.stage.round
            lines += "", f"# {before.period}"
        who = replay.players[node.seat] if isinstance(node.seat, int) else CHANCE
        by = f"({node.by})" if node.by in ENTERED_BY else ""
        first, *more = node.note.splitlines() or [""]
        move = " ".join(f"{node.number}. {who}: {node.move} {by}".split())
        lines.append(f"{move}  # {first}" if node.note else move)
        lines += (f"    # {line}" for line in more)
    return "\n".join([*lines, "", END, ""])


def is_comment(line: str) -> bool:
    """`#12` numbers a move, and `#REF!` is a spreadsheet's failed formula for a number."""
    return re.match(r"//|```|#(?!\d+([.):;,\s]|$)|N/A|[A-Z/0]+[!?]$)", line) is not None


def bare(line: str) -> str:
    """A line without the empty cells, quotes and rules that a spreadsheet or a typist adds."""
    line = line.strip()
    if "#" not in line:
        line = line.strip(" \t;,")
    if _QUOTED.fullmatch(line):
        line = line[1:-1].replace('""', '"').strip()
    return line if plain(line).strip(f'-=_*|+:;,.~•"\t {DASH}') else ""


class _Written(NamedTuple):
    """A line near the top. `key` and `value` are empty unless it looks like a setting."""

    row: int
    text: str
    key: str
    value: str


def read_preamble(lines: Sequence[str], settings: Settings, whole: bool) -> int:
    """Take the titles and settings from the top, or from all lines. Returns where moves start."""
    top = list(islice(_written(lines), LONGEST_PREAMBLE))
    # Settings that are written as comments count only if there are no others.
    if any(line.key in KEYS and not is_comment(line.text) for line in top):
        top = [line for line in top if not is_comment(line.text)]
    if not whole and not any(line.key in KEYS for line in top):
        top = top[:1]  # Without a header, only the first line can be a title.
    if game := next((line for line in top if line.key == "game"), None):
        settings.put("game", game.value, game.row + 1)  # Its options may stand above it.
    begun, start, names_at = False, 0, None
    remarks: list[str] = []
    for line in top:
        row, text, key, value = line
        if row == names_at and _is_name(text) and not _is_play(text, settings):
            settings.add_player(text, row + 1)
            names_at = row + 1
        elif _take(line, settings):
            begun = begun or (key in KEYS and key != "date")
            names_at = row + 1 if key == "players" and not value else None
        elif not whole and (_is_move(text, settings) if begun else _MOVE.match(plain(text))):
            break
        elif begun or is_labelled(text):
            remarks += [] if is_heading(text) else [text]
            if not whole and begun:
                continue  # Below the last setting, the moves will show what this is.
        else:
            settings.titles.append(text)
        settings.remarks += remarks
        start, remarks = row + 1, []
    return start


def _written(lines: Sequence[str]) -> Iterator[_Written]:
    for row, line in enumerate(lines):
        if line and (text := bare(line)) and not text.startswith("sep="):
            key, value = _setting(text)
            if key in KEYS or not is_comment(text):
                yield _Written(row, text, key, value)


def _setting(line: str) -> tuple[str, str]:
    """The key and the value of `Players: Ann, Ben`, or two empty texts."""
    match = _SETTING.match(plain(line))
    if not match or key_of(match[1]).startswith("players_"):
        match = re.match(r"(players) ", plain(line), re.IGNORECASE) or match
    if not match:
        return "", ""
    value = line[match.end() :].strip(" |")
    in_cell = match[0].endswith(("\t", ";", ",")) and _QUOTED.fullmatch(value)
    return key_of(match[1]), bare(value) if in_cell else value


def _take(line: _Written, settings: Settings) -> bool:
    """Note a setting, and say whether the line is one."""
    row, text, key, value = line
    if re.fullmatch(r"(player|seat)_?\d", key) and not _is_move(text, settings):
        settings.add_player(value, row + 1)
    elif key == "players" and not re.search("(?i)players|names|seat", text[:30]):
        settings.add_player(value, row + 1)  # `Player:` may be there once, or for each.
    elif key in KEYS:
        settings.put(key, value, row + 1)
    elif key in settings.option_names() or _is_misspelled(line, settings):
        settings.others[key] = value, row + 1
    else:
        return False
    return True


def _is_misspelled(line: _Written, settings: Settings) -> bool:
    near = get_close_matches(line.key, ["options", *settings.option_names()], 1, MISSPELLED)
    return bool(near) and not is_labelled(line.text) and not _is_move(line.text, settings)


def _is_name(text: str) -> bool:
    """Whether a line below a bare `Players:` goes on with the list."""
    return not (re.search(r":|\D\d", text.lstrip("(0123456789:")) or is_heading(text))


def _is_play(text: str, settings: Settings) -> bool:
    """Whether a line below the names is a move, such as `first Ann`. `Skip` alone is a name."""
    row, _ = read_line(text, 0, player_keys(settings))
    verb, _, rest = row.move.casefold().partition(" ")
    return bool(rest) and not rest.startswith("(") and verb in _verbs(settings)


def _verbs(settings: Settings) -> frozenset[str]:
    try:
        return verbs_of(settings.game())
    except ReplayError:
        return frozenset()


def _is_move(text: str, settings: Settings) -> bool:
    verbs = _verbs(settings)
    row, _ = read_line(text, 0, player_keys(settings))
    return not is_labelled(text) and (row.numbered or starts_with_verb(row.move, verbs))


def player_keys(settings: Settings) -> set[str]:
    return {CHANCE, *map(name_key, settings.players()[:20])}


def text_rows(lines: Sequence[str], first: int, settings: Settings) -> Iterator[WrittenMove]:
    players = player_keys(settings)
    settings.open_line = len(lines) if lines[-1] else None
    for index in range(first, len(lines)):
        line = lines[index] and bare(lines[index])
        settings.has_end_line |= line.casefold() == END.casefold()
        if not line or is_comment(line):
            continue
        row, has_note = read_line(line, index + 1, players)
        if row.player and name_key(row.player) not in players:
            if (key := key_of(row.player)) == "date":
                settings.put(key, _setting(line)[1], row.line)
                continue
            if key in KEYS or key in settings.option_names():
                raise ReplayError(f"“{row.player}” belongs above the first move.", line=row.line)
        if has_note:
            row.note = "\n".join([row.note, *_continued(lines, index + 1)])
        yield row


def _continued(lines: Sequence[str], index: int) -> Iterator[str]:
    """A note runs on in the indented comments below its move."""
    while index < len(lines) and (match := re.match(r"\s+# ?", lines[index])):
        yield lines[index][match.end() :].rstrip()
        index += 1
