"""Loading and saving a game. A file is told by what it holds, whatever its name."""

from __future__ import annotations

import re
import warnings
from os import PathLike

from gameviz.engine.errors import ReplayError
from gameviz.record.disk import read_file
from gameviz.record.encodings import decode, encoding_warning
from gameviz.record.formats.json_values import is_json
from gameviz.record.formats.move_list import read_move_list
from gameviz.record.formats.move_list.workbook import is_workbook, read_workbook
from gameviz.record.formats.reader import read_replay
from gameviz.record.formats.saving import protect
from gameviz.record.formats.saving import save as save
from gameviz.record.formats.writer import write_replay
from gameviz.record.replay import Replay

LONGEST_CAUSE = 800
# A key with its value, and later the head of a table.
_TOML = re.compile(
    r"""\A(?=.*^game ?= ?["'])(?=.*^\[\[?[a-z_.]+\]\]?$)""", re.MULTILINE | re.DOTALL
)
_TOML_WITHIN = 20_000


class ReplayWarning(UserWarning):
    """A file loaded, but not quite as it was saved."""


def dumps(replay: Replay) -> str:
    """The whole tree as JSON Lines. Raises GamevizError if that would not load again."""
    return write_replay(replay)


def loads(text: str | bytes, source: str = "", encoding: str | None = None) -> Replay:
    """A replay or a move list, also as an Excel workbook. `source` names it in messages.

    Without an `encoding` it is detected, with a line in `replay.warnings` if that is a guess.
    Raises ReplayError, whose `replay` is the part that was good.
    """
    return _read(text, source, encoding, hold=False)


def load(path: str | PathLike[str], encoding: str | None = None) -> Replay:
    """Read a file, as `loads` does. What is in doubt, such as changed scores, gives a warning."""
    try:
        replay = loads(read_file(path), str(path), encoding)
    except ReplayError as fault:
        if fault.replay is not None:
            protect(path, fault.replay)
        raise
    if replay.warnings:
        warnings.warn(f"{path}: {' '.join(replay.warnings)}", ReplayWarning, stacklevel=2)
    return replay


def salvage(data: str | bytes, source: str = "") -> tuple[Replay, ReplayError | None]:
    """As much of a game as is good, and its fault. Raises ReplayError if nothing is good.

    A move that does not fit is put on hold, with all that follows it. A list from a real table
    that is not finished goes on with dice and draws entered by hand.
    """
    try:
        replay, fault = _read(data, source, None, hold=True), None
    except ReplayError as error:
        if error.replay is None:
            raise
        replay, fault = error.replay, error
    if replay.real_luck and replay.end.actor is not None:
        replay.luck = "manual"
    return replay, fault


def _read(data: str | bytes, source: str, encoding: str | None, hold: bool) -> Replay:
    told: list[str] = []
    damage = None
    try:
        if workbook := is_workbook(data):
            assert isinstance(data, bytes)
            data, told = read_workbook(data)
        text, damage = decode(data, source, encoding)
        if not encoding and (guess := encoding_warning(data)):
            told.append(guess)
        if is_json(text):
            replay = read_replay(text, hold)
        elif _TOML.search(text[:_TOML_WITHIN]):
            raise ReplayError("This is a lesson or a component file, not a game.")
        else:
            replay = read_move_list(text, source, hold, workbook)
    except ReplayError as fault:
        if damage and fault.line is None:
            cause = "This is not a text file, or it is damaged here, before its game begins."
            raise ReplayError(cause, source, damage.line) from None
        # A cause may quote a value, and a value may be megabytes long.
        cause = fault.cause[:LONGEST_CAUSE] + "…" * (len(fault.cause) > LONGEST_CAUSE)
        named = ReplayError(cause, source, fault.line, fault.replay)
        named.place, named.held = fault.place, fault.held and not damage
        if fault.replay is not None:
            fault.replay.warnings += told
        raise named from None
    replay.warnings += told
    if damage:
        raise ReplayError(damage.cause, source, damage.line, replay)
    return replay
