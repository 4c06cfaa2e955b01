"""The rulebook: texts for learners, keyed by rule id, with their numbers from the components.

In any of its texts, `{path}` shows a component value, marked while it is a stand-in, and
`[[…]]` marks a house rule.
"""

from __future__ import annotations

from collections.abc import Mapping
from typing import Any, Literal

import msgspec
from msgspec import Struct

from gameviz.engine.components import Values
from gameviz.engine.markup import Sign, tokens
from gameviz.engine.words import numeral


class Span(Struct, frozen=True):
    """A stretch of text and its mark."""

    text: str
    mark: Literal["", "house rule", "stand-in"] = ""


class Rule(Struct, frozen=True):
    id: str
    title: str
    section: str
    spans: tuple[Span, ...]

    @property
    def text(self) -> str:
        return spans_text(self.spans)

    def __str__(self) -> str:
        return f"{self.id} {self.title}: {self.text}"


class RuleTemplate(Struct, frozen=True, forbid_unknown_fields=True):
    """A rule as the rulebook's file has it, before a game's numbers are filled in."""

    id: str
    title: str
    text: str


class Section(Struct, frozen=True, forbid_unknown_fields=True):
    title: str
    rules: tuple[RuleTemplate, ...]


class Term(Struct, frozen=True, forbid_unknown_fields=True):
    term: str
    german: str
    meaning: str
    rule: str


class AidLine(Struct, frozen=True, forbid_unknown_fields=True):
    """An action, a card or a symbol. `icons` are keys of `Game.icons()`."""

    name: str
    text: str
    icons: tuple[str, ...] = ()


class AidList(Struct, frozen=True, forbid_unknown_fields=True):
    title: str
    lines: tuple[AidLine, ...]
    # What holds for all its lines.
    intro: str = ""


class Aid(Struct, frozen=True, forbid_unknown_fields=True):
    """What the player aid has besides the rulebook's setup, turn, scoring and notation."""

    goal: str
    length: str
    lists: tuple[AidList, ...] = ()


class Opener(Struct, frozen=True, forbid_unknown_fields=True):
    """A course's first screen, for somebody who has never seen the game."""

    about: str
    winning: str
    turn: tuple[str, ...]


class Checks(Struct, frozen=True, forbid_unknown_fields=True):
    """A part of the checklist for setting up the cardboard game."""

    title: str
    items: tuple[str, ...]


class Rulebook(Struct, frozen=True, forbid_unknown_fields=True):
    """A game's `rulebook.toml`. The first five fields are paragraphs or list items."""

    overview: tuple[str, ...]
    setup: tuple[str, ...]
    turn: tuple[str, ...]
    scoring: tuple[str, ...]
    # How places, cards and moves are named, for the player aid.
    notation: tuple[str, ...]
    sections: tuple[Section, ...]
    glossary: tuple[Term, ...] = ()
    # Groups of single words that the search takes for the same.
    synonyms: tuple[tuple[str, ...], ...] = ()
    aid: Aid | None = None
    # Without these two, a course opens with `overview` and `turn`, and closes with `setup`.
    opener: Opener | None = None
    checklist: tuple[Checks, ...] = ()

    @classmethod
    def parse(cls, text: str) -> Rulebook:
        return msgspec.toml.decode(text, type=cls)

    def rules(self, values: Values) -> dict[str, Rule]:
        return {
            entry.id: Rule(entry.id, entry.title, section.title, mark_up(entry.text, values))
            for section in (*self.sections, AT_THE_TABLE)
            for entry in section.rules
        }


AT_THE_TABLE = Section(
    "Recording a game (not part of the published rules)",
    (
        RuleTemplate(
            "T1",
            "Corrections",
            "Where a real table did something else than this app would, a correction changes "
            "one player's points or goods. It is allowed before any move, and is always shown "
            "as a correction.",
        ),
        RuleTemplate(
            "T2",
            "Set-up positions",
            "A game may start from a position that was set up. The points that it starts with "
            "are carried over as they were entered.",
        ),
    ),
)


def mark_up(text: str, values: Values) -> tuple[Span, ...]:
    """Fill in a text's numbers and find its marks."""
    spans = []
    mark: Literal["", "house rule"] = ""
    for token in tokens(" ".join(text.split())):
        if token.sign is Sign.HOUSE_RULE_START:
            mark = "house rule"
        elif token.sign is Sign.HOUSE_RULE_END:
            mark = ""
        elif token.sign is Sign.VALUE:
            stand_in = values.is_stand_in(token.path)
            spans.append(Span(_shown(values, token.path), "stand-in" if stand_in else mark))
        else:
            spans.append(Span(token.source, mark))
    return _joined(spans)


def spans_text(spans: tuple[Span, ...]) -> str:
    """Plain text, with each mark spelled out where it stands."""
    return "".join(
        f"{span.text} ({span.mark})" if ends_mark(spans, index) else span.text
        for index, span in enumerate(spans)
    )


def ends_mark(spans: tuple[Span, ...], index: int) -> bool:
    """Whether a label belongs after this span. A house rule runs on through its stand-ins."""
    if spans[index].mark == "house rule":
        return [span.mark for span in spans[index + 1 : index + 3]] != ["stand-in", "house rule"]
    return bool(spans[index].mark)


def _joined(spans: list[Span]) -> tuple[Span, ...]:
    joined: list[Span] = []
    for span in spans:
        if joined and joined[-1].mark == span.mark:
            joined[-1] = Span(joined[-1].text + span.text, span.mark)
        else:
            joined.append(span)
    return tuple(joined)


def _shown(values: Values, path: str) -> str:
    try:
        return _worded(values.get(path))
    except (LookupError, TypeError, ValueError):
        # The owner's components may have dropped what the text names.
        return "(not in this set)"


def _worded(value: Any) -> str:
    if isinstance(value, Mapping):
        return ", ".join(f"{key} {_worded(item)}" for key, item in value.items())
    if isinstance(value, list):
        return " / ".join(_worded(item) for item in value)
    return numeral(value) if isinstance(value, int) else str(value)


Entry = RuleTemplate  # The name that it had in version 1.0.
