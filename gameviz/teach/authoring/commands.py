"""The changes that the editor can ask for. Each names its step by id, and says what it saw.

A command that no longer fits the lesson raises `Stale`, and changes nothing.
"""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Collection, Iterator
from contextlib import contextmanager
from dataclasses import dataclass

from gameviz.engine.errors import GamevizError
from gameviz.teach.authoring import clauses
from gameviz.teach.authoring.draft import Draft, Stale
from gameviz.teach.authoring.fields import fields_of, fill, items_of
from gameviz.teach.authoring.recorded_line import Recording
from gameviz.teach.authoring.versions import Change, Conflict, combined
from gameviz.teach.lesson.format import Kind, StepFile, Tip

CHANGED = "That has just been changed elsewhere, so nothing was done. Look again."
NOT_TYPED = "That text has just been changed elsewhere. Yours was not put in: “{text}”"
GOAL = "goal"
SCRIPTS = ("watch", "then", "highlight")
MOST_TURNS = 20


class Command(ABC):
    @abstractmethod
    def apply(self, draft: Draft) -> None:
        """Raises GamevizError."""


@dataclass(frozen=True)
class OnStep(Command):
    step: str

    @contextmanager
    def editing(self, draft: Draft) -> Iterator[StepFile]:
        index = draft.index_of(self.step)
        with draft.editing() as file:
            yield file.steps[index]


@dataclass(frozen=True)
class Write(OnStep):
    """Type into a field. `seen` are the stamps of it that the typist knows; None is any."""

    field: str
    text: str
    seen: Collection[str] | None = None

    def apply(self, draft: Draft) -> None:
        step = draft.lesson.step_with(self.step)
        now = fields_of(draft.lesson.file, step.index).get(self.field) if step else None
        if step is None or now is None:
            raise Stale(NOT_TYPED.format(text=self.text))
        if self.seen is not None and now.stamp not in self.seen:
            same_item = any(stamp.partition(".")[0] == now.about for stamp in self.seen)
            if not (same_item and now.text in self.text):
                raise Stale(NOT_TYPED.format(text=self.text))
        with draft.editing() as file:
            fill(file, step.index, self.field, self.text)


@dataclass(frozen=True)
class Remove(OnStep):
    """Delete one of `SCRIPTS`, or an answer or tip such as `good-1`, whose field was `about`."""

    name: str
    about: str | None = None

    def apply(self, draft: Draft) -> None:
        field = fields_of(draft.lesson.file, draft.index_of(self.step)).get(self.name)
        key, _, number = self.name.partition("-")
        with self.editing(draft) as step:
            lists = {"good": step.good, "wrong": step.wrong, "tip": step.tips}
            if self.name in SCRIPTS:
                setattr(step, self.name, [])
            elif field and key in lists and self.about in (None, field.about):
                del lists[key][int(number)]  # type: ignore[attr-defined]
            else:
                raise Stale(CHANGED)


@dataclass(frozen=True)
class AddStep(OnStep):
    """Add a step after this one. `following` is the id that came next, or empty at the end."""

    same_place: bool
    following: str | None = None

    def apply(self, draft: Draft) -> None:
        index = draft.index_of(self.step)
        if self.following not in (None, [*draft.lesson.file.step_ids, ""][index + 1]):
            raise Stale("A step has just been added or deleted here, so no other was added.")
        draft.add_step(index, self.same_place)


@dataclass(frozen=True)
class DeleteStep(OnStep):
    def apply(self, draft: Draft) -> None:
        draft.delete_step(draft.index_of(self.step))


@dataclass(frozen=True)
class ChangeKind(OnStep):
    kind: Kind

    def apply(self, draft: Draft) -> None:
        draft.change_kind(draft.index_of(self.step), self.kind)


@dataclass(frozen=True)
class ChangeSeat(OnStep):
    """The moves that were played for the other seat go, and so does its goal."""

    seat: int

    def apply(self, draft: Draft) -> None:
        before = draft.lesson.steps[draft.index_of(self.step)]
        if self.seat != before.seat:
            with self.editing(draft) as step:
                step.seat = self.seat
                if before.kind is not Kind.NUMBER:
                    step.good, step.wrong, step.offer, step.replies = [], [], [], []
                    step.forbidden = step.goal = step.until = ""


@dataclass(frozen=True)
class AskFor(OnStep):
    """Choose the points that the learner is to predict."""

    formula: str

    def apply(self, draft: Draft) -> None:
        with self.editing(draft) as step:
            if step.kinds != [Kind.NUMBER]:
                raise Stale(CHANGED)
            step.predict, step.answer = self.formula or step.predict, None


@dataclass(frozen=True)
class Forbid(OnStep):
    move: str

    def apply(self, draft: Draft) -> None:
        with self.editing(draft) as step:
            if step.kinds not in ([], [Kind.FORBIDDEN]):
                raise Stale(CHANGED)
            step.forbidden = self.move


@dataclass(frozen=True)
class Highlight(OnStep):
    spot: str
    lit: bool

    def apply(self, draft: Draft) -> None:
        spots = dict(draft.lesson.steps[draft.index_of(self.step)].highlights)
        spots.setdefault(self.spot, "") if self.lit else spots.pop(self.spot, None)
        with self.editing(draft) as step:
            step.highlight = spots if any(spots.values()) else list(spots)


@dataclass(frozen=True)
class AddTip(OnStep):
    """`tips` is how many the step had."""

    tips: int | None = None

    def apply(self, draft: Draft) -> None:
        with self.editing(draft) as step:
            if not step.coach or self.tips not in (None, len(step.tips)):
                raise Stale(CHANGED)
            step.tips.append(Tip(when=clauses.ALWAYS, say=""))


@dataclass(frozen=True)
class CiteRule(OnStep):
    """Give a tip such as `tip-0`, whose field was `about`, a rule to open."""

    name: str
    rule: str
    about: str | None = None

    def apply(self, draft: Draft) -> None:
        if self.rule and self.rule not in draft.lesson.game.rules:
            raise GamevizError(f"There is no rule “{self.rule[:20]}”.")
        _require(draft, self.step, self.name, self.about)
        with self.editing(draft) as step:
            _tip(step, self.name).rule = self.rule


@dataclass(frozen=True)
class SetCondition(OnStep):
    """Replace the condition of the `goal`, or of a tip such as `tip-0`, which was `old`."""

    name: str
    old: str
    new: str

    def apply(self, draft: Draft) -> None:
        with self.editing(draft) as step:
            if condition_of(step, self.name) not in (self.old, self.new):
                raise Stale(CHANGED)
            if self.name != GOAL:
                _tip(step, self.name).when = self.new or clauses.ALWAYS
            elif set(step.kinds) <= {Kind.MOVE, Kind.GOAL}:
                step.goal, step.until = self.new, self.new and step.until
            else:
                raise Stale(CHANGED)


@dataclass(frozen=True)
class AllowTurns(OnStep):
    """Say how many turns the learner has to reach the goal."""

    turns: int

    def apply(self, draft: Draft) -> None:
        if not 1 <= self.turns <= MOST_TURNS:
            raise GamevizError(f"The learner can have 1 to {MOST_TURNS} turns for a goal.")
        with self.editing(draft) as step:
            step.turns = self.turns


@dataclass(frozen=True)
class PlayOn(Command):
    """Add a move to a line that is being recorded, or with None the bot's or luck's."""

    recording: Recording
    move: str | None

    def apply(self, draft: Draft) -> None:
        self.recording.play(self.move)


@dataclass(frozen=True)
class TakeBack(Command):
    recording: Recording

    def apply(self, draft: Draft) -> None:
        self.recording.take_back()


@dataclass(frozen=True)
class ReachLearner(OnStep):
    """Let bots play, before the learner's eyes, until it is the learner's move."""

    def apply(self, draft: Draft) -> None:
        draft.reach_learner(draft.index_of(self.step))


@dataclass(frozen=True)
class Undo(Command):
    """Take back one change, and keep all that was done elsewhere since."""

    change: Change

    def apply(self, draft: Draft) -> None:
        try:
            draft.become(combined(self.change.after, self.change.before, draft.lesson.file))
        except Conflict:
            raise Stale(
                "That cannot be undone, since it has been changed again elsewhere."
            ) from None


@dataclass(frozen=True)
class Save(Command):
    """Make the draft the lesson that learners get. `text` is the version that was checked."""

    text: str

    def apply(self, draft: Draft) -> None:
        if draft.lesson.text != self.text:
            raise Stale("The lesson was changed while it was being checked. Save it again.")
        draft.publish()


def condition_of(step: StepFile, name: str) -> str:
    return step.goal if name == GOAL else _tip(step, name).when


def _tip(step: StepFile, name: str) -> Tip:
    tip = items_of(step).get(name)
    if not isinstance(tip, Tip):
        raise Stale(CHANGED)
    return tip


def _require(draft: Draft, step: str, name: str, about: str | None) -> None:
    field = fields_of(draft.lesson.file, draft.index_of(step)).get(name)
    if field is None or about not in (None, field.about):
        raise Stale(CHANGED)
