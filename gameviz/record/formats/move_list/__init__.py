"""Move lists: a game's main line as plain text or a sheet, as exported or as people type it."""

from gameviz.engine.errors import ReplayError
from gameviz.engine.moves import INVISIBLE
from gameviz.record.formats.move_list.rows import play
from gameviz.record.formats.move_list.settings import Settings
from gameviz.record.formats.move_list.sheet import (
    find_heading,
    row_of_line,
    sheet_rows,
    unwrapped,
    write_csv,
)
from gameviz.record.formats.move_list.text import read_preamble, text_rows, write_text
from gameviz.record.replay import Replay

__all__ = ["read_move_list", "write_csv", "write_text"]


def read_move_list(text: str, source: str, hold: bool = False, workbook: bool = False) -> Replay:
    """Raises ReplayError, whose `replay` holds the moves before the faulty one.

    With `hold`, a move that does not fit and all after it are on hold at that replay's end.
    """
    lines = unwrapped(text.translate(INVISIBLE).split("\n"))
    settings = Settings(source)
    heading = find_heading(lines)
    try:
        if heading:
            read_preamble(lines[: heading.row], settings, whole=True)
            return play(settings, sheet_rows(lines, heading, settings), hold)
        first = read_preamble(lines, settings, whole=False)
        return play(settings, text_rows(lines, first, settings), hold)
    except ReplayError as fault:
        if fault.line and (heading or workbook):
            row = row_of_line(lines, heading.separator if heading else "\t", fault.line)
            fault.place = f"row {row}" if workbook else f"row {row} (line {fault.line})"
        raise
