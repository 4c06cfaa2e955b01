"""Loading and saving a game. A file is told by what it holds, whatever its name."""

from __future__ import annotations

import warnings
from os import PathLike

from gameviz.engine.errors import ReplayError
from gameviz.record.disk import read_file
from gameviz.record.encodings import decode
from gameviz.record.formats.json_values import is_json
from gameviz.record.formats.move_list import read_move_list
from gameviz.record.formats.reader import read_replay
from gameviz.record.formats.saving import protect
from gameviz.record.formats.saving import save as save
from gameviz.record.formats.writer import write_replay
from gameviz.record.replay import Replay

LONGEST_CAUSE = 800


class ReplayWarning(UserWarning):
    """A file loaded, but not quite as it was saved."""


def dumps(replay: Replay) -> str:
    """The whole tree as JSON Lines. Raises GamevizError if that would not load again."""
    return write_replay(replay)


def loads(text: str | bytes, source: str = "") -> Replay:
    """A replay or a move list, in any common encoding. `source` names it in messages.

    Raises ReplayError, whose `replay` is the part that was good.
    """
    text, damage = decode(text, source)
    try:
        replay = read_replay(text) if is_json(text) else read_move_list(text, source)
    except ReplayError as fault:
        if damage and fault.line is None:
            cause = "This is not a text file, or it is damaged here, before its game begins."
            raise ReplayError(cause, source, damage.line) from None
        # A cause may quote a value, and a value may be megabytes long.
        cause = fault.cause[:LONGEST_CAUSE] + "…" * (len(fault.cause) > LONGEST_CAUSE)
        raise ReplayError(cause, source, fault.line, fault.replay) from None
    if damage:
        raise ReplayError(damage.cause, source, damage.line, replay)
    return replay


def load(path: str | PathLike[str]) -> Replay:
    """Read a file, as `loads` does. Scores that differ from the saved ones give a warning."""
    try:
        replay = loads(read_file(path), str(path))
    except ReplayError as fault:
        if fault.replay is not None:
            protect(path, fault.replay)
        raise
    if replay.warnings:
        warnings.warn(f"{path}: {' '.join(replay.warnings)}", ReplayWarning, stacklevel=2)
    return replay


def salvage(data: str | bytes, source: str = "") -> tuple[Replay, ReplayError | None]:
    """As much of a game as is good, and its fault. Raises ReplayError if nothing is good."""
    try:
        return loads(data, source), None
    except ReplayError as fault:
        if fault.replay is None:
            raise
        return fault.replay, fault
