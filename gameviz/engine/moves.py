"""Moves: small frozen values with one canonical spelling."""

from functools import cached_property, lru_cache
from typing import ClassVar, Final

from msgspec import Struct

UNKNOWN: Final = "?"
# What comes along unseen when text is pasted, as a table for `str.translate`.
INVISIBLE: Final = dict.fromkeys(map(ord, "\xad\u200b\u200e\u200f\u2060\ufeff"))
# Longer texts are not cached, since a file can hold megabytes in place of a move.
USUAL_LENGTH: Final = 80
_SMALL_NUMBERS: Final = {str(number): number for number in range(100)}


class Move(Struct, frozen=True, dict=True):
    """A decision's answer or a chance outcome.

    The notation is the verb, then the fields in order. A tuple is spread out, None is `?`,
    True is the field's name, and False or an empty string is left out. Override `spell` for
    anything else. Build frequent moves once, as constants: their text is cached.
    """

    verb: ClassVar[str]
    # An any-time action, after which the decision at hand is asked again.
    free: ClassVar[bool] = False

    def spell(self) -> str:
        words = [self.verb]
        for name in self.__struct_fields__:
            value = getattr(self, name)
            if isinstance(value, bool):
                words += [name] if value else []
            else:
                parts = value if isinstance(value, tuple) else (value,)
                words += [UNKNOWN if part is None else str(part) for part in parts if part != ""]
        return " ".join(words)

    @cached_property
    def text(self) -> str:
        return self.spell()

    @cached_property
    def words(self) -> tuple[str, ...]:
        return split_move(self.text)

    def __str__(self) -> str:
        return self.text

    def __repr__(self) -> str:
        return f"<move {self.text}>"


class Skip(Move, frozen=True):
    """Decline what is on offer."""

    verb = "skip"


SKIP: Final = Skip()


class First(Move, frozen=True):
    """The seat that chance picks to begin."""

    verb = "first"
    seat: int


class Correction(Move, frozen=True):
    """What the table did differently from the engine (T1). Accepted before any move."""

    verb = "correct"
    seat: int
    good: str
    amount: int

    def spell(self) -> str:
        return f"correct {self.seat} {self.good} {self.amount}"


def split_move(text: str) -> tuple[str, ...]:
    """The words of a typed move, whatever its letter case, spacing and commas."""
    return _split(text) if len(text) <= USUAL_LENGTH else _split.__wrapped__(text)


@lru_cache(maxsize=4096)
def _split(text: str) -> tuple[str, ...]:
    visible = text if text.isascii() else text.translate(INVISIBLE).replace("−", "-")
    return tuple(visible.casefold().replace(",", " ").split())


def whole_number(word: str) -> int | None:
    """The number that a word of a move spells, if it is one of a sensible size."""
    if (small := _SMALL_NUMBERS.get(word)) is not None:
        return small
    digits = word[1:] if word[:1] in "+-" else word
    return int(word) if digits.isascii() and digits.isdigit() and len(digits) < 7 else None


def number_after(verb: str, words: tuple[str, ...]) -> int | None:
    """The number in `sell 2`, if the words are this verb and a number."""
    return whole_number(words[1]) if len(words) == 2 and words[0] == verb else None
