"""Saving a replay file, which never replaces a faulty file with the good part of it."""

from __future__ import annotations

import os
from os import PathLike
from typing import TYPE_CHECKING
from weakref import WeakKeyDictionary

from gameviz.engine.errors import GamevizError
from gameviz.record.disk import as_path, write_file
from gameviz.record.formats.writer import write_replay

if TYPE_CHECKING:
    from gameviz.record.replay import Replay

_faulty_sources: WeakKeyDictionary[Replay, str] = WeakKeyDictionary()


def protect(path: str | PathLike[str], good_part: Replay) -> None:
    """Remember that this file is faulty: the rest of it may still be mended by hand."""
    _faulty_sources[good_part] = os.path.realpath(as_path(path))


def save(replay: Replay, path: str | PathLike[str]) -> None:
    """Replace the file whole or not at all. Raises GamevizError."""
    if _faulty_sources.get(replay) == os.path.realpath(as_path(path)) and as_path(path).exists():
        raise GamevizError(
            f"{path} is faulty, and this is only its good part. Save it under another name."
        )
    write_file(path, write_replay(replay).encode())
