"""The CSV move list: one table, whose first row also holds the settings."""

from __future__ import annotations

import csv
import io
import re
from collections.abc import Iterator, Sequence
from itertools import islice, pairwise
from typing import NamedTuple

from gameviz.engine.errors import ReplayError
from gameviz.engine.seats import CHANCE
from gameviz.record.formats.move_list.rows import WrittenMove
from gameviz.record.formats.move_list.settings import KEYS, Settings, folded, settings_of, visible
from gameviz.record.formats.move_list.text import LONGEST_PREAMBLE, bare, is_comment
from gameviz.record.limits import MOST_BYTES
from gameviz.record.replay import Replay

COLUMNS = ("number", "round", "seat", "player", "move", "by", "note")
_OTHER_NAMES = {
    "#": "number", "no": "number", "nr": "number", "name": "player", "who": "player",
    "moves": "move", "notes": "note", "comment": "note", "comments": "note",
}  # fmt: skip

# A spreadsheet that expects semicolons or tabs also starts a cell after one of those.
_CELL_START = r"(?:^|(?<=[;\t\r\n]))"
_FORMULA = r"""(?=['" \xa0]*[=+\-@\t\r＝＋－＠])"""

csv.field_size_limit(max(csv.field_size_limit(), MOST_BYTES))


def inert(cell: object) -> str:
    """With an apostrophe before all that could become a formula. Reading takes it off again."""
    return re.sub(_CELL_START + _FORMULA, "'", str(cell))


def write_csv(replay: Replay) -> str:
    settings = settings_of(replay)
    rows: list[list[object]] = [
        [
            node.number,
            before.period,
            node.seat,
            replay.players[node.seat] if isinstance(node.seat, int) else CHANCE,
            node.move,
            node.by or "",
            node.note,
        ]
        for before, node in pairwise(replay)
    ] or [[""] * len(COLUMNS)]
    out = io.StringIO()
    writer = csv.writer(out)
    writer.writerow([*COLUMNS, *settings])
    for index, row in enumerate(rows):
        writer.writerow(map(inert, [*row, *([""] * len(settings) if index else settings.values())]))
    return out.getvalue()


class Heading(NamedTuple):
    row: int
    separator: str
    columns: list[str]


def find_heading(lines: Sequence[str]) -> Heading | None:
    """The row of column names, if the text is a table."""
    written = ((index, line) for index, line in enumerate(lines) if line and bare(line))
    for index, line in islice(written, LONGEST_PREAMBLE):
        for separator in ",;\t|":
            columns = _column_names(next(csv.reader([line[:2000]], delimiter=separator)))
            if "move" in columns and {"number", "seat", "player", "note"}.intersection(columns):
                return Heading(index, separator, columns)
    return None


def _column_names(cells: Sequence[str]) -> list[str]:
    names = [folded(cell).strip('.:"') for cell in cells]
    names = [_OTHER_NAMES.get(name, name) for name in names]
    for other in "notation", "action":
        if other in names:  # Then a column called "move" counts the moves.
            return [{other: "move", "move": "number"}.get(name, name) for name in names]
    return names


def sheet_rows(lines: Sequence[str], heading: Heading, settings: Settings) -> Iterator[WrittenMove]:
    for name in "move", "player", "note":
        if heading.columns.count(name) > 1:
            raise ReplayError(f"Two columns could be the {name}.", line=heading.row + 1)
    options: list[str] = []
    for line, cells in _records(lines, heading):
        if is_comment(next(filter(None, cells), "#")) or _column_names(cells) == heading.columns:
            continue
        if any(cells[len(heading.columns) :]):
            cause = (
                f"This row has too many cells. Put quotes round a text with “{heading.separator}”."
            )
            raise ReplayError(cause, line=line)
        row = dict(zip(heading.columns, cells, strict=False))
        for key in row.keys() & KEYS:
            settings.put(key, row[key], line)
        options = options or settings.option_names()
        for key, cell in row.items():
            if cell and (name := key.replace(" ", "_")) in options:
                settings.others.setdefault(name, (cell, line))
        player, seat = row.get("player", ""), row.get("seat", "")
        if move := visible(row.get("move", "")):
            yield WrittenMove(
                line, player, move, row.get("by", "").lower(), row.get("note", ""), seat
            )
        elif player or seat or re.search(r"[,;\t]", cells[0]):
            raise ReplayError("This row has nothing in the move column.", line=line)


def _records(lines: Sequence[str], heading: Heading) -> Iterator[tuple[int, list[str]]]:
    body = (line + "\n" for line in lines[heading.row + 1 :])
    reader = csv.reader(body, delimiter=heading.separator, skipinitialspace=True, strict=True)
    line = heading.row + 2
    try:
        for cells in reader:
            if cells and bare("".join(cells)):
                yield line, [re.sub(f"{_CELL_START}'{_FORMULA}", "", c.strip()) for c in cells]
            line = heading.row + 2 + reader.line_num
    except csv.Error:
        cause = "A quoted text in this row is not closed as it should be, or the file is cut off."
        raise ReplayError(cause, line=line) from None
