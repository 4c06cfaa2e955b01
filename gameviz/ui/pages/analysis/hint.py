"""The hint in Play: the move that Options would put first, and why."""

from __future__ import annotations

from dataclasses import replace

from markupsafe import Markup

from gameviz.analysis.whatif.advice import Advice
from gameviz.draw.marks import Marks
from gameviz.live.knowledge import SeenMove
from gameviz.live.runner import Job
from gameviz.live.seat_analysis import SeatAnalysis
from gameviz.ui.markup import NOTHING, render
from gameviz.ui.page import Request
from gameviz.ui.pages.analysis.reasons import reason_html
from gameviz.ui.pages.viewer.panel import Panel
from gameviz.ui.panes.pane import Pane


class Hint(Pane):
    """It is there wherever its `panel` is offered."""

    name = "hint"

    def __init__(self, panel: Panel) -> None:
        super().__init__(panel.window)
        self.viewer, self._allowed = panel.viewer, panel.offered
        self._asked: tuple[SeenMove, Job[Advice]] | None = None

    def _available(self) -> bool:
        view, seating = self.view, self.window.seating
        if seating is None or view.here.actor not in seating.seats or view.scene:
            return False
        return self._allowed() and (not view.filtered or view.seat == view.here.actor)

    def _job(self) -> Job[Advice] | None:
        asked = self._asked
        return asked[1] if asked and asked[0] == self.view.here and self._available() else None

    def _advice(self) -> Advice | None:
        """Only the sharpened advice is shown, so that the hint does not change under the finger."""
        job = self._job()
        return job.result if job and job.finished else None

    def update(self) -> None:
        job = self._job()
        if job and job.error:
            self.viewer.tab.notify(job.error, error=True)
        if job is None or job.error:
            self.close()

    def html(self) -> Markup:
        if not self._available():
            return NOTHING
        advice = self._advice()
        return render(
            "pages/analysis/hint.html",
            offer=advice and self.viewer.entry.offers([advice.best.move])[0],
            reason=advice and reason_html(advice, aids=self.view.aids),
            notice=advice and advice.notice,
            waiting=self._job() is not None,
            names=self.view.names,
        )

    def adjust(self, marks: Marks) -> Marks:
        if (advice := self._advice()) is None or self.viewer.entry.selected:
            return marks
        clicks = self.view.game.picture.clicks(self.view.state, advice.best.move)
        return replace(
            marks, selected=clicks, tags={**marks.tags, **dict.fromkeys(clicks[-1:], "hint")}
        )

    def wake_after(self) -> float | None:
        return self._asked[1].wake_after() if self._asked else None

    def do_ask(self, request: Request) -> None:
        if self._available() and self._asked is None:
            here, work = self.view.here, self.viewer.tab.work
            self._asked = here, work.follow(SeatAnalysis(self.view).adviser(here).run(work))

    def close(self) -> None:
        if self._asked:
            self._asked[1].cancel()
        self._asked = None
