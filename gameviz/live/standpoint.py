"""A standpoint is a cursor's settings as one plain value, quick to read and to compare."""

from __future__ import annotations

from typing import NamedTuple

from gameviz.engine.seats import Viewpoint
from gameviz.record.node import Node


class Standpoint(NamedTuple):
    """The fields are the `Cursor` Params of the same names."""

    node: Node
    seat: Viewpoint
    aids: bool
    scene: int | None
    focus: int | None
    pointed: tuple[str, ...]


class Lines:
    """Finds the whole line through a node, and remembers the last one that was a branch."""

    def __init__(self) -> None:
        # The line, its first move, and the replay's version.
        self._branch: tuple[list[Node], Node | None, int] = ([], None, 0)

    def through(self, node: Node) -> list[Node]:
        """The same list for as long as it is the same line."""
        if node.on_main_line:
            return node.replay.main_line
        line, fork, version = self._branch
        held = fork and fork.number <= node.number < len(line) and line[node.number] is node
        if version != node.replay.version or not held:
            self._branch = node.line(), node.forks()[-1], node.replay.version
        return self._branch[0]

    def fork(self, node: Node) -> Node | None:
        """The first move of the innermost branch that the node is in."""
        return None if self.through(node) is node.replay.main_line else self._branch[1]
