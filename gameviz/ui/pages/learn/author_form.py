"""What the editor's form shows of a step, and what its messages say the user saw."""

from __future__ import annotations

from collections import Counter
from collections.abc import Mapping
from contextlib import suppress
from typing import NamedTuple

from gameviz.engine.errors import GamevizError
from gameviz.engine.words import plain
from gameviz.record.node import Node
from gameviz.teach import Kind, Step
from gameviz.teach.authoring.fields import Field
from gameviz.teach.lesson.grading import candidate
from gameviz.teach.lesson.script import moves_between
from gameviz.ui.page import Request

KINDS = {
    "move": "Make a move",
    "forbidden": "Try a forbidden move",
    "number": "Predict points",
    "choice": "Predict who scores most",
    "tell": "Only read and watch",
    "coached": "Play on against bots",
}
# Stands for the step after the last one.
THE_END = "."


class Seen(NamedTuple):
    """A request's `at`: a step's id, and after a space the stamp of a part of that step."""

    step: str
    stamp: str | None

    @classmethod
    def of(cls, request: Request) -> Seen:
        step, _, stamp = request.at.partition(" ")
        return cls(step, stamp or None)

    @property
    def about(self) -> str | None:
        return self.stamp and self.stamp.partition(".")[0]


class Typing:
    """Knows which of the form's texts this tab has typed.

    A browser keeps what is in the field with the focus. So a field whose text has changed in any
    other way gets a new key, by which it is replaced.
    """

    def __init__(self) -> None:
        self._texts: dict[str, str] = {}
        self._editions: Counter[str] = Counter()
        self._typed: dict[tuple[str, str], str] = {}

    def key(self, name: str) -> str:
        return f"{name}-{self._editions[name]}"

    def stamps_known(self, step: str, name: str, seen: str | None) -> set[str] | None:
        """Quick typing is sent before the answer to the letter before it has come."""
        return {seen, self._typed.get((step, name), seen)} if seen else None

    def typed(self, step: str, name: str, field: Field) -> None:
        self._texts[name], self._typed[step, name] = field.text, field.stamp

    def refused(self, name: str) -> None:
        self._editions[name] += 1

    def follow(self, fields: Mapping[str, Field]) -> None:
        for name, field in fields.items():
            self._editions[name] += self._texts.get(name, field.text) != field.text
            self._texts[name] = field.text


def kind_shown(step: Step) -> Kind:
    """A goal is edited as a move with a condition, and an empty step starts as a move."""
    unfinished = step.kind is Kind.TELL and (step.file.ask or not step.file.text)
    return Kind.MOVE if unfinished or step.kind is Kind.GOAL else step.kind


def lines_of(step: Step) -> dict[str, list[str]]:
    """Each recorded line's moves in words. One that no longer plays keeps its notation."""
    file = step.file
    scripts = {"watch": file.watch, "then": file.then, "forbidden": [file.forbidden]}
    for key, answers in ("good", file.good_answers), ("wrong", file.wrong_answers):
        for n, answer in enumerate(answers):
            scripts[f"{key}-{n}"] = [*answer.moves, *answer.then] or [str(answer.number)]
    lines = {key: [entry for entry in script if entry] for key, script in scripts.items()}
    for key, script in lines.items():
        with suppress(GamevizError):
            first = step.opening if key == "watch" else step.node
            lines[key] = _in_words(step, first, script, legal=key != "forbidden")
    return lines


def _in_words(step: Step, first: Node, script: list[str], legal: bool) -> list[str]:
    if legal:
        texts = [n.headline() for n in moves_between(first, step.director.play(first, script))]
    else:
        moves = filter(None, (candidate(first, text) for text in script))
        texts = [step.lesson.game.words.label(first.view(step.seat), move) for move in moves]
    return [plain(text, first.replay.players) for text in texts]


def prediction_of(step: Step) -> str:
    """The right answer as the lesson stands, if it has one."""
    with suppress(GamevizError):
        if step.kind in (Kind.NUMBER, Kind.CHOICE):
            return str(step.solution[0])
    return ""
