"""Alignment matches each decision on a branch with a decision of the recorded game.

A changed move can change the turn order, or add and remove follow-ups, so move numbers are no
guide. Each seat works through its own recorded decisions instead, round by round.
"""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, field
from itertools import pairwise
from typing import Any

from gameviz.engine.errors import IllegalMove
from gameviz.engine.moves import Correction, Move
from gameviz.engine.stage import Stage
from gameviz.engine.steps import Decision
from gameviz.record.node import Node


@dataclass(eq=False)
class Answer:
    """A recorded decision: its any-time moves and corrections, then the move that settled it."""

    step: Decision[Any, Any]
    stage: Stage
    nodes: list[Node] = field(default_factory=list)


class Script:
    """The recorded decisions that a branch has not used yet, kept by round and seat."""

    def __init__(self, line: Sequence[Node]) -> None:
        self._answers: dict[tuple[int, int], list[Answer]] = defaultdict(list)
        for before, node in pairwise(line):
            if isinstance(step := before.step, Decision):
                answers = self._answers[before.stage.round, step.seat]
                if not (answers and answers[-1].nodes[-1] is before and _is_aside(before.move)):
                    answers.append(Answer(step, before.stage))
                answers[-1].nodes.append(node)

    def recorded(self, node: Node) -> Node | None:
        """The recorded move for the decision at `node`, legal there or not."""
        answer = self._find(node)
        return answer.nodes[0] if answer else None

    def played(self, node: Node, move: Move | None) -> None:
        """Note that the decision at `node` was answered with `move`, by whomever."""
        if (answer := self._find(node)) is None:
            return
        if _is_aside(move):
            if _is_aside(answer.nodes[0].move):
                del answer.nodes[0]
            if answer.nodes:
                return
        answers = self._answers[node.stage.round, answer.step.seat]
        place = answers.index(answer)
        # A new turn leaves behind the follow-ups that did not come up.
        del answers[0 if answer.step.main else place : place + 1]

    def _find(self, node: Node) -> Answer | None:
        step, stage = node.step, node.stage
        if not isinstance(step, Decision):
            return None
        alike, skipped = [], False
        for answer in self._answers[node.stage.round, step.seat]:
            if type(answer.step) is type(step) and (answer.stage == stage or not skipped):
                alike.append(answer)
            if answer.step.main:
                # Only turns of a phase that is over can be passed by.
                if alike or answer.stage == stage:
                    break
                skipped = True
        for answer in alike:
            if answer.step == step or step.main:
                return answer
        return next((answer for answer in alike if _fits(node, answer.nodes[0])), None)


def _is_aside(move: Move | None) -> bool:
    return move is not None and (move.free or isinstance(move, Correction))


def _fits(node: Node, recorded: Node) -> bool:
    try:
        node.read(str(recorded.move))
    except IllegalMove:
        return False
    return True
