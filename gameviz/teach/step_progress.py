"""One learner at one step: the answer so far, the hints taken, and any side line."""

from __future__ import annotations

from dataclasses import dataclass, replace
from functools import cached_property

from gameviz.engine.errors import GamevizError
from gameviz.engine.steps import Decision
from gameviz.record.node import Node
from gameviz.teach.lesson.grading import Outcome, Verdict, refusal_of
from gameviz.teach.lesson.model import Step
from gameviz.teach.lesson.script import moves_between


@dataclass(frozen=True)
class StepProgress:
    """Never changed in place, so a class can look at the teacher's and go on from it alone."""

    step: Step
    answer: tuple[str, ...] = ()
    # The answer came from "Show me".
    shown: bool = False
    hints: int = 0
    # The places of a side line, from where it left the lesson.
    side: tuple[Node, ...] = ()

    @cached_property
    def verdict(self) -> Verdict | None:
        return self.step.check(*self.answer) if self.answer else None

    @property
    def outcome(self) -> Outcome | None:
        return None if self.verdict is None else self.verdict.outcome

    @property
    def passed(self) -> bool:
        return not self.step.kind.asks or self.outcome is Outcome.RIGHT

    @property
    def span(self) -> tuple[Node, Node]:
        """The first and the last node of what the board shows."""
        if self.side:
            return self.side[0], self.side[-1]
        if self.verdict is None:
            return self.step.opening, self.step.node
        return self.step.node, self.verdict.end

    @property
    def nodes(self) -> list[Node]:
        return moves_between(*self.span)

    @property
    def to_move(self) -> Node | None:
        """Where a move is taken now. After a wrong answer, that is the question again."""
        if self.side:
            return self.side[-1] if self._may_choose(self.side[-1]) else None
        if not self.step.kind.takes_moves or self.passed:
            return None
        return self.step.node if self.outcome is Outcome.WRONG else self.span[1]

    def give(self, text: str) -> StepProgress:
        """A move, a number or a choice. Raises GamevizError for what is no answer."""
        kept = {Outcome.UNFINISHED: self.answer, Outcome.ILLEGAL: self.answer[:-1]}
        before = kept.get(self.outcome, ()) if self.outcome else ()
        self.step.check(*before, text)
        return replace(self, answer=(*before, text), shown=False, side=())

    def again(self) -> StepProgress:
        return StepProgress(self.step, hints=self.hints)

    def show_me(self) -> StepProgress:
        return replace(self, answer=tuple(map(str, self.step.model_answer)), shown=True, side=())

    def hint(self) -> StepProgress:
        return replace(self, hints=min(self.hints + 1, len(self.step.file.hints)))

    # Side lines

    def explore(self, node: Node) -> StepProgress:
        return replace(self, side=(self.step.director.settle(node),))

    def side_move(self, text: str | None) -> StepProgress:
        """A move, or with None the bot's. Raises IllegalMove."""
        if not self.side or (text is not None and self.to_move is None):
            raise GamevizError("There is no move for you to make here.")
        node, director = self.side[-1], self.step.director
        if text is not None and (refusal := refusal_of(node, text)):
            raise refusal
        after = director.auto(node) if text is None else node.add(text)
        return replace(self, side=(*self.side, director.settle(after)))

    def side_back(self) -> StepProgress:
        return replace(self, side=self.side[:-1] or self.side)

    def leave_side(self) -> StepProgress:
        return replace(self, side=())

    def _may_choose(self, node: Node) -> bool:
        """Another seat's options may show its hand, so a bot makes its secret choices."""
        step = node.step
        return isinstance(step, Decision) and (step.seat == self.step.seat or not step.secret)


# The name under which this class was released.
Sitting = StepProgress
