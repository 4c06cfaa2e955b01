"""`gameviz check`: validate replays, move lists and lessons."""

import sys
from collections.abc import Sequence
from pathlib import Path
from typing import Annotated, Any

import typer

from gameviz.cli._files import Encoding, opened, shown
from gameviz.engine.errors import GamevizError
from gameviz.engine.game import Game
from gameviz.engine.words import count
from gameviz.record.replay import Replay


def command(
    files: Annotated[
        list[Path], typer.Argument(help="Replays, move lists, lessons or components.")
    ],
    encoding: Encoding = None,
) -> None:
    """Play every move of each file. Exits with 1, naming file, line and cause, at a fault."""
    faulty = False
    for file in files:
        for fault in _check(file, encoding):
            faulty = True
            print(shown(fault), file=sys.stderr)
    raise typer.Exit(int(faulty))


def _check(file: Path, encoding: str | None) -> Sequence[GamevizError]:
    try:
        if file.suffix.lower() != ".toml":
            summary = _summary(opened(file, encoding))
        elif game := _components_checked(file):
            summary = f"components that make a playable game of {game.title}"
        else:
            from gameviz.teach import check_lesson

            if faults := check_lesson(file):
                return faults
            summary = "a lesson, with every answer played"
    except GamevizError as fault:
        return [fault]
    print(shown(f"{file}: OK: {summary}"))
    return []


def _components_checked(file: Path) -> Game[Any] | None:
    """The game whose component file this is, if it is one. Raises ComponentError."""
    from gameviz.record.components.files import game_named_in, read_components

    if game := game_named_in(file):
        read_components(game, file)
    return game


def _summary(replay: Replay) -> str:
    nodes = list(replay.nodes())
    parts = [replay.game.title, count(len(replay), "move")]
    if branches := sum(len(node.children[1:]) for node in nodes):
        parts.append(count(branches, "branch", "branches"))
    if unplayed := sum(len(node.unplayed) for node in nodes):
        parts.append(f"{count(unplayed, 'unplayed move')} kept after a conflict")
    parts.append("finished" if replay.end.actor is None else "not finished")
    scores = zip(replay.players, replay.end.score, strict=True)
    return f"{', '.join(parts)} ({', '.join(f'{name} {points}' for name, points in scores)})"
