"""From bytes to text, however an editor or a spreadsheet saved them."""

import codecs
import re
from itertools import islice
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
    b"PK\x03\x04": "a zip archive or an office document. Unpack it, or save it as .xlsx or as text",
    b"\xd0\xcf\x11\xe0": "an older Office document. Save it as .xlsx, as CSV or as plain text",
    b"{\\rtf": "formatted text (RTF). Save it as plain text",
    b"\x1f\x8b": "a compressed file. Unpack it first",
    b"<!doctype html": "a web page. Open it in a browser; gameviz reads the game's .jsonl file",
    b"<svg xmlns": "a picture, not a game",
    b"%PDF": "a PDF document, not a text file",
    b"\x89PNG": "a picture, not a text file",
    b"\xff\xd8\xff": "a picture, not a text file",
}
# Western European, Central European and Cyrillic Windows. The first is taken in a tie.
_CODE_PAGES = ("cp1252", "cp1250", "cp1251")
_ODD_WORD = re.compile(rb"[A-Za-z]{0,30}[\x80-\xff][A-Za-z\x80-\xff]{0,30}")
_NOT_LATIN = "[£¥³¹¼½¾¯\u0400-\u04ff]"
_ODD_PAIR = re.compile(f"[A-Za-z]{_NOT_LATIN}|{_NOT_LATIN}[A-Za-z]|[À-ž]{{4}}")
CUT_OFF = "The file is cut off in the middle of this line."


class Decoded(NamedTuple):
    """Text with `\\n` for every line end. If the file is damaged, the whole lines before that."""

    text: str
    damage: ReplayError | None = None


def decode(data: str | bytes, source: str = "", encoding: str | None = None) -> Decoded:
    """Raises ReplayError for a file that is too large, empty, or no text at all."""
    if len(data.encode(errors="replace") if isinstance(data, str) else data) > MOST_BYTES:
        raise ReplayError(TOO_LARGE, source)
    text, cause = (data, "") if isinstance(data, str) else _text(bytes(data), source, encoding)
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


def encoding_warning(data: str | bytes) -> str:
    """What to tell the user if the encoding of these bytes is a guess, or else nothing."""
    if isinstance(data, str) or (encoding := _encoding(data)) not in _CODE_PAGES:
        return ""
    words = [word.decode(encoding, "replace") for word in _odd_words(data)]
    example = next((word for word in words if word.isalpha()), words[0])
    return (
        f"The file does not say how its letters are stored. It was read as Windows-{encoding[2:]}, "
        f"which gives “{example}”. If that is wrong, save it as UTF-8, or name its encoding."
    )


def _text(data: bytes, source: str, encoding: str | None) -> tuple[str, str]:
    """As much as can be decoded, and why there is no more."""
    for start, kind in _FOREIGN.items():
        if data[: len(start)].lower() == start.lower():
            raise ReplayError(f"This is {kind}.", source)
    encoding = encoding or _encoding(data)
    try:
        return data.decode(encoding), ""
    except UnicodeDecodeError as error:
        mixed = (
            "This line is damaged, or in another encoding than the rest. "
            "Retype its special letters and save the file as UTF-8."
        )
        good = data[: error.start].decode(encoding, "ignore")
        return good, CUT_OFF if error.end == len(data) else mixed
    except (LookupError, TypeError, ValueError):
        cause = f"There is no encoding called {encoding!r:.40}. Examples are utf-8 and cp1250."
        raise ReplayError(cause, source) from None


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
    return _code_page(b" ".join(_odd_words(data))) if bad_bytes > good_bytes else "utf-8"


def _odd_words(data: bytes) -> list[bytes]:
    """The words that are not ASCII. All the others would drown them in a comparison."""
    return list(dict.fromkeys(match[0] for match in islice(_ODD_WORD.finditer(data), 500)))


def _code_page(words: bytes) -> str:
    from charset_normalizer import from_bytes  # Few files need it.

    matches = from_bytes(words, cp_isolation=list(_CODE_PAGES), threshold=1)
    chaos = {page: match.chaos for match in matches for page in match.could_be_from_charset}

    def oddness(page: str) -> tuple[int, float]:
        # The library finds nothing wrong with “Pawe³”, or with a Cyrillic letter in “Zoë”.
        text = words.decode(page, "replace")
        return len(_ODD_PAIR.findall(text)), chaos[page]

    return min((page for page in _CODE_PAGES if page in chaos), key=oddness, default="cp1252")
