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
from gameviz.record.formats.move_list.grammar import WrittenMove
from gameviz.record.formats.move_list.remarks import is_heading, is_labelled
from gameviz.record.formats.move_list.settings import KEYS, Settings, key_of, settings_of
from gameviz.record.formats.move_list.spelling import name_key, plain_move
from gameviz.record.formats.move_list.text import LONGEST_PREAMBLE, bare, is_comment, player_keys
from gameviz.record.limits import MOST_BYTES
from gameviz.record.names import folded
from gameviz.record.replay import Replay

COLUMNS = ("number", "round", "seat", "player", "move", "by", "note")
_OTHER_NAMES = {
    "#": "number", "no": "number", "nr": "number", "name": "player", "who": "player",
    "moves": "move", "notes": "note", "comment": "note", "comments": "note",
    "remark": "note", "remarks": "note", "annotation": "note", "move no": "number",
    "move number": "number", "move #": "number", "player name": "player", "spieler": "player",
    "zug": "move", "notiz": "note", "bemerkung": "note", "kommentar": "note",
}  # fmt: skip
# These only repeat what follows from the moves.
_DERIVED = ("words", "turn", "year", "century", "season", "phase", "runde")

# A spreadsheet that expects semicolons or tabs also starts a cell after one of those.
_CELL_START = r"(?:^|(?<=[;\t\r\n]))"
_FORMULA = r"""(?=['" \xa0]*[=+\-@\t\r＝＋－＠])"""

csv.field_size_limit(max(csv.field_size_limit(), MOST_BYTES))


def inert(cell: object) -> str:
    """With an apostrophe before all that could become a formula. Reading takes it off again."""
    return re.sub(_CELL_START + _FORMULA, "'", str(cell))


def table_of(replay: Replay) -> list[list[object]]:
    """The names of the columns, then a row for each move."""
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
    blank = [""] * len(settings)
    first, *others = rows
    return [[*COLUMNS, *settings], [*first, *settings.values()], *([*r, *blank] for r in others)]


def write_csv(replay: Replay) -> str:
    out = io.StringIO()
    csv.writer(out).writerows(map(inert, row) for row in table_of(replay))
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
            columns = _column_names(_cells(line[:2000], separator))
            if "move" in columns and {"number", "seat", "player", "note"}.intersection(columns):
                return Heading(index, separator, columns)
    return None


def unwrapped(lines: list[str]) -> list[str]:
    """Undo what a spreadsheet does to a table that it has opened as one column and saved again.

    It takes each line for one cell, or for a few where a note has its own separator.
    """
    top = lines[:LONGEST_PREAMBLE]
    for outer in ";\t,":
        rows = [_cells(line[:2000], outer) for line in top]
        heading = find_heading([cells[0] for cells in rows])
        if not heading or heading.separator == outer:
            continue
        names, first = [*top[heading.row :], ""][:2]
        cells = _cells(first, heading.separator)
        in_one_cell = heading.separator in cells[0] and len(cells) < len(heading.columns) / 2
        if names.endswith(outer) or in_one_cell:
            # A workbook comes here with tabs between its cells, whatever had split them.
            tabbed = any('"\t' in line or line.endswith("\t") for line in lines)
            split, glue = ("\t", ";") if tabbed else (outer, outer)
            return [glue.join(_cells(line, split)).rstrip(glue) for line in lines]
    return lines


def _cells(line: str, separator: str) -> list[str]:
    return next(csv.reader([line], delimiter=separator), None) or [""]


def row_of_line(lines: Sequence[str], separator: str, line: int) -> int:
    """The row in which a spreadsheet shows a line. A cell may hold several lines."""
    above = (text + "\n" for text in lines[:line])
    return sum(1 for _ in csv.reader(above, delimiter=separator))


def _column_names(cells: Sequence[str]) -> list[str]:
    names = [folded(plain_move(cell)).strip(":") for cell in cells]
    names = [_OTHER_NAMES.get(name, name) for name in names]
    for other in "notation", "action":
        if other in names:  # Then a column called "move" counts the moves.
            return [{other: "move", "move": "number"}.get(name, name) for name in names]
    return names


def sheet_rows(lines: Sequence[str], heading: Heading, settings: Settings) -> Iterator[WrittenMove]:
    for name in "move", "player":
        if heading.columns.count(name) > 1:
            raise ReplayError(f"Two columns could be the {name}.", line=heading.row + 1)
    keys = [name if name in COLUMNS else key_of(name) for name in heading.columns]
    options: list[str] = []
    unread: set[int] = set()
    settings.has_whole_rows = not lines[-1]
    for line, cells in _records(lines, heading):
        if is_comment(next(filter(None, cells), "#")) or _column_names(cells) == heading.columns:
            continue
        written = _written(line, cells, keys)
        if written.text and (is_labelled(written.text) or not written.move):
            yield written
            continue
        if any(cells[len(keys) :]):
            cause = (
                f"This row has too many cells. Put quotes round a text with “{heading.separator}”."
            )
            raise ReplayError(cause, line=line)
        if not settings.has_whole_rows and line == len(lines):
            settings.has_whole_rows = len(cells) >= len(keys)
            settings.open_line = line
        filled = [
            (at, key, cell) for at, (key, cell) in enumerate(zip(keys, cells, strict=False)) if cell
        ]
        for _, key, cell in filled:
            if key in KEYS:
                settings.put(key, cell, line)
        options = options or settings.option_names()
        for at, key, cell in filled:
            if key in options:
                settings.others.setdefault(key, (cell, line))
            elif (
                key not in (*KEYS, *COLUMNS, *_DERIVED)
                and at not in unread
                and (key or not cell.isdigit())
            ):
                unread.add(at)
                settings.warnings.append(
                    f"Column {at + 1}, with “{cell[:30]}”, was not read. "
                    "To keep it with the moves, call it “note”."
                )
        if written.move:
            yield written if written.player or written.seat else _named(written, settings)
        elif written.player or written.seat or re.search(r"[,;\t]", cells[0]):
            raise ReplayError("This row has nothing in the move column.", line=line)


def _named(written: WrittenMove, settings: Settings) -> WrittenMove:
    """Without a column for the player, the move's cell may start with the name."""
    name, colon, move = written.move.partition(":")
    if colon and name_key(name) in player_keys(settings):
        written.player, written.move = name.strip(), move.strip()
    return written


def _written(line: int, cells: list[str], keys: list[str]) -> WrittenMove:
    """A row that has neither a number nor a player may be a heading or a remark."""
    row = dict(zip(keys, cells, strict=False))
    notes = [cell for key, cell in zip(keys, cells, strict=False) if key == "note" and cell]
    player, seat, move = row.get("player", ""), row.get("seat", ""), plain_move(row.get("move", ""))
    written = WrittenMove(
        line, player, move, plain_move(row.get("by", "")).lower(), "\n".join(notes), seat
    )
    written.numbered = row.get("number", "").rstrip(".").isdigit()
    text = "; ".join(filter(None, cells))
    # Cells that were not split stand together in the first.
    nobody = not (player or seat or re.match(r"\d+[,;\t]", cells[0]))
    if not any(row.get(key) for key in KEYS) and (
        is_labelled(text)
        or (is_heading(text) and not move and not seat)
        or (nobody and (move or notes or not written.numbered))
    ):
        written.text = text
    return written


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
