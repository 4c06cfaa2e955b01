"""Where a user's files are kept: the `Store` protocol, and a store that is a folder on disk."""

from __future__ import annotations

import errno
import hashlib
import os
import stat
import time
import unicodedata
from contextlib import AbstractContextManager, suppress
from os import PathLike
from pathlib import Path
from typing import NamedTuple, Protocol

from gameviz.record.disk import as_path, is_scratch, replace_file
from gameviz.record.limits import MOST_BYTES

LOCKS = ".locks"
LOCK_WAIT_SECONDS = 10
# No write takes this long, so an older scratch file is left from one that was killed.
SCRATCH_SECONDS = 60


class Stamp(NamedTuple):
    """When a file was written, and enough else to tell one version of it from the next."""

    modified_ns: int
    size: int
    serial: int = 0


class Store(Protocol):
    """Keeps named files. A name is a relative path with `/`, such as `lessons/first.toml`.

    Every failure is an OSError, and FileNotFoundError means only that there is no such file.
    """

    def read(self, name: str) -> bytes:
        """The file's bytes. Of a file over the size limit, one byte more than that is enough."""

    def write(self, name: str, data: bytes) -> None:
        """Make or replace the file, whole or not at all, with any folders that it needs."""

    def stamp(self, name: str) -> Stamp | None:
        """None if there is no such file."""

    def stamps(self, folder: str = "") -> dict[str, Stamp]:
        """The files directly in a folder, by their names within it. Hidden ones are left out."""

    def delete(self, name: str) -> None:
        """Remove the file, if there is one."""

    def rename(self, name: str, new_name: str) -> None:
        """Move a file. Raises FileExistsError rather than replace another."""

    def lock(self, name: str) -> AbstractContextManager[object]:
        """Keep out all others who lock this name. The holder may lock it again."""


class FolderStore:
    """A folder on disk. Its locks hold between threads and processes. Links are not files."""

    def __init__(self, folder: str | PathLike[str]) -> None:
        self.folder = as_path(folder).absolute()

    def read(self, name: str) -> bytes:
        with self._existing(name).open("rb") as file:
            return file.read(MOST_BYTES + 1)

    def write(self, name: str, data: bytes) -> None:
        path = self._path(name)
        path.parent.mkdir(parents=True, exist_ok=True)
        replace_file(path, data)

    def stamp(self, name: str) -> Stamp | None:
        try:
            status = self._path(name).lstat()
        except OSError as error:
            if error.errno in (errno.ENOENT, errno.ENOTDIR, errno.ENAMETOOLONG, errno.EINVAL):
                return None
            raise
        return _stamp(status) if stat.S_ISREG(status.st_mode) else None

    def stamps(self, folder: str = "") -> dict[str, Stamp]:
        """Listing a folder also clears away what killed writes have left in it."""
        try:
            files = list(os.scandir(self._path(folder) if folder else self.folder))
        except (FileNotFoundError, NotADirectoryError):
            return {}
        found = {}
        for file in files:
            with suppress(FileNotFoundError):  # It has just gone.
                if not file.is_file(follow_symlinks=False):
                    continue
                # On Windows only `os.stat` gives the file's serial number.
                status = os.stat(file.path)
                if not file.name.startswith("."):
                    found[file.name] = _stamp(status)
                elif is_scratch(file.name) and status.st_mtime < time.time() - SCRATCH_SECONDS:
                    with suppress(OSError):
                        os.unlink(file.path)
        return found

    def delete(self, name: str) -> None:
        self._path(name).unlink(missing_ok=True)

    def rename(self, name: str, new_name: str) -> None:
        source, target = self._existing(name), self._path(new_name)
        if os.path.lexists(target):
            raise FileExistsError(errno.EEXIST, os.strerror(errno.EEXIST), new_name)
        target.parent.mkdir(parents=True, exist_ok=True)
        source.rename(target)

    def lock(self, name: str) -> AbstractContextManager[object]:
        """Entering raises TimeoutError if another holder does not let go in time."""
        # A browser has no filelock. Its store replaces this method.
        from filelock import FileLock

        # Some file systems take two spellings of a name for the same file.
        spelled = unicodedata.normalize("NFC", name).casefold().encode(errors="replace")
        path = self.folder / LOCKS / hashlib.sha256(spelled).hexdigest()[:16]
        path.parent.mkdir(parents=True, exist_ok=True)
        return FileLock(path, timeout=LOCK_WAIT_SECONDS, is_singleton=True)

    def _path(self, name: str) -> Path:
        parts = name.split("/")
        for part in parts:
            # On Windows a part could also name a drive, a folder or a stream.
            on_windows = os.name == "nt" and (":" in part or "\\" in part)
            if part in ("", ".", "..") or "\0" in part or on_windows:
                raise _missing(name)
        try:
            os.fsencode(name)
        except UnicodeError:
            raise _missing(name) from None
        return self.folder.joinpath(*parts)

    def _existing(self, name: str) -> Path:
        if self.stamp(name) is None:
            raise _missing(name)
        return self._path(name)


def _missing(name: str) -> FileNotFoundError:
    return FileNotFoundError(errno.ENOENT, os.strerror(errno.ENOENT), name)


def _stamp(status: os.stat_result) -> Stamp:
    return Stamp(status.st_mtime_ns, status.st_size, status.st_ino)
