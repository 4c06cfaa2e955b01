"""Playing a line on the board into a step of a draft."""

from __future__ import annotations

from dataclasses import dataclass, field

from gameviz.engine.errors import GamevizError
from gameviz.record.node import Node
from gameviz.teach.authoring.draft import Draft, Role
from gameviz.teach.lesson.model import Step
from gameviz.teach.lesson.script import moves_between


@dataclass
class Recording:
    """A line being played on the board. It is written into the draft after every move."""

    draft: Draft
    step: Step
    role: Role
    slot: int
    places: list[Node] = field(default_factory=list)

    @classmethod
    def begin(cls, draft: Draft, index: int, role: Role) -> Recording:
        step = draft.lesson.steps[index]
        if role in (Role.WATCH, Role.THEN):
            return cls(draft, step, role, 0, [step.opening if role is Role.WATCH else step.node])
        step = _at_learners_move(draft, index)
        slot = len(step.file.good if role is Role.GOOD else step.file.wrong)
        return cls(draft, step, role, slot, [step.director.settle(step.node)])

    @property
    def node(self) -> Node:
        return self.places[-1]

    def play(self, text: str | None) -> None:
        """A move, or with None the bot's or luck's. An answer also runs past chance."""
        director = self.step.director
        node = director.auto(self.node) if text is None else self.node.add(text)
        is_answer = self.role in (Role.GOOD, Role.WRONG)
        self.places.append(director.settle(node) if is_answer else director.past_forced(node))
        self._write()

    def take_back(self) -> None:
        if len(self.places) > 1:
            self.places.pop()
            self._write()

    def _write(self) -> None:
        self.draft.record(self.step.index, self.role, self.slot, self.places[0], self.node)


def _at_learners_move(draft: Draft, index: int) -> Step:
    """If another seat is to move, bots play on while the learner watches."""
    step = draft.lesson.steps[index]
    node = step.director.play(step.opening, step.file.watch)
    reached = step.director.settle(node)
    if reached.actor != step.seat:
        while reached.actor != step.seat:
            if reached.actor is None:
                raise GamevizError("The learner has no more moves in this game.")
            reached = step.director.settle(step.director.auto(reached))
        with draft.editing() as file:
            file.steps[index].watch += [str(n.move) for n in moves_between(node, reached)]
    return draft.lesson.steps[index]
