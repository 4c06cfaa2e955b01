"""The move list: the line being looked at, by rounds, with the other moves at each fork."""

from __future__ import annotations

from bisect import bisect_left
from collections.abc import Callable
from typing import NamedTuple

from markupsafe import Markup

from gameviz.live.knowledge import SeenMove
from gameviz.live.window import Window
from gameviz.ui.markup import NOTHING, render
from gameviz.ui.page import Request
from gameviz.ui.panes.pane import Pane

FILTERS = {"all": "All", "scoring": "Scoring", "notes": "Notes"}
# A very long round is listed in stretches of this many moves.
STRETCH = 200
MOST_BRANCHES = 30


class Round(NamedTuple):
    title: str
    first: int
    last: int


class Moves(Pane):
    """The region `moves`. Rows are sent once; the browser lights the page's `current` one."""

    name = "moves"

    def __init__(self, window: Window) -> None:
        super().__init__(window)
        self.filter = "all"
        # What a page adds to a move's row. It may change only when the game does.
        self.badge: Callable[[SeenMove], Markup] = lambda move: NOTHING
        # The round that the user has opened, and where.
        self._opened: tuple[SeenMove, int] | None = None
        self._rounds: tuple[object, list[Round]] = (None, [])
        self._rendered: tuple[object, Markup] | None = None
        self._rows: dict[SeenMove, tuple[object, Markup]] = {}

    def regions(self) -> dict[str, Markup]:
        view, rounds = self.view, self._all_rounds()
        current = bisect_left(rounds, view.here.number, key=lambda stretch: stretch.last)
        if self._opened and self._opened[0] == view.here:
            current = self._opened[1]
        key = view.history_key, self.filter, current
        if self._rendered is None or self._rendered[0] != key:
            # A filter looks through the whole game, unless that is too long to list.
            everywhere = self.filter != "all" and view.known <= 10 * STRETCH
            rows = {
                index: self._rows_of(stretch)
                for index, stretch in enumerate(rounds)
                if everywhere or index == current
            }
            html = render(
                "panes/moves.html", rounds=rounds, rows=rows, filters=FILTERS, filter=self.filter
            )
            self._rendered = key, html
        return {"moves": self._rendered[1]}

    def _all_rounds(self) -> list[Round]:
        view = self.view
        if self._rounds[0] != (end := view.at(view.known)):
            rounds, first = [], 1
            for title, moves in view.rounds():
                starts, first = range(first, first + moves, STRETCH), first + moves
                rounds += [Round(title, start, min(start + STRETCH, first) - 1) for start in starts]
            self._rounds = end, rounds
        return self._rounds[1]

    def _rows_of(self, stretch: Round) -> list[Markup]:
        view, rows = self.view, []
        if len(self._rows) > 20 * STRETCH:
            self._rows.clear()
        for move in map(view.at, range(stretch.first, stretch.last + 1)):
            branches = view.branches(move)[:MOST_BRANCHES]
            if not self._passes(move, marked=bool(move.note or move.seat_notes or branches)):
                continue
            # What a row shows that can change. Most edits leave all but one row as they are.
            shown = (move, *(other for branch in branches for other in branch))
            badge = self.badge(move)
            key = badge, [(m, m.note, m.seat_notes, m.name, m.on_main_line, m.gain) for m in shown]
            if move not in self._rows or self._rows[move][0] != key:
                html = render(
                    "panes/move_row.html", view=view, move=move, branches=branches, badge=badge
                )
                self._rows[move] = key, html
            rows.append(self._rows[move][1])
        return rows

    def _passes(self, move: SeenMove, marked: bool) -> bool:
        if self.filter == "notes":
            return marked
        if self.filter == "scoring":
            return move.scored
        return move.by != "forced" or marked

    def do_filter(self, request: Request) -> None:
        if request.arg in FILTERS:
            self.filter = request.arg

    def do_open(self, request: Request) -> None:
        self._opened = self.view.here, request.number()
