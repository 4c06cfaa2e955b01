"""The lessons, games and component values that whoever built a static site has added to it."""

from __future__ import annotations

from functools import cached_property
from pathlib import Path
from typing import NamedTuple

import msgspec

from gameviz.engine.errors import GamevizError

# In an address, a lesson or a game of these is `site:KEY`.
SITE = "site"
LESSONS, GAMES, COMPONENTS, INDEX = "lessons", "games", "components", "index.json"


class Extra(NamedTuple):
    """One file as pages list it. Its `kind` is LESSONS or GAMES, and `game` is a game's title."""

    kind: str
    key: str
    title: str
    game: str

    @property
    def name(self) -> str:
        return f"{SITE}:{self.key}"


class Extras:
    """They are the same for every visitor, and are never changed. Without a folder: none."""

    def __init__(self, folder: Path | None = None) -> None:
        self._folder = folder

    @cached_property
    def _index(self) -> list[Extra]:
        if self._folder is None or not (self._folder / INDEX).is_file():
            return []
        return msgspec.json.decode((self._folder / INDEX).read_bytes(), type=list[Extra])

    @property
    def lessons(self) -> list[Extra]:
        return [extra for extra in self._index if extra.kind == LESSONS]

    @property
    def games(self) -> list[Extra]:
        return [extra for extra in self._index if extra.kind == GAMES]

    def read(self, kind: str, key: str) -> bytes:
        """Raises GamevizError."""
        if self._folder is None or not any(extra[:2] == (kind, key) for extra in self._index):
            raise GamevizError(f"This site has nothing called “{key[:60]}”.")
        return (self._folder / kind / key).read_bytes()

    def component_files(self) -> dict[str, bytes]:
        """By the names that a workspace keeps such files under."""
        files = (self._folder / COMPONENTS).glob("*.toml") if self._folder else ()
        return {f"{COMPONENTS}/{file.name}": file.read_bytes() for file in files}
