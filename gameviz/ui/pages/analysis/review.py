"""The Review tab: the chances to win, the decisions that cost most, and trying them again."""

from __future__ import annotations

from dataclasses import replace
from typing import TYPE_CHECKING

from markupsafe import Markup

from gameviz.analysis.review.findings import Mistake, Review
from gameviz.analysis.review.retry import Retry
from gameviz.draw.marks import Marks
from gameviz.engine.errors import GamevizError
from gameviz.engine.moves import Move
from gameviz.live.commands import ShowBetter
from gameviz.live.cursor import unfolded
from gameviz.live.runner import Job
from gameviz.live.seat_analysis import SeatAnalysis
from gameviz.record.node import Node
from gameviz.ui.chart import Chart
from gameviz.ui.markup import render
from gameviz.ui.page import Request
from gameviz.ui.pages.analysis.charts import chances_chart, swing_span
from gameviz.ui.pages.viewer.panel import Panel

if TYPE_CHECKING:
    from gameviz.analysis.whatif.advice import Advice
    from gameviz.ui.pages.viewer.page import ViewerPage

EFFORTS = {"quick": 0.3, "full": 1.0, "deep": 3.0}


class ReviewPanel(Panel):
    """It reviews the recorded game as the viewer's seat, and keeps the result for each seat."""

    name, label = "review", "Review"

    def __init__(self, viewer: ViewerPage) -> None:
        super().__init__(viewer)
        self._jobs: dict[object, Job[Review]] = {}
        self._chart: tuple[Review, Chart] | None = None
        self._revealed: set[Node] = set()
        self._exercise: Mistake | None = None
        self._retry: tuple[Retry, Job[Advice]] | None = None

    def offered(self) -> bool:
        return not self.window.under_way

    def _job(self) -> Job[Review] | None:
        return self._jobs.get(SeatAnalysis(self.view).review_key) if self.offered() else None

    def _review(self) -> Review | None:
        job = self._job()
        return job.result if job else None

    def _exercise_at_hand(self) -> Mistake | None:
        review, mistake = self._review(), self._exercise
        listed = review is not None and any(m is mistake for m in review.mistakes)
        here = (
            mistake is not None
            and self.window.id_of(mistake.before) == self.view.here.id
            and self.is_open
        )
        return mistake if listed and here else None

    def body(self) -> Markup:
        view, review = self.view, self._review()
        retry, judging = self._retry or (None, None)
        return render(
            "pages/analysis/review.html",
            view=view,
            names=view.names,
            unit=view.game.score_unit,
            job=self._job(),
            review=review,
            swing=review.largest_swing if review else None,
            cursor=view.here.number if view.here.on_main_line else None,
            revealed=self._revealed,
            exercise=self._exercise_at_hand(),
            retry=retry,
            judging=judging,
            mark=retry.mark(judging.result)
            if retry and judging and judging.finished and judging.result
            else None,
        )

    def regions(self) -> dict[str, Markup]:
        if not (self.is_open and self.offered()) or (review := self._review()) is None:
            return {}
        if self._chart is None or self._chart[0] is not review:
            self._chart = review, chances_chart(review)
        return {"chances-chart": self._chart[1].html}

    def wake_after(self) -> float | None:
        jobs = self._job() if self.is_open else None, self._retry[1] if self._retry else None
        return min(filter(None, [job.wake_after() for job in jobs if job]), default=None)

    def close(self) -> None:
        self._drop_retry()
        for job in self._jobs.values():
            job.cancel()

    def _mistake(self, request: Request) -> Mistake:
        review = self._review()
        for mistake in review.mistakes if review else ():
            if mistake.node.number == request.number():
                return mistake
        raise GamevizError("The game has changed since that review.")

    def do_start(self, request: Request) -> None:
        if self.offered():
            self.close()
            analysis, work = SeatAnalysis(self.view), self.viewer.tab.work
            reviewer = analysis.reviewer(EFFORTS.get(request.arg, 1), work)
            self._jobs[analysis.review_key] = work.follow(reviewer.run(), reviewer.review)

    def do_cancel(self, request: Request) -> None:
        self.close()

    def do_go(self, request: Request) -> None:
        if review := self._review():
            self.window.go(review.end.replay[max(0, request.number())])

    def do_chart(self, request: Request) -> None:
        """A click on the largest swing goes to where it starts, and one near a mark to its move."""
        if (review := self._review()) is None:
            return
        replay, number = review.end.replay, request.number()
        left, right = swing_span(review)
        marks = [*(m.before for m in review.mistakes), *(s.before for s in review.luck)]
        near = min(marks, key=lambda node: abs(node.number + 1 - number), default=None)
        if (swing := review.largest_swing) and left <= number <= right:
            self.window.go(swing.before.node)
        elif near and abs(near.number + 1 - number) <= len(replay) / 80:
            self.window.go(near)
        else:
            self.window.go(unfolded(replay[max(0, min(number, len(replay)))]))

    def do_better(self, request: Request) -> None:
        mistake = self._mistake(request)
        self._revealed.add(mistake.node)
        self._exercise = None
        self.window.do(ShowBetter(mistake), request, self.window.id_of(mistake.before))

    # Trying again

    def do_again(self, request: Request) -> None:
        self._drop_retry()
        self._exercise = self._mistake(request)
        self.window.go(self._exercise.before)

    def do_leave(self, request: Request) -> None:
        self._drop_retry()
        self._exercise = None

    def _drop_retry(self) -> None:
        if self._retry:
            self._retry[1].cancel()
        self._retry = None

    def takes(self, move: Move, request: Request) -> bool:
        if (mistake := self._exercise_at_hand()) is None:
            return False
        self._drop_retry()
        retry = Retry(mistake, move)
        work = self.viewer.tab.work
        self._retry = retry, work.follow(retry.run(work))
        return True

    def adjust(self, marks: Marks) -> Marks:
        if self._retry is None or self._exercise_at_hand() is None or marks.selected:
            return marks
        clicks = self.view.game.picture.clicks(self.view.state, self._retry[0].move)
        return replace(marks, selected=clicks)
