"""What the commands that read a replay share."""

import os
import sys
from pathlib import Path
from typing import Annotated

import typer

from gameviz.engine.errors import GamevizError
from gameviz.engine.moves import whole_number
from gameviz.engine.seats import Viewpoint
from gameviz.record.disk import as_path, read_file
from gameviz.record.formats.files import loads
from gameviz.record.node import Node
from gameviz.record.replay import Replay

SEAT_HELP = "Only what this seat knew: a number from 0, a player's name, or 'spectator'."
Encoding = Annotated[
    str | None,
    typer.Option(help="How the file stores its letters, such as cp1250, if not detected."),
]


def opened(file: Path, encoding: str | None = None) -> Replay:
    """The game in a file. What a user should know about it goes to the error stream."""
    replay = loads(read_file(file), str(file), encoding)
    for warning in replay.warnings:
        print(shown(f"{file}: warning: {warning}"), file=sys.stderr)
    return replay


def check_output(out: Path, file: Path) -> None:
    """Before any work is done for it."""
    if os.path.exists(target := as_path(out)) and target.samefile(as_path(file)):
        raise GamevizError(f"{out} is the file being read. Give the result another name.")
    if not os.path.isdir(target.parent):
        raise GamevizError(f"{out} cannot be saved: there is no folder {out.parent}.")


def shown(text: object) -> str:
    """Without the control characters by which a file could steer the terminal."""
    return "".join(letter if letter.isprintable() else " " for letter in str(text))


def seat_in(replay: Replay, text: str | None) -> Viewpoint:
    if text is None:
        return None
    number = whole_number(text)
    return replay.viewpoint(text if number is None else number)


def node_in(replay: Replay, move: int | None) -> Node:
    if move is not None and move < 0:
        raise GamevizError(f"There is no move {move}: the game has {len(replay)}.")
    return replay.end if move is None else replay[move]
