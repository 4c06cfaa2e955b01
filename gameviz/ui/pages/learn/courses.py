"""The Learn page: the courses with the learner's progress, and the user's own lessons."""

from __future__ import annotations

from collections.abc import Mapping
from contextlib import suppress
from functools import partial
from typing import Any, NamedTuple

from markupsafe import Markup

from gameviz.engine.errors import GamevizError
from gameviz.engine.game import Game
from gameviz.engine.registry import find_game, games
from gameviz.teach import Lesson, lessons
from gameviz.teach.authoring.draft import Draft
from gameviz.teach.authoring.fields import digest
from gameviz.teach.lesson.checked import Checked, check
from gameviz.teach.progress import Bookmark, Progress, Tally
from gameviz.ui.markup import render
from gameviz.ui.page import Page, Request
from gameviz.ui.pages.learn.finding import (
    OWN,
    SHARED,
    find_lesson,
    lesson_owners,
    name_in_course,
    progress_of,
    sharing,
    shelf_of,
)
from gameviz.ui.pages.learn.links import Sharer
from gameviz.ui.pages.learn.loading import CHECKING
from gameviz.ui.tab import Tab


class Listed(NamedTuple):
    name: str
    lesson: Lesson
    mark: Bookmark


class Course(NamedTuple):
    game: Game[Any]
    lessons: list[Listed]
    practice: Tally | None

    @property
    def done(self) -> int:
        return sum(entry.mark.finished for entry in self.lessons)

    @property
    def begun(self) -> bool:
        return any(entry.mark != Bookmark() for entry in self.lessons)

    def next_up(self, latest: str) -> Listed | None:
        """The unfinished lesson that was open last, or else the first unfinished one."""
        left = [entry for entry in self.lessons if not entry.mark.finished]
        return next((entry for entry in left if entry.name == latest), left[0] if left else None)


class Own(NamedTuple):
    """A lesson on the user's shelf. One that cannot be read has a `fault`."""

    key: str
    title: str
    about: str
    saved: bool = False
    changed: bool = False
    shared: bool = False
    fault: str = ""
    draft_damaged: bool = False


def course_of(game: Game[Any], progress: Progress) -> Course:
    named = [(name_in_course(lesson), lesson) for lesson in lessons(game)]
    listed = [
        Listed(name, lesson, progress.lessons.get(name, Bookmark())) for name, lesson in named
    ]
    return Course(game, listed, progress.practice.get(game.id))


class CoursesPage(Page):
    """With `game` in the address, that course alone, with more about each lesson."""

    section = "learn"
    title = "Learn · gameviz"

    def __init__(self, tab: Tab, query: Mapping[str, str]) -> None:
        super().__init__(tab)
        self.game = find_game(query["game"]) if query.get("game") else None
        self.shelf, self.sharer = shelf_of(tab.visitor), Sharer(tab)
        self.parts = [self.sharer]
        self._progress = progress_of(tab)

    def regions(self) -> dict[str, Markup]:
        progress = self._progress.read()
        shown = [self.game] if self.game else games().values()
        html = render(
            "pages/learn/course.html" if self.game else "pages/learn/courses.html",
            courses=[course_of(game, progress) for game in shown],
            latest=progress.latest,
            own=[self._own(key) for key in self.shelf.listing()],
            received=self._received(progress),
            extras=self.tab.site.extras,
            has_server=self.tab.site.has_server,
        )
        return {"main": html}

    def _latest(self, key: str) -> Lesson:
        """With any changes that could not be written yet."""
        owner = self.tab.site.shared(lesson_owners).find(self.shelf, key)
        return owner.lesson if owner and owner.draft.unsaved else self.shelf.latest(key)

    def _own(self, key: str) -> Own:
        try:
            lesson = self._latest(key)
        except GamevizError as error:
            return Own(key, key, "", fault=str(error))
        saved, changed = self.shelf.is_saved(key), self.shelf.has_draft(key)
        shared = self.sharer.code_of(f"{OWN}:{key}") is not None
        damaged = changed and self.shelf.draft_is_damaged(key)
        return Own(key, lesson.title, lesson.game.title, saved, changed, shared, "", damaged)

    def _received(self, progress: Progress) -> list[Listed]:
        """The shared lessons that this learner has begun, as long as they are still shared."""
        found, shares = [], self.tab.site.shared(sharing)
        for name, mark in progress.lessons.items():
            kind, _, code = name.partition(":")
            with suppress(GamevizError):
                if kind == SHARED and shares.find(code).by != self.tab.visitor.id:
                    found.append(Listed(name, self._find(name), mark))
        return found

    def _find(self, name: str) -> Lesson:
        return find_lesson(self.tab.site, self.tab.visitor, name)

    def query(self) -> Mapping[str, object]:
        return {"page": "learn", "game": self.game and self.game.id}

    def do_copy(self, request: Request) -> None:
        """Only a course's lesson: one that was shared would give away its answers."""
        game, _, _ = request.arg.partition(":")
        find_game(game)
        draft = Draft.copy_of(self.shelf, self._find(request.arg).text)
        self.tab.go(page="author", lesson=draft.key)

    def do_upload(self, request: Request) -> None:
        def keep(checked: Checked) -> None:
            self.tab.notify(f"“{self.shelf.accept(checked).title}” is now among your lessons.")

        file, key = request.file, self.shelf.new_key()
        start = partial(self.tab.work.submit_here, check, file, key, request.file_name)
        self.tab.wait_for(f"upload {digest(file)}", start, keep, CHECKING)

    def do_download(self, request: Request) -> None:
        self.tab.download(f"{request.arg}.toml", self._latest(request.arg).text.encode())

    def do_delete(self, request: Request) -> None:
        self.shelf.delete(request.arg)
        self.tab.notify("The lesson is deleted.", undo="restore", arg=request.arg)

    def do_restore(self, request: Request) -> None:
        self.shelf.restore(request.arg)
