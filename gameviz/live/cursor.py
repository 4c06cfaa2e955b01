"""A cursor is where one viewer looks: a move of a replay, through the eyes of a seat."""

from __future__ import annotations

from collections.abc import Callable
from operator import index
from typing import Any

import param
from param.parameterized import batch_call_watchers

from gameviz.engine.errors import GamevizError
from gameviz.engine.seats import Viewpoint
from gameviz.live.listeners import Listeners, watch_weakly
from gameviz.live.references import Link, is_reference
from gameviz.live.standpoint import Lines, Standpoint
from gameviz.record.editing import counterpart
from gameviz.record.node import Node
from gameviz.record.replay import NoSuchMove, Replay


class _Setting(param.Parameter):
    """A Param that changes together with the cursor's other ones."""

    def __set__(self, cursor: Cursor | None, value: Any) -> None:
        if cursor is None or cursor._settling:
            super().__set__(cursor, value)
        else:
            cursor._set(str(self.name), value)


class _Number(_Setting, param.Integer):
    pass


class _Switch(_Setting, param.Boolean):
    pass


class Cursor(param.Parameterized):
    """A place in a replay, and whose eyes it is seen through. Panes on one cursor stay in step.

    Each Param also takes a reference. A widget then follows the cursor, and the cursor the widget.

    >>> import gameviz as gv
    >>> cursor = gv.Cursor(gv.example("quebec"), move=70)
    >>> cursor.move += 1
    >>> cursor.node.number
    71
    """

    replay: Replay = _Setting(doc="The game.")
    node: Node = _Setting(doc="The place in its tree. A number is a move of the main line.")
    move: int = _Number(0, bounds=(0, None), doc="The node's number, along the line through it.")
    seat: Viewpoint = _Setting(doc="A seat, a player's name, gv.SPECTATOR, or None for everything.")
    scene: int | None = _Number(None, doc="A scene of the move's scoring, or None for its outcome.")
    aids: bool = _Switch(True, doc="Memory aids; off in strict play.")
    focus: int | None = _Setting(precedence=-1, doc="The seat whose board is brought forward.")
    pointed: tuple[str, ...] = _Setting((), precedence=-1, doc="Spots that are being explained.")

    # All settings at once. Drawing a frame reads them a thousand times, and a Param is slow.
    place: Standpoint

    _settling = True

    def __init__(
        self,
        replay: Replay | Node,
        node: Node | int | None = None,
        seat: Viewpoint | str = None,
        **settings: Any,
    ) -> None:
        super().__init__(**({"name": settings.pop("name")} if "name" in settings else {}))
        self.listeners = Listeners()
        self._links: dict[str, Link] = {}
        self._unwatch: Callable[[], object] = lambda: None
        self._lines = Lines()
        self._settling = False
        if isinstance(replay, Node):
            node, replay = replay, replay.replay
        self.replay = replay
        if unknown := settings.keys() - self.param:
            raise GamevizError(f"A cursor has no setting called {min(unknown)!r}.")
        given = {"node": node, "move": None, "seat": seat} | settings
        for name, value in given.items():
            if value is not None:
                setattr(self, name, value)

    @property
    def line(self) -> list[Node]:
        """The whole line through the node: the same list for as long as it is the same line."""
        return self._lines.through(self.node)

    @property
    def fork(self) -> Node | None:
        """The first move of the innermost branch that the node is in."""
        return self._lines.fork(self.node)

    def mend(self) -> None:
        """After the tree has changed, stay on the same move, or as near to it as is left."""
        node = self.node if self.replay.holds(self.node) else counterpart(self.node)
        self._put(self._at(node))

    def _set(self, name: str, value: Any) -> None:
        if not isinstance(value, Node | Replay) and is_reference(value):
            if name in self._links:
                self._links[name].cut()
            self._links[name] = Link(self, name, value)
            return
        match name:
            case "replay":
                self._put(self._at(self._opening(value)))
            case "node":
                self._put(self._at(self._node_from(value)))
            case "move":
                self._put(self._at(self._numbered(value)))
            case "seat":
                seat = self.replay.viewpoint(value)
                fresh = {"scene": None, "pointed": ()} if seat != self.seat else {}
                self._put({"seat": seat} | fresh)
            case "scene":
                self._put({"scene": self._scene_from(value)})
            case _:
                self._put({name: value})

    def _opening(self, replay: object) -> Node:
        if not isinstance(replay, Replay):
            raise GamevizError(f"A viewer shows a replay, such as gv.load gives, not {replay!r}.")
        return self.node if replay is self.replay else replay.first_decision

    def _node_from(self, value: Any) -> Node:
        if isinstance(value, Node):
            return value if value.replay.holds(value) else counterpart(value)
        if not hasattr(value, "__index__"):
            raise GamevizError(f"A viewer's node is a node or a move number, not {value!r}.")
        return self.replay[index(value)]

    def _numbered(self, number: Any) -> Node:
        line = self.line
        if not hasattr(number, "__index__") or not 0 <= index(number) < len(line):
            raise NoSuchMove(f"There is no move {number!r}: this line has 0 to {len(line) - 1}.")
        return line[index(number)]

    def _scene_from(self, number: Any) -> int | None:
        if number is None:
            return None
        scenes = sum(len(node.scenes(self.seat)) for node in folded_run(self.node))
        if not hasattr(number, "__index__") or not 0 <= index(number) < scenes:
            has = f"scenes 0 to {scenes - 1}" if scenes else "no scenes"
            raise GamevizError(f"There is no scene {number!r}: move {self.move} has {has}.")
        return index(number)

    def _at(self, node: Node) -> dict[str, Any]:
        """The values that go with a node."""
        values: dict[str, Any] = {"replay": node.replay, "node": node, "move": node.number}
        if node is not self.node:
            values |= {"scene": None, "pointed": ()}
        for name in ("seat", "focus"):
            if isinstance(seat := getattr(self, name), int) and seat >= len(node.score):
                values[name] = None
        return values

    def _put(self, values: dict[str, Any]) -> None:
        """Change several Params as one, so that no watcher sees half of it."""
        if (replay := values.get("replay", self.replay)) is not self.replay:
            self._unwatch()
            self._unwatch = watch_weakly(replay, self, self.mend)
        with batch_call_watchers(self):
            self._settling = True
            try:
                bounds = 0, len(self._lines.through(values.get("node", self.node))) - 1
                if self.param.move.bounds != bounds:
                    self.param.move.bounds = bounds
                for name, value in values.items():
                    if value != getattr(self, name):
                        setattr(self, name, value)
            finally:
                self._settling = False
                self.place = Standpoint(*(getattr(self, name) for name in Standpoint._fields))
        self.listeners.tell()


def folded_run(node: Node) -> list[Node]:
    """The last move that somebody made, and the forced moves from there up to `node`."""
    nodes = [node]
    while nodes[0].by == "forced" and nodes[0].parent is not None:
        nodes.insert(0, nodes[0].parent)
    return nodes


def unfolded(node: Node) -> Node:
    """The node after the forced moves that follow this one."""
    while node.children and node.children[0].by == "forced":
        node = node.children[0]
    return node
