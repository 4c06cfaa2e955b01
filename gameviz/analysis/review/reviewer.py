"""Reviewing a game, or just its last turn."""

from __future__ import annotations

from collections.abc import Iterator
from concurrent.futures import Executor

from gameviz.analysis.arguments import knower_of, node_of
from gameviz.analysis.evaluator.shipped import availability
from gameviz.analysis.playouts import Playouts, Progress
from gameviz.analysis.progress import progress_bar
from gameviz.analysis.review.by_evaluator import EvaluatorMethod
from gameviz.analysis.review.by_playouts import PlayoutMethod
from gameviz.analysis.review.findings import Review, continues_turn
from gameviz.engine.errors import GamevizError
from gameviz.engine.seats import Viewpoint
from gameviz.record.node import Node
from gameviz.record.replay import Replay


def review(
    game: Replay | Node,
    seat: Viewpoint = None,
    *,
    effort: float = 1,
    seed: int | str = 0,
    executor: Executor | None = None,
    progress: bool = True,
) -> Review:
    """Chances to win, a grade for each turn, the worst mistakes, and luck. The replay is unchanged.

    With `seat`, only that seat's decisions are judged and nothing that it could not know is
    used. `effort` multiplies the playouts. Given a node, the line through it is reviewed.

    >>> import gameviz as gv
    >>> ending = gv.example("quebec")[224].position()
    >>> replay = gv.simulate("quebec", position=ending, seed=1)
    >>> review(replay, seat=0, effort=0.1).win_chances().columns.tolist()
    ['number', 'seat', 'player', 'win', 'low', 'high']
    """
    reviewer = Reviewer(game, seat, effort=effort, seed=seed, executor=executor)
    with progress_bar("Reviewing", progress) as show:
        for step in reviewer.run():
            show(step.done)
    return reviewer.review


class Reviewer:
    """A review in the making. Only the constructor reads the replay, as with a `Race`."""

    def __init__(
        self,
        game: Replay | Node,
        seat: Viewpoint = None,
        *,
        effort: float = 1,
        seed: int | str = 0,
        executor: Executor | None = None,
    ) -> None:
        if not isinstance(effort, int | float) or not 0 < effort <= 1000:
            raise GamevizError(f"The effort must be above 0 and at most 1000, not {effort!r}.")
        node = node_of(game)
        replay = node.replay
        evaluator, notice = availability(replay.game, replay.setup)
        method = PlayoutMethod if evaluator is None else EvaluatorMethod
        line, first = self._scope(node)
        self._method = method(line, first, knower_of(replay, seat), effort, seed, executor, notice)

    @property
    def review(self) -> Review:
        return self._method.review

    @property
    def decisions(self) -> dict[Node, Playouts]:
        """Each move that is to be judged, and what its player knew."""
        return self._method.decisions

    def run(self) -> Iterator[Progress[Review]]:
        """The review as it grows, the chart first. Stop reading to cancel."""
        return self._method.run()

    def _scope(self, node: Node) -> tuple[list[Node], int]:
        """The line, and the number of its first node that counts."""
        return node.line(), 0


class Tutor(Reviewer):
    """A review of only the turn that the move of `node` belongs to, from what its player knew.

    Once `run` has ended, `review.mistakes` has what a whole review would say of that turn.
    """

    def __init__(self, node: Node, *, executor: Executor | None = None) -> None:
        if not isinstance(node.seat, int):
            raise GamevizError(f"Move {node.number} was no player’s choice.")
        super().__init__(node, node.seat, executor=executor)

    def run(self) -> Iterator[Progress[Review]]:
        return self._method.run(whole=False)

    def _scope(self, node: Node) -> tuple[list[Node], int]:
        first = node
        while first.parent is not None and continues_turn(first):
            first = first.parent
        return node.path(), first.number - 1
