"""A second try at a mistake, as the Review tab and the practice of one's own mistakes run it."""

from __future__ import annotations

from markupsafe import Markup

from gameviz.analysis.review.findings import Mistake
from gameviz.analysis.review.retry import Mark, Retry
from gameviz.engine.moves import Move
from gameviz.live.runner import WorkQueue
from gameviz.ui.markup import render


class Attempt:
    """The move is tested on the workers. The game itself is left alone."""

    def __init__(self, mistake: Mistake, move: Move, work: WorkQueue) -> None:
        self.move, self._retry = move, Retry(mistake, move)
        self.job = work.follow(self._retry.run(work))

    @property
    def mark(self) -> Mark | None:
        job = self.job
        return self._retry.mark(job.result) if job.finished and job.result else None

    def html(self) -> Markup:
        return render(
            "pages/analysis/attempt.html", words=self._retry.words, job=self.job, mark=self.mark
        )
