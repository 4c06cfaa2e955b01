"""A game as a tree of moves."""

from __future__ import annotations

import datetime
from collections.abc import Iterable, Mapping, Sequence
from copy import deepcopy
from functools import cached_property
from os import PathLike
from random import Random
from typing import TYPE_CHECKING, Any

from gameviz.engine.display import Shown
from gameviz.engine.errors import GamevizError
from gameviz.engine.game import Game
from gameviz.engine.moves import Move
from gameviz.engine.positions import start
from gameviz.engine.registry import find_game, game_ids
from gameviz.engine.rulebook import Rule
from gameviz.engine.seats import SPECTATOR, Viewpoint
from gameviz.engine.state import State
from gameviz.engine.steps import Chance
from gameviz.record import tables
from gameviz.record.annotations import Mark, changed
from gameviz.record.copying import FlatNode, flatten, unflatten
from gameviz.record.details import Setting, checked_date, checked_review, checked_title
from gameviz.record.formats.saving import save
from gameviz.record.names import folded, tidy
from gameviz.record.node import Node
from gameviz.record.node import NoSuchMove as NoSuchMove
from gameviz.record.tree import MoveTree

if TYPE_CHECKING:
    import pandas as pd

LONGEST_NAME = 60
# What a copy takes over besides its arguments and its tree.
_COPIED = ("rng", "review", "extra", "warnings", "real_luck")


class RecentStates(dict[Node, State]):
    """The states of the nodes last used."""

    SIZE = 48

    def drop(self, node: Node) -> None:
        del self[node]

    def put(self, node: Node, state: State) -> None:
        if len(self) >= self.SIZE:
            del self[next(iter(self))]
        self[node] = state


class Replay(MoveTree, Shown):
    """A tree of moves. Its length, index and iteration are those of the main line.

    `view` is the seat that the record was filtered for, and `bots` names the bot of each seat
    that has one. `luck` is "auto", or "manual" where chance is entered by hand. `extra` holds
    the header's `x-` keys, and `warnings` what a user should be told about the file.

    `date` is the day of play, if known. In `strict` play the memory aids are off. `review` is
    a JSON object that is saved with the game and means nothing here: replace it, never change it.
    """

    title = Setting(checked_title)
    date = Setting(checked_date)
    strict = Setting(bool)
    review = Setting(checked_review)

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
        date: datetime.date | str | None = None,
        strict: bool = False,
    ) -> None:
        super().__init__()
        if luck not in ("auto", "manual"):
            raise GamevizError(f"luck must be 'auto' or 'manual', not {luck!r}.")
        self.game = game
        self.setup = game.setup(len(players), options, deepcopy(components), rules_version)
        self.players = _checked_names(players)
        self.title, self.date, self.strict, self.review = title, date, strict, None
        self.view = self.viewpoint(view)
        self.bots = list(bots or [None] * len(players))
        self.luck = luck
        # The chance so far came from a real table, so any that is drawn here is marked as fresh.
        self.real_luck = False
        self.rng = Random(seed)
        self.extra: dict[str, Any] = {}
        self.warnings: list[str] = []
        self.recent_states: RecentStates = RecentStates()
        state, self.opening_facts = start(game, self.setup, position)
        self.start_position = None if position is None else deepcopy(dict(position))
        self.root = Node(self, None, None, state)
        self.main_line, self.version = [self.root], 0

    def blank_copy(self, **changes: Any) -> Replay:
        """A replay of the same game with no moves. `changes` are arguments of `Replay`."""
        return Replay(self.game, **(self._arguments() | changes))

    def _arguments(self) -> dict[str, Any]:
        return {
            "players": self.players,
            "options": self.options,
            "position": self.start_position,
            "components": self.setup.values.changes,
            "rules_version": self.setup.rules_version,
            "title": self.title,
            "view": self.view,
            "bots": self.bots,
            "luck": self.luck,
            "date": self.date,
            "strict": self.strict,
        }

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
        names = [folded(name) for name in self.players]
        if isinstance(seat, str) and names.count(folded(seat)) == 1:
            return names.index(folded(seat))
        # A seat taken from a DataFrame is a NumPy integer.
        number = seat.__index__() if hasattr(seat, "__index__") else -1
        if not 0 <= number < len(self.players):
            seats = f"seats 0 to {len(self.players) - 1} ({', '.join(self.players)})"
            raise GamevizError(f"There is no seat {seat!r}: this game has {seats}.")
        return int(number)

    def lens_seat(self, seat: Viewpoint) -> Viewpoint:
        """Whose picture to draw. All there is of a filtered record is its own seat's view."""
        return self.view if seat is None else self.viewpoint(seat)

    # Luck

    def draw(self, node: Node, step: Chance[Any, Any]) -> tuple[Move, str | None]:
        """An outcome for a new chance move, and its `by`: the recorded luck if there is any."""
        state = node.state
        recorded = self.recorded_luck(node, step.key(state))
        if recorded is None:
            return step.sample(
                state, self.rng
            ), None if node is self.end and not self.real_luck else "fresh"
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

    # Annotations and settings

    def annotate(
        self,
        node: Node,
        note: str | None = None,
        name: str | None = None,
        seat: Viewpoint = None,
        marks: Iterable[Mark] | None = None,
    ) -> None:
        """Set a note, a branch's name or the drawn marks, so that it can be undone.

        With a `seat`, they are that seat's own: see `Node.seat_notes`. None leaves a part as it is.
        """
        if not self.holds(node):
            raise NoSuchMove("That move is no longer in the game.")
        before = node.annotations
        after = changed(before, self.viewpoint(seat), note, name, marks)
        if after != before:
            what = "the name" if name is not None else "the marks" if note is None else "the note"
            self.remember(what, lambda: node.set_annotations(before))
            node.set_annotations(after)

    def amend(self, **settings: Any) -> None:
        """Set `title`, `date`, `strict` or `review`, as one edit that can be undone."""
        known = {key: v for key, v in vars(Replay).items() if isinstance(v, Setting)}
        if unknown := settings.keys() - known.keys():
            raise GamevizError(f"A game has no setting called {min(unknown)!r}.")
        after = {key: known[key].checked(value) for key, value in settings.items()}
        before = {key: getattr(self, key) for key in settings}

        def put(values: Mapping[str, Any]) -> None:
            with self.changing():
                for key, value in values.items():
                    setattr(self, key, value)

        if after != before:
            self.remember("the changed details", lambda: put(before))
            put(after)

    # Tables and files

    def moves(self, seat: Viewpoint = None) -> pd.DataFrame:
        """A row per move of the main line."""
        return tables.moves(self, seat)

    def ledger(self, seat: Viewpoint = None) -> pd.DataFrame:
        """A row per award of the main line."""
        return tables.ledger(self, seat)

    def events(self, seat: Viewpoint = None) -> pd.DataFrame:
        """A row per event of the main line, with its `kind`, its `rule` and a column per field.

        >>> replay.events().query("kind == 'GoesFirst'").player.tolist()
        ['Ann']
        """
        return tables.events(self, seat)

    def holdings(self, seat: Viewpoint = None) -> pd.DataFrame:
        """A row per move of the main line, seat and `good`, with the `amount` held after it."""
        return tables.holdings(self, seat)

    @property
    def starter(self) -> int | None:
        """The seat that has the first decision, once that is known."""
        return next((node.actor for node in self if isinstance(node.actor, int)), None)

    def save(self, path: str | PathLike[str]) -> None:
        """Write the whole tree. The file is replaced whole or not at all."""
        save(self, path)

    def __reduce__(self) -> tuple[Any, ...]:
        """A copy or a pickle has the tree and the luck to come, but no watchers and no undo."""
        game = self.game.id if self.game.id in game_ids() else self.game
        kept = {name: getattr(self, name) for name in _COPIED}
        return _rebuilt, (game, self._arguments(), kept, flatten(list(self.nodes())))

    def __repr__(self) -> str:
        return f"<replay of {self.game.title}: {', '.join(self.players)}; {len(self)} moves>"


def _rebuilt(
    game: str | Game[Any], arguments: dict[str, Any], kept: dict[str, Any], nodes: list[FlatNode]
) -> Replay:
    replay = Replay(find_game(game), **arguments)
    for name, value in deepcopy(kept).items():
        setattr(replay, name, value)
    unflatten(replay.root, nodes)
    return replay


def _checked_names(players: Sequence[str]) -> list[str]:
    for name in players:
        if not isinstance(name, str) or not name.strip():
            raise GamevizError(f"Every player needs a name, and {name!r} is none.")
        if len(name) > LONGEST_NAME:
            raise GamevizError(f"A player's name can have at most {LONGEST_NAME} characters.")
        if list(players).count(name) > 1:
            raise GamevizError(f"Two players are called {name!r}. Give each a name of their own.")
    names = [tidy(name) for name in players]
    # A stored game may have names that differ only in what cannot be seen.
    return names if all(names) and len(set(names)) == len(names) else list(players)
