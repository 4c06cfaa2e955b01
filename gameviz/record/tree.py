"""The tree of a game's moves: finding a node, changing the tree, and undoing a change."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from typing import overload

from gameviz.engine.errors import GamevizError
from gameviz.record.annotations import joined
from gameviz.record.node import Node, NoSuchMove
from gameviz.record.pacing import give_way


class MoveTree:
    """The part of a replay that needs no rules. Length, index and iteration are the main line's.

    `version` goes up with every change, and `watchers` are called after each.
    """

    root: Node
    main_line: list[Node]

    def __init__(self) -> None:
        self.version = 0
        self.watchers: list[Callable[[], None]] = []
        self._held = 0
        self._undo: list[tuple[str, Callable[[], None]]] = []

    # Finding nodes

    def __len__(self) -> int:
        return len(self.main_line) - 1

    def __bool__(self) -> bool:
        return True

    def __iter__(self) -> Iterator[Node]:
        return iter(self.main_line[:])

    @overload
    def __getitem__(self, number: int) -> Node: ...
    @overload
    def __getitem__(self, number: slice) -> list[Node]: ...
    def __getitem__(self, number: int | slice) -> Node | list[Node]:
        try:
            return self.main_line[number]
        except (IndexError, TypeError):
            raise NoSuchMove(f"There is no move {number!r}: the game has {len(self)}.") from None

    @property
    def end(self) -> Node:
        return self.main_line[-1]

    @property
    def first_decision(self) -> Node:
        """The first node past the setup's chance."""
        return next((n for n in self.main_line if n.actor != "chance"), self.end)

    def at(self, address: str) -> Node:
        """The node with this `Node.address`. Raises NoSuchMove."""
        if re.fullmatch(r"[0-9]{1,7}(-[0-9]{1,7}\.[0-9]{1,7})*", address):
            number, *forks = address.split("-")
            turns = {int(at): int(child) for at, child in (fork.split(".") for fork in forks)}
            if not turns:
                return self[int(number)]
            node = self.root
            while (child := turns.get(node.number + 1, 0)) < len(node.children):
                node = node.children[child]
                if node.number == int(number):
                    return node
        raise NoSuchMove(f"This game has no move {address[:40]!r}.")

    def nodes(self) -> Iterator[Node]:
        """Every node: a whole line, then the lines that branch from it."""
        starts = [self.root]
        while starts:
            line = [first := starts.pop(), *first.onward()]
            for node in line:
                give_way()
                yield node
            starts += reversed([child for node in line for child in node.children[1:]])

    def holds(self, node: Node) -> bool:
        """Whether the node is in this tree, and not in a part that was deleted."""
        if node.replay is not self:
            return False
        while not node.on_main_line:
            if node.parent is None or node not in node.parent.children:
                return False
            node = node.parent
        return True

    # Changing the tree

    def grown(self, child: Node) -> None:
        if child.parent is self.main_line[-1]:
            self.main_line.append(child)
        self.changed()
        give_way()

    def changed(self) -> None:
        self.version += 1
        if self.watchers and not self._held:
            for watcher in self.watchers[:]:
                watcher()

    @contextmanager
    def changing(self) -> Iterator[None]:
        """Tell the watchers once, at the end, of all changes made inside."""
        before = self.version
        self._held += 1
        try:
            yield
        finally:
            self._held -= 1
            if self.version != before:
                self.changed()

    def promote(self, node: Node) -> None:
        """Make the line through `node` the main line. The old one becomes a branch."""
        if not self.holds(node):
            raise NoSuchMove("Only a move that is in the game can be promoted.")
        places = [(fork, _siblings(fork).index(fork)) for fork in node.forks()]
        if places:
            self.remember("the promotion", lambda: self._place(places))
            self._place([(fork, 0) for fork, _ in places])

    def delete(self, node: Node) -> None:
        """Remove a move and all that follows it."""
        if node.parent is None or not self.holds(node):
            raise NoSuchMove("Only a move that is in the game can be deleted.")
        self._remove(node.parent, [node], "the deletion")

    def cut_after(self, node: Node, what: str) -> None:
        """Remove all that follows `node`, with its branches and the moves on hold there.

        This is one edit to undo, called `what`. If nothing follows, it is no edit at all.
        """
        if not self.holds(node):
            raise NoSuchMove("That move is no longer in the game.")
        if node.children or node.unplayed:
            self._remove(node, node.children, what, with_waiting=True)

    def _remove(
        self, parent: Node, gone: Sequence[Node], what: str, with_waiting: bool = False
    ) -> None:
        children, waiting = parent.children[:], parent.unplayed

        def undo() -> None:
            later = [child for child in parent.children if child not in children]
            parent.children, parent.unplayed = children, waiting
            graft(parent, later)
            self.refresh()

        parent.children = [child for child in children if child not in gone]
        parent.unplayed = () if with_waiting else waiting
        self.remember(what, undo)
        self.refresh()

    def _place(self, places: Sequence[tuple[Node, int]]) -> None:
        for node, place in places:
            _siblings(node).remove(node)
            _siblings(node).insert(place, node)
        self.refresh()

    def refresh(self) -> None:
        """Find the main line again after nodes were rearranged, and tell the watchers."""
        self.main_line = self.root.line()
        self.changed()

    # Undoing

    def remember(self, what: str, undo: Callable[[], None]) -> None:
        self._undo.append((what, undo))

    @property
    def undoable(self) -> str | None:
        """What `undo` would take back."""
        return self._undo[-1][0] if self._undo else None

    @property
    def undo_count(self) -> int:
        """How many edits can be undone."""
        return len(self._undo)

    def undo(self) -> None:
        """Take back the last edit. Moves that were played since then stay in the tree."""
        if not self._undo:
            raise GamevizError("There is nothing to undo.")
        self._undo.pop()[1]()


def graft(parent: Node, shoots: Sequence[Node]) -> None:
    """Hang lines under `parent`. Where it has the same move already, the two become one."""
    pending = [(parent, shoot) for shoot in reversed(shoots)]
    while pending:
        node, shoot = pending.pop()
        twin = next((child for child in node.children if child.move == shoot.move), None)
        if twin is None:
            shoot.parent = node
            node.children.append(shoot)
        else:
            twin.annotations = joined(twin.annotations, shoot.annotations)
            twin.unplayed = twin.unplayed or shoot.unplayed
            pending += [(twin, child) for child in reversed(shoot.children)]


def _siblings(node: Node) -> list[Node]:
    assert node.parent is not None
    return node.parent.children
