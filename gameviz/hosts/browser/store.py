"""A store in memory, which the browser's database is kept in step with after each action."""

from __future__ import annotations

import errno
import os
import secrets
import time
from collections.abc import Mapping
from contextlib import AbstractContextManager, nullcontext
from itertools import count
from pathlib import PurePosixPath
from typing import NamedTuple

from gameviz.record.store import Stamp


class File(NamedTuple):
    data: bytes
    stamp: Stamp


class Change(NamedTuple):
    """A file as the database is to hold it. A deleted one has no `data`."""

    name: str
    data: bytes | None
    modified_ms: float


class BrowserStore:
    """Holds all of a browser's files. `defaults` are read where the user has no such file.

    Each action runs inside one transaction of the database, which keeps other tabs out: first
    `take` gets what they wrote, and afterwards `unsaved` gives what this tab wrote.
    """

    def __init__(self, defaults: Mapping[str, bytes] | None = None) -> None:
        self._defaults = defaults or {}
        self._files: dict[str, File] = {}
        # What the database holds under each name that has been changed here since.
        self._before: dict[str, bytes | None] = {}
        self._handed_out: list[Change] = []
        self._serials = count(1)

    def read(self, name: str) -> bytes:
        if name not in self._files and name in self._defaults:
            return self._defaults[name]
        return self._existing(name).data

    def write(self, name: str, data: bytes) -> None:
        if any(part in ("", ".", "..") for part in name.split("/")):
            raise _error(errno.ENOENT, name)
        self._change(name, self._file(data, time.time() * 1000))

    def stamp(self, name: str) -> Stamp | None:
        return self._files[name].stamp if name in self._files else None

    def stamps(self, folder: str = "") -> dict[str, Stamp]:
        split = ((*name.rpartition("/"), file) for name, file in self._files.items())
        return {
            name: file.stamp
            for parent, _, name, file in split
            if parent == folder and not name.startswith(".")
        }

    def delete(self, name: str) -> None:
        if name in self._files:
            self._change(name, None)

    def rename(self, name: str, new_name: str) -> None:
        file = self._existing(name)
        if new_name in self._files:
            raise _error(errno.EEXIST, new_name)
        self._change(new_name, file)
        self._change(name, None)

    def lock(self, name: str) -> AbstractContextManager[object]:
        return nullcontext()

    # For the database

    def take(self, name: str, data: bytes | memoryview | None, modified_ms: float) -> None:
        """Take in a file from the database. Work that could not be saved over it becomes a copy."""
        data = None if data is None else bytes(data)
        if name in self._before:
            if self._before[name] == data:
                return
            del self._before[name]
            if self._data(name) not in (None, data):
                path = PurePosixPath(name)
                copy = path.with_stem(f"{path.stem}-{secrets.token_hex(3)}")
                self._change(str(copy), self._files[name])
        self._set(name, None if data is None else self._file(data, modified_ms))

    def unsaved(self) -> list[Change]:
        """The changes that the database lacks. They are given again until `saved` is called."""
        stamps = {name: self.stamp(name) for name in self._before}
        self._handed_out = [
            Change(name, self._data(name), stamp.modified_ns / 1e6 if stamp else 0)
            for name, stamp in stamps.items()
        ]
        return self._handed_out

    def saved(self) -> None:
        """The database now has what `unsaved` gave last."""
        for name, data, _ in self._handed_out:
            self._before[name] = data
            if self._data(name) == data:
                del self._before[name]
        self._handed_out = []

    def _file(self, data: bytes, modified_ms: float) -> File:
        return File(data, Stamp(int(modified_ms * 1e6), len(data), next(self._serials)))

    def _data(self, name: str) -> bytes | None:
        return self._files[name].data if name in self._files else None

    def _existing(self, name: str) -> File:
        if name not in self._files:
            raise _error(errno.ENOENT, name)
        return self._files[name]

    def _change(self, name: str, file: File | None) -> None:
        self._before.setdefault(name, self._data(name))
        self._set(name, file)

    def _set(self, name: str, file: File | None) -> None:
        if file is None:
            self._files.pop(name, None)
        else:
            self._files[name] = file


def _error(number: int, name: str) -> OSError:
    return OSError(number, os.strerror(number), name)
