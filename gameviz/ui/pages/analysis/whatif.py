"""The What-if tab: carry the recorded game on along a branch, and compare two lines."""

from __future__ import annotations

from typing import TYPE_CHECKING

from markupsafe import Markup

from gameviz.analysis.playouts import playout_bot
from gameviz.analysis.whatif.comparison import ComparedValue, Comparison, counterpart
from gameviz.analysis.whatif.continuation import Continuation, Luck, carry_on, shared_moves
from gameviz.engine.seats import CHANCE
from gameviz.engine.words import count, listed, plain
from gameviz.record import scoring
from gameviz.record.node import Node
from gameviz.ui.markup import NOTHING, render
from gameviz.ui.page import Chart, Request
from gameviz.ui.pages.analysis.charts import timelines_chart
from gameviz.ui.pages.viewer.panel import Panel

if TYPE_CHECKING:
    from gameviz.ui.pages.viewer.page import ViewerPage

LUCK = {
    Luck.RECORDED: ("As recorded", "The same rolls and draws. Only the impossible is drawn again."),
    Luck.FRESH: ("Fresh", "Every roll and draw from here on is new."),
    Luck.MANUAL: ("By hand", "It stops at each roll or draw, for you to set."),
}
MOVES = {"carried": "as recorded", "user": "yours", "bot": "by a bot"}
DRAWS = {
    "carried": "as recorded",
    "redrawn": "drawn again",
    "fresh": "fresh",
    "user": "set by hand",
}


class WhatIf(Panel):
    name, label = "whatif", "What-if"

    def __init__(self, viewer: ViewerPage) -> None:
        super().__init__(viewer)
        self._luck = Luck.RECORDED
        self._carried: Continuation | None = None
        self._other: Node | None = None
        self._chosen: int | None = None
        self._dialog = NOTHING
        self._chart: tuple[object, Chart] | None = None
        self._starts: tuple[object, list[Node]] = (None, [])

    def offered(self) -> bool:
        """Not in a game being played, where finishing a branch would turn up the secrets."""
        sight = self.sight
        return sight.aids and not (self.viewer.play and sight.replay.end.actor is not None)

    def tools(self) -> Markup:
        node, carried = self.sight.node, self._carried
        return render(
            "pages/analysis/carry.html",
            stop=carried if carried and carried.end is node and not carried.finished else None,
            seat=self.sight.seat,
            shortcut=not (self.is_open or node.on_main_line or node.children)
            and node.actor is not None,
        )

    def body(self) -> Markup:
        sight, node = self.sight, self.sight.node
        later_luck = node.on_main_line and any(n.seat == CHANCE for n in node.onward())
        return render(
            "pages/analysis/whatif.html",
            on_branch=not node.on_main_line,
            over=node.actor is None,
            other_luck=later_luck and self._luck != Luck.RECORDED,
            lucks=LUCK,
            luck=self._luck,
            bot=playout_bot(sight.game),
            made_of=self._made_of(),
            comparison=self._comparison_html(),
        )

    def _made_of(self) -> str:
        """Who made the moves of this branch so far, and where its luck came from."""
        node = self.sight.node
        steps = node.path()[node.forks()[0].number :] if not node.on_main_line else []
        moves = [step.by or "user" for step in steps if step.seat != CHANCE]
        draws = [step.by or "user" for step in steps if step.seat == CHANCE]
        parts = (
            (title, [f"{made.count(by)} {words}" for by, words in kinds.items() if by in made])
            for title, made, kinds in (("Moves", moves, MOVES), ("Luck", draws, DRAWS))
        )
        return " ".join(f"{title}: {listed(counts)}." for title, counts in parts if counts)

    # Comparing

    def _lines(self) -> list[Node]:
        """The first node of every line but the one being looked at."""
        replay, line = self.sight.replay, self.sight.line()
        if self._starts[0] != (key := (replay, replay.version)):
            self._starts = key, [replay.root, *(c for n in replay.nodes() for c in n.children[1:])]
        own = self.sight.fork() or line[0]
        return [start for start in self._starts[1] if start is not own]

    def _partner(self) -> Node | None:
        lines = self._lines()
        return self._other if self._other in lines else next(iter(lines), None)

    def _comparison(self) -> Comparison | None:
        """The recorded game, if it is one of the two, comes first."""
        node, partner = self.sight.node, self._partner()
        if partner is None:
            return None
        pair = node, counterpart(node, partner)
        return Comparison(*(pair if node.on_main_line else pair[::-1]), self.sight.seat)

    def _seat(self) -> int:
        """Whose numbers to show: the seat chosen, the viewer's, or the one that changed a move."""
        sight = self.sight
        forks = sight.node.forks() or [self._partner() or sight.node]
        wishes = self._chosen, sight.seat, forks[0].seat, 0
        return next(seat for seat in wishes if isinstance(seat, int) and seat < len(sight.names))

    def _title(self, start: Node) -> str:
        sight = self.sight
        if start.parent is None:
            return "The recorded game"
        named = "" if sight.filtered else start.name
        return (
            named or f"From move {start.number}: {plain(start.headline(sight.seat), sight.names)}"
        )

    def _headings(self) -> tuple[str, str]:
        recorded = self.sight.node.on_main_line or self._partner() is self.sight.replay.root
        return ("As played", "What-if") if recorded else ("Other line", "This line")

    def _comparison_html(self) -> Markup:
        if (comparison := self._comparison()) is None:
            return NOTHING
        sight, seat = self.sight, self._seat()
        scores = [row for row in comparison.scores if row.seat == seat]
        sums = (
            scoring.add(*(getattr(row, side) for row in scores)) for side in ("first", "second")
        )
        return render(
            "pages/analysis/comparison.html",
            lines=[(sight.handle(n), self._title(n), n is self._partner()) for n in self._lines()],
            names=sight.names,
            seat=seat,
            game=sight.game,
            headings=self._headings(),
            nodes=(comparison.first, comparison.second),
            scores=[row for row in scores if row.first != 0 or row.second != 0],
            total=ComparedValue(seat, "total", "Total", *sums),
            holdings=[row for row in comparison.holdings if row.seat == seat],
            cursor=sight.node.number,
        )

    def regions(self) -> dict[str, Markup]:
        if not self._dialog or self.viewer.tab.dialog is not self._dialog:
            return {}
        if (comparison := self._comparison()) is None:
            return {"both-boards": NOTHING}
        nodes = comparison.first, comparison.second
        sides = zip(self._headings(), nodes, map(Markup, comparison.boards()), strict=True)
        marked = count(len(comparison.differences), "difference")
        return {
            "both-boards": render("pages/analysis/boards.html", sides=list(sides), marked=marked)
        }

    def charts(self) -> dict[str, Chart]:
        if not (self.is_open and self.offered()) or (comparison := self._comparison()) is None:
            return {}
        sight, ends = self.sight, [comparison.first, comparison.second]
        if not sight.filtered:  # A seat has no hindsight.
            own, other = sight.line()[-1], self._partner() or sight.node
            ends = [own, counterpart(own, other)]
            ends = ends if sight.node.on_main_line else ends[::-1]
        key = ends, sight.seat, self._seat()
        if self._chart is None or self._chart[0] != key:
            fork = shared_moves(ends[0].path(), ends[1].path())
            self._chart = key, timelines_chart(ends[0], ends[1], fork, sight.seat, self._seat())
        return {"timelines": self._chart[1]}

    # Actions

    def do_luck(self, request: Request) -> None:
        self._luck = Luck(request.arg) if request.arg in LUCK else Luck.RECORDED

    def do_carry(self, request: Request) -> None:
        sight = self.sight
        if self.offered() and sight.node is not sight.replay.end:
            by_bots = request.arg == "bots" and not sight.node.on_main_line
            bots = playout_bot(sight.game) if by_bots else None
            self._carried = carry_on(sight.node, luck=self._luck, bots=bots)
            self.viewer.side, sight.node = self.name, self._carried.end

    def do_other(self, request: Request) -> None:
        self._other = self.sight.node_of(request.number("other"))

    def do_seat(self, request: Request) -> None:
        self._chosen = max(0, request.number())

    def do_boards(self, request: Request) -> None:
        if self.offered():
            self.viewer.tab.dialog = self._dialog = render("pages/analysis/boards_dialog.html")
