"""A tree as the lines of a replay file."""

from __future__ import annotations

import json
from collections.abc import Iterator, Mapping
from itertools import count, pairwise
from typing import TYPE_CHECKING, Any

from gameviz.engine.errors import GamevizError
from gameviz.engine.registry import find_game
from gameviz.record.annotations import to_keys
from gameviz.record.formats.lines import START, USER_KEY, Line, checked_header, header_of, typed
from gameviz.record.limits import MOST_BYTES, MOST_MOVES, TOO_LARGE, TOO_LONG
from gameviz.record.node import Node
from gameviz.record.pacing import give_way

if TYPE_CHECKING:
    from gameviz.record.replay import Replay

_ENCODER = json.JSONEncoder(ensure_ascii=False, allow_nan=False)
# JSON allows these in a text, but editors and `str.splitlines` end a line at them.
_LINE_BREAKS = "\x85\u2028\u2029"


def write_replay(replay: Replay) -> str:
    """Raises GamevizError rather than make a file that would not load."""
    try:
        moves = list(map(_ENCODER.encode, _move_lines(replay)))
        header = header_of(replay) | {"lines": len(moves)} | _user_keys(replay.extra)
        lines = [_ENCODER.encode(header), *moves]
        text = "\n".join([*lines, ""])
        for character in _LINE_BREAKS:
            text = text.replace(character, f"\\u{ord(character):04x}")
        data = text.encode(errors="replace")
        if len(lines) > MOST_MOVES + 1 or len(data) > MOST_BYTES:
            raise GamevizError(TOO_LARGE if len(data) > MOST_BYTES else TOO_LONG)
        written, _ = checked_header(json.loads(data[: data.index(b"\n")]))
        find_game(written.game)
        replay.blank_copy(position=written.position, components=written.components)
    except (GamevizError, TypeError, ValueError, RecursionError) as error:
        raise GamevizError(f"This game cannot be saved: it would not load again. {error}") from None
    return data.decode()


def _user_keys(extra: Mapping[str, Any]) -> dict[str, Any]:
    for key in extra:
        if not str(key).startswith(USER_KEY):
            raise GamevizError(f"A key of your own must start with “{USER_KEY}”, unlike {key!r}.")
    return dict(extra)


class _Ids:
    """Hands out each wanted id once, and new ones that nobody wants."""

    def __init__(self, nodes: list[Node]) -> None:
        wanted = {node.id for node in nodes}
        wanted.update(table.get("id") for node in nodes for table in node.unplayed)
        self._free = {id_ for id_ in wanted if isinstance(id_, str)} - {START, ""}
        self._new = (id_ for number in count(1) if (id_ := f"m{number}") not in wanted)

    def take(self, wanted: str | None) -> str:
        if wanted is None or wanted not in self._free:
            return next(self._new)
        self._free.remove(wanted)
        return wanted


def _move_lines(replay: Replay) -> Iterator[dict[str, Any]]:
    nodes = list(replay.nodes())
    ids = _Ids(nodes)
    named = {replay.root: START}
    for previous, node in pairwise(nodes):
        give_way()
        parent = node.parent
        assert parent is not None
        line: dict[str, Any] = {"seat": node.seat, "move": str(node.move)}
        if node.by:
            line["by"] = str(node.by)
        if node.id or node.unplayed or len(node.children) > 1:
            line["id"] = named[node] = ids.take(node.id)
        if parent is not previous:
            line["after"] = named[parent]
        if node.annotations:
            line |= to_keys(node.annotations)
        if node.stage.round != parent.stage.round or node.actor is None:
            line["scores"] = node.score
        if node.extra:
            typed(line := line | _user_keys(node.extra), Line)
        yield line
    for node in nodes:
        if node.unplayed:
            yield from _unplayed_lines(node, named[node], ids)


def _unplayed_lines(node: Node, holder: str, ids: _Ids) -> Iterator[dict[str, Any]]:
    """An `after` that names none of these lines means the node that holds them."""
    renamed: dict[str, str] = {}
    for index, table in enumerate(node.unplayed):
        given = {k: v for k, v in table.items() if v is not None or k.startswith(USER_KEY)}
        line = {"seat": None} | given  # A typed list need not say whose move it is.
        if after := line.pop("after", None) if index else START:
            line["after"] = renamed.get(after, holder)
        if "id" in line:
            renamed[table["id"]] = line["id"] = ids.take(line["id"])
        line["unplayed"] = True
        typed(line, Line)
        yield line
