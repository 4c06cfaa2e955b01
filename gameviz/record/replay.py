"""A game as a tree of moves."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from copy import deepcopy
from functools import cached_property
from os import PathLike
from random import Random
from typing import TYPE_CHECKING, Any, overload

from gameviz.engine.errors import GamevizError
from gameviz.engine.game import Game
from gameviz.engine.moves import Move
from gameviz.engine.positions import start
from gameviz.engine.rulebook import Rule
from gameviz.engine.seats import SPECTATOR, Viewpoint
from gameviz.engine.state import State
from gameviz.engine.steps import Chance
from gameviz.record import tables
from gameviz.record.node import Node

if TYPE_CHECKING:
    import pandas as pd

LONGEST_NAME = 60


class RecentStates:
    """The states of the nodes last used."""

    SIZE = 48

    def __init__(self) -> None:
        self._states: dict[Node, State] = {}

    def get(self, node: Node) -> State | None:
        return self._states.get(node)

    def drop(self, node: Node) -> None:
        del self._states[node]

    def put(self, node: Node, state: State) -> None:
        if len(self._states) >= self.SIZE:
            del self._states[next(iter(self._states))]
        self._states[node] = state


class NoSuchMove(GamevizError, IndexError):
    """A move number or address that the replay does not have."""


class Replay:
    """A tree of moves. Its length, index and iteration are those of the main line.

    `view` is the seat that the record was filtered for, and `bots` names the bot of each seat
    that has one. `luck` is "auto", or "manual" where chance is entered by hand. `extra` holds
    the header's `x-` keys, and `warnings` what a user should be told about the file.
    """

    def __init__(
        self,
        game: Game[Any],
        players: Sequence[str],
        options: Mapping[str, object] | None = None,
        *,
        position: Mapping[str, Any] | None = None,
        components: Mapping[str, Any] | None = None,
        rules_version: int | None = None,
        title: str = "",
        view: Viewpoint = None,
        bots: Sequence[str | None] | None = None,
        luck: str = "auto",
        seed: int | str | None = None,
    ) -> None:
        if luck not in ("auto", "manual"):
            raise GamevizError(f"luck must be 'auto' or 'manual', not {luck!r}.")
        self.game = game
        self.setup = game.setup(len(players), options, deepcopy(components), rules_version)
        self.players = _checked_names(players)
        self.title = title
        self.view = self.viewpoint(view)
        self.bots = list(bots or [None] * len(players))
        self.luck = luck
        self.rng = Random(seed)
        self.extra: dict[str, Any] = {}
        self.warnings: list[str] = []
        # Goes up with every change; `watchers` are called after each.
        self.version = 0
        self.watchers: list[Callable[[], None]] = []
        self.recent_states: RecentStates = RecentStates()
        self._held = 0
        self._undo: list[tuple[str, Callable[[], None]]] = []
        state, self.opening_facts = start(game, self.setup, position)
        self.start_position = None if position is None else deepcopy(dict(position))
        self.root = Node(self, None, None, state)
        self.main_line = [self.root]

    def blank_copy(self, **changes: Any) -> Replay:
        """A replay of the same game with no moves. `changes` are arguments of `Replay`."""
        arguments: dict[str, Any] = {
            "players": self.players,
            "options": self.options,
            "position": self.start_position,
            "components": self.setup.values.changes,
            "rules_version": self.setup.rules_version,
            "title": self.title,
            "view": self.view,
            "bots": self.bots,
            "luck": self.luck,
        }
        return Replay(self.game, **(arguments | changes))

    @property
    def options(self) -> dict[str, Any]:
        return dict(self.setup.options)

    @cached_property
    def rules(self) -> dict[str, Rule]:
        """The rules in this game's version, with its numbers."""
        return self.game.rules_for(self.setup)

    def viewpoint(self, seat: object) -> Viewpoint:
        """Check a `seat=` argument, which may also be a player's name."""
        if seat is None:
            return None
        if seat == SPECTATOR:
            return SPECTATOR
        if isinstance(seat, str) and seat in self.players:
            return self.players.index(seat)
        folded = [name.casefold() for name in self.players]
        if isinstance(seat, str) and folded.count(seat.casefold()) == 1:
            return folded.index(seat.casefold())
        # A seat taken from a DataFrame is a NumPy integer.
        number = seat.__index__() if hasattr(seat, "__index__") else -1
        if not 0 <= number < len(self.players):
            seats = f"seats 0 to {len(self.players) - 1} ({', '.join(self.players)})"
            raise GamevizError(f"There is no seat {seat!r}: this game has {seats}.")
        return int(number)

    def lens_seat(self, seat: Viewpoint) -> Viewpoint:
        """Whose picture to draw. All there is of a filtered record is its own seat's view."""
        return self.view if seat is None else self.viewpoint(seat)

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
            yield from line
            starts += reversed([child for node in line for child in node.children[1:]])

    # Luck

    def draw(self, node: Node, step: Chance[Any, Any]) -> tuple[Move, str | None]:
        """An outcome for a new chance move, and its `by`: the recorded luck if there is any."""
        state = node.state
        recorded = self.recorded_luck(node, step.key(state))
        if recorded is None:
            return step.sample(state, self.rng), None if node is self.end else "fresh"
        move = step.read(state, recorded.words)
        if move is not None and step.refusal(state, move) is None:
            return move, "carried"
        return step.adapt(state, recorded.words, self.rng), "redrawn"

    def recorded_luck(self, node: Node, key: str) -> Move | None:
        """What the chance of this key gave on the lines that `node` has branched from."""
        for fork in reversed(node.forks()):
            assert fork.parent is not None
            for other in fork.parent.onward():
                if other.key == key:
                    return other.move
        return None

    # Changing the tree

    def grown(self, child: Node) -> None:
        if child.parent is self.main_line[-1]:
            self.main_line.append(child)
        self.changed()

    def changed(self) -> None:
        self.version += 1
        if not self._held:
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

    def annotate(self, node: Node, note: str | None = None, name: str | None = None) -> None:
        """Set a note or a branch's name, so that it can be undone."""
        before = node.note, node.name
        after = before[0] if note is None else note, before[1] if name is None else name

        def put(texts: tuple[str, str]) -> None:
            with self.changing():
                node.note, node.name = texts

        if after != before:
            self.remember("the note" if name is None else "the name", lambda: put(before))
            put(after)

    def promote(self, node: Node) -> None:
        """Make the line through `node` the main line. The old one becomes a branch."""
        places = [(fork, _siblings(fork).index(fork)) for fork in node.forks()]
        if places:
            self.remember("the promotion", lambda: self._place(places))
            self._place([(fork, 0) for fork, _ in places])

    def delete(self, node: Node) -> None:
        """Remove a move and all that follows it."""
        if node.parent is None or node not in node.parent.children:
            raise GamevizError("Only a move that is in the game can be deleted.")
        place = node.parent.children.index(node)
        self.remember("the deletion", lambda: self._place([(node, place)]))
        node.parent.children.remove(node)
        self._place([])

    def holds(self, node: Node) -> bool:
        """Whether the node is in this tree, and not in a part that was deleted."""
        if node.replay is not self:
            return False
        while not node.on_main_line:
            if node.parent is None or node not in node.parent.children:
                return False
            node = node.parent
        return True

    def remember(self, what: str, undo: Callable[[], None]) -> None:
        self._undo.append((what, undo))

    @property
    def undoable(self) -> str | None:
        """What `undo` would take back."""
        return self._undo[-1][0] if self._undo else None

    def undo(self) -> None:
        """Take back the last deletion, promotion or annotation."""
        if not self._undo:
            raise GamevizError("There is nothing to undo.")
        self._undo.pop()[1]()

    def _place(self, places: Sequence[tuple[Node, int]]) -> None:
        for node, place in places:
            siblings = _siblings(node)
            if node in siblings:
                siblings.remove(node)
            siblings.insert(place, node)
        self.main_line = self.root.line()
        self.changed()

    # Tables and files

    def moves(self, seat: Viewpoint = None) -> pd.DataFrame:
        """A row per move of the main line."""
        return tables.moves(self, seat)

    def ledger(self, seat: Viewpoint = None) -> pd.DataFrame:
        """A row per award of the main line."""
        return tables.ledger(self, seat)

    def save(self, path: str | PathLike[str]) -> None:
        """Write the whole tree. The file is replaced whole or not at all."""
        from gameviz.record.formats.files import save

        save(self, path)

    def __reduce__(self) -> tuple[Any, ...]:
        """Copies and pickles go by the file's text, since a tree is too deep to recurse into."""
        from gameviz.record.formats.files import dumps, loads

        return loads, (dumps(self),)

    def __repr__(self) -> str:
        return f"<replay of {self.game.title}: {', '.join(self.players)}; {len(self)} moves>"


def _siblings(node: Node) -> list[Node]:
    assert node.parent is not None
    return node.parent.children


def _checked_names(players: Sequence[str]) -> list[str]:
    for name in players:
        if not isinstance(name, str) or not name.strip():
            raise GamevizError(f"Every player needs a name, and {name!r} is none.")
        if len(name) > LONGEST_NAME:
            raise GamevizError(f"A player's name can have at most {LONGEST_NAME} characters.")
        if list(players).count(name) > 1:
            raise GamevizError(f"Two players are called {name!r}. Give each a name of their own.")
    return list(players)
