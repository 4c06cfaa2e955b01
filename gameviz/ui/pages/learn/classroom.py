"""A class: the teacher's page, and the learners' pages that follow it."""

from __future__ import annotations

import re
import secrets
from collections.abc import Mapping
from dataclasses import replace
from functools import partial

from markupsafe import Markup

from gameviz.draw.marks import Marks
from gameviz.engine.errors import GamevizError
from gameviz.record.annotations import MOST_MARKS, toggled
from gameviz.teach import Lesson, Step
from gameviz.teach.classroom import Room
from gameviz.teach.step_progress import StepProgress
from gameviz.ui.invitation import invitation
from gameviz.ui.markup import NOTHING, render
from gameviz.ui.page import Page, Part, Request
from gameviz.ui.pages.learn.finding import SHARED, Marker, sharing
from gameviz.ui.pages.learn.lesson import LessonPage
from gameviz.ui.pages.learn.loading import lesson_page
from gameviz.ui.panes.details import symbols_of
from gameviz.ui.panes.pen import mark_of, pen_buttons
from gameviz.ui.tab import Tab


class RoomPage(LessonPage):
    """It shows what the room says it should, whenever the room changes."""

    def __init__(self, tab: Tab, code: str, lesson: Lesson) -> None:
        self.code = code
        self.room: Room = tab.site.shared(sharing).room(code, lesson)
        super().__init__(tab, self.wanted().step, Marker(tab, f"{SHARED}:{code}", lesson))
        self.display(self.wanted())
        self.room.listeners.append(self._room_changed)

    def wanted(self) -> StepProgress:
        raise NotImplementedError

    def arriving_at(self, step: Step) -> StepProgress:
        """What was solved with another class, or at home, is still open in this one."""
        return StepProgress(step)

    def catch_up(self) -> None:
        wanted, projector = self.wanted(), self.projector
        if wanted is self.sitting:
            return
        revised = wanted.step.lesson is not self.lesson
        same_step = wanted.step.id == self.step.id
        cursor, ended = projector.cursor, projector.at_end
        self.display(wanted)
        if revised:
            self.marker.follow(self.lesson)
            if same_step:  # What has been watched is not played again.
                projector.seek(len(projector.reel) if ended else cursor, play=True)

    @property
    def picture(self) -> tuple[str, int]:
        return self.step.id, self.projector.cursor

    def adjust(self, marks: Marks) -> Marks:
        marks, drawn = super().adjust(marks), self.room.marks.get(self.picture, ())
        return replace(marks, arrows=[*marks.arrows, *(mark.arrow for mark in drawn)])

    def _room_changed(self) -> None:
        self.catch_up()
        self.tab.refresh()

    def close(self) -> None:
        if self._room_changed in self.room.listeners:
            self.room.listeners.remove(self._room_changed)


class TeachersPen(Part):
    """The region `pen`. The class sees what is drawn, for as long as it lasts."""

    name = "pen"

    def __init__(self, page: RoomPage) -> None:
        self.page = page

    def regions(self) -> dict[str, Markup]:
        return {"pen": pen_buttons(bool(self.page.room.marks.get(self.page.picture)))}

    def do_draw(self, request: Request) -> None:
        room, picture = self.page.room, self.page.picture
        room.marks[picture] = toggled(room.marks.get(picture, ()), mark_of(request))[:MOST_MARKS]
        room.changed()

    def do_clear(self, request: Request) -> None:
        self.page.room.marks.pop(self.page.picture, None)
        self.page.room.changed()


class TeacherPage(RoomPage):
    """While `presenting`, it has the look of Watch."""

    def __init__(self, tab: Tab, code: str, lesson: Lesson, presenting: bool = False) -> None:
        super().__init__(tab, code, lesson)
        self.projector.on_seek = self._point
        self.parts.append(TeachersPen(self))
        self.counts_shown = True
        self.presenting = presenting

    def wanted(self) -> StepProgress:
        return self.room.sitting

    def sit(self, sitting: StepProgress) -> None:
        super().sit(sitting)
        self.room.lead(sitting)
        self.room.changed()

    def _point(self, cursor: int | None) -> None:
        self.room.cursor = cursor
        self.room.changed()

    def caption(self) -> str:
        return "Teaching a class"

    def banner(self) -> Markup:
        present = self.room.present
        away = sum(learner.away is not None for learner in present)
        return render(
            "pages/learn/teacher.html", present=len(present), away=away, presenting=self.presenting
        )

    def below(self) -> Markup:
        """Which answers are right is kept off the projector until the teacher has shown one."""
        index = self.step.index
        return render(
            "pages/learn/counts.html",
            asks=self.step.kind.asks,
            counts=self.room.counts(index),
            solved=self.room.solved(index),
            shown=self.counts_shown,
            marked_up=self.sitting.passed,
        )

    def query(self) -> Mapping[str, object]:
        return {"page": "teach", "code": self.code, "watch": 1 if self.presenting else None}

    def regions(self) -> dict[str, Markup]:
        regions, view = super().regions(), self.view
        if not self.presenting:
            return regions
        main = render(
            "pages/watch/watch.html",
            game=view.game,
            symbols=symbols_of(view.game),
            teaching=True,
        )
        return regions | {"main": main, "status": NOTHING + view.game.words.status(view.state)}

    def attributes(self) -> Mapping[str, object]:
        return {**super().attributes(), "watch": self.presenting}

    def do_present(self, request: Request) -> None:
        self.presenting = not self.presenting

    def do_invite(self, request: Request) -> None:
        html = invitation(self.tab, page="class", code=self.code)
        self.tab.dialog = render("pages/learn/invite.html", invitation=html)

    def do_call_back(self, request: Request) -> None:
        self.room.call_back()

    def do_counts(self, request: Request) -> None:
        self.counts_shown = not self.counts_shown


class LearnerPage(RoomPage):
    """`who` tells learners apart: the visitor, or on a server without visitors, the tab."""

    def __init__(self, tab: Tab, code: str, lesson: Lesson, who: str) -> None:
        self.who = who
        super().__init__(tab, code, lesson)
        self._cursor: int | None = None
        self._counted = True
        self.room.learner(who).tabs += 1
        self.room.changed()

    def wanted(self) -> StepProgress:
        return self.room.seen_by(self.who)

    def catch_up(self) -> None:
        moved_on = self.wanted() is not self.sitting
        super().catch_up()
        cursor = self.room.cursor if self.sitting is self.room.sitting else None
        if cursor != self._cursor:
            if cursor is not None:
                self.projector.seek(cursor)
            elif not moved_on:
                self.projector.seek(0, play=True)
            self._cursor = cursor

    def sit(self, sitting: StepProgress) -> None:
        super().sit(sitting)
        self.room.work(self.who, sitting)
        self.room.changed()

    def close(self) -> None:
        super().close()
        if self._counted:
            self._counted = False
            self.room.learner(self.who).tabs -= 1
            self.room.changed()

    def caption(self) -> str:
        return "In class"

    def banner(self) -> Markup:
        learner = self.room.learner(self.who)
        return render(
            "pages/learn/learner.html", away=learner.away is not None, open=self.room.open
        )

    def query(self) -> Mapping[str, object]:
        me = None if self.tab.site.visitors else self.who
        return {"page": "class", "code": self.code, "me": me}

    def do_follow(self, request: Request) -> None:
        self.room.follow(self.who)
        self.room.changed()


def open_teacher(tab: Tab, query: Mapping[str, str]) -> Page:
    tab.site.require_server()
    code = query.get("code", "")
    if tab.site.shared(sharing).find(code).by != tab.visitor.id:
        raise GamevizError("Only the teacher who shared this lesson can lead its class.")
    teach = partial(TeacherPage, tab, code, presenting="watch" in query)
    return lesson_page(tab, query, f"{SHARED}:{code}", teach)


def open_class(tab: Tab, query: Mapping[str, str]) -> Page:
    who = tab.visitor.id if tab.site.visitors else query.get("me", "")
    if not re.fullmatch(r"\w{1,32}", who):
        who = secrets.token_hex(4)
    code = query.get("code", "")
    return lesson_page(tab, query, f"{SHARED}:{code}", partial(LearnerPage, tab, code, who=who))
