"""Playing a user's lesson through in the background, before a page shows it."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from functools import partial

from gameviz.teach import Lesson
from gameviz.teach.lesson.checked import Checked, check, known, remember
from gameviz.ui.page import Page
from gameviz.ui.pages.learn.finding import LessonSource, source_of
from gameviz.ui.pages.opening import LESSON, OpeningPage
from gameviz.ui.tab import Tab

CHECKING = "Checking the lesson…"


def check_later(
    tab: Tab, key: str, source: LessonSource, then: Callable[[Checked], object], message: str
) -> None:
    tab.wait_for(key, partial(tab.work.submit_here, check, *source), then, message)


def with_lesson(tab: Tab, name: str, then: Callable[[Lesson], object]) -> None:
    """Do something with a sound lesson: at once if it is ready, and else when it is."""
    found = _ready(tab, name)
    if isinstance(found, Lesson):
        then(found)
    else:
        check_later(tab, f"check {name}", found, lambda c: then(remember(c).sound()), CHECKING)


def lesson_page(
    tab: Tab, query: Mapping[str, str], name: str, make: Callable[[Lesson], Page]
) -> Page:
    """The page that `make` gives for a lesson, or one that waits for the lesson to be ready."""
    found = _ready(tab, name)
    if isinstance(found, Lesson):
        return make(found)

    def once_checked(checked: Checked) -> Page:
        """The file is read again, since a newer version may have been saved meanwhile."""
        remember(checked)
        return lesson_page(tab, query, name, make)

    return OpeningPage(tab, query, LESSON, partial(check, *found), once_checked)


def _ready(tab: Tab, name: str) -> Lesson | LessonSource:
    found = source_of(tab.site, tab.visitor, name)
    checked = None if isinstance(found, Lesson) else known(*found)
    return checked.sound() if checked else found
