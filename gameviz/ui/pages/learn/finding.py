"""From a name in an address to a lesson, and a learner's place in it."""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import contextmanager
from typing import TYPE_CHECKING

from gameviz.engine.errors import GamevizError
from gameviz.teach import Lesson, lessons
from gameviz.teach.authoring.shelf import Shelf
from gameviz.teach.classroom import Sharing
from gameviz.teach.progress import Bookmark, progress_in
from gameviz.ui.tab import Tab

if TYPE_CHECKING:
    from gameviz.ui.site import Site, Visitor

OWN, DRAFT, SHARED = "own", "draft", "shared"


def sharing(site: Site) -> Sharing:
    return Sharing(site.owner.workspace.folder)


def shelf_of(visitor: Visitor) -> Shelf:
    return Shelf(visitor.workspace.folder)


def name_in_course(lesson: Lesson) -> str:
    return f"{lesson.game.id}:{lesson.name}"


def find_lesson(site: Site, visitor: Visitor, name: str) -> Lesson:
    """`GAME:FILE` or `GAME:NUMBER`, the visitor's `own:KEY` or `draft:KEY`, or `shared:CODE`."""
    kind, _, key = name.partition(":")
    if kind == OWN:
        return shelf_of(visitor).lesson(key)
    if kind == DRAFT:
        return shelf_of(visitor).latest(key)
    if kind == SHARED:
        share = site.shared(sharing).find(key)
        sharer = site.owner if share.by == site.owner.id else site.admit("", share.by)
        return find_lesson(site, sharer, share.lesson)
    for number, lesson in enumerate(lessons(kind), 1):
        if key in (lesson.name, str(number)):
            return lesson
    raise GamevizError(f"There is no lesson called “{name[:60]}”.")


def place_in_course(lesson: Lesson) -> tuple[int, list[Lesson]] | None:
    """A shipped lesson's number, and its course."""
    course = lessons(lesson.game)
    return (course.index(lesson) + 1, course) if lesson in course else None


class Marker:
    """A learner's bookmark in one lesson. Without a name it is not kept on disk."""

    def __init__(self, tab: Tab, name: str = "") -> None:
        self.name = name
        kept = name and not name.startswith(f"{DRAFT}:")
        self._stored = progress_in(tab.visitor.workspace.folder) if kept else None
        found = self._stored.read().lessons.get(name) if self._stored else None
        self.mark = found or Bookmark()

    @contextmanager
    def changing(self) -> Iterator[Bookmark]:
        if self._stored is None:
            yield self.mark
            return
        with self._stored.changing() as progress:
            progress.latest = self.name
            self.mark = progress.lessons.setdefault(self.name, self.mark)
            yield self.mark
