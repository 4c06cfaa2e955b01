"""Where a step starts: a new game, a set-up position, or a place in another step."""

from __future__ import annotations

from collections.abc import Mapping
from typing import Any

from gameviz.engine.components import REMOVED
from gameviz.engine.errors import GamevizError
from gameviz.engine.game import Game
from gameviz.record.node import Node
from gameviz.record.replay import Replay
from gameviz.record.starting import player_names, seats_in
from gameviz.teach.lesson.format import LessonFile, Start
from gameviz.teach.lesson.script import Director

NEW, EMPTY, PREVIOUS, SAME = "new", "empty", "previous", "same"
# The values of `from` with which a step depends on the step before it.
GOING_ON = ("", PREVIOUS, SAME)
# TOML has no null.
NULL = "null"


def new_game(
    game: Game[Any], file: LessonFile, start: Start, position: Mapping[str, Any] | None = None
) -> Node:
    players = start.players or file.players or seats_in(position, game)
    return Replay(
        game,
        player_names(game, players),
        file.options | start.options,
        position=position,
        components=file.components,
        rules_version=file.rules_version,
        luck="manual",
    ).root


def set_up(base: Node, differences: Mapping[str, Any], director: Director) -> Node:
    """A new game from the first turn at or after `base`, with these differences."""
    while not base.starts_turn:
        if base.actor is None:
            raise GamevizError("The game is over, so there is no turn to change.")
        base = director.auto(base)
    position = base.position()
    if unknown := [key for key in differences if key not in position]:
        raise GamevizError(f"A position has no {unknown[0]!r}. It has: {', '.join(position)}.")
    return base.replay.blank_copy(position=changed(position, differences)).root


def changed(base: Any, differences: Any) -> Any:
    """Tables merge, a table with numbers for keys changes a list's entries, the rest replaces."""
    if isinstance(differences, list):
        return [changed(None, item) for item in differences]
    if not isinstance(differences, Mapping):
        return None if differences == NULL else differences
    if isinstance(base, list):
        entries = base[:]
        for key, value in differences.items():
            if key not in map(str, range(len(base))):
                raise GamevizError(f"A list of {len(base)} has no entry {key!r}; the first is 0.")
            entries[int(key)] = changed(base[int(key)], value)
        return entries
    table = dict(base) if isinstance(base, Mapping) else {}
    for key, value in differences.items():
        if value == REMOVED:
            table.pop(key, None)
        else:
            table[key] = changed(table.get(key), value)
    return table


def without_nulls(value: Any) -> Any:
    """A position as a lesson file can hold it."""
    if isinstance(value, Mapping):
        return {str(key): without_nulls(item) for key, item in value.items()}
    if isinstance(value, list | tuple):
        return [without_nulls(item) for item in value]
    return NULL if value is None else value
