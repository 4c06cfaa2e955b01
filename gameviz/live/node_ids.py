"""A node's id names it by the moves that lead to it, so it outlasts promotions and restarts.

The id `40.9f3a61c2` is move 40 of the line with that checksum. A seat's ids, such as
`40.9f3a61c2.1`, are made from the moves as that seat saw them, and so tell no secret.
"""

from __future__ import annotations

import re
from collections.abc import Sequence
from itertools import chain
from zlib import crc32

from gameviz.engine.errors import GamevizError
from gameviz.engine.seats import SPECTATOR, Viewpoint
from gameviz.record.node import Node
from gameviz.record.replay import Replay

ID = re.compile(r"([0-9]{1,7})\.[0-9a-f]{8}(?:\.([0-9]|s))?")
GONE = "That move is no longer in the game. Nothing was changed."


class Stale(GamevizError):
    """An action that was meant for the game as it stood earlier."""


def node_id(node: Node, seat: Viewpoint = None) -> str:
    suffix = "" if seat is None else ".s" if seat == SPECTATOR else f".{seat}"
    return f"{node.number}.{_checksum(node, seat):08x}{suffix}"


def seat_of(id_: str) -> Viewpoint:
    """Whose view an id was made for."""
    mark = _parts(id_)[2]
    return None if mark is None else SPECTATOR if mark == "s" else int(mark)


def find_node(replay: Replay, id_: str, near: Sequence[Node] = ()) -> Node:
    """The node with this id. Of those that look alike to a seat, one on the line `near` is taken.

    Raises Stale if there is none.
    """
    number, seat = int(_parts(id_)[1]), replay.viewpoint(seat_of(id_))
    likely = (line[number] for line in (near, replay.main_line) if number < len(line))
    for node in chain(likely, replay.nodes()):
        if node.number == number and node_id(node, seat) == id_:
            return node
    raise Stale(GONE)


def _parts(id_: str) -> re.Match[str]:
    if parts := ID.fullmatch(id_):
        return parts
    raise Stale(GONE)


def _checksum(node: Node, seat: Viewpoint) -> int:
    key, missing = ("checksum", seat), []
    while key not in node.memo and node.parent is not None:
        missing.append(node)
        node = node.parent
    checksum: int = node.memo.get(key, 0)
    for node in reversed(missing):
        move = node.move if seat is None else node.move_as(seat)
        checksum = node.memo[key] = crc32(f"{move}\n".encode(), checksum)
    return checksum
