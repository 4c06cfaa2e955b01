"""The Review tab: where a game turned, each turn's grade, and the mistakes as exercises."""

from __future__ import annotations

from dataclasses import replace
from functools import cache
from typing import TYPE_CHECKING

from markupsafe import Markup

from gameviz.analysis.review.findings import Mistake, Review
from gameviz.analysis.review.grades import TurnGrade
from gameviz.draw.marks import Marks
from gameviz.engine.errors import GamevizError
from gameviz.engine.moves import Move
from gameviz.engine.words import plain
from gameviz.live.commands import SaveReview, ShowBetter
from gameviz.live.cursor import unfolded
from gameviz.live.knowledge import SeenMove
from gameviz.live.runner import Job
from gameviz.live.seat_analysis import SeatAnalysis
from gameviz.ui.chart import Chart
from gameviz.ui.markup import NOTHING, render
from gameviz.ui.page import Request
from gameviz.ui.pages.analysis.attempt import Attempt
from gameviz.ui.pages.analysis.charts import chances_chart
from gameviz.ui.pages.analysis.finding_marks import with_finding
from gameviz.ui.pages.viewer.panel import Panel

if TYPE_CHECKING:
    from gameviz.ui.pages.viewer.page import ViewerPage

EFFORTS = {"quick": 0.3, "full": 1.0, "deep": 3.0}
COLUMNS = {
    TurnGrade.BEST: "Best",
    TurnGrade.INACCURACY: "Inaccu\N{SOFT HYPHEN}racies",
    TurnGrade.MISTAKE: "Mistakes",
    TurnGrade.BLUNDER: "Blunders",
}


class ReviewPanel(Panel):
    """It reviews the recorded game as the viewer's seat. A finished review lives in the game."""

    name, label = "review", "Review"

    def __init__(self, viewer: ViewerPage) -> None:
        super().__init__(viewer)
        viewer.moves.badge, viewer.board.mentioned = self._badge, self._mentioned
        # The review in the making, with the game and the viewpoint that it is of.
        self._making: tuple[object, Job[Review]] | None = None
        self._chart: tuple[Review, Chart] | None = None
        self._grades: tuple[Review | None, dict[int, TurnGrade]] = (None, {})
        self._exercise: Mistake | None = None
        self._attempt: Attempt | None = None

    def offered(self) -> bool:
        return super().offered() and not self.window.under_way

    @property
    def foreseeable(self) -> bool:
        return self._exercise is None

    def _job(self) -> Job[Review] | None:
        making = self._making
        return making[1] if making and making[0] == SeatAnalysis(self.view).review_key else None

    def _saved(self) -> Review | None:
        return SeatAnalysis(self.view).saved_review() if self.offered() else None

    def _review(self) -> Review | None:
        """The saved review stays until a new one has taken its place."""
        job = self._job() if self.offered() else None
        return self._saved() or (job.result if job and job.result and job.result.chances else None)

    def _finding(self) -> Mistake | None:
        """The one whose decision is on the board."""
        review, here = self._saved(), self.view.here
        if review is None or not (self.is_open and here.on_main_line) or self.view.scene:
            return None
        return next((m for m in review.mistakes if m.before.number == here.number), None)

    def update(self) -> None:
        if self._exercise is not None and self._exercise is not self._finding():
            self._leave_exercise()

    def tick(self) -> None:
        if self._making and self._making[1].finished:
            review, self._making = self._making[1].result, None
            if review is not None:
                self.window.send(SaveReview(review))

    def wake_after(self) -> float | None:
        jobs = self._making and self._making[1], self._attempt and self._attempt.job
        return min(filter(None, [job.wake_after() for job in jobs if job]), default=None)

    def close(self) -> None:
        self._leave_exercise()
        if self._making:
            self._making[1].cancel()

    # What is shown

    def body(self) -> Markup:
        if self._exercise:
            return self._exercise_html()
        view, review, finding = self.view, self._review(), self._finding()
        return render(
            "pages/analysis/review.html",
            view=view,
            names=view.names,
            unit=view.game.score_unit,
            job=self._job(),
            review=review,
            finished=self._saved() is not None,
            columns=COLUMNS,
            finding=finding,
            place=review and finding and review.mistakes.index(finding),
            played=finding and plain(view.game.words.label(view.state, finding.played), view.names),
            phone=bool(self.viewer.tab.device.column),
            practisable=self.viewer.tab.served and review and _has_a_persons_mistake(review),
        )

    def _exercise_html(self) -> Markup:
        return render(
            "pages/analysis/exercise.html",
            exercise=self._exercise,
            attempt=self._attempt,
            names=self.view.names,
        )

    def tools(self) -> Markup:
        """A phone has the exercise under the board. Elsewhere, a finding's move leads to it."""
        if self._exercise:
            return self._exercise_html() if self.viewer.hides_side else NOTHING
        review, last = self._saved(), self.view.last
        for mistake in review.mistakes if review and last.on_main_line else ():
            if mistake.node.number == last.number:
                return render("pages/analysis/why_graded.html", mistake=mistake)
        return NOTHING

    def regions(self) -> dict[str, Markup]:
        if not self.is_open or (review := self._review()) is None:
            return {}
        if self._chart is None or self._chart[0] is not review:
            self._chart = review, chances_chart(review)
        here = self.view.here
        return self._chart[1].regions("chances", here.number if here.on_main_line else None)

    def _badge(self, move: SeenMove) -> Markup:
        if (review := self._saved()) is not self._grades[0]:
            turns = review.turns if review else ()
            self._grades = review, {turn.node.number: turn.grade for turn in turns}
        grade = self._grades[1].get(move.number) if move.on_main_line else None
        return _badge(grade) if grade and grade.sign else NOTHING

    def _mentioned(self) -> list[str]:
        finding = None if self._exercise else self._finding()
        return [spot for spots in finding.spots for spot in spots] if finding else []

    def adjust(self, marks: Marks) -> Marks:
        if self.viewer.entry.selected or (finding := self._finding()) is None:
            return marks
        if self._exercise is None:
            return marks if self.viewer.entry.reaching else with_finding(marks, finding)
        if self._attempt is None:
            return marks
        clicks = self.view.game.picture.clicks(self.view.state, self._attempt.move)
        return replace(marks, selected=clicks)

    # Actions

    def _mistake(self, request: Request) -> Mistake:
        review = self._saved()
        for mistake in review.mistakes if review else ():
            if mistake.node.number == request.number():
                return mistake
        raise GamevizError("The game has changed since that review.")

    def do_start(self, request: Request) -> None:
        job = self._job()
        if self.offered() and not (job and job.running):
            self.close()
            analysis, work = SeatAnalysis(self.view), self.viewer.tab.work
            reviewer = analysis.reviewer(EFFORTS.get(request.arg, 1), work)
            self._making = analysis.review_key, work.follow(reviewer.run(), reviewer.review)
            self.viewer.tab.focus('[data-do="review.cancel"]')

    def do_cancel(self, request: Request) -> None:
        self.close()

    def do_go(self, request: Request) -> None:
        if review := self._review():
            self.window.go(review.end.replay[max(0, min(request.number(), review.end.number))])

    def do_chart(self, request: Request) -> None:
        """A click near a finding or a swing of luck goes to just before it."""
        if (review := self._review()) is None:
            return
        replay, number = review.end.replay, request.number()
        marks = [*(m.before for m in review.mistakes), *(s.before for s in review.luck)]
        near = min(marks, key=lambda node: abs(node.number + 1 - number), default=None)
        if near and abs(near.number + 1 - number) <= len(replay) / 50:
            self.window.go(near)
        else:
            self.window.go(unfolded(replay[max(0, min(number, len(replay)))]))

    def do_show(self, request: Request) -> None:
        mistake, viewer = self._mistake(request), self.viewer
        self._leave_exercise()
        if self._finding() is None or self._finding() is mistake:
            viewer.tab.focus('.finding [data-do="review.again"]')
        viewer.do_side(Request(self.name))
        viewer.entry.do_close(request)
        self.window.go(mistake.before)

    def do_better(self, request: Request) -> None:
        mistake = self._mistake(request)
        self.window.do(ShowBetter(mistake), request, self.window.id_of(mistake.before))

    # Trying again

    def do_again(self, request: Request) -> None:
        self._leave_exercise()
        self._exercise = self._mistake(request)
        self.window.go(self._exercise.before)
        self.viewer.screen = "board"
        self.viewer.entry.reach()

    def do_leave(self, request: Request) -> None:
        self._leave_exercise()
        self.viewer.screen = "more"

    def _leave_exercise(self) -> None:
        if self._attempt:
            self._attempt.job.cancel()
        self._exercise = self._attempt = None

    def takes(self, move: Move, request: Request) -> bool:
        if (mistake := self._exercise) is None or mistake is not self._finding():
            return False
        self._leave_exercise()
        self._exercise, self._attempt = mistake, Attempt(mistake, move, self.viewer.tab.work)
        return True


def _has_a_persons_mistake(review: Review) -> bool:
    return any(not review.end.replay.bots[mistake.seat] for mistake in review.mistakes)


@cache
def _badge(grade: TurnGrade) -> Markup:
    return render("pages/analysis/grade.html", grade=grade)
