"""Lessons that have been played through, so that a page can show any of their steps at once."""

from __future__ import annotations

from contextlib import suppress
from typing import NamedTuple

from gameviz.engine.errors import GamevizError
from gameviz.teach.lesson.checking import faults
from gameviz.teach.lesson.format import LessonError
from gameviz.teach.lesson.model import Lesson, read_lesson

MOST_REMEMBERED = 32


class Checked(NamedTuple):
    """A file's content, its lesson with every step set up that can be, and what is wrong in it."""

    content: bytes
    lesson: Lesson
    faults: list[LessonError]

    def sound(self) -> Lesson:
        """Raises the first fault."""
        if self.faults:
            raise self.faults[0].with_traceback(None)
        return self.lesson


# By content, so that a class shares one lesson and an edited file is checked again.
_remembered: dict[tuple[bytes, str], Checked] = {}


def check(content: bytes, name: str, source: str = "") -> Checked:
    """Read and play a lesson. It touches nothing shared, so it can run in the background.

    Raises LessonError for a file that is no lesson at all.
    """
    lesson = read_lesson(content, name, source or f"{name}.toml")
    found = faults(lesson)
    if not found:
        with suppress(GamevizError):
            _ = lesson.rules
    return Checked(content, lesson, found)


def known(content: bytes, name: str) -> Checked | None:
    checked = _remembered.pop((content, name), None)
    return checked and remember(checked)


def remember(checked: Checked) -> Checked:
    """Returns the one that is known already, if there is one."""
    checked = _remembered.setdefault((checked.content, checked.lesson.name), checked)
    for oldest in list(_remembered)[:-MOST_REMEMBERED]:
        _remembered.pop(oldest, None)
    return checked
