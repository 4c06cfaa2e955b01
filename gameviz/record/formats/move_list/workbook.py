"""Excel workbooks. One is read as the text that its sheet would be as CSV."""

from __future__ import annotations

import csv
import io
import warnings
import zipfile
from collections.abc import Iterable, Sequence
from typing import Any

from gameviz.engine.errors import GamevizError, ReplayError
from gameviz.record.formats.move_list.sheet import find_heading, table_of
from gameviz.record.limits import MOST_BYTES, MOST_MOVES, TOO_LARGE, TOO_LONG
from gameviz.record.pacing import give_way
from gameviz.record.replay import Replay

# Rows beyond the moves are for settings, headings and gaps.
MOST_ROWS = 2 * MOST_MOVES
LONGEST_CELL = 32_767  # Excel's own limit.
_UNPACKED = f"Unpacked, the workbook is larger than the limit of {MOST_BYTES // 1_000_000} MB."


def is_workbook(data: str | bytes) -> bool:
    return isinstance(data, bytes) and data.startswith(b"PK\x03\x04") and b"xl/" in data


def read_workbook(data: bytes) -> tuple[str, list[str]]:
    """The sheet with the moves as text, and warnings about what is not in it."""
    if len(data) > MOST_BYTES:
        raise ReplayError(TOO_LARGE)
    try:
        with zipfile.ZipFile(io.BytesIO(data)) as archive:
            # No part is ever unpacked beyond the size that it states here.
            if sum(part.file_size for part in archive.infolist()) > MOST_BYTES:
                raise ReplayError(_UNPACKED)
            commented = any(name.startswith("xl/comments") for name in archive.namelist())
        sheets = _sheets(data)
    except ReplayError:
        raise
    except Exception:  # The libraries raise all kinds of errors for a damaged file.
        cause = "This workbook is damaged or cut short. Save it again, as .xlsx or as CSV."
        raise ReplayError(cause) from None
    if not sheets:
        raise ReplayError("The workbook is empty.")
    tables = (name for name, text in sheets.items() if find_heading(text.split("\n")))
    chosen = next(tables, next(iter(sheets)))
    told = [f"Only the sheet “{chosen}” was read, not “{n}”." for n in sheets if n != chosen][:3]
    if commented:
        told.append("Comments on cells were not read. Put notes in a column called “note”.")
    return sheets[chosen], told


def _sheets(data: bytes) -> dict[str, str]:
    import openpyxl  # It is slow to import.

    sheets, room = {}, MOST_BYTES
    with warnings.catch_warnings(action="ignore"):  # They are about styles and the like.
        book = openpyxl.load_workbook(io.BytesIO(data), read_only=True, data_only=True)
        for sheet in book.worksheets:
            sheet.reset_dimensions()
            text, room = _text(sheet.iter_rows(values_only=True), room)
            if text.strip():
                sheets[sheet.title] = text
    return sheets


def _text(rows: Iterable[Sequence[Any]], room: int) -> tuple[str, int]:
    """The rows, and the room that is left. A short file can repeat a long text very often."""
    out = io.StringIO()
    writer = csv.writer(out, delimiter="\t", lineterminator="\n")
    for number, row in enumerate(rows):
        give_way()
        cells = ["" if cell is None else str(cell) for cell in row]
        if (room := room - sum(map(len, cells)) - len(cells) - 1) < 0:
            raise ReplayError(_UNPACKED)
        if number > MOST_ROWS:
            if any(cells):
                raise ReplayError(TOO_LONG)
        else:
            writer.writerow(cells if any(cells) else [])
    return out.getvalue(), room


def write_workbook(replay: Replay) -> bytes:
    """The table that `write_csv` gives. It opens in columns in every language."""
    import openpyxl
    from openpyxl.cell.cell import ILLEGAL_CHARACTERS_RE

    book = openpyxl.Workbook()
    sheet = book.active
    sheet.title, sheet.freeze_panes = "Moves", "A2"
    for letter, width in zip("BDEG", (18, 14, 40, 50), strict=True):
        sheet.column_dimensions[letter].width = width
    for row, values in enumerate(table_of(replay), 1):
        for column, value in enumerate(values, 1):
            if isinstance(value, int):
                sheet.cell(row, column, value)
            elif text := ILLEGAL_CHARACTERS_RE.sub(" ", str(value)):
                if len(text) > LONGEST_CELL:
                    raise GamevizError("A text of this game is too long for a cell. Export CSV.")
                sheet.cell(row, column, text).data_type = "s"  # Never a formula.
    book.save(out := io.BytesIO())
    return out.getvalue()
