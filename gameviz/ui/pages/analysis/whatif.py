"""The What-if tab: carry the recorded game on along a branch, and compare two lines."""

from __future__ import annotations

from typing import TYPE_CHECKING

from markupsafe import Markup

from gameviz.analysis.playouts import playout_bot
from gameviz.analysis.whatif.comparison import ComparedValue, Comparison
from gameviz.analysis.whatif.continuation import Luck, shared_moves
from gameviz.engine.seats import CHANCE
from gameviz.engine.words import listed
from gameviz.live.commands import CarryOn
from gameviz.live.seat_analysis import OtherLine, SeatAnalysis
from gameviz.record import scoring
from gameviz.ui.chart import Chart
from gameviz.ui.markup import NOTHING, render
from gameviz.ui.page import Request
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
        # The id of the first move of the line to compare with. The recorded game has none.
        self._other: str | None = None
        self._chosen: int | None = None
        self._dialog = NOTHING
        self._chart: tuple[object, Chart] | None = None
        self._others: tuple[object, list[OtherLine]] = (None, [])

    def offered(self) -> bool:
        """Not in a game being played, where finishing a branch would turn up the secrets."""
        return super().offered() and self.view.aids and not self.window.under_way

    def tools(self) -> Markup:
        view = self.view
        # Somebody who tries moves by hand is not told of the record at each one.
        asked = self.is_open or view.here.by == "carried"
        return render(
            "pages/analysis/carry.html",
            stop=SeatAnalysis(view).stop() if asked else None,
            seat=view.seat,
            shortcut=not (self.is_open or view.here.on_main_line or view.goes_on)
            and view.here.actor is not None,
        )

    def body(self) -> Markup:
        view, here = self.view, self.view.here
        later = (view.at(number).seat for number in range(here.number + 1, view.known + 1))
        later_luck = view.goes_on if view.filtered else CHANCE in later
        return render(
            "pages/analysis/whatif.html",
            on_branch=not here.on_main_line,
            over=here.actor is None,
            other_luck=later_luck and self._luck != Luck.RECORDED,
            lucks=LUCK,
            luck=self._luck,
            bot=playout_bot(view.game),
            made_of=self._made_of(),
            comparison=self._comparison_html(),
        )

    def _made_of(self) -> str:
        """Who made the moves of this branch so far, and where its luck came from."""
        steps = SeatAnalysis(self.view).origins()
        moves = [step.by or "user" for step in steps if step.seat != CHANCE]
        draws = [step.by or "user" for step in steps if step.seat == CHANCE]
        parts = (
            (title, [f"{made.count(by)} {words}" for by, words in kinds.items() if by in made])
            for title, made, kinds in (("Moves", moves, MOVES), ("Luck", draws, DRAWS))
        )
        return " ".join(f"{title}: {listed(counts)}." for title, counts in parts if counts)

    # Comparing

    def _lines(self) -> list[OtherLine]:
        view = self.view
        if self._others[0] != (key := (view.history_key, view.fork)):
            self._others = key, SeatAnalysis(view).other_lines()
        return self._others[1]

    def _partner(self) -> OtherLine | None:
        lines = self._lines()
        return next((line for line in lines if line.id == self._other), lines[0] if lines else None)

    def _comparison(self) -> Comparison | None:
        partner = self._partner()
        return partner and SeatAnalysis(self.view).comparison(partner)

    def _seat(self) -> int:
        """Whose numbers to show: the seat chosen, the viewer's, or the one that changed a move."""
        view, partner = self.view, self._partner()
        origins = SeatAnalysis(view).origins()
        changed = origins[0] if origins else partner and partner.start
        wishes = self._chosen, view.seat, changed and changed.seat, 0
        return next(seat for seat in wishes if isinstance(seat, int) and seat < len(view.names))

    def _headings(self) -> tuple[str, str]:
        partner = self._partner()
        recorded = self.view.here.on_main_line or (partner and partner.start is None)
        return ("As played", "What-if") if recorded else ("Other line", "This line")

    def _comparison_html(self) -> Markup:
        if (comparison := self._comparison()) is None:
            return NOTHING
        view, seat, partner = self.view, self._seat(), self._partner()
        scores = [row for row in comparison.scores if row.seat == seat]
        sums = (
            scoring.add(*(getattr(row, side) for row in scores)) for side in ("first", "second")
        )
        assert partner is not None
        analysis = SeatAnalysis(view)
        return render(
            "pages/analysis/comparison.html",
            lines=[(line.id, analysis.title(line), line is partner) for line in self._lines()],
            endings=analysis.endings(partner),
            why=analysis.comparison(partner, to_the_end=True).why,
            cut=partner.cut,
            names=view.names,
            seat=seat,
            game=view.game,
            headings=self._headings(),
            nodes=(comparison.first, comparison.second),
            scores=[row for row in scores if row.first != 0 or row.second != 0],
            total=ComparedValue(seat, "total", "Total", *sums),
            holdings=[row for row in comparison.holdings if row.seat == seat],
        )

    def regions(self) -> dict[str, Markup]:
        return self._both_boards() | self._timelines()

    def _both_boards(self) -> dict[str, Markup]:
        if not self._dialog or not self.offered() or self.viewer.tab.dialog is not self._dialog:
            return {}
        if (comparison := self._comparison()) is None:
            return {"both-boards": NOTHING}
        nodes = comparison.first, comparison.second
        sides = zip(self._headings(), nodes, map(Markup, comparison.boards()), strict=True)
        marked = len(comparison.differences)
        return {
            "both-boards": render("pages/analysis/boards.html", sides=list(sides), marked=marked)
        }

    def _timelines(self) -> dict[str, Markup]:
        if not self.is_open or (partner := self._partner()) is None:
            return {}
        comparison = SeatAnalysis(self.view).comparison(partner, to_the_end=True)
        ends = comparison.first, comparison.second
        key = ends, self.view.seat, self._seat()
        if self._chart is None or self._chart[0] != key:
            fork = shared_moves(ends[0].path(), ends[1].path())
            self._chart = key, timelines_chart(ends[0], ends[1], fork, self.view.seat, self._seat())
        return self._chart[1].regions("timelines", self.view.here.number)

    # Actions

    def do_luck(self, request: Request) -> None:
        self._luck = Luck(request.arg) if request.arg in LUCK else Luck.RECORDED

    def do_carry(self, request: Request) -> None:
        view, window = self.view, self.window
        if self.offered() and not window.at_end and window.is_fresh(request):
            by_bots = request.arg == "bots" and not view.here.on_main_line
            bots = playout_bot(view.game) if by_bots else None
            if carried := window.send(CarryOn(self._luck, bots), request):
                self.viewer.side = self.name
                window.go(carried.end)

    def do_other(self, request: Request) -> None:
        self._other = request.fields.get("other", "")

    def do_seat(self, request: Request) -> None:
        self._chosen = max(0, request.number())

    def do_boards(self, request: Request) -> None:
        if self.offered():
            self.viewer.tab.dialog = self._dialog = render("pages/analysis/boards_dialog.html")
