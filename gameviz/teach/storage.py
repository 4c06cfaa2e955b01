"""Small JSON files in a workspace, each holding one struct. Work goes on when the disk fails."""

from __future__ import annotations

import logging
import secrets
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path
from typing import Any, Generic, NamedTuple, TypeVar

import msgspec

from gameviz.engine.errors import GamevizError
from gameviz.record.disk import cause_of
from gameviz.record.store import FolderStore, Store
from gameviz.teach.merging import merged

T = TypeVar("T")

log = logging.getLogger(__name__)


class Warnings(NamedTuple):
    """What users are told about one file, with the system's `cause` or the file's new `name`."""

    unreadable: str = "A file cannot be read: {cause}."
    unsaved: str = "A file cannot be saved: {cause}."
    damaged: str = "A damaged file is set aside as {name}."


class _Unsaved(NamedTuple):
    """A value that could not be written, and the file's value that it was made from."""

    base: Any
    value: Any


# Shared by all tabs of this process, and written as soon as that is possible.
_unsaved: dict[Path, _Unsaved] = {}


def write_in_folder(path: Path, data: bytes) -> None:
    """Write a file whole, making its folder first. Raises GamevizError."""
    try:
        FolderStore(path.parent).write(path.name, data)
    except OSError as error:
        raise GamevizError(f"{path} could not be saved: {cause_of(error)}.") from None


class Stored(Generic[T]):
    """A file in a subfolder of a workspace, which other tabs and servers write too.

    Nothing here raises for a failing disk: `warn` is told, and changes wait in memory. A file
    that cannot be read is never written over.
    """

    def __init__(
        self,
        path: Path,
        kind: type[T],
        warn: Callable[[str], None] = log.warning,
        warnings: Warnings | None = None,
        store: Store | None = None,
    ) -> None:
        self.path, self.kind = path, kind
        self._tell, self._warnings = warn, warnings or Warnings()
        self._told = ""
        self._store = store or FolderStore(path.parent.parent)
        self._name = f"{path.parent.name}/{path.name}"

    def read(self) -> T:
        if self.path in _unsaved:
            with self.changing() as value:
                return value
        on_disk = self._on_disk()
        return self.kind() if on_disk is None else msgspec.convert(on_disk, self.kind)

    @contextmanager
    def changing(self) -> Iterator[T]:
        with ExitStack() as held:
            failure = None
            try:
                held.enter_context(self._store.lock(self._name))
            except OSError as error:
                failure = error
            on_disk = self._on_disk()
            empty = _plain(self.kind())
            waiting = _unsaved.get(self.path, _Unsaved(empty, empty))
            base = waiting.base if on_disk is None else on_disk
            value = msgspec.convert(merged(*waiting, base, _further), self.kind)
            yield value
            _unsaved.pop(self.path, None)
            if _plain(value) == base:
                return
            if on_disk is not None:
                if not (failure := failure or self._write(value)):
                    return
                self._warn(self._warnings.unsaved.format(cause=cause_of(failure)))
            _unsaved[self.path] = _Unsaved(base, _plain(value))

    def take_in(self, other_file: bytes) -> None:
        """Merge another file of this kind into this one. Raises GamevizError if it is damaged."""
        try:
            other = _plain(msgspec.json.decode(other_file, type=self.kind))
        except (msgspec.DecodeError, UnicodeDecodeError, RecursionError):
            raise GamevizError(f"The file {self._name} is damaged, and was left out.") from None
        with self.changing() as value:
            both = msgspec.convert(merged({}, other, _plain(value), _further), self.kind)
            for name in both.__struct_fields__:  # type: ignore[attr-defined]
                setattr(value, name, getattr(both, name))

    def _write(self, value: T) -> OSError | None:
        try:
            self._store.write(self._name, msgspec.json.encode(value))
        except OSError as error:
            return error
        self._told = ""
        return None

    def _warn(self, text: str) -> None:
        """A trouble that lasts is told once."""
        if text != self._told:
            self._told = text
            self._tell(text)

    def _on_disk(self) -> Any:
        """The file's value as plain data, or None if there may be one that cannot be read."""
        try:
            try:
                return _plain(msgspec.json.decode(self._store.read(self._name), type=self.kind))
            except (msgspec.DecodeError, UnicodeDecodeError, RecursionError):
                aside = f"{self._name.removesuffix('.json')}.damaged-{secrets.token_hex(3)}"
                self._store.rename(self._name, aside)
                self._warn(self._warnings.damaged.format(name=aside))
        except FileNotFoundError:
            pass
        except OSError as error:
            self._warn(self._warnings.unreadable.format(cause=cause_of(error)))
            return None
        return _plain(self.kind())


def _plain(value: object) -> Any:
    return msgspec.to_builtins(value, order="deterministic")


def _further(ours: Any, theirs: Any) -> Any:
    """Of two changes to one value, counts and steps passed only grow. Else the file's stays."""
    if isinstance(ours, int) and isinstance(theirs, int):
        return max(ours, theirs)
    both = [*ours, *theirs] if isinstance(ours, list) and isinstance(theirs, list) else [None]
    if all(isinstance(item, int) for item in both):
        return sorted(set(both))
    return theirs or ours
