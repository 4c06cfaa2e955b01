"""Analysis as one viewer may know it: chances, advice, reviews and comparisons."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Sequence
from concurrent.futures import Executor
from typing import NamedTuple

from gameviz.analysis.arguments import knower_of
from gameviz.analysis.evaluation import by_playouts, evaluation
from gameviz.analysis.evaluator.prospects import Prospects
from gameviz.analysis.evaluator.shipped import availability
from gameviz.analysis.review.findings import Review
from gameviz.analysis.review.reviewer import Reviewer, Tutor
from gameviz.analysis.review.saving import saved_review
from gameviz.analysis.whatif.advice import Adviser
from gameviz.analysis.whatif.comparison import Comparison, counterpart
from gameviz.analysis.whatif.continuation import Continuation, stop_at
from gameviz.analysis.whatif.ranking import Race
from gameviz.analysis.whatif.verdict import line_title, result_words
from gameviz.engine.moves import Move
from gameviz.engine.seats import CHANCE
from gameviz.engine.steps import Decision
from gameviz.engine.words import plain
from gameviz.live.commands import latest_turn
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

    @property
    def notice(self) -> str:
        """Why there is no evaluator here, or nothing if there is one. Asking imports NumPy."""
        replay = self._node.replay
        return availability(replay.game, replay.setup).notice

    def chances(self) -> Sequence[float] | None:
        """Each seat's chance to win, or None where that takes playouts: see `slow_chances`."""
        if self._node.actor is not None and self.notice:
            return None
        return evaluation(self._node, self._knowledge.knower).prospects.wins

    def slow_chances(self) -> Callable[[], Prospects]:
        return by_playouts(self._node, knower_of(self._node.replay, self._knowledge.knower))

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

    def adviser(self, before: SeenMove, tried: Move | None = None) -> Adviser:
        """Raises GamevizError where the viewer does not know the options."""
        return Adviser(self._line[before.number], self._knowledge.knower, [tried] if tried else [])

    def race(self, before: SeenMove, moves: Iterable[Move]) -> Race:
        return Race(self._line[before.number], moves=moves, seat=self._knowledge.knower)

    def finished_turn(self, seats: Sequence[int]) -> SeenMove | None:
        """The game's latest decision, if one of these seats has ended a run of moves with it."""
        node = self._turn_end()
        known = node is not None and self._knowledge.knower in (None, node.seat)
        return SeenMove(node, self._knowledge) if node and known and node.seat in seats else None

    def tutor(self, executor: Executor) -> Tutor:
        """A review of the `finished_turn`."""
        node = self._turn_end()
        assert node is not None
        return Tutor(node, executor=executor)

    def turn_to_take_back(self) -> SeenMove | None:
        turn = latest_turn(self._node.replay)
        return SeenMove(turn, self._knowledge) if turn else None

    def _turn_end(self) -> Node | None:
        node = end = self._node.replay.end
        step, move = end.step, end.move
        same_seat = end.seat == end.actor
        if same_seat and isinstance(step, Decision) and move and (move.free or not step.main):
            return None
        while node.parent is not None and (node.seat == CHANCE or node.by == "forced"):
            node = node.parent
        return node if isinstance(node.seat, int) else None

    @property
    def review_key(self) -> object:
        """Equal for as long as a review still holds."""
        return self._node.replay.end, self._knowledge.seat

    def reviewer(self, effort: float, executor: Executor) -> Reviewer:
        return Reviewer(self._node.replay, self._knowledge.seat, effort=effort, executor=executor)

    def saved_review(self) -> Review | None:
        """The review that is kept with the game, never one that was made with more sight."""
        replay, (seat, knower) = self._node.replay, (self._knowledge.seat, self._knowledge.knower)
        if replay.review is None or replay.view not in (None, replay.lens_seat(seat)):
            return None
        memo, key = replay.end.memo, ("saved review", seat)
        if key not in memo or memo[key][0] is not replay.review:
            found = saved_review(replay, seat)
            if found is None and seat is not None and knower is None:
                found = saved_review(replay)
            memo[key] = replay.review, found
        review: Review | None = memo[key][1]
        return review

    def stop(self) -> Continuation | None:
        """At the end of a branch, what keeps the recorded game from being carried on."""
        node = self._node
        if node.on_main_line or node.children or node.actor is None:
            return None
        return Continuation(node, node) if node.actor == CHANCE else stop_at(node)

    def title(self, line: OtherLine) -> str:
        """What a line changes, and who wins it if the viewer may know that."""
        start, names = line.start, self._node.replay.players
        if start is None:
            return "The recorded game"
        if self._knowledge.knower is not None:
            return start.name or f"Move {start.number}: {plain(start.headline, names)}"
        return start.name or line_title(line.node)

    def endings(self, other: OtherLine) -> list[str]:
        """Who wins each line of the comparison, or else who is ahead where they are compared."""
        comparison = self.comparison(other, to_the_end=True)
        ends = [comparison.first, comparison.second]
        told = []
        for node, result in zip(ends, comparison.results, strict=True):
            text = result if node.actor is None else f"After move {node.number}: {result}"
            last = node.line()[-1]
            if self._knowledge.knower is None and last is not node and last.winners is not None:
                text += f" At the end: {plain(result_words(last, last.score), node.replay.players)}"
            told.append(text)
        return told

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
