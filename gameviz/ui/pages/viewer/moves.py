"""The move list: the line being looked at, by rounds, with the other moves at each fork."""

from __future__ import annotations

from bisect import bisect_left
from itertools import groupby, islice
from typing import NamedTuple

from markupsafe import Markup

from gameviz.record.node import Node
from gameviz.ui.markup import render
from gameviz.ui.page import Part, Request
from gameviz.ui.pages.viewer.sight import Sight, unfolded

FILTERS = {"all": "All", "scoring": "Scoring", "notes": "Notes"}
# A very long round is listed in stretches of this many moves.
STRETCH = 200
BRANCH_PREVIEW = 2
MOST_BRANCHES = 30


class Round(NamedTuple):
    title: str
    first: int
    last: int


class Moves(Part):
    """The region `moves`. Rows are sent once; the browser lights the page's `current` one."""

    name = "moves"

    def __init__(self, sight: Sight) -> None:
        self.sight = sight
        self.filter = "all"
        self._rounds: tuple[object, list[Round]] = (None, [])
        self._opened: tuple[Node, int] | None = None
        self._rendered: tuple[object, Markup] | None = None
        self._rows: dict[Node, Markup] = {}
        self._rows_for: object = None

    def regions(self) -> dict[str, Markup]:
        sight = self.sight
        line, length, rounds = sight.line(), sight.known_length(), self._all_rounds()
        current = bisect_left(rounds, sight.node.number, key=lambda stretch: stretch.last)
        if self._opened and self._opened[0] is sight.node:
            current = self._opened[1]
        key = line[length], sight.replay.version, sight.seat, self.filter, current
        if self._rendered is None or self._rendered[0] != key:
            rounds = [r._replace(last=min(r.last, length)) for r in rounds if r.first <= length]
            # A filter looks through the whole game, unless that is too long to list.
            everywhere = self.filter != "all" and length <= 10 * STRETCH
            rows = {
                index: self._rows_of(line[stretch.first : stretch.last + 1])
                for index, stretch in enumerate(rounds)
                if everywhere or index == current
            }
            html = render(
                "pages/viewer/moves.html",
                rounds=rounds,
                rows=rows,
                filters=FILTERS,
                filter=self.filter,
            )
            self._rendered = key, html
        return {"moves": self._rendered[1]}

    def _all_rounds(self) -> list[Round]:
        line = self.sight.line()
        if self._rounds[0] is not line[-1]:
            rounds, first = [], 1
            for title, run in groupby(node.period for node in line[:-1]):
                end = first + len(list(run))
                starts = range(first, end, STRETCH)
                rounds += [Round(title, start, min(start + STRETCH, end) - 1) for start in starts]
                first = end
            self._rounds = line[-1], rounds
        return self._rounds[1]

    def _rows_of(self, nodes: list[Node]) -> list[Markup]:
        sight = self.sight
        if self._rows_for != (key := (sight.replay, sight.replay.version, sight.seat)):
            self._rows_for, self._rows = key, {}
        for node in nodes:
            if node not in self._rows:
                self._rows[node] = self._row(node)
        return [self._rows[node] for node in nodes if self._passes(node)]

    def _passes(self, node: Node) -> bool:
        assert node.parent is not None
        marked = bool(self._note(node) or self._others(node))
        if self.filter == "notes":
            return marked
        if self.filter == "scoring":
            return node.score != node.parent.score
        return node.by != "forced" or marked

    def _note(self, node: Node) -> str:
        return "" if self.sight.filtered else node.note

    def _others(self, node: Node) -> list[Node]:
        """Another seat's other moves could tell its secrets."""
        assert node.parent is not None
        if self.sight.filtered and node.seat != self.sight.seat:
            return []
        return [other for other in node.parent.children if other is not node][:MOST_BRANCHES]

    def _row(self, node: Node) -> Markup:
        sight = self.sight
        shown = 0 if sight.filtered else BRANCH_PREVIEW - 1
        branches = [
            [other, *islice((n for n in other.onward() if n.by != "forced"), shown)]
            for other in self._others(node)
        ]
        return render(
            "pages/viewer/move_row.html",
            sight=sight,
            node=node,
            branches=branches,
            note_of=self._note,
            unfolded=unfolded,
            gain=_gain,
        )

    def do_filter(self, request: Request) -> None:
        if request.arg in FILTERS:
            self.filter = request.arg

    def do_open(self, request: Request) -> None:
        self._opened = self.sight.node, request.number()


def _gain(node: Node) -> int:
    """What the mover banked with this move and its forced follow-ups."""
    if node.parent is None or not isinstance(node.seat, int):
        return 0
    return unfolded(node).score[node.seat] - node.parent.score[node.seat]
