"""What is being looked at. Every part of a viewer reads this, and none talks to another."""

from __future__ import annotations

from typing import Any

import param

from gameviz.engine.errors import GamevizError
from gameviz.engine.events import Fact
from gameviz.engine.game import Game
from gameviz.engine.moves import whole_number
from gameviz.engine.picture import Lens
from gameviz.engine.seats import Viewpoint
from gameviz.engine.state import State
from gameviz.record.node import Node, Scene
from gameviz.record.replay import Replay


class _NodeParameter(param.Parameter):
    """Also takes a move number."""

    def __set__(self, sight: Sight, node: Any) -> None:
        if sight is not None and isinstance(node, int):
            node = sight.replay[node]
        if sight is not None and not isinstance(node, Node):
            raise GamevizError(f"A viewer's node is a node or a move number, not {node!r}.")
        super().__set__(sight, node)


class _SeatParameter(param.Parameter):
    """Also takes a player's name."""

    def __set__(self, sight: Sight, seat: Any) -> None:
        super().__set__(sight, seat if sight is None else sight.replay.viewpoint(seat))


class Sight(param.Parameterized):
    """A replay, a node of it, and whose eyes it is seen through."""

    replay: Replay = param.ClassSelector(class_=Replay)
    node: Node = _NodeParameter()
    seat: Viewpoint = _SeatParameter(doc="A seat, gv.SPECTATOR, or None for everything.")
    aids: bool = param.Boolean(True, doc="Memory aids; off in strict play.")

    def __init__(self, replay: Replay, node: Node | None = None, seat: Viewpoint = None) -> None:
        super().__init__(replay=replay)
        # The seat whose board is brought forward.
        self.focus: int | None = None
        # Which scene of the last move is shown, if not its outcome.
        self.scene_number: int | None = None
        # Spots that are being explained.
        self.pointed: tuple[str, ...] = ()
        self._nodes: list[Node] = []
        self._handles: dict[Node, int] = {}
        self._scenes: tuple[object, list[Scene]] = (None, [])
        self._line: tuple[object, list[Node], int] = (None, [], 0)
        self.param.watch(self._moved, ["replay", "node", "seat"], precedence=0)
        self.node, self.seat = node or replay.first_decision, seat

    def _moved(self, *events: Any) -> None:
        self.scene_number, self.pointed = None, ()
        if self.node.replay is not self.replay:
            if any(event.name == "node" for event in events):
                self.replay = self.node.replay
            else:
                self.node = self.replay.first_decision
        if isinstance(self.seat, int) and self.seat >= len(self.names):
            self.seat = None
        if self.focus is not None and self.focus >= len(self.names):
            self.focus = None

    def view_as(self, text: str) -> None:
        """Set the seat from its number, a name, `spectator`, or nothing for everything."""
        number = whole_number(text)
        self.focus = None
        self.seat = self.replay.viewpoint((text or None) if number is None else number)

    def mend(self) -> None:
        """After an edit has taken the node out of the tree, go to the nearest that is in it."""
        if not self.replay.holds(self.node):
            self.node = self.replay[min(self.node.number, len(self.replay))]

    @property
    def game(self) -> Game[Any]:
        return self.replay.game

    @property
    def names(self) -> list[str]:
        return self.replay.players

    @property
    def filtered(self) -> bool:
        """Whether secrets are being kept, so that later moves and notes must be kept too."""
        return self.game.has_secrets and self.seat is not None

    @property
    def lens(self) -> Lens:
        return Lens(self.names, self.replay.lens_seat(self.seat), self.focus, self.aids)

    def view(self) -> State:
        """The state to draw."""
        scene = self.scene()
        return scene.state if scene else self.node.view(self.seat)

    def told_nodes(self) -> list[Node]:
        """The last move that somebody made, and the forced moves folded into it."""
        nodes = [self.node]
        while nodes[0].by == "forced" and nodes[0].parent is not None:
            nodes.insert(0, nodes[0].parent)
        return nodes

    def facts(self) -> list[Fact]:
        """What has just happened."""
        if scene := self.scene():
            return scene.facts
        return [fact for node in self.told_nodes() for fact in node.facts(self.seat)]

    def scenes(self) -> list[Scene]:
        if self._scenes[0] != (key := (self.node, self.seat)):
            self._scenes = key, [s for node in self.told_nodes() for s in node.scenes(self.seat)]
        return self._scenes[1]

    def scene(self) -> Scene | None:
        return None if self.scene_number is None else self.scenes()[self.scene_number]

    def step_scenes(self, hops: int) -> None:
        """Go this many scenes on. Past either end is the move's outcome."""
        number = (-1 if self.scene_number is None else self.scene_number) + hops
        self.scene_number = number if 0 <= number < len(self.scenes()) else None

    def line(self) -> list[Node]:
        """The line through the node: the same list for as long as it is the same line."""
        node = self.node
        if node.on_main_line:
            return self.replay.main_line
        version, line, fork = self._line
        held = fork <= node.number < len(line) and line[node.number] is node
        if version != self.replay.version or not held:
            self._line = self.replay.version, node.line(), node.forks()[-1].number
        return self._line[1]

    def fork(self) -> Node | None:
        """The first move of the innermost branch that the node is in."""
        return None if self.node.on_main_line else self.line()[self._line[2]]

    def known_length(self) -> int:
        """How many moves of the line may be listed. A seat has no hindsight."""
        return self.node.number if self.filtered else len(self.line()) - 1

    def handle(self, node: Node) -> int:
        """A number by which the browser names a node, whatever happens to the tree."""
        if node not in self._handles:
            self._handles[node] = len(self._nodes)
            self._nodes.append(node)
        return self._handles[node]

    def node_of(self, handle: int) -> Node:
        if not 0 <= handle < len(self._nodes) or not self.replay.holds(self._nodes[handle]):
            raise GamevizError("That move is no longer in the game.")
        return self._nodes[handle]


def unfolded(node: Node) -> Node:
    """The node after the forced moves that follow this one."""
    while node.children and node.children[0].by == "forced":
        node = node.children[0]
    return node
