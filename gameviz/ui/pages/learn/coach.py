"""The coached game's page."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterator, Mapping
from contextlib import contextmanager

from markupsafe import Markup

from gameviz.engine import telling
from gameviz.engine.errors import GamevizError
from gameviz.engine.moves import Move
from gameviz.live.listeners import Listeners
from gameviz.live.node_ids import find_node
from gameviz.record.node import Node
from gameviz.teach import Kind, Lesson, Step
from gameviz.teach.authoring.fields import digest
from gameviz.teach.coached_game import CoachedGame
from gameviz.teach.lesson.script import moves_between
from gameviz.teach.progress import SavedGame
from gameviz.teach.reel import shots, still
from gameviz.ui.markup import NOTHING, render
from gameviz.ui.page import Key, Page, Part, Request
from gameviz.ui.pages.analysis.reasons import reason_html
from gameviz.ui.pages.learn.finding import Marker
from gameviz.ui.pages.learn.loading import lesson_page
from gameviz.ui.pages.learn.theatre import KEYS, Theatre
from gameviz.ui.panes.scores import Scores
from gameviz.ui.tab import Tab

MOVED_ON = "This game has moved on in another tab, so that did not count. Here it is as it stands."


def coach_tabs(site: object) -> defaultdict[tuple[str, str], Listeners]:
    """The pages that show a coached game, by visitor and lesson."""
    return defaultdict(Listeners)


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
    """The game is the one in the learner's bookmark, which all their tabs follow and change."""

    def __init__(self, tab: Tab, step: Step, marker: Marker) -> None:
        self._saved = marker.mark.game_of(step.id)
        self.game = CoachedGame(step, *self._saved)
        super().__init__(tab, still(self.game.node, step.seat), step.seat)
        self.step, self.marker = step, marker
        self.title = f"{step.lesson.title} · gameviz"
        self.scores = Scores(self.window)
        self.parts += [self.scores, Recall(self)]
        self.advice: Move | None = None
        self._reason = NOTHING
        self._given_up: SavedGame | None = None
        self._changed_last = False
        self.entry.accepts = self._is_current
        self._tabs = Listeners()
        if marker.name:
            self._tabs = tab.site.shared(coach_tabs)[tab.visitor.id, marker.name]
        self._tabs.add(self._changed_elsewhere)
        self._project(play=False)

    def _project(self, play: bool) -> None:
        """From the learner's last choice to the one at hand."""
        game, seat = self.game, self.step.seat
        first: Node = game.last_choice or game.start
        reel = [still(first, seat), *shots(moves_between(first, game.node), seat)]
        self.advice = None
        self.projector.load(reel, seat, 1 if play else len(reel))

    def close(self) -> None:
        self._tabs.remove(self._changed_elsewhere)

    def _changed_elsewhere(self) -> None:
        self.marker.read_again()
        if self._follow():
            self.tab.refresh()

    def _follow(self) -> bool:
        """Take up the bookmark's game. Returns whether that is another than was shown."""
        saved = self.marker.mark.game_of(self.step.id)
        if saved == self._saved:
            return False
        self._saved, self.game, self._changed_last = saved, CoachedGame(self.step, *saved), False
        self._project(play=False)
        return True

    def _is_current(self, request: Request) -> bool:
        """Whether the user saw the game as it is. The second half of a double click did not."""
        if request.at in ("", digest(self._saved)):
            return True
        if not self._changed_last:
            self.tab.notify(MOVED_ON, error=True)
        return False

    @contextmanager
    def _changing(self, play: bool = False) -> Iterator[None]:
        """Change `game` while its file is locked, unless another server has done so first."""
        with self.marker.changing() as mark:
            if self._follow():
                raise GamevizError(MOVED_ON)
            yield
            self._saved, self._changed_last = (
                SavedGame(tuple(self.game.moves), self.game.deal),
                True,
            )
            mark.keep_game(self.step.id, self._saved)
            if self.game.node.actor is None:
                mark.passed.add(self.step.index)
                mark.finished = True
        self._project(play)
        self._tabs.tell()

    def attributes(self) -> Mapping[str, object]:
        return {**super().attributes(), "at": digest(self._saved)}

    def learner(self) -> int:
        return self.step.seat

    def takes_moves(self) -> bool:
        return True

    def moved(self, text: str) -> None:
        with self._changing(play=True):
            self.game.play(text)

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
            reason=self._reason,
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
            ranked = self.game.ranked_moves()
            self.advice = ranked.best.move if ranked else self.game.advice()
            self._reason = reason_html(ranked) if ranked else NOTHING

    def do_take_back(self, request: Request) -> None:
        if self._is_current(request):
            with self._changing():
                self.game.take_back()

    def do_restart(self, request: Request) -> None:
        if self._is_current(request):
            self._change_to(SavedGame(deal=self.game.deal + 1))
        if self._changed_last and self._given_up:
            self.tab.notify("A new game has begun.", undo="resume")

    def do_resume(self, request: Request) -> None:
        if self._given_up and self._is_current(request):
            self._change_to(self._given_up)
            self.tab.notify("The other game is back.", undo="resume")

    def _change_to(self, game: SavedGame) -> None:
        with self._changing():
            self._given_up, self.game = self._saved, CoachedGame(self.step, *game)

    def do_review(self, request: Request) -> None:
        document = self.tab.visitor.workspace.keep(self.game.replay)
        self.tab.go(replay=f"saved:{document.key}", move=self.game.node.number)

    def do_close(self, request: Request) -> None:
        super().do_close(request)
        self.scores.do_close(request)


def open_coach(tab: Tab, query: Mapping[str, str]) -> Page:
    name = query.get("lesson", "")

    def coach(lesson: Lesson) -> CoachPage:
        steps = [step for step in lesson.steps if step.kind is Kind.COACHED]
        if not steps:
            raise GamevizError("This lesson has no coached game.")
        step = next((s for s in steps if str(s.index + 1) == query.get("step")), steps[-1])
        return CoachPage(tab, step, Marker(tab, name, lesson))

    return lesson_page(tab, query, name, coach)
