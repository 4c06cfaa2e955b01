"""From a name in an address to a lesson, and a learner's place in it."""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import contextmanager
from functools import partial
from typing import TYPE_CHECKING, NamedTuple

from gameviz.engine.errors import GamevizError
from gameviz.live.extras import LESSONS, SITE
from gameviz.live.lesson_owner import LessonOwners
from gameviz.teach import Lesson, lessons
from gameviz.teach.authoring.shelf import Shelf, glance
from gameviz.teach.classroom import Sharing
from gameviz.teach.progress import Bookmark, Progress, progress_in
from gameviz.teach.storage import Stored
from gameviz.ui.tab import Tab

if TYPE_CHECKING:
    from gameviz.ui.site import Site, Visitor

OWN, DRAFT, SHARED = "own", "draft", "shared"


class LessonSource(NamedTuple):
    """A user's lesson as its file has it, not yet played."""

    content: bytes
    key: str


def sharing(site: Site) -> Sharing:
    return Sharing(site.owner.workspace.folder, site.owner.workspace.store)


def lesson_owners(site: Site) -> LessonOwners:
    return LessonOwners()


def shelf_of(visitor: Visitor) -> Shelf:
    return Shelf(visitor.workspace.folder, visitor.workspace.store)


def progress_of(tab: Tab) -> Stored[Progress]:
    """The visitor's progress. Any trouble with its file is shown in the tab."""
    workspace = tab.visitor.workspace
    return progress_in(workspace.folder, partial(tab.notify, error=True), workspace.store)


def name_in_course(lesson: Lesson) -> str:
    return f"{lesson.game.id}:{lesson.name}"


def source_of(site: Site, visitor: Visitor, name: str) -> Lesson | LessonSource:
    """`GAME:FILE`, `GAME:NUMBER`, `site:KEY`, `shared:CODE`, or one's `own:KEY` or `draft:KEY`."""
    kind, _, key = name.partition(":")
    if kind == OWN:
        return LessonSource(shelf_of(visitor).saved_content(key), key)
    if kind == DRAFT:
        draft = site.shared(lesson_owners).open(shelf_of(visitor), key).lesson
        return LessonSource(draft.text.encode(), key)
    if kind == SITE:
        return LessonSource(site.extras.read(LESSONS, key), key)
    if kind == SHARED:
        site.require_server()
        share = site.shared(sharing).find(key)
        sharer = site.owner if share.by == site.owner.id else site.admit("", share.by)
        return source_of(site, sharer, share.lesson)
    for number, lesson in enumerate(lessons(kind), 1):
        if key in (lesson.name, str(number)):
            return lesson
    raise GamevizError(f"There is no lesson called “{name[:60]}”.")


def find_lesson(site: Site, visitor: Visitor, name: str) -> Lesson:
    """A lesson to list or to copy. One to be played comes from `loading`, which checks it."""
    found = source_of(site, visitor, name)
    return found if isinstance(found, Lesson) else glance(*found)


def place_in_course(lesson: Lesson) -> tuple[int, list[Lesson]] | None:
    """A shipped lesson's number, and its course."""
    course = lessons(lesson.game)
    return (course.index(lesson) + 1, course) if lesson in course else None


class Marker:
    """A learner's bookmark in one lesson. Without a name it is not kept on disk."""

    def __init__(self, tab: Tab, name: str = "", lesson: Lesson | None = None) -> None:
        self.name, self.lesson = name, lesson
        kept = name and not name.startswith(f"{DRAFT}:")
        self._stored = progress_of(tab) if kept else None
        self.mark = self._renumbered(Bookmark())
        self.read_again()

    def read_again(self) -> None:
        """Take in what other tabs have done."""
        if self._stored and (found := self._stored.read().lessons.get(self.name)):
            self.mark = self._renumbered(found)

    def follow(self, lesson: Lesson) -> None:
        """Go on in an edited version of the lesson."""
        self.lesson = lesson
        self._renumbered(self.mark)

    @contextmanager
    def changing(self) -> Iterator[Bookmark]:
        if self._stored is None:
            yield self.mark
            return
        with self._stored.changing() as progress:
            progress.latest = self.name
            self.mark = self._renumbered(progress.lessons.setdefault(self.name, self.mark))
            yield self.mark

    def _renumbered(self, mark: Bookmark) -> Bookmark:
        if self.lesson:
            mark.renumber([step.id for step in self.lesson.steps])
        return mark
