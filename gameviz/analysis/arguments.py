"""The analysis functions take a node or a whole replay, and this turns either into a node."""

from gameviz.engine.errors import GamevizError
from gameviz.record.node import Node
from gameviz.record.replay import Replay


def node_of(given: object) -> Node:
    """A replay stands for the end of its main line."""
    if isinstance(given, Replay):
        return given.end
    if not isinstance(given, Node):
        raise GamevizError(f"Give a replay or one of its nodes, not {given!r:.60}.")
    return given
