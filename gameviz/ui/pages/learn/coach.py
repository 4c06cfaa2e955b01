"""The coached game's page."""

from __future__ import annotations

from collections.abc import Mapping

from markupsafe import Markup

from gameviz.engine import telling
from gameviz.engine.errors import GamevizError
from gameviz.engine.moves import Move
from gameviz.live.node_ids import find_node
from gameviz.record.node import Node
from gameviz.teach import Kind, Step
from gameviz.teach.coached_game import CoachedGame
from gameviz.teach.lesson.script import moves_between
from gameviz.teach.reel import shots, still
from gameviz.ui.markup import render
from gameviz.ui.page import Key, Part, Request
from gameviz.ui.pages.learn.finding import Marker, find_lesson
from gameviz.ui.pages.learn.theatre import KEYS, Theatre
from gameviz.ui.panes.scores import Scores
from gameviz.ui.tab import Tab


class Recall(Part):
    """The score table's links to earlier moves: the reel goes back to one."""

    name = "step"

    def __init__(self, page: CoachPage) -> None:
        self.page = page

    def do_to(self, request: Request) -> None:
        page = self.page
        node, seat = find_node(page.game.replay, request.arg), page.step.seat
        page.projector.load(shots(page.game.node.path()[node.number :], seat), seat)
        page.projector.seek(0)


class CoachPage(Theatre):
    def __init__(self, tab: Tab, step: Step, marker: Marker) -> None:
        self.game = CoachedGame(step, marker.mark.moves, marker.mark.deal)
        super().__init__(tab, still(self.game.node, step.seat), step.seat)
        self.step, self.marker = step, marker
        self.title = f"{step.lesson.title} · gameviz"
        self.scores = Scores(self.window)
        self.parts += [self.scores, Recall(self)]
        self.advice: Move | None = None
        self._given_up: tuple[list[str], int] | None = None
        self._project(play=False)

    def _project(self, play: bool) -> None:
        """From the learner's last choice to the one at hand."""
        game, seat = self.game, self.step.seat
        first: Node = game.last_choice or game.start
        reel = [still(first, seat), *shots(moves_between(first, game.node), seat)]
        self.advice = None
        self.projector.load(reel, seat, 1 if play else len(reel))

    def _changed(self, play: bool = False) -> None:
        self._project(play)
        with self.marker.changing() as mark:
            mark.moves, mark.deal = self.game.moves, self.game.deal
            if self.game.node.actor is None:
                mark.passed.add(self.step.index)
                mark.finished = True

    def learner(self) -> int:
        return self.step.seat

    def takes_moves(self) -> bool:
        return True

    def moved(self, text: str) -> None:
        self.game.play(text)
        self._changed(play=True)

    def highlights(self) -> Mapping[str, str]:
        if not self.projector.at_end:
            return {}
        if self.advice is not None:
            clicks = self.view.game.picture.clicks(self.view.state, self.advice)
            return dict.fromkeys(clicks, "")
        return {spot: "" for tip in self.game.tips() for spot in tip.highlight}

    def caption(self) -> str:
        return "Coached game"

    def sheet(self) -> Markup:
        node, waiting = self.game.node, not self.projector.at_end
        return render(
            "pages/learn/coach.html",
            page=self,
            step=self.step,
            waiting=waiting,
            over=node.actor is None,
            result=telling.prompt(self.view.game, node.view(self.step.seat)),
            tips=[] if waiting else self.game.tips(),
            advice=None if waiting or not self.advice else self.entry.offers([self.advice])[0],
            moved=self.game.last_choice is not None,
            served=self.tab.served,
        )

    def query(self) -> Mapping[str, object] | None:
        name = self.marker.name
        return {"page": "coach", "lesson": name, "step": self.step.index + 1} if name else None

    def keys(self) -> Mapping[str, Key]:
        return {"h": Key("advise", "", "Ask the coach"), **KEYS}

    def do_advise(self, request: Request) -> None:
        self.projector.do_end(request)
        if self.game.node.actor is not None:
            self.advice = self.game.advice()

    def do_take_back(self, request: Request) -> None:
        self.game.take_back()
        self._changed()

    def do_restart(self, request: Request) -> None:
        self._given_up = self.game.moves, self.game.deal
        self.game = CoachedGame(self.step, deal=self.game.deal + 1)
        self._changed()
        self.tab.notify("A new game has begun.", undo="resume")

    def do_resume(self, request: Request) -> None:
        if self._given_up:
            self.game = CoachedGame(self.step, *self._given_up)
            self._changed()

    def do_review(self, request: Request) -> None:
        document = self.tab.visitor.workspace.keep(self.game.replay)
        self.tab.go(replay=f"saved:{document.key}", move=self.game.node.number)

    def do_close(self, request: Request) -> None:
        super().do_close(request)
        self.scores.do_close(request)


def open_coach(tab: Tab, query: Mapping[str, str]) -> CoachPage:
    name = query.get("lesson", "")
    steps = [s for s in find_lesson(tab.site, tab.visitor, name).steps if s.kind is Kind.COACHED]
    if not steps:
        raise GamevizError("This lesson has no coached game.")
    step = next((s for s in steps if str(s.index + 1) == query.get("step")), steps[-1])
    return CoachPage(tab, step, Marker(tab, name))
