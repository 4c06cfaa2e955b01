"""Move lists: a game's main line as plain text or CSV, as exported or as people type it."""

from gameviz.record.formats.move_list.rows import play
from gameviz.record.formats.move_list.settings import Settings
from gameviz.record.formats.move_list.sheet import find_heading, sheet_rows, write_csv
from gameviz.record.formats.move_list.text import read_preamble, text_rows, write_text
from gameviz.record.replay import Replay

__all__ = ["read_move_list", "write_csv", "write_text"]


def read_move_list(text: str, source: str) -> Replay:
    """Raises ReplayError, whose `replay` holds the moves before the faulty one."""
    lines = text.split("\n")
    settings = Settings(source)
    if heading := find_heading(lines):
        read_preamble(lines[: heading.row], settings, whole=True)
        return play(settings, sheet_rows(lines, heading, settings))
    first = read_preamble(lines, settings, whole=False)
    return play(settings, text_rows(lines, first, settings))
