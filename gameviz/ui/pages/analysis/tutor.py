"""The tutor in Play: it checks each of your turns, and stops the bots after a blunder."""

from __future__ import annotations

from markupsafe import Markup

from gameviz.analysis.review.findings import Mistake, Review
from gameviz.analysis.review.grades import TurnGrade
from gameviz.live.commands import TakeBack
from gameviz.live.knowledge import SeenMove
from gameviz.live.runner import Job
from gameviz.live.seat_analysis import SeatAnalysis
from gameviz.ui.markup import render
from gameviz.ui.page import Request
from gameviz.ui.pages.analysis.preferences import prefer, preferences_of
from gameviz.ui.pages.viewer.panel import Panel
from gameviz.ui.pages.viewer.play import Play
from gameviz.ui.panes.pane import Pane


class TutorPane(Pane):
    """It is there wherever its `panel` is offered, in a game that is being played."""

    name = "tutor"

    def __init__(self, panel: Panel) -> None:
        super().__init__(panel.window)
        self._tab, self._allowed = panel.viewer.tab, panel.offered
        self.on = preferences_of(self._tab).tutor
        # The last move of the turn that is being checked. Its job ends when the user plays on.
        self._turn: SeenMove | None = None
        self._job: Job[Review] | None = None
        self._played_on: set[SeenMove | None] = set()
        for part in panel.viewer.parts:
            if isinstance(part, Play):
                part.paused = self._holds_the_bots

    @property
    def offered(self) -> bool:
        """Not where a screen is passed round, since the next player would read the verdict."""
        window, seating = self.window, self.window.seating
        if seating is None or not (seating.seats and window.under_way and window.permits(TakeBack)):
            return False
        return self._allowed() and not (window.guarded and seating.seats[1:])

    def update(self) -> None:
        analysis, seating = SeatAnalysis(self.view), self.window.seating
        watching = self.on and self.offered
        turn = analysis.finished_turn(seating.seats) if seating and watching else None
        if turn != self._turn:
            self.close()
            self._turn, work = turn, self._tab.work
            if turn and turn not in self._played_on:
                self._job = work.follow(analysis.tutor(work).run())
        elif self._job and self._job.error:
            self._tab.notify(self._job.error, error=True)
            self.close()

    def _blunder(self) -> Mistake | None:
        review = self._job.result if self._job and self._job.finished else None
        found = review.mistakes if review else ()
        return next((mistake for mistake in found if mistake.grade is TurnGrade.BLUNDER), None)

    def _holds_the_bots(self) -> bool:
        return self._job is not None and (self._job.running or self._blunder() is not None)

    def wake_after(self) -> float | None:
        return self._job.wake_after() if self._job else None

    def close(self) -> None:
        if self._job:
            self._job.cancel()
        self._job = None

    def html(self) -> Markup:
        view, blunder = self.view, self._blunder()
        return render(
            "pages/analysis/tutor.html",
            blunder=blunder,
            checking=self._job is not None and self._job.running,
            turn=blunder and SeatAnalysis(view).turn_to_take_back(),
            names=view.names,
            aids=view.aids,
        )

    def do_toggle(self, request: Request) -> None:
        self.on = request.arg == "on"
        prefer(self._tab, tutor=self.on)

    def do_play_on(self, request: Request) -> None:
        self._played_on.add(self._turn)
        self.close()
