"""From bytes to text, however an editor or a spreadsheet saved them."""

import codecs
from os import PathLike
from typing import NamedTuple

from gameviz.engine.errors import ReplayError
from gameviz.record.disk import read_file
from gameviz.record.limits import MOST_BYTES, TOO_LARGE

# UTF-32 comes first: its little-endian mark begins like that of UTF-16.
_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32-le"),
    (codecs.BOM_UTF32_BE, "utf-32-be"),
    (codecs.BOM_UTF16_LE, "utf-16-le"),
    (codecs.BOM_UTF16_BE, "utf-16-be"),
    (codecs.BOM_UTF8, "utf-8"),
)
_FOREIGN = {
    b"PK\x03\x04": "a workbook or a zip archive. Save the sheet as CSV, or unpack the archive",
    b"\xd0\xcf\x11\xe0": "an Office document. Save it as CSV or as plain text",
    b"{\\rtf": "formatted text (RTF). Save it as plain text",
    b"\x1f\x8b": "a compressed file. Unpack it first",
    b"<!doctype html": "a web page. Open it in a browser; gameviz reads the game's .jsonl file",
    b"<svg xmlns": "a picture, not a game",
    b"%PDF": "a PDF document, not a text file",
    b"\x89PNG": "a picture, not a text file",
    b"\xff\xd8\xff": "a picture, not a text file",
}
CUT_OFF = "The file is cut off in the middle of this line."


class Decoded(NamedTuple):
    """Text with `\\n` for every line end. If the file is damaged, the whole lines before that."""

    text: str
    damage: ReplayError | None = None


def decode(data: str | bytes, source: str = "") -> Decoded:
    """Raises ReplayError for a file that is too large, empty, or no text at all."""
    if len(data.encode(errors="replace") if isinstance(data, str) else data) > MOST_BYTES:
        raise ReplayError(TOO_LARGE, source)
    text, cause = (data, "") if isinstance(data, str) else _text(bytes(data), source)
    if "\0" in text:
        text, cause = text.partition("\0")[0], "The file is damaged: here it stops being text."
    text = text.replace("\r\r\n", "\n").replace("\r\n", "\n").replace("\r", "\n")
    # Files that were joined have a mark at each joint, and DOS tools end with Ctrl-Z.
    text = text.lstrip("\ufeff").replace("\n\ufeff", "\n").rstrip("\x1a")
    if cause:
        text = text[: text.rfind("\n") + 1]
    if not text.strip():
        binary = "This is not a text file, or it is damaged from its first line."
        raise ReplayError(binary if cause else "The file is empty.", source)
    return Decoded(text, ReplayError(cause, source, text.count("\n") + 1) if cause else None)


def text_of(data: str | bytes, source: str = "") -> str:
    """The text of a file that is of use only when whole. Raises ReplayError."""
    text, damage = decode(data, source)
    if damage:
        raise damage
    return text


def read_text(path: str | PathLike[str]) -> str:
    return text_of(read_file(path), str(path))


def _text(data: bytes, source: str) -> tuple[str, str]:
    """As much as can be decoded, and why there is no more."""
    for start, kind in _FOREIGN.items():
        if data[: len(start)].lower() == start.lower():
            raise ReplayError(f"This is {kind}.", source)
    encoding = _encoding(data)
    try:
        return data.decode(encoding), ""
    except UnicodeDecodeError as error:
        mixed = (
            "This line is damaged, or in another encoding than the rest. "
            "Retype its special letters and save the file as UTF-8."
        )
        return data[: error.start].decode(encoding), CUT_OFF if error.end == len(data) else mixed


def _encoding(data: bytes) -> str:
    for mark, encoding in _MARKS:
        if data.startswith(mark):
            return encoding
    even, odd = data[:200:2], data[1:200:2]
    for zeros, letters, encoding in (odd, even, "utf-16-le"), (even, odd, "utf-16-be"):
        if zeros.count(0) > len(zeros) / 2 > letters.count(0):
            return encoding
    # Windows-1252 is hardly ever valid UTF-8 by accident, so a few bad bytes are damage.
    valid = data.decode("utf-8", "ignore")
    bad_bytes = len(data) - len(valid.encode())
    good_bytes = len(valid.encode()) - len(valid.encode("ascii", "ignore"))
    return "cp1252" if bad_bytes > good_bytes else "utf-8"
