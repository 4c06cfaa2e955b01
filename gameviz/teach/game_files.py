"""Reading the optional teaching files of a game's folder, such as `course.toml`."""

from __future__ import annotations

from typing import Any, TypeVar

import msgspec

from gameviz.engine.errors import GamevizError
from gameviz.engine.game import Game

T = TypeVar("T")


class Table(msgspec.Struct, frozen=True, kw_only=True, forbid_unknown_fields=True):
    """A table of such a file. A mistyped key is an error."""


def read_game_file(game: Game[Any], name: str, kind: type[T]) -> T | None:
    """The content of a TOML or JSON file, or None if the game has none. Raises GamevizError."""
    file = game.folder / name
    if not file.is_file():
        return None
    try:
        if name.endswith(".json"):
            return msgspec.json.decode(file.read_bytes(), type=kind)
        return msgspec.toml.decode(file.read_bytes(), type=kind)
    except (msgspec.DecodeError, UnicodeDecodeError) as error:
        raise GamevizError(f"The file {name} of {game.title} is faulty: {error}.") from None
