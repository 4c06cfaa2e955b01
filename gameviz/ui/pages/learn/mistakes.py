"""“Practise my mistakes”: the findings of one's own reviewed games, one after another."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from functools import partial

from markupsafe import Markup

from gameviz.analysis.review.practice import habits
from gameviz.analysis.review.retry import Grade
from gameviz.analysis.review.saving import saved_review
from gameviz.draw.marks import Marks
from gameviz.live.own_mistakes import MOST_GAMES, Exercise, exercises, kind_of
from gameviz.teach.reel import still
from gameviz.ui.markup import render
from gameviz.ui.page import Page, Request
from gameviz.ui.pages.analysis.attempt import Attempt
from gameviz.ui.pages.analysis.finding_marks import with_finding
from gameviz.ui.pages.learn.theatre import Theatre
from gameviz.ui.tab import Tab

GONE = "That mistake is no longer among those of your reviewed games."


class MistakesPage(Page):
    """The list. An address can narrow it to a `player` and a `kind`, and open it `at` one."""

    section = "review"
    title = "Practise my mistakes · gameviz"

    def __init__(self, tab: Tab, query: Mapping[str, str]) -> None:
        super().__init__(tab)
        self._filter = {name: query.get(name) or None for name in ("player", "kind")}
        self._at = query.get("at") or None
        self._all: list[Exercise] | None = None
        read = partial(tab.work.submit_here, exercises, tab.visitor.workspace)
        tab.wait_for("mistakes", read, self._have_read, "")

    def _have_read(self, found: list[Exercise]) -> None:
        self._all, at, self._at = found, self._at, None
        ids = [exercise.id for exercise in self._chosen()]
        if at in ids:
            self.tab.show(RetryPage(self.tab, self._chosen(), ids.index(at), self._filter))
        elif at:
            self.tab.notify(GONE)

    def _own(self) -> list[Exercise]:
        return [each for each in self._all or () if self._filter["player"] in (None, each.player)]

    def _chosen(self) -> list[Exercise]:
        return [each for each in self._own() if self._filter["kind"] in (None, each.kind)]

    def query(self) -> Mapping[str, object]:
        return {"page": "mistakes", **self._filter, "at": self._at}

    def regions(self) -> dict[str, Markup]:
        recurring = habits(exercise.mistake for exercise in self._own())
        main = render(
            "pages/learn/mistakes.html",
            reading=self._all is None,
            players=sorted({exercise.player for exercise in self._all or ()}),
            habits=[(kind_of(habit.mistakes[0]), len(habit.mistakes)) for habit in recurring],
            exercises=self._chosen(),
            most=MOST_GAMES,
            **self._filter,
        )
        return {"main": main}


class RetryPage(Theatre):
    """One mistake, seen as its player saw it. Any move as good as the review's is right."""

    section = "review"
    title = "Practise my mistakes · gameviz"

    def __init__(
        self, tab: Tab, queue: Sequence[Exercise], place: int, chosen: Mapping[str, str | None]
    ) -> None:
        self._queue, self._place, self._filter = queue, place, chosen
        self.mistake = mistake = queue[place].mistake
        self._attempt: Attempt | None = None
        self._given_up = False
        super().__init__(tab, still(mistake.before, mistake.seat), mistake.seat)

    @property
    def _solved(self) -> bool:
        mark = self._attempt.mark if self._attempt else None
        return mark is not None and mark.grade is Grade.GOOD

    def caption(self) -> str:
        return "Practise my mistakes"

    def learner(self) -> int:
        return self.mistake.seat

    def takes_moves(self) -> bool:
        return not (self._given_up or self._solved)

    def moved(self, text: str) -> None:
        self.close()
        self._attempt = Attempt(self.mistake, self.view.read(text), self.tab.work)

    def highlights(self) -> Mapping[str, str]:
        if self._given_up:
            return {spot: "" for spots in self.mistake.spots for spot in spots}
        clicks, attempt = self.view.game.picture.clicks, self._attempt
        return dict.fromkeys(clicks(self.view.state, attempt.move) if attempt else (), "")

    def adjust(self, marks: Marks) -> Marks:
        return with_finding(marks, self.mistake) if self._given_up else super().adjust(marks)

    def wake_after(self) -> float | None:
        return self._attempt.job.wake_after() if self._attempt else None

    def close(self) -> None:
        if self._attempt:
            self._attempt.job.cancel()

    def sheet(self) -> Markup:
        return render(
            "pages/learn/retry.html",
            exercise=self._queue[self._place],
            mistake=self.mistake,
            names=self.view.names,
            place=self._place + 1,
            total=len(self._queue),
            attempt=self._attempt,
            given_up=self._given_up,
            done=not self.takes_moves(),
            chosen=self._filter,
            seat=self.mistake.seat if saved_review(self.node.replay, self.mistake.seat) else None,
        )

    def query(self) -> Mapping[str, object]:
        return {"page": "mistakes", **self._filter, "at": self._queue[self._place].id}

    def do_show(self, request: Request) -> None:
        self.close()
        self._given_up, self._attempt = True, None

    def do_next(self, request: Request) -> None:
        if self._place + 1 < len(self._queue):
            self.tab.show(RetryPage(self.tab, self._queue, self._place + 1, self._filter))
