"""Playing a line on the board into a step of a draft."""

from __future__ import annotations

from dataclasses import dataclass, field

from gameviz.record.node import Node
from gameviz.teach.authoring.draft import Draft, Role, Stale
from gameviz.teach.lesson.format import Answer, Kind
from gameviz.teach.lesson.model import Step
from gameviz.teach.lesson.revisions import same_place


@dataclass
class Recording:
    """A line being played on the board. It is written into the draft after every move.

    Others may edit the draft meanwhile, so its step and its answer are looked up each time.
    """

    draft: Draft
    step: Step
    role: Role
    slot: int
    places: list[Node] = field(default_factory=list)
    _written: Answer | None = None

    @classmethod
    def begin(cls, draft: Draft, index: int, role: Role) -> Recording:
        if role.is_the_learners:
            draft.reach_learner(index)
        step = draft.lesson.steps[index]
        slot = len(_answers(step, role)) if role.is_the_learners else 0
        return cls(draft, step, role, slot, [_start(step, role)])

    @property
    def node(self) -> Node:
        return self.places[-1]

    def play(self, text: str | None) -> None:
        """A move, or with None the bot's or luck's. An answer also runs past chance."""
        director = self.step.director
        node = director.auto(self.node) if text is None else self.node.add(text)
        is_answer = self.role in (Role.GOOD, Role.WRONG)
        self._write(
            [*self.places, director.settle(node) if is_answer else director.past_forced(node)]
        )

    def take_back(self) -> None:
        if len(self.places) > 1:
            self._write(self.places[:-1])

    def _write(self, places: list[Node]) -> None:
        index = self.draft.index_of(self.step.id)
        step, role = self.draft.lesson.steps[index], self.role
        is_answer = role in (Role.GOOD, Role.WRONG)
        other_kind = is_answer and not set(step.file.kinds) <= {Kind.MOVE, Kind.GOAL}
        if (
            other_kind
            or step.seat != self.step.seat
            or not same_place(_start(step, role), places[0])
        ):
            raise Stale("This step has just been changed elsewhere. Choose Done, and look again.")
        if is_answer:
            lines = [(answer.moves, answer.then) for answer in _answers(step, role)]
            own = self._written and (self._written.moves, self._written.then)
            self.slot = max((n for n, line in enumerate(lines) if line == own), default=len(lines))
        self.draft.record(index, role, self.slot, places[0], places[-1])
        self.places = places
        if is_answer:
            written = _answers(self.draft.lesson.steps[index], role)
            self._written = written[self.slot] if len(places) > 1 else None


def _start(step: Step, role: Role) -> Node:
    if role.is_the_learners:
        return step.director.settle(step.node)
    return step.opening if role is Role.WATCH else step.node


def _answers(step: Step, role: Role) -> list[Answer]:
    return step.file.good_answers if role is Role.GOOD else step.file.wrong_answers
