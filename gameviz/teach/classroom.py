"""Shared lessons, and the class that meets at one."""

from __future__ import annotations

import secrets
from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass, replace
from pathlib import Path
from typing import NamedTuple

from msgspec import Struct

from gameviz.engine.errors import GamevizError
from gameviz.engine.words import plain
from gameviz.teach.lesson.format import Kind
from gameviz.teach.lesson.grading import Outcome, candidate, choice_id, read_number
from gameviz.teach.lesson.model import Lesson
from gameviz.teach.step_progress import StepProgress
from gameviz.teach.storage import Stored

# Easy to read off a projector: no 0 and o, no 1 and l.
LETTERS = "abcdefghjkmnpqrstuvwxyz23456789"


class Share(Struct, frozen=True):
    """The visitor `by` lets anyone with the code take this lesson."""

    by: str
    lesson: str


class Shares(Struct):
    codes: dict[str, Share] = {}


class Sharing:
    """The codes of one server. They are kept in the owner's workspace and outlive a restart."""

    def __init__(self, folder: Path) -> None:
        self._stored = Stored(folder / "progress" / "shared.json", Shares)
        self._rooms: dict[str, Room] = {}

    def code_of(self, share: Share) -> str | None:
        return next((c for c, known in self._stored.read().codes.items() if known == share), None)

    def share(self, share: Share) -> str:
        code = self.code_of(share) or "".join(secrets.choice(LETTERS) for _ in range(8))
        with self._stored.changing() as shares:
            shares.codes[code] = share
        return code

    def withdraw(self, code: str) -> None:
        with self._stored.changing() as shares:
            shares.codes.pop(code, None)
        if room := self._rooms.pop(code, None):
            room.close()

    def find(self, code: str) -> Share:
        if (share := self._stored.read().codes.get(code)) is None:
            raise GamevizError("Nothing is shared under this link. Ask your teacher for a new one.")
        return share

    def room(self, code: str, lesson: Lesson) -> Room:
        """The class of a code. It starts afresh if the lesson has been changed."""
        room = self._rooms.setdefault(code, Room(lesson))
        if room.lesson.text != lesson.text:
            room.restart(lesson)
        return room


class Count(NamedTuple):
    """How many learners gave one answer as their first."""

    label: str
    learners: int
    right: bool


@dataclass
class Learner:
    """`own` is the learner's work at the teacher's step; `away` is any other place.

    Kept by the room, so that a phone that was locked comes back to it.
    """

    own: StepProgress | None = None
    away: StepProgress | None = None
    tabs: int = 0


class Room:
    """The teacher's board, and the learners who follow it. `listeners` hear of each change."""

    def __init__(self, lesson: Lesson) -> None:
        self.listeners: list[Callable[[], None]] = []
        self.learners: dict[str, Learner] = {}
        self.open = True
        self.restart(lesson)

    def restart(self, lesson: Lesson) -> None:
        self.lesson = lesson
        self.sitting = StepProgress(lesson.steps[0])
        # The picture of the teacher's reel that the teacher has stopped at.
        self.cursor: int | None = None
        self._first: dict[int, dict[str, tuple[str, bool]]] = {}
        self._solved: dict[int, set[str]] = {}
        self.call_back()

    def close(self) -> None:
        self.open = False
        self.changed()

    def changed(self) -> None:
        for listener in self.listeners[:]:
            listener()

    # The teacher

    def lead(self, sitting: StepProgress) -> None:
        """A hint leaves the learners at their own answers; anything else is shown to them."""
        before, self.sitting = self.sitting, sitting
        if replace(before, hints=sitting.hints) != sitting:
            self.cursor = None
            for learner in self.learners.values():
                learner.own = None

    def call_back(self) -> None:
        for learner in self.learners.values():
            learner.own = learner.away = None
        self.changed()

    @property
    def present(self) -> list[Learner]:
        return [learner for learner in self.learners.values() if learner.tabs]

    def counts(self, step: int) -> list[Count]:
        given = Counter(self._first.get(step, {}).values())
        return [Count(label, number, right) for (label, right), number in given.most_common()]

    def solved(self, step: int) -> int:
        """How many got there in the end, without being shown."""
        return len(self._solved.get(step, ()))

    # A learner

    def learner(self, who: str) -> Learner:
        return self.learners.setdefault(who, Learner())

    def seen_by(self, who: str) -> StepProgress:
        learner = self.learner(who)
        return learner.away or learner.own or self.sitting

    def work(self, who: str, sitting: StepProgress) -> None:
        """Answering keeps a learner with the class; leaving the step or exploring does not."""
        learner, before = self.learner(who), self.seen_by(who)
        if learner.away or sitting.side or sitting.step is not self.sitting.step:
            learner.away = sitting
        else:
            learner.own = sitting
        decided = sitting.outcome not in (None, Outcome.UNFINISHED)
        if decided and not sitting.shown and sitting.answer != before.answer:
            answers = self._first.setdefault(sitting.step.index, {})
            answers.setdefault(who, (answer_label(sitting), sitting.passed))
            if sitting.passed:
                self._solved.setdefault(sitting.step.index, set()).add(who)

    def follow(self, who: str) -> None:
        learner = self.learner(who)
        learner.own = learner.away = None


def answer_label(sitting: StepProgress) -> str:
    """An answer in words, the same however it was spelled."""
    step, labels = sitting.step, []
    if step.kind is Kind.NUMBER:
        return str(read_number(sitting.answer[0]))
    if step.kind is Kind.CHOICE:
        return step.choice_texts[choice_id(step, sitting.answer[0])]
    for made, text in enumerate(sitting.answer):
        node = step.check(*sitting.answer[:made]).end if made else step.node
        move = candidate(node, text)
        words = step.lesson.game.words
        labels.append(words.label(node.view(step.seat), move) if move else "No move")
    return plain(", then ".join(labels), step.node.replay.players)
