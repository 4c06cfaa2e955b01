"""The plain text move list: settings, then a move to a line."""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence
from itertools import islice, pairwise
from typing import NamedTuple

from gameviz.engine.errors import ReplayError
from gameviz.engine.seats import CHANCE
from gameviz.record.formats.move_list.rows import FORCED, WrittenMove
from gameviz.record.formats.move_list.settings import KEYS, Settings, folded, settings_of, visible
from gameviz.record.replay import LONGEST_NAME, Replay

# A header is looked for within this many lines that are neither blank nor comments.
LONGEST_PREAMBLE = 40

_SETTING = re.compile(r'"?([^\W\d][\w ]{0,30}?)"? {0,40}[:=;,\t](.*)')
_NUMBER = r"(?:[-*•]\s+)?(?:#?\d{1,7}(?:[.):;,]\s*|\s+))?"
_MOVE = re.compile(rf"1[.):]\s|{_NUMBER}{CHANCE}[:;,\t]", re.IGNORECASE)
_COMMENT = re.compile(r"(?:^|(?<=\s))(?:#|//) ?")
_BY = re.compile(rf"\(({FORCED}|bot|user|redrawn|carried|fresh)\)$", re.IGNORECASE)
# What people add to a header, and gameviz has no place for.
_ASIDES = ("date", "place", "event", "site", "venue")


def write_text(replay: Replay) -> str:
    lines = [f"{key.capitalize()}: {value}" for key, value in settings_of(replay).items()]
    round_ = None
    for before, node in pairwise(replay):
        if before.stage.round != round_:
            round_ = before.stage.round
            lines += "", f"# {before.period}"
        who = replay.players[node.seat] if isinstance(node.seat, int) else CHANCE
        by = f"({node.by})" if _BY.fullmatch(f"({node.by})") else ""
        first, *more = node.note.splitlines() or [""]
        move = " ".join(f"{node.number}. {who}: {node.move} {by}".split())
        lines.append(f"{move}  # {first}" if node.note else move)
        lines += (f"    # {line}" for line in more)
    return "\n".join([*lines, ""])


def is_comment(line: str) -> bool:
    """`#12` numbers a move, and `#REF!` is a spreadsheet's failed formula for a number."""
    return re.match(r"//|```|#(?!\d+([.):;,\s]|$)|N/A|[A-Z/0]+[!?]$)", line) is not None


def bare(line: str) -> str:
    """A line without the empty cells, quotes and rules that a spreadsheet or a typist adds."""
    line = line.strip()
    if "#" not in line:
        line = line.strip(" \t;,")
    if re.fullmatch(r'"[^"]*(""[^"]*)*"', line):
        line = line[1:-1].replace('""', '"').strip()
    return line if line.strip('-=_*|+:;,"\t ') else ""


class _Written(NamedTuple):
    """A line near the top. `key` and `value` are empty unless it looks like a setting."""

    row: int
    text: str
    key: str
    value: str


def read_preamble(lines: Sequence[str], settings: Settings, whole: bool) -> int:
    """Take the titles and settings from the top, or from all lines. Returns where moves start."""
    top = list(islice(_written(lines), LONGEST_PREAMBLE))
    if any(line.key in KEYS and not is_comment(line.text) for line in top):
        top = [line for line in top if not is_comment(line.text)]
    if not whole and not any(line.key in KEYS for line in top):
        top = top[:1]  # Without a header, only the first line can be a title.
    if game := next((line for line in top if line.key == "game"), None):
        settings.put("game", game.value, game.row + 1)  # Its options may stand above it.
    begun = False
    for row, text, key, value in top:
        begun = begun or key in KEYS
        if not whole and (not _is_setting(key, settings) if begun else _MOVE.match(text)):
            return row
        if key in KEYS:
            settings.put(key, value, row + 1)
        elif begun or _is_setting(key, settings):
            settings.others[key] = value, row + 1
        else:
            settings.titles.append(text)
    return top[-1].row + 1 if top else 0


def _written(lines: Sequence[str]) -> Iterator[_Written]:
    """Settings may be written as comments, to keep them out of a table."""
    for row, line in enumerate(lines):
        if line and (text := bare(line)) and not text.startswith("sep="):
            match = _SETTING.fullmatch(text.lstrip("#/ "))
            key = folded(match[1]).replace(" ", "_") if match else ""
            if key in KEYS or not is_comment(text):
                yield _Written(row, text, key, match[2].lstrip(" \t;,") if match else "")


def _is_setting(key: str, settings: Settings) -> bool:
    if key in KEYS or key in _ASIDES:
        return True
    return key in settings.option_names()


def text_rows(lines: Sequence[str], first: int, settings: Settings) -> Iterator[WrittenMove]:
    pattern = _move_pattern(settings.players())
    for index in range(first, len(lines)):
        line = lines[index] and bare(lines[index])
        if not line or is_comment(line):
            continue
        match = pattern.match(line)
        assert match is not None
        if folded(who := match["known"] or match["other"] or "") in KEYS and match["other"]:
            raise ReplayError(f"“{who}” belongs above the first move.", line=index + 1)
        move, *comment = _COMMENT.split(line[match.end() :], maxsplit=1)
        move = visible(move).strip(" ;,")
        by = _BY.search(move)
        note = "\n".join([*comment, *_continued(lines, index + 1)]) if comment else ""
        move = move[: by.start()] if by else move
        yield WrittenMove(index + 1, who, move, by[1].lower() if by else "", note)


def _move_pattern(names: Sequence[str]) -> re.Pattern[str]:
    """Matches what comes before the move itself: perhaps a number, perhaps who moves."""
    longest_first = sorted(
        [*(name[:LONGEST_NAME] for name in names[:20]), CHANCE], key=len, reverse=True
    )
    known = "|".join(r"\s+".join(map(re.escape, name.split())) for name in longest_first)
    who = rf"(?P<known>{known})(?:\s*[:;,]|\s+[-–—]\s|\s)|(?P<other>[^:#]{{1,60}}):\s"
    return re.compile(rf"{_NUMBER}(?:{who})?\s*", re.IGNORECASE)


def _continued(lines: Sequence[str], index: int) -> Iterator[str]:
    """A note runs on in the indented comments below its move."""
    while index < len(lines) and (match := re.match(r"\s+# ?", lines[index])):
        yield lines[index][match.end() :].rstrip()
        index += 1
