"""Shared lessons, and the class that meets at one."""

from __future__ import annotations

import secrets
from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass, field, replace
from functools import cache
from pathlib import Path
from typing import NamedTuple

from msgspec import Struct

from gameviz.engine.errors import GamevizError
from gameviz.engine.words import plain
from gameviz.record.annotations import Mark
from gameviz.record.store import Store
from gameviz.teach.lesson.format import Kind
from gameviz.teach.lesson.grading import Outcome, candidate, choice_id, read_number
from gameviz.teach.lesson.model import Lesson, Step
from gameviz.teach.lesson.revisions import take_over_places, takes_same_answers
from gameviz.teach.step_progress import StepProgress
from gameviz.teach.storage import Stored, Warnings

# Easy to read off a projector: no 0 and o, no 1 and l.
LETTERS = "abcdefghjkmnpqrstuvwxyz23456789"

SHARES = Warnings(
    unreadable="The list of shared lessons cannot be read: {cause}. Older links do not work until "
    "it can.",
    unsaved="The list of shared lessons cannot be saved: {cause}. Its links work as long as this "
    "gameviz is running.",
    damaged="The list of shared lessons was damaged, and is set aside as {name}. Share your "
    "lessons again.",
)


class Share(Struct, frozen=True):
    """The visitor `by` lets anyone with the code take this lesson."""

    by: str
    lesson: str


class Shares(Struct):
    codes: dict[str, Share] = {}


class Sharing:
    """The codes of one server. They are kept in the owner's workspace and outlive a restart."""

    def __init__(self, folder: Path, store: Store | None = None) -> None:
        path = folder / "progress" / "shared.json"
        self._stored = Stored(path, Shares, self._warn, SHARES, store)
        self._rooms: dict[str, Room] = {}
        self._warning = ""

    def _warn(self, text: str) -> None:
        self._warning = text

    def take_warning(self) -> str:
        """What has gone wrong with the file of codes since this was last asked, if anything."""
        text, self._warning = self._warning, ""
        return text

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
        """The class of a code, which goes on with this version of its lesson."""
        room = self._rooms.setdefault(code, Room(lesson))
        room.revise(lesson)
        return room

    def revise(self, share: Share, lesson: Lesson) -> None:
        """Hand a lesson that has just been saved to its class, if one is meeting."""
        if room := self._rooms.get(self.code_of(share) or ""):
            room.revise(lesson)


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


@dataclass
class Answers:
    """Each learner's first answer to one step, and who `solved` it at a later try."""

    first: dict[str, StepProgress] = field(default_factory=dict)
    solved: set[str] = field(default_factory=set)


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
        # What the teacher has drawn, by the step's id and the picture of its reel.
        self.marks: dict[tuple[str, int], tuple[Mark, ...]] = {}
        self._answers: dict[str, Answers] = {}
        for learner in self.learners.values():
            learner.own = learner.away = None
        self.changed()

    def revise(self, lesson: Lesson) -> None:
        """Go on with an edited lesson, with everybody at the step where they were.

        Answers are kept and marked again. Only a step that asks something else loses its own.
        """
        old = self.lesson
        if lesson.text == old.text:
            return
        take_over_places(old, lesson)
        heirs = {step.id: _heir(step, lesson) for step in old.steps}

        @cache
        def answers_hold(id: str) -> bool:
            before, after = old.step_with(id), heirs[id]
            return bool(before and after and takes_same_answers(before, after))

        def carried(sitting: StepProgress) -> StepProgress:
            step = heirs[sitting.step.id]
            if step and answers_hold(sitting.step.id):
                return replace(sitting, step=step, hints=min(sitting.hints, len(step.file.hints)))
            return StepProgress(step or lesson.steps[min(sitting.step.index, last)])

        last = len(lesson.steps) - 1
        for learner in self.learners.values():
            stays = learner.own and answers_hold(learner.own.step.id)
            learner.own = carried(learner.own) if learner.own and stays else None
            learner.away = learner.away and carried(learner.away)
        self._answers = {
            step.id: Answers({who: carried(s) for who, s in given.first.items()}, given.solved)
            for id, given in self._answers.items()
            if (step := heirs[id]) and answers_hold(id)
        }
        if not answers_hold(self.sitting.step.id):
            self.cursor = None
        self.lesson, self.sitting = lesson, carried(self.sitting)
        self.changed()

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
        """Bring back those who left. A learner who is answering with the class is left alone."""
        for learner in self.learners.values():
            if learner.away:
                learner.own = learner.away = None
        self.changed()

    @property
    def present(self) -> list[Learner]:
        return [learner for learner in self.learners.values() if learner.tabs]

    def counts(self, step: int) -> list[Count]:
        """The first answers to the step with this index, the most frequent one first."""
        firsts = self._answers_at(step).first.values()
        labels = {s.answer: answer_label(s) for s in {s.answer: s for s in firsts}.values()}
        given = Counter((labels[sitting.answer], sitting.passed) for sitting in firsts)
        return [Count(label, number, right) for (label, right), number in given.most_common()]

    def solved(self, step: int) -> int:
        """How many got there in the end, without being shown."""
        answers = self._answers_at(step)
        return len(answers.solved | {who for who, first in answers.first.items() if first.passed})

    def _answers_at(self, index: int) -> Answers:
        return self._answers.get(self.lesson.steps[index].id) or Answers()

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
            answers = self._answers.setdefault(sitting.step.id, Answers())
            if answers.first.setdefault(who, sitting) is not sitting and sitting.passed:
                answers.solved.add(who)

    def follow(self, who: str) -> None:
        learner = self.learner(who)
        learner.own = learner.away = None


def _heir(step: Step, lesson: Lesson) -> Step | None:
    """The step in an edited lesson, unless it was deleted.

    In a file that is edited by hand, ids are numbers that shift, so the words are tried first.
    """
    if not step.file.id:
        words = step.title, step.file.text, step.file.ask
        alike = [s for s in lesson.steps if (s.title, s.file.text, s.file.ask) == words]
        if len(alike) == 1 and not alike[0].file.id:
            return alike[0]
    return lesson.step_with(step.id)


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
