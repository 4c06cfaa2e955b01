"""Making lessons from places in a game, and writing them as files."""

from __future__ import annotations

from collections.abc import Mapping
from typing import Any, TypeVar

import msgspec
import tomlkit
from tomlkit.items import Array, Item, Table, Trivia

from gameviz.engine.errors import GamevizError
from gameviz.engine.moves import Move
from gameviz.record.node import Node
from gameviz.teach.lesson import starts
from gameviz.teach.lesson.checking import faults
from gameviz.teach.lesson.format import FORMAT, LessonFile, from_data
from gameviz.teach.lesson.model import Lesson, Step

WIDTH = 90
# In a notebook, one text may stand for a list of one.
LISTS = ("good", "wrong", "then", "hints", "highlight", "offer", "watch", "replies")
CHOICES = (
    "Give each choice as a dict, and the right one with the condition that makes it so: "
    '[{"text": "Yes", "when": "gain(me) > 0"}, {"text": "No"}].'
)

T = TypeVar("T", Table, tomlkit.TOMLDocument)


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
    step |= {key: [step[key]] for key in LISTS if isinstance(step.get(key), str)}
    choices = step.get("choices")
    if isinstance(choices, list) and any(isinstance(choice, str) for choice in choices):
        raise GamevizError(CHOICES)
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
    start = {"from": starts.EMPTY, "position": _table(starts.without_nulls(node.position()))}
    return tomlkit.dumps({"starts": {name: start}})


def dumps(file: LessonFile) -> str:
    """A lesson as TOML that is pleasant to go on editing."""
    top = msgspec.to_builtins(file)
    named, steps = top.pop("starts", {}), top.pop("steps")
    document = _filled(tomlkit.document(), top)
    if named:
        document["starts"] = {name: _table(start) for name, start in named.items()}
    tables = tomlkit.aot()
    for step in steps:
        tables.append(_table(step))
    tables[0].trivia.indent = "\n"
    document["steps"] = tables
    return tomlkit.dumps(document)


def _table(values: Mapping[str, Any]) -> Table:
    return _filled(tomlkit.table(), values)


def _filled(table: T, values: Mapping[str, Any]) -> T:
    """A value that is too long for one line gets a table of its own, or a line for each item."""
    for key, value in values.items():
        item = _inline(value)
        if len(key) + len(item.as_string()) > WIDTH:
            if isinstance(item, Array):
                item.multiline(True)
            elif isinstance(value, Mapping):
                item = _table(value)
        table.add(key, item)
    return table


def _inline(value: Any) -> Item:
    if isinstance(value, Mapping):
        table = tomlkit.inline_table()
        table.update({key: _inline(item) for key, item in value.items()})
        return table
    if isinstance(value, list):
        # Made whole, since appending takes a time that grows with the length so far.
        comma = [tomlkit.ws(", ")]
        spaced = [part for item in value for part in (*comma, _inline(item))]
        return Array(spaced[1:], Trivia())
    item: Item = tomlkit.item(value)
    return item
