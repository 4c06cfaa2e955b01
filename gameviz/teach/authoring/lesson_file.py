"""Making lessons from places in a game, and writing them as files."""

from __future__ import annotations

from collections.abc import Mapping
from typing import Any

import msgspec
import tomlkit

from gameviz.engine.errors import GamevizError
from gameviz.engine.moves import Move
from gameviz.record.node import Node
from gameviz.teach.lesson import starts
from gameviz.teach.lesson.checking import faults
from gameviz.teach.lesson.format import FORMAT, LessonFile, from_data
from gameviz.teach.lesson.model import Lesson, Step

WIDTH = 90


def start_at(node: Node) -> dict[str, Any]:
    """The keys of a step that starts exactly at `node`."""
    moves = [str(step.move) for step in node.path()[1:]]
    if (position := node.replay.start_position) is None:
        return {"from": starts.NEW, "moves": moves}
    return {"from": starts.EMPTY, "position": starts.without_nulls(position), "moves": moves}


def header_for(node: Node, title: str, seat: int | None = None) -> dict[str, Any]:
    """The top of a lesson on this game. The learner is whoever is to move, unless `seat` says."""
    replay = node.replay
    mover = node.actor if isinstance(node.actor, int) else 0
    return {
        "lesson": FORMAT,
        "game": replay.game.id,
        "title": title,
        "rules_version": replay.setup.rules_version,
        "players": list(replay.players),
        "seat": mover if seat is None else replay.viewpoint(seat),
        "options": replay.options,
        "components": dict(replay.setup.values.changes),
    }


def exercise(node: Node, ask: str, *, seat: int | None = None, **keys: Any) -> Step:
    """A question on a position, with the keys of a lesson's step. Raises LessonError.

    >>> node = gv.new("quebec", seed=1).end
    >>> question = exercise(node, "How many points?", then=["send culture"], predict="gain(me)")
    >>> question.check(0).right, question.check(4).right
    (True, False)
    """
    if not isinstance(node, Node):
        raise GamevizError(f"An exercise starts at a node, such as replay[40], not at {node!r}.")
    step = start_at(node) | {"ask": ask} | _spelled(keys)
    lesson = Lesson(from_data(header_for(node, "Exercise", seat) | {"steps": [step]}))
    if found := faults(lesson):
        raise found[0]
    return lesson.steps[0]


def _spelled(value: Any) -> Any:
    """With each move as its notation, so that those of `legal_moves()` can be given."""
    if isinstance(value, Mapping):
        return {key: _spelled(item) for key, item in value.items()}
    if isinstance(value, list | tuple):
        return [_spelled(item) for item in value]
    return str(value) if isinstance(value, Move) else value


def position_toml(node: Node, name: str = "base") -> str:
    """A `[starts.NAME]` table with the whole position at the start of a turn, to paste and edit."""
    if not isinstance(node, Node) or not node.starts_turn:
        raise GamevizError("A position can be taken only at the start of a turn.")
    position, table = starts.without_nulls(node.position()), f"starts.{_key(name)}"
    lines = [f"[{table}]", f'from = "{starts.EMPTY}"', f"[{table}.position]"]
    return "\n".join([*lines, *_pairs(position)]) + "\n"


def dumps(file: LessonFile) -> str:
    """A lesson as TOML that is pleasant to go on editing."""
    top = msgspec.to_builtins(file)
    named, steps = top.pop("starts", {}), top.pop("steps")
    lines = _pairs(top)
    for name, start in named.items():
        lines += ["", f"[starts.{_key(name)}]", *_pairs(start)]
    for step in steps:
        lines += ["", "[[steps]]", *_pairs(step)]
    return "\n".join(lines) + "\n"


def _pairs(table: Mapping[str, Any], prefix: str = "") -> list[str]:
    lines = []
    for key, value in table.items():
        name = prefix + _key(key)
        line = f"{name} = {_inline(value)}"
        if len(line) > WIDTH and isinstance(value, Mapping):
            lines += _pairs(value, f"{name}.")
        elif len(line) > WIDTH and isinstance(value, list):
            lines += [f"{name} = [", *(f"  {_inline(item)}," for item in value), "]"]
        else:
            lines.append(line)
    return lines


def _key(key: str) -> str:
    return tomlkit.key(key).as_string()


def _inline(value: Any) -> str:
    if isinstance(value, Mapping):
        pairs = ", ".join(f"{_key(key)} = {_inline(item)}" for key, item in value.items())
        return f"{{ {pairs} }}" if pairs else "{}"
    if isinstance(value, list):
        return f"[{', '.join(map(_inline, value))}]"
    if isinstance(value, str):
        # JSON's escapes are TOML's too, and TOML also wants DEL escaped.
        return msgspec.json.encode(value).decode().replace("\x7f", "\\u007f")
    return str(tomlkit.item(value).as_string())
