"""Entries that are not part of a game or a deck yet. They are kept, so a reload loses none."""

from __future__ import annotations

from contextlib import suppress
from typing import Generic, TypeVar

import msgspec

from gameviz.engine.errors import GamevizError
from gameviz.live.store import Store
from gameviz.record.disk import cause_of

T = TypeVar("T")


class Unfinished(Generic[T]):
    """One value of a `kind`, in a file of the workspace that is no game."""

    def __init__(self, store: Store, name: str, kind: type[T]) -> None:
        self._store, self._name, self._kind = store, f"unfinished/{name}.json", kind
        self._seen = b""

    def _bytes(self) -> bytes:
        with suppress(OSError):
            return self._store.read(self._name)
        return b""

    def changed_elsewhere(self) -> bool:
        return self._bytes() != self._seen

    def read(self) -> T | None:
        """None if there is no such file, or it is damaged."""
        self._seen = self._bytes()
        with suppress(msgspec.DecodeError, UnicodeError):
            return msgspec.json.decode(self._seen, type=self._kind)
        return None

    def write(self, value: T | None) -> None:
        """None deletes the file."""
        data = b"" if value is None else msgspec.json.encode(value)
        try:
            if data:
                self._store.write(self._name, data)
            else:
                self._store.delete(self._name)
        except OSError as error:
            raise GamevizError(f"Your entries could not be saved: {cause_of(error)}.") from None
        self._seen = data


def storable(text: str) -> str:
    """Typed text without the halves of characters that a browser can send."""
    return text.encode("utf-8", "replace").decode()
