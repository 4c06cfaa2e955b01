"""The one owner of each lesson that is being edited, which all tabs of a process share."""

from __future__ import annotations

from collections import deque
from collections.abc import Callable
from contextlib import ExitStack, suppress
from pathlib import Path
from weakref import WeakValueDictionary

from gameviz.engine.errors import GamevizError
from gameviz.teach.authoring.commands import Command
from gameviz.teach.authoring.draft import Draft
from gameviz.teach.authoring.shelf import NoSuchLesson, Shelf
from gameviz.teach.authoring.versions import Change
from gameviz.teach.lesson.checked import Checked
from gameviz.teach.lesson.model import Lesson
from gameviz.teach.lesson.revisions import take_over_places

MOST_IDS = 1000
DELETED = "This lesson has been deleted, so nothing was changed. Bring it back to go on."


class LessonOwner:
    """Carries out commands on a draft, one at a time, and tells its `listeners` of each change.

    Other servers are met in the file: it is locked and read again before every command.
    `checked` is the latest version that was played through, which may be an earlier one.
    """

    def __init__(self, shelf: Shelf, key: str, kept: set[LessonOwner] | None = None) -> None:
        self.draft = Draft(shelf, key)
        self.listeners: list[Callable[[], None]] = []
        self.checked: Checked | None = None
        self.deleted = False
        self._done: deque[str] = deque(maxlen=MOST_IDS)
        self._kept = set() if kept is None else kept

    @property
    def lesson(self) -> Lesson:
        return self.draft.lesson

    @property
    def is_checked(self) -> bool:
        return self.checked is not None and self.checked.lesson.text == self.lesson.text

    def submit(self, command: Command, id: str = "") -> Change | None:
        """Returns what changed, if anything did. A command whose `id` is known does nothing.

        Raises GamevizError, such as Stale, and then the command has changed nothing.
        """
        if id and id in self._done:
            return None
        try:
            with ExitStack() as held:
                # Without the lock the draft cannot be written either, and waits in memory.
                with suppress(OSError):
                    held.enter_context(self.draft.shelf.lock(self.draft.key))
                self._read_again()
                if self.deleted:
                    raise GamevizError(DELETED)
                before = self.lesson
                command.apply(self.draft)
        finally:
            self._changed()
        self._done.append(id)
        return None if self.lesson is before else Change(before.file, self.lesson.file)

    def catch_up(self) -> None:
        """Look for changes from other servers, and try again to write what is unsaved."""
        before = self.lesson, self.deleted, self.draft.unsaved
        self._read_again()
        if before != (self.lesson, self.deleted, self.draft.unsaved):
            self._changed()

    def take_check(self, checked: Checked) -> None:
        """Take the result of a check that ran in the background, with the steps that it set up."""
        if not self.is_checked:
            self.checked = checked
            take_over_places(checked.lesson, self.lesson)
            self._changed()

    def _read_again(self) -> None:
        try:
            self.draft.catch_up()
        except NoSuchLesson:
            self.deleted = True
        else:
            self.deleted = False

    def _changed(self) -> None:
        (self._kept.add if self.draft.unsaved else self._kept.discard)(self)
        for listener in self.listeners[:]:
            listener()


class LessonOwners:
    """The owners of one process. Each lasts while a tab has it, or its work is unsaved."""

    def __init__(self) -> None:
        self._open: WeakValueDictionary[tuple[Path, str], LessonOwner] = WeakValueDictionary()
        self._unsaved: set[LessonOwner] = set()

    def find(self, shelf: Shelf, key: str) -> LessonOwner | None:
        return self._open.get((shelf.folder, key))

    def open(self, shelf: Shelf, key: str) -> LessonOwner:
        """Raises GamevizError."""
        if owner := self.find(shelf, key):
            owner.catch_up()
            if owner.deleted:
                raise NoSuchLesson(key)
            return owner
        owner = self._open[shelf.folder, key] = LessonOwner(shelf, key, self._unsaved)
        return owner
