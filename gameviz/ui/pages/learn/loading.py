"""Playing a user's lesson through in the background, before a page shows it."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from functools import partial

from markupsafe import Markup

from gameviz.engine.errors import GamevizError
from gameviz.teach import Lesson
from gameviz.teach.lesson.checked import Checked, check, known, remember
from gameviz.ui.markup import render
from gameviz.ui.page import Page
from gameviz.ui.pages.learn.finding import LessonSource, source_of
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
    # The file is read again afterwards, since a newer version may have been saved meanwhile.
    return LoadingPage(tab, query, found, partial(lesson_page, tab, query, name, make))


def _ready(tab: Tab, name: str) -> Lesson | LessonSource:
    found = source_of(tab.site, tab.visitor, name)
    checked = None if isinstance(found, Lesson) else known(*found)
    return checked.sound() if checked else found


class LoadingPage(Page):
    """It gives way to the page that `make` gives, or says why there is none."""

    section = "learn"

    def __init__(
        self,
        tab: Tab,
        query: Mapping[str, str],
        source: LessonSource,
        make: Callable[[], Page],
    ) -> None:
        super().__init__(tab)
        self._query, self._fault = query, ""
        self._make = make
        tab.wait_for("open lesson", partial(tab.work.submit_here, _attempt, source), self._open, "")

    def _open(self, result: Checked | GamevizError) -> None:
        try:
            if isinstance(result, GamevizError):
                raise result
            remember(result)
            dialog = self.tab.dialog
            self.tab.show(self._make())
            self.tab.dialog = dialog
        except GamevizError as error:
            self._fault = str(error)

    def regions(self) -> dict[str, Markup]:
        return {"main": render("pages/learn/loading.html", fault=self._fault)}

    def query(self) -> Mapping[str, object]:
        return self._query


def _attempt(source: LessonSource) -> Checked | GamevizError:
    try:
        return check(*source)
    except GamevizError as error:
        return error
