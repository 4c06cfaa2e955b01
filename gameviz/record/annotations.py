"""What people write and draw on a move: a note, a branch's name, and marks on the board.

A node keeps one annotation for each author. The author None could see the whole game. Any other
is a seat that could not, so what it wrote may be shown to that seat again.
"""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from enum import StrEnum
from types import MappingProxyType
from typing import Annotated, Any, TypeAlias

import msgspec
from msgspec import Meta, Struct

from gameviz.draw.marks import Arrow
from gameviz.engine.errors import GamevizError
from gameviz.engine.seats import SPECTATOR, Onlooker, Viewpoint

MOST_MARKS = 100

SpotName = Annotated[str, Meta(min_length=1, max_length=100)]


class MarkColour(StrEnum):
    GREEN = "green"
    RED = "red"
    BLUE = "blue"
    YELLOW = "yellow"


class Mark(Struct, frozen=True, omit_defaults=True, forbid_unknown_fields=True):
    """An arrow between two named spots of the board, or, without an end, a ring round one."""

    start: SpotName
    end: SpotName | None = None
    colour: MarkColour = MarkColour.GREEN

    @property
    def arrow(self) -> Arrow:
        return Arrow(self.start, self.end or self.start, self.colour)


MarkList = Annotated[tuple[Mark, ...], Meta(max_length=MOST_MARKS)]


class Annotation(Struct, frozen=True, omit_defaults=True, forbid_unknown_fields=True):
    """What one author put on a move. The name is that of the branch that starts with it."""

    name: str = ""
    note: str = ""
    marks: MarkList = ()


BLANK = Annotation()
Annotations: TypeAlias = Mapping[Viewpoint, Annotation]
NO_ANNOTATIONS: Annotations = MappingProxyType({})


def changed(
    annotations: Annotations,
    author: Viewpoint,
    note: str | None = None,
    name: str | None = None,
    marks: Iterable[Mark] | None = None,
) -> Annotations:
    """A copy with these parts of one author's annotation replaced. Raises GamevizError."""
    old = annotations.get(author, BLANK)
    new = Annotation(
        old.name if name is None else _text(name, "A name must be text, not {!r}."),
        old.note if note is None else _text(note, "A note must be text, not {!r}."),
        old.marks if marks is None else _marks(marks),
    )
    return {who: kept for who, kept in {**annotations, author: new}.items() if kept != BLANK}


def toggled(marks: Iterable[Mark], mark: Mark) -> tuple[Mark, ...]:
    """Drawing a mark again rubs it out, and drawing it in another colour recolours it."""
    old = tuple(marks)
    others = tuple(each for each in old if (each.start, each.end) != (mark.start, mark.end))
    return others if mark in old else (*others, mark)


def joined(first: Annotations, second: Annotations) -> Annotations:
    """Both sets on one move: all notes and marks, and the first name of each author."""
    if not first or not second:
        return first or second
    both = {}
    for author in {**first, **second}:
        one, other = first.get(author, BLANK), second.get(author, BLANK)
        both[author] = Annotation(
            one.name or other.name,
            "\n\n".join(dict.fromkeys(filter(None, (one.note, other.note)))),
            tuple(dict.fromkeys(one.marks + other.marks))[:MOST_MARKS],
        )
    return both


def to_keys(annotations: Annotations) -> dict[str, Any]:
    """The keys that hold these annotations in a line of the replay file."""
    written = {
        author: msgspec.json.decode(msgspec.json.encode(annotation))
        for author, annotation in annotations.items()
    }
    keys: dict[str, Any] = written.pop(None, {})
    if written:
        keys["seats"] = {str(seat): written[seat] for seat in sorted(written, key=str)}
    return keys


def from_keys(line: Mapping[str, Any]) -> Annotations:
    """The annotations in a line of the replay file that has been checked."""
    shared = {key: line[key] for key in Annotation.__struct_fields__ if line.get(key)}
    tables: dict[Viewpoint, Any] = {None: shared}
    for seat, table in (line.get("seats") or {}).items():
        tables[SPECTATOR if seat == SPECTATOR else int(seat)] = table
    found = {author: msgspec.convert(table, Annotation) for author, table in tables.items()}
    return {author: kept for author, kept in found.items() if kept != BLANK} or NO_ANNOTATIONS


class Annotatable:
    """The annotations of a node, part by part. `Replay.annotate` sets them so as to be undone."""

    __slots__ = ("annotations",)
    annotations: Annotations

    def set_annotations(self, annotations: Annotations) -> None:
        self.annotations = annotations

    @property
    def note(self) -> str:
        return self.annotations.get(None, BLANK).note

    @note.setter
    def note(self, text: str | None) -> None:
        self.set_annotations(changed(self.annotations, None, note="" if text is None else text))

    @property
    def name(self) -> str:
        """The name of the branch that starts with this move."""
        return self.annotations.get(None, BLANK).name

    @name.setter
    def name(self, text: str | None) -> None:
        self.set_annotations(changed(self.annotations, None, name="" if text is None else text))

    @property
    def marks(self) -> tuple[Mark, ...]:
        return self.annotations.get(None, BLANK).marks

    def marks_of(self, author: Viewpoint) -> tuple[Mark, ...]:
        return self.annotations.get(author, BLANK).marks

    @property
    def seat_notes(self) -> Mapping[Onlooker, str]:
        return self._of_seats("note")

    @property
    def seat_names(self) -> Mapping[Onlooker, str]:
        return self._of_seats("name")

    @property
    def seat_marks(self) -> Mapping[Onlooker, tuple[Mark, ...]]:
        return self._of_seats("marks")

    def _of_seats(self, part: str) -> Mapping[Onlooker, Any]:
        parts = ((seat, getattr(kept, part)) for seat, kept in self.annotations.items())
        return MappingProxyType({seat: kept for seat, kept in parts if seat is not None and kept})


def _text(text: object, refusal: str) -> str:
    if not isinstance(text, str):
        raise GamevizError(refusal.format(text))
    # A lone surrogate could never be saved.
    return text.encode("utf-8", "replace").decode()


def _marks(marks: Iterable[Mark]) -> tuple[Mark, ...]:
    try:
        written = msgspec.json.encode(list(dict.fromkeys(marks)))
        checked: tuple[Mark, ...] = msgspec.json.decode(written, type=MarkList)
    except (msgspec.MsgspecError, TypeError, UnicodeError):
        raise GamevizError(
            f"A move takes a list of at most {MOST_MARKS} marks, each with the names of its spots "
            f"and one of the colours {', '.join(MarkColour)}."
        ) from None
    return checked
