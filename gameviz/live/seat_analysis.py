"""Analysis as one viewer may know it: rankings, reviews and comparisons, from a seat's view."""

from __future__ import annotations

from concurrent.futures import Executor, Future
from random import Random
from typing import NamedTuple

from gameviz.analysis.bots import SEARCH, bot_move_later
from gameviz.analysis.review.reviewer import Reviewer
from gameviz.analysis.whatif.comparison import Comparison, counterpart
from gameviz.analysis.whatif.ranking import Race
from gameviz.engine.moves import Move
from gameviz.engine.seats import CHANCE
from gameviz.live.knowledge import SeenMove, UnplayedMove
from gameviz.live.seat_view import SeatView
from gameviz.record.node import Node


class Choice(NamedTuple):
    """A decision to rank: the move `played` there in the game, and the what-if being `tried`."""

    before: SeenMove
    played: Move | None
    tried: Move | None


class OtherLine(NamedTuple):
    """A line to compare with. `start` is its first move, or None for the recorded game."""

    start: SeenMove | None
    # A node of it. If the line is `cut`, it is the last one that the viewer can foresee.
    node: Node
    cut: bool

    @property
    def id(self) -> str:
        return self.start.id if self.start else ""


class SeatAnalysis:
    """The one way from a view to the analysis functions, which take whole nodes."""

    def __init__(self, view: SeatView) -> None:
        self._node, self._knowledge, self._line = view._node, view._knowledge, view._line
        self._fork = view._fork

    def hint(self, executor: Executor) -> Future[Move]:
        return bot_move_later(self._node, SEARCH, Random(self._node.number), executor)

    def choice(self, onward: bool = False) -> Choice:
        """The decision behind a what-if that was just made, or else (`onward`) the next one."""
        made = self._node
        while made.parent is not None and (made.seat == CHANCE or made.by == "forced"):
            made = made.parent
        knower = self._knowledge.knower
        before, tried = self._node, None
        if made.parent and made.parent.children[0] is not made and not onward:
            before, tried = made.parent, made.move_as(knower)
        knows = before.children and knower in (None, before.actor)
        played = before.children[0].move if knows else None
        return Choice(SeenMove(before, self._knowledge), played, tried)

    def race(self, choice: Choice) -> Race:
        """Raises GamevizError where the viewer does not know the options."""
        node = self._line[choice.before.number]
        return Race(node, keep=[choice.tried], seat=self._knowledge.knower)

    @property
    def review_key(self) -> object:
        """Equal for as long as a review still holds."""
        return self._node.replay.end, self._knowledge.seat

    def reviewer(self, effort: float, executor: Executor) -> Reviewer:
        return Reviewer(self._node.replay, self._knowledge.seat, effort=effort, executor=executor)

    def origins(self) -> list[SeenMove]:
        """The moves of the branch so far, from where it leaves the game."""
        forks = self._node.forks()
        nodes = self._line[forks[0].number : self._node.number + 1] if forks else []
        return [SeenMove(node, self._knowledge) for node in nodes]

    def other_lines(self) -> list[OtherLine]:
        """Every line but the one being looked at. A seat gets those that its own moves start."""
        replay, knowledge = self._node.replay, self._knowledge
        if knowledge.knower is not None:
            return [self._as_foreseen(start) for start in self._own_alternatives()]
        starts = [replay.root, *(child for node in replay.nodes() for child in node.children[1:])]
        return [
            OtherLine(UnplayedMove(start, knowledge) if start.parent else None, start, cut=False)
            for start in starts
            if start is not (self._fork or replay.root)
        ]

    def comparison(self, other: OtherLine, to_the_end: bool = False) -> Comparison:
        """This line and the other, as far into the game. The recorded game comes first."""
        own = self._line[-1] if to_the_end and self._knowledge.knower is None else self._node
        if other.cut:
            pair = self._line[min(own.number, other.node.number)], other.node
        else:
            pair = own, counterpart(own, other.node)
        return Comparison(*(pair if own.on_main_line else pair[::-1]), self._knowledge.seat)

    def _own_alternatives(self) -> list[Node]:
        known = self._line[1 : self._node.number + 2]
        return [other for node in known for other in self._knowledge.alternatives(node)]

    def _as_foreseen(self, start: Node) -> OtherLine:
        """Once a seat has played a what-if to the end, the real game has nothing left to spoil."""
        assert start.parent is not None
        first = None if start.on_main_line else UnplayedMove(start, self._knowledge)
        if start.on_main_line and self._node.actor is None:
            return OtherLine(first, start, cut=False)
        return OtherLine(first, [start.parent, *self._knowledge.foreseen(start)][-1], cut=True)
