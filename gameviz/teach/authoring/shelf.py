"""A user's own lessons: files in the workspace, and the drafts that they are made from."""

from __future__ import annotations

import re
import secrets
from functools import lru_cache
from pathlib import Path

from gameviz.engine.errors import GamevizError
from gameviz.record.disk import cause_of, read_file
from gameviz.teach.lesson.checking import faults
from gameviz.teach.lesson.model import Lesson, read_lesson
from gameviz.teach.storage import write_in_folder

SAVED, DRAFTS, TRASH = "lessons", "drafts", ".trash"


class Shelf:
    """A key is a file's name without `.toml`. A draft lies beside its lesson until it is saved."""

    def __init__(self, folder: Path) -> None:
        self.folder = folder

    def listing(self) -> list[str]:
        """Newest first."""
        paths = [path for part in (SAVED, DRAFTS) for path in (self.folder / part).glob("*.toml")]
        paths = [path for path in paths if _is_key(path.stem) and _is_file(path)]
        paths.sort(key=lambda path: path.stat().st_mtime, reverse=True)
        return list(dict.fromkeys(path.stem for path in paths))

    def new_key(self) -> str:
        return f"lesson-{secrets.token_hex(4)}"

    def is_saved(self, key: str) -> bool:
        return _is_file(self._path(SAVED, key))

    def has_draft(self, key: str) -> bool:
        return _is_file(self._path(DRAFTS, key))

    def lesson(self, key: str) -> Lesson:
        """The saved lesson, checked. Raises GamevizError."""
        return _checked(self._read(SAVED, key), key)

    def latest(self, key: str) -> Lesson:
        """The draft, or else the saved lesson, unchecked."""
        return read_lesson(self._read(DRAFTS if self.has_draft(key) else SAVED, key), key, key)

    def keep_draft(self, key: str, text: str) -> None:
        write_in_folder(self._path(DRAFTS, key), text.encode())

    def save(self, key: str, text: str) -> None:
        """Raises LessonError for a faulty lesson, which is then left as a draft."""
        _checked(text.encode(), key)
        write_in_folder(self._path(SAVED, key), text.encode())
        self._path(DRAFTS, key).unlink(missing_ok=True)

    def receive(self, data: bytes, name: str) -> str:
        """Keep an uploaded lesson, and return its key."""
        key = self.new_key()
        lesson = read_lesson(data, key, name)
        if found := faults(lesson):
            raise found[0]
        self.save(key, lesson.text)
        return key

    def delete(self, key: str) -> None:
        for part in SAVED, DRAFTS:
            _move(self._path(part, key), self._path(f"{TRASH}/{part}", key))

    def restore(self, key: str) -> None:
        for part in SAVED, DRAFTS:
            _move(self._path(f"{TRASH}/{part}", key), self._path(part, key))

    def _path(self, part: str, key: str) -> Path:
        if not _is_key(key):
            raise GamevizError(f"There is no lesson called “{key[:40]}”.")
        return self.folder / part / f"{key}.toml"

    def _read(self, part: str, key: str) -> bytes:
        if not _is_file(path := self._path(part, key)):
            raise GamevizError(f"There is no lesson called “{key[:40]}”.")
        return read_file(path)


@lru_cache(maxsize=32)
def _checked(data: bytes, key: str) -> Lesson:
    """By content, so that a class shares one lesson and an edited file is read again."""
    lesson = read_lesson(data, key, f"{key}.toml")
    if found := faults(lesson):
        raise found[0]
    return lesson


def _is_key(key: str) -> bool:
    return bool(re.fullmatch(r"\w[\w .()-]{0,99}", key))


def _is_file(path: Path) -> bool:
    return path.is_file() and not path.is_symlink()


def _move(source: Path, target: Path) -> None:
    try:
        if _is_file(source):
            target.parent.mkdir(parents=True, exist_ok=True)
            source.replace(target)
    except OSError as error:
        raise GamevizError(f"{source.name} could not be moved: {cause_of(error)}.") from None
