"""Comparing names as people do, who cannot see how an accent is stored or a space is made."""

import unicodedata
from collections.abc import Sequence

from gameviz.engine.moves import INVISIBLE

# Letters that Unicode does not take apart into a plain letter and a mark.
_PLAIN_LETTERS = str.maketrans(
    {"ł": "l", "ø": "o", "đ": "d", "ð": "d", "ħ": "h", "ı": "i", "æ": "ae", "œ": "oe", "þ": "th"}
)


def visible(text: str) -> str:
    """With single plain spaces, and without the characters that take no room."""
    return " ".join(text.translate(INVISIBLE).split())


def tidy(name: str) -> str:
    """The one spelling that all names have which look the same."""
    return unicodedata.normalize("NFC", visible(name))


def folded(text: str) -> str:
    """A name without its letter case, odd spacing and way of composing accents."""
    return visible(unicodedata.normalize("NFKC", text).casefold())


def unaccented(text: str) -> str:
    """A folded name as it is typed on a keyboard without accents: `Paweł` is `pawel`."""
    letters = unicodedata.normalize("NFKD", folded(text)).translate(_PLAIN_LETTERS)
    return "".join(letter for letter in letters if not unicodedata.combining(letter))


def with_seat_numbers(move: str, players: Sequence[str]) -> str:
    """The notation has seat numbers where people write names: `first Ben` is `first 1`."""
    for spelled in folded, unaccented:
        verb, _, rest = spelled(move).partition(" ")
        names, before = [spelled(name) for name in players], rest
        for name in sorted(names, key=len, reverse=True):
            rest = f" {rest} ".replace(f" {name} ", f" {names.index(name)} ").strip()
        if rest != before:
            return f"{verb} {rest}"
    return move
