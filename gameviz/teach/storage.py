"""Small JSON files in a workspace, each holding one struct."""

from __future__ import annotations

import secrets
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Generic, TypeVar

import msgspec

from gameviz.engine.errors import GamevizError
from gameviz.record.disk import cause_of, write_file

T = TypeVar("T")


def write_in_folder(path: Path, data: bytes) -> None:
    """Write a file whole, making its folder first. Raises GamevizError."""
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
    except OSError as error:
        raise GamevizError(f"{path.parent} could not be made: {cause_of(error)}.") from None
    write_file(path, data)


class Stored(Generic[T]):
    """Read afresh for each change, since other tabs write the file too."""

    def __init__(self, path: Path, kind: type[T]) -> None:
        self.path, self.kind = path, kind

    def read(self) -> T:
        try:
            return msgspec.json.decode(self.path.read_bytes(), type=self.kind)
        except (msgspec.DecodeError, UnicodeDecodeError):
            with suppress(OSError):
                self.path.rename(self.path.with_suffix(f".damaged-{secrets.token_hex(3)}"))
        except OSError:
            pass
        return self.kind()

    @contextmanager
    def changing(self) -> Iterator[T]:
        value = self.read()
        before = msgspec.json.encode(value)
        yield value
        if (after := msgspec.json.encode(value)) != before:
            write_in_folder(self.path, after)
