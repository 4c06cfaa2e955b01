"""Practice: one scoring question after another."""

from __future__ import annotations

import secrets
from collections.abc import Mapping

from markupsafe import Markup

from gameviz.engine.registry import find_game
from gameviz.teach.practice_questions import Question, Result, practice
from gameviz.teach.progress import Progress, Tally, progress_in
from gameviz.teach.storage import Stored
from gameviz.ui.markup import render
from gameviz.ui.page import Key, Request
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
        self.title = f"Practice: {self.sight.game.title} · gameviz"
        self._ask(question)

    def _ask(self, question: Question) -> None:
        self.question, self.given = question, ""
        self.result: Result | None = None
        self._reel = [question.before._replace(facts=[], scene=""), question.after]
        self.projector.load(self._reel[:1], question.seen_as)
        self.sight.focus = question.seat

    def _move_on(self, right: bool | None) -> None:
        """Count an answer, or with None only use the question up."""
        tally = self.tally
        tally.seed += 1
        if right is not None:
            tally.asked += 1
            tally.right += right
            tally.streak = tally.streak + 1 if right else 0
        if self._stored:
            with self._stored.changing() as progress:
                progress.practice[self.sight.game.id] = tally

    def _resolve(self, result: Result, right: bool) -> None:
        self.result = result
        self.projector.load(self._reel, self.question.seen_as, 1)
        self.tab.focus("[data-do=next]")
        self._move_on(right)

    def of_interest(self) -> list[str]:
        facts = self._reel[-1].facts
        own = [fact for fact in facts if fact.award and fact.award.seat == self.question.seat]
        return [piece for fact in own or facts for piece in fact.event.pieces()]

    def caption(self) -> str:
        return "Practice"

    def sheet(self) -> Markup:
        return render(
            "pages/learn/practice.html",
            page=self,
            question=self.question,
            result=self.result,
            tally=self.tally,
            notice=self.sight.game.stand_in_notice(self.sight.replay.setup),
        )

    def query(self) -> Mapping[str, object] | None:
        return {"page": "practice", "game": self.sight.game.id} if self._stored else None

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
        self._ask(practice(self.sight.game, self.tally.seed))
        self.tab.focus("input[name=number]")


def open_practice(tab: Tab, query: Mapping[str, str]) -> PracticePage:
    game, stored = find_game(query.get("game", "")), progress_in(tab.visitor.workspace.folder)
    with stored.changing() as progress:
        tally = progress.practice.setdefault(game.id, fresh_tally())
    return PracticePage(tab, practice(game, tally.seed), tally, stored)
