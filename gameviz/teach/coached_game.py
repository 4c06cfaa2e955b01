"""The game against bots that closes a course."""

from __future__ import annotations

from collections.abc import Sequence
from random import Random

from gameviz.analysis.bots import bot_move
from gameviz.analysis.whatif.advice import Advice, Adviser
from gameviz.engine import flow
from gameviz.engine.errors import GamevizError, IllegalMove
from gameviz.engine.moves import Move
from gameviz.record.node import Node
from gameviz.teach.lesson.conditions import ConditionError, Scope
from gameviz.teach.lesson.format import Tip
from gameviz.teach.lesson.grading import refusal_of
from gameviz.teach.lesson.model import Step
from gameviz.teach.lesson.script import Director, moves_between, usual_bot

# More at once would not be read.
TIPS_AT_ONCE = 2


class CoachedGame:
    """A learner's own game. `moves` are those saved so far, and each `deal` has other luck."""

    def __init__(self, step: Step, moves: Sequence[str] = (), deal: int = 0) -> None:
        self.step, self.seat, self.deal = step, step.seat, deal
        self.bot = step.file.bots or usual_bot(step.lesson.game)
        self.director = Director(step.director.seed + deal, step.seat)
        source = step.node.replay
        bots = [None if seat == step.seat else self.bot for seat in range(len(source.players))]
        self.replay = source.blank_copy(bots=bots, title=step.lesson.title, luck="auto")
        node = self.replay.root
        for earlier in step.node.path()[1:]:
            node = node.add(str(earlier.move), earlier.by)
        self.start = node
        for text in moves:
            by = "forced" if flow.forced_move(node.state) else None
            try:
                node = node.add(text, by or ("bot" if self._bot_decides(node) else None))
            except IllegalMove:
                break  # The lesson has been changed since; the game goes on from what still fits.
        self.node = self._others_play(node)
        self._given: dict[Node, list[Tip]] = {}

    @property
    def moves(self) -> list[str]:
        return [str(node.move) for node in moves_between(self.start, self.node)]

    @property
    def decisions(self) -> list[Node]:
        """Where the learner has had a choice, up to the one at hand."""
        return [
            node
            for node in self.node.path()[self.start.number :]
            if node.actor == self.seat and (node is self.node or node.children[0].by != "forced")
        ]

    @property
    def last_choice(self) -> Node | None:
        return next((node for node in reversed(self.decisions) if node is not self.node), None)

    def play(self, text: str) -> None:
        """The learner's move and the bots' answers. Raises IllegalMove."""
        if refusal := refusal_of(self.node, text):
            raise refusal
        self.node = self._others_play(self.node.add(text))

    def take_back(self) -> None:
        if (choice := self.last_choice) is None:
            raise GamevizError("You have made no move yet.")
        self.replay.delete(choice.children[0])
        self.node = choice

    def advice(self) -> Move:
        """What the bot would do with the learner's knowledge."""
        return bot_move(self.node, usual_bot(self.replay.game), Random(self.node.number))

    def ranked_moves(self) -> Advice | None:
        """The evaluator's first look at the learner's options. Without one, there is `advice`."""
        ranked = Adviser(self.node, self.seat).advice
        return ranked if ranked.options else None

    def tips(self) -> list[Tip]:
        """Those that are due at this decision, and were not at an earlier one."""
        waiting, since = list(self.step.file.tips), self.start
        for node in self.decisions:
            if node not in self._given:
                scope = Scope(node, since, self.seat, seen_as=self.seat)
                self._given[node] = [tip for tip in waiting if _is_due(tip, scope)][:TIPS_AT_ONCE]
            waiting = [tip for tip in waiting if tip not in self._given[node]]
            since = node
        return self._given.get(self.node, [])

    def _bot_decides(self, node: Node) -> bool:
        return isinstance(node.actor, int) and node.actor != self.seat

    def _others_play(self, node: Node) -> Node:
        while self._bot_decides(node := self.director.settle(node)):
            node = self.director.auto(node, self.bot)
        return node


def _is_due(tip: Tip, scope: Scope) -> bool:
    try:
        return scope.holds(tip.when)
    except ConditionError:
        return False  # What it names is not on the table at this point.
