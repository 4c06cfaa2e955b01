"""Practice: one question after another."""

from __future__ import annotations

import secrets
from collections.abc import Mapping

from markupsafe import Markup

from gameviz.engine.registry import find_game
from gameviz.teach.course import lesson_teaching
from gameviz.teach.practice_questions import (
    Question,
    Result,
    RuleQuestion,
    count_answer,
    next_question,
)
from gameviz.teach.progress import Progress, Tally
from gameviz.teach.storage import Stored
from gameviz.ui.markup import render
from gameviz.ui.page import Key, Request
from gameviz.ui.pages.learn.finding import name_in_course, progress_of
from gameviz.ui.pages.learn.theatre import KEYS, Theatre
from gameviz.ui.tab import Tab


def fresh_tally() -> Tally:
    return Tally(seed=secrets.randbelow(10**6))


class PracticePage(Theatre):
    """Without `stored`, as in a notebook, the tally lasts as long as the page."""

    def __init__(
        self, tab: Tab, question: Question, tally: Tally, stored: Stored[Progress] | None = None
    ) -> None:
        super().__init__(tab, question.before, question.seen_as)
        self.tally, self._stored = tally, stored
        self.title = f"Practice: {self.view.game.title} · gameviz"
        self._ask(question)

    def _ask(self, question: Question) -> None:
        self.question, self.given = question, ""
        self.result: Result | None = None
        self.topic = question.topic if isinstance(question, RuleQuestion) else None
        self.missed_before = self.topic is not None and self.topic.id in self.tally.missed
        self._reel = [question.before._replace(facts=[], scene=""), question.after]
        self.projector.load(self._reel[:1], question.seen_as)
        self.window.look(focus=question.seat)

    def _move_on(self, right: bool | None) -> None:
        """Count an answer, or with None only use the question up."""
        if self._stored is None:
            count_answer(self.tally, self.question, right)
            return
        with self._stored.changing() as progress:
            # Another tab may have counted answers meanwhile.
            self.tally = progress.practice.setdefault(self.view.game.id, self.tally)
            count_answer(self.tally, self.question, right)

    def _resolve(self, result: Result, right: bool) -> None:
        self.result = result
        self.projector.load(self._reel, self.question.seen_as, 1)
        self.tab.focus("[data-do=next]")
        self._move_on(right)

    def of_interest(self) -> list[str]:
        return self.question.pieces

    def caption(self) -> str:
        return "Practice"

    def sheet(self) -> Markup:
        wrong = self.result is not None and not (self.given and self.result.right)
        lesson = lesson_teaching(self.view.game, self.topic.rule) if wrong and self.topic else None
        return render(
            "pages/learn/practice.html",
            page=self,
            question=self.question,
            result=self.result,
            tally=self.tally,
            lesson=lesson and self.tab.served and (name_in_course(lesson), lesson.title),
            notice=self.view.game.stand_in_notice(self.view.setup),
        )

    def query(self) -> Mapping[str, object] | None:
        return {"page": "practice", "game": self.view.game.id} if self._stored else None

    def keys(self) -> Mapping[str, Key]:
        return {"ArrowRight": Key("next", "", "The next question"), "d": KEYS["d"]}

    def do_answer(self, request: Request) -> None:
        if self.result is None:
            self.given = request.fields.get("number", "")
            result = self.question.check(self.given)
            self._resolve(result, result.right)

    def do_show(self, request: Request) -> None:
        if self.result is None:
            self.given = ""
            self._resolve(self.question.check(*self.question.solution), right=False)

    def do_next(self, request: Request) -> None:
        if self.result is None:
            self._move_on(None)
        self._ask(next_question(self.view.game, self.tally))
        self.tab.focus("input[name=number]")


def open_practice(tab: Tab, query: Mapping[str, str]) -> PracticePage:
    game, stored = find_game(query.get("game", "")), progress_of(tab)
    with stored.changing() as progress:
        tally = progress.practice.setdefault(game.id, fresh_tally())
    return PracticePage(tab, next_question(game, tally), tally, stored)
