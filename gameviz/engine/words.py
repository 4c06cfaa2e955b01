"""What a game says in words, and the small tools that it says it with.

In these texts `@0` stands for seat 0's name and `**…**` is emphasis. Names are put in last,
by whoever shows the text, so that a name is never read as markup.
"""

from __future__ import annotations

import re
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, Generic, Self, TypeVar

from gameviz.engine.events import Event
from gameviz.engine.markup import BOLD, tokens
from gameviz.engine.moves import Move
from gameviz.engine.state import State

S = TypeVar("S", bound=State)
E = TypeVar("E", bound=Event)


@dataclass(frozen=True)
class Field:
    """One number of a picker."""

    label: str
    low: int
    high: int
    start: int
    # Where on the board it is entered, if it is.
    spot: str = ""


@dataclass(frozen=True)
class Picker:
    """A form for a move made of several numbers, which fill the `{}` of `template` in order."""

    template: str
    fields: Sequence[Field]
    # For numbers that are entered on the board: what they are, and how each is shown there.
    subject: str = ""
    signs: Mapping[int, str] = field(default_factory=dict)


@dataclass(frozen=True)
class Row:
    """A line of an outlook. Clicking it opens the rule and marks the pieces."""

    cells: Sequence[str]
    rule: str
    pieces: tuple[str, ...] = ()


@dataclass(frozen=True)
class Outlook:
    """A table of the game's own beside the scores. A memory `aid` is hidden in strict play."""

    title: str
    columns: Sequence[str]
    rows: Sequence[Row]
    aid: bool = False


class Narration(Generic[S]):
    """A game's table of sentences: `@told(Rolled)` over a function of the event and a state.

    The state is the viewer's, after the move. Use it for its config, such as a card's name.
    """

    def __init__(self) -> None:
        self.table: dict[type[Event], Callable[[Any, S], str]] = {}

    def __call__(self, kind: type[E]) -> Callable[[Callable[[E, S], str]], Callable[[E, S], str]]:
        def enter(sentence: Callable[[E, S], str]) -> Callable[[E, S], str]:
            self.table[kind] = sentence
            return sentence

        return enter


@dataclass(frozen=True, kw_only=True)
class Words(Generic[S]):
    """A game's texts. Every state given to these functions is already filtered for the viewer."""

    narration: Narration[S]
    # Where the game stands, in a few words: `Year 1 of 2 · Winter · Intrigue 1 of 7`.
    status: Callable[[S], str]
    # Who is to decide what, or what chance is to settle, as a sentence.
    prompt: Callable[[S], str]
    # A move of the step at hand, masked or not, in a few words. For a decision it starts with a
    # bare verb (`Contribute to F10`), which the move list turns into `Ben contributes to F10`.
    # For chance it is a phrase of its own.
    label: Callable[[S, Move], str]
    # What a legal move would cost or bring, where its label leaves that open.
    detail: Callable[[S, Move], str] = lambda state, move: ""
    # A form that stands in for the list of moves (free actions are still listed).
    picker: Callable[[S], Picker | None] = lambda state: None
    outlook: Callable[[S], Sequence[Outlook]] = lambda state: ()


class Sentence(str):
    """A sentence with its rule id at the end; the parts are attributes."""

    text: str
    rule: str
    marked_up: str
    pieces: tuple[str, ...]

    @classmethod
    def of(cls, marked_up: str, rule: str, pieces: tuple[str, ...], names: Sequence[str]) -> Self:
        text = plain(marked_up, names)
        sentence = cls(f"{text} [{rule}]")
        sentence.text, sentence.rule = text, rule
        sentence.marked_up, sentence.pieces = marked_up, pieces
        return sentence


def plain(text: str, names: Sequence[str]) -> str:
    """A marked-up text as plain text."""
    kept = (token for token in tokens(text) if token.sign not in BOLD)
    return "".join(token.name_among(names) or token.source for token in kept)


def does(label: str) -> str:
    """A decision's label in the third person: `Pay £2` becomes `pays £2`."""
    verb, space, rest = label.partition(" ")
    verb, mark = verb.rstrip(":,").lower(), verb[len(verb.rstrip(":,")) :]
    if verb == "have":
        verb = "has"
    elif re.search(r"(s|sh|ch|x|o)$", verb):
        verb += "es"
    elif re.search(r"[^aeiou]y$", verb):
        verb = verb[:-1] + "ies"
    else:
        verb += "s"
    return f"{verb}{mark}{space}{rest}"


def count(number: int, one: str, many: str = "") -> str:
    """`count(2, "worker")` is `2 workers`."""
    return f"{number} {one if number == 1 else many or one + 's'}"


def listed(items: Iterable[str], last: str = "and") -> str:
    """`a, b and c`."""
    *head, tail = [*items] or [""]
    return f"{', '.join(head)} {last} {tail}" if head else tail


def series(numbers: Iterable[int]) -> str:
    """`1 / 3 / 6`."""
    return " / ".join(map(str, numbers))


def numeral(number: int) -> str:
    """A number with a real minus sign."""
    return str(number).replace("-", "−")


def signed(number: int) -> str:
    return f"+{number}" if number > 0 else numeral(number)


def ordinal(rank: int) -> str:
    """`first` for 1, up to `sixth`."""
    return ("first", "second", "third", "fourth", "fifth", "sixth")[rank - 1]


def capital(text: str) -> str:
    """Unlike `str.capitalize`, it leaves the other letters alone."""
    return text[:1].upper() + text[1:]
