"""A user's own lessons: files in the workspace, and the drafts that they are made from."""

from __future__ import annotations

import secrets
from collections.abc import Iterator
from contextlib import AbstractContextManager, contextmanager, suppress
from functools import lru_cache
from pathlib import Path

from gameviz.engine.errors import GamevizError
from gameviz.record.disk import cause_of
from gameviz.record.store import FolderStore, Store
from gameviz.teach.lesson.checked import Checked, check, known, remember
from gameviz.teach.lesson.format import LessonError
from gameviz.teach.lesson.model import Lesson, read_lesson

SAVED, DRAFTS, TRASH = "lessons", "drafts", ".trash"
SUFFIX = ".toml"
DAMAGED_DRAFT = (
    "The draft of this lesson was damaged, so this is the lesson as it was last saved. The "
    "damaged file is set aside as {name}."
)


class NoSuchLesson(GamevizError):
    def __init__(self, key: str) -> None:
        super().__init__(f"There is no lesson called “{key[:40]}”.")


class Shelf:
    """A key is a file's name without `.toml`. A draft lies beside its lesson until it is saved.

    An ending in other letters, such as `.TOML`, stays in the key. Methods raise GamevizError.
    """

    def __init__(self, folder: Path, store: Store | None = None) -> None:
        self.folder = folder
        self.store = store or FolderStore(folder)

    def listing(self) -> list[str]:
        """Newest first."""
        with _told("Your lessons cannot be listed: {cause}."):
            files = [file for part in (SAVED, DRAFTS) for file in self.store.stamps(part).items()]
        files.sort(key=lambda file: file[1].modified_ns, reverse=True)
        return list(dict.fromkeys(_key(name) for name, _ in files if name.lower().endswith(SUFFIX)))

    def new_key(self) -> str:
        return f"lesson-{secrets.token_hex(4)}"

    def is_saved(self, key: str) -> bool:
        return self._has(SAVED, key)

    def has_draft(self, key: str) -> bool:
        return self._has(DRAFTS, key)

    def lock(self, key: str) -> AbstractContextManager[object]:
        """Keep other servers from changing a lesson. Raises OSError."""
        return self.store.lock(_name(SAVED, key))

    def saved_content(self, key: str) -> bytes:
        return self._read(SAVED, key)

    def latest_content(self, key: str) -> bytes:
        """The draft's file, or else the saved lesson's."""
        try:
            return self._read(DRAFTS, key)
        except NoSuchLesson:
            return self._read(SAVED, key)

    def lesson(self, key: str) -> Lesson:
        """The saved lesson, checked. The first time, that may take seconds."""
        content = self.saved_content(key)
        return (known(content, key) or remember(check(content, key))).sound()

    def latest(self, key: str) -> Lesson:
        """The draft, unchecked. If there is none, or it is damaged, the saved lesson."""
        try:
            return glance(self.latest_content(key), key)
        except LessonError:
            if not self.is_saved(key):
                raise
        return glance(self.saved_content(key), key)

    def draft_is_damaged(self, key: str) -> bool:
        try:
            glance(self._read(DRAFTS, key), key)
        except GamevizError as error:
            return isinstance(error, LessonError)
        return False

    def set_damaged_draft_aside(self, key: str) -> str:
        """Clear the way for a new draft of a saved lesson. Returns what the user must be told."""
        if not (self.is_saved(key) and self.draft_is_damaged(key)):
            return ""
        aside = f"{DRAFTS}/{key[:60]}.damaged-{secrets.token_hex(3)}"
        with _told("The damaged draft of this lesson could not be moved: {cause}."):
            self.store.rename(_name(DRAFTS, key), aside)
        return DAMAGED_DRAFT.format(name=aside)

    def keep_draft(self, key: str, text: str) -> None:
        with _told("The draft could not be saved: {cause}."):
            self.store.write(_name(DRAFTS, key), text.encode())

    def save(self, key: str, text: str) -> None:
        """Raises LessonError for a faulty lesson, which is then left as a draft."""
        remember(check(text.encode(), key)).sound()
        self.publish(key, text)

    def publish(self, key: str, text: str) -> None:
        """Save a lesson that has been checked already."""
        with _told("The lesson could not be saved: {cause}."), self.lock(key):
            self.store.write(_name(SAVED, key), text.encode())
            self.store.delete(_name(DRAFTS, key))

    def receive(self, data: bytes, name: str) -> str:
        """Check and keep an uploaded lesson, and return its key."""
        return self.accept(check(data, self.new_key(), name)).name

    def accept(self, checked: Checked) -> Lesson:
        """Keep a lesson that was checked under a new key. Raises its first fault."""
        lesson = checked.sound()
        self.publish(lesson.name, lesson.text)
        return remember(Checked(lesson.text.encode(), lesson, [])).lesson

    def delete(self, key: str) -> None:
        """Move a lesson to the trash, where an earlier one of its name gets another."""
        with _told("The lesson could not be deleted: {cause}."), self.lock(key):
            if not (self.is_saved(key) or self.has_draft(key)):
                return
            spare = f"{key[:60]}-{secrets.token_hex(3)}"
            for part in SAVED, DRAFTS:
                self._move(f"{TRASH}/{_name(part, key)}", f"{TRASH}/{_name(part, spare)}")
                self._move(_name(part, key), f"{TRASH}/{_name(part, key)}")

    def restore(self, key: str) -> None:
        with _told("The lesson could not be brought back: {cause}."), self.lock(key):
            for part in SAVED, DRAFTS:
                self._move(f"{TRASH}/{_name(part, key)}", _name(part, key))

    def _move(self, name: str, new_name: str) -> None:
        with suppress(FileNotFoundError):
            self.store.rename(name, new_name)

    def _has(self, part: str, key: str) -> bool:
        with _told("The lesson cannot be read: {cause}."), suppress(FileNotFoundError):
            return self.store.stamp(_name(part, key)) is not None
        return False

    def _read(self, part: str, key: str) -> bytes:
        with _told("The lesson cannot be read: {cause}."), suppress(FileNotFoundError):
            return self.store.read(_name(part, key))
        raise NoSuchLesson(key)


@lru_cache(maxsize=64)
def glance(content: bytes, key: str) -> Lesson:
    """By content, so that a list of lessons parses each file once."""
    return read_lesson(content, key, key)


def _name(part: str, key: str) -> str:
    if not key or key.startswith(".") or "/" in key:
        raise NoSuchLesson(key)
    return f"{part}/{key}" if key.lower().endswith(SUFFIX) else f"{part}/{key}{SUFFIX}"


def _key(name: str) -> str:
    stem = name.removesuffix(SUFFIX)
    return name if stem.lower().endswith(SUFFIX) else stem


@contextmanager
def _told(sentence: str) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        raise GamevizError(sentence.format(cause=cause_of(error))) from None
