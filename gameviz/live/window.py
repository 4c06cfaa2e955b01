"""A window is one viewer's handle on a match: a view comes out, and steps and commands go in."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import replace
from typing import Any, Protocol, TypeVar

from gameviz.engine.errors import GamevizError
from gameviz.engine.events import Fact
from gameviz.engine.moves import Move, whole_number
from gameviz.engine.seats import SPECTATOR, Viewpoint
from gameviz.live.bot_turns import bot_at
from gameviz.live.commands import (
    MOVED_ON,
    Command,
    Play,
    Reroll,
    SetStrict,
    Try,
    Undo,
    before_last_roll,
    chance_move,
)
from gameviz.live.cursor import Cursor, folded_run, unfolded
from gameviz.live.knowledge import Knowledge
from gameviz.live.match import Match
from gameviz.live.node_ids import GONE, Stale, find_node, node_id, seat_of
from gameviz.live.seat_view import Angle, SeatView
from gameviz.live.seating import Seating
from gameviz.live.standpoint import Lines, Standpoint
from gameviz.live.strides import Stride, stepped
from gameviz.record.editing import counterpart
from gameviz.record.node import Node
from gameviz.record.replay import Replay

R = TypeVar("R")


class Stamped(Protocol):
    """An action from a browser: its own `id`, and the `Window.stamp` that its user saw."""

    @property
    def id(self) -> str: ...
    @property
    def at(self) -> str: ...


class Window:
    """Panes hold this, and never the replay. `on_change` is called when the view may differ.

    With a `seating`, the game is being played here: its main line is the live line.
    """

    def __init__(
        self, cursor: Cursor, match: Match | None = None, seating: Seating | None = None
    ) -> None:
        self._cursor, self._match, self.seating = cursor, match or Match.of(cursor.replay), seating
        self.on_change: Callable[[], None] = lambda: None
        self._facts: list[Fact] | None = None
        self._view: tuple[object, SeatView] | None = None
        # Set by an export, on its own copy of the game: see `Knowledge`.
        self.published = False
        self._following = False
        # Where the view is while scouting.
        self._scout: Standpoint | None = None
        self._lines = Lines()
        # The furthest that each seat has been shown here.
        self._furthest: dict[Viewpoint, Node] = {}
        cursor.listeners.add(self._cursor_changed)
        self._subscribe()

    def close(self) -> None:
        self._cursor.listeners.remove(self._cursor_changed)
        self._unsubscribe()

    # Looking

    @property
    def view(self) -> SeatView:
        place, knowledge = self._place, self._knowledge
        key = place, place.node.replay.version, knowledge, self._facts
        if self._view is None or self._view[0] != key:
            angle = Angle(place.scene, place.focus, place.pointed, self._facts)
            whole, fork = knowledge.author is None or self.guarded, self._lines.fork(place.node)
            view = self._match.views.at(place.node, knowledge, self._line(), whole, fork, angle)
            self._view = key, view
        return self._view[1]

    @property
    def guarded(self) -> bool:
        """Whether the viewer is held to a seat, since the game's secrets are still in play."""
        return self.seating is not None and self.seating.guards(self._replay)

    @property
    def under_way(self) -> bool:
        """Whether a game is being played here, and is not over."""
        return self.seating is not None and self._replay.end.actor is not None

    @property
    def at_end(self) -> bool:
        return self._place.node is self._replay.end

    @property
    def may_move(self) -> bool:
        """Whether a move can be entered here. The bots and other devices make their own."""
        node = self._place.node
        if self.seating is None or not self.under_way:
            return True
        if self.at_end:
            return not isinstance(node.actor, int) or node.actor in self.seating.seats
        own = not self.guarded or node.actor == self._knowledge.seat
        return self.sets_dice or (own and self.permits(Try))

    @property
    def sets_dice(self) -> bool:
        """Whether a move here takes the place of the live line's last roll."""
        rolled = self.under_way and self._place.node is before_last_roll(self._replay)
        return rolled and self.permits(Reroll)

    @property
    def may_roll_again(self) -> bool:
        """While secrets are guarded, only the live line's last roll can be made again."""
        view = self.view
        allowed = self.permits(Reroll) and (self.at_end or not self.guarded)
        return view.just_rolled and view.automatic_luck and allowed

    @property
    def undoable(self) -> str | None:
        return self._match.undoable(self._knowledge.knower) if self.permits(Undo) else None

    def permits(self, kind: type[Command[Any]]) -> bool:
        return self.seating is None or self.seating.permits(kind)

    @property
    def undo_token(self) -> str:
        """The `count` for `Undo`. A seat is not told how many edits the others have made."""
        return "" if self.view.filtered else str(self._match.replay.undo_count)

    @property
    def stamp(self) -> str:
        """Names the position shown, and the length of its line if the viewer knows that."""
        view = self.view
        return view.here.id if view.length is None else f"{view.here.id}~{view.length}"

    def id_of(self, node: Node) -> str:
        return node_id(node, self._knowledge.knower)

    # Moving about

    def go(self, place: str | Node) -> None:
        """Look at a node, or at the outcome of the move with this id."""
        node = self._find(place) if isinstance(place, str) else place
        if not self._reachable(node):
            raise Stale(GONE)
        while isinstance(place, str) and (forced := self._forced_after(node)):
            node = forced
        self._cursor.node = node

    def go_to(self, number: int, unfold: bool = True) -> None:
        """Look at a move of the line, or at its nearest end, and go past forced moves."""
        line = self._line()
        number = max(0, min(number, len(line) - 1))
        while unfold and number + 1 < len(line) and line[number + 1].by == "forced":
            number += 1
        self._cursor.node = line[number]

    def go_to_game(self) -> None:
        """Leave a what-if or the past: for the live end, or for where the branch starts."""
        cursor = self._cursor
        if self.under_way:
            cursor.node = cursor.replay.end
        elif forks := cursor.node.forks():
            cursor.node = forks[0].parent or cursor.replay.root

    def go_before_last(self) -> None:
        """Look at the choice that the last move answered."""
        self._cursor.node = folded_run(self._cursor.node)[0].parent or self._cursor.node

    def go_to_alternative(self) -> None:
        """Look at the next of the moves that have been tried in place of the last one."""
        last = folded_run(self._cursor.node)[0]
        if last.parent and (others := self._knowledge.alternatives(last)):
            self.go(self.id_of(others[last.parent.children.index(last) % len(others)]))

    def go_to_decision(self) -> None:
        """Look at the nearest decision, going back, at which the viewer could try another move."""
        cursor, knower = self._cursor, self._knowledge.knower
        last = folded_run(cursor.node)[0]
        start = last.parent if last.parent and isinstance(last.seat, int) else cursor.node
        for node in reversed(start.path()):
            open_ = isinstance(node.actor, int) and not (self.under_way and bot_at(node))
            if open_ and unfolded(node) is node and knower in (None, node.actor):
                cursor.node = node
                return

    def step(self, stride: Stride, hops: int) -> None:
        """Go so many moves, turns, rounds or own decisions along the line."""
        self._cursor.node = self._stepped(stride, hops)

    @contextmanager
    def scouting(self, way: int) -> Iterator[Callable[[], bool]]:
        """Gives a function that moves the view a move on or back, with the cursor staying put.

        It returns False at the end of the line, and before any move that a seat has yet to see.
        """
        place, view, line = self._place, self.view, self._line()
        kept, furthest = self._view, self._furthest.get(place.seat, place.node)
        if furthest not in line[view.known : furthest.number + 1]:
            furthest = line[view.known]
        self._furthest[place.seat] = furthest

        def step() -> bool:
            start, node = self._place.node, self._stepped(Stride.MOVE, way)
            self._scout = place._replace(node=node, scene=None, pointed=())
            return node is not start and node.number <= furthest.number

        try:
            yield step
        finally:
            self._scout, self._view = None, kept

    def step_scenes(self, hops: int) -> None:
        """Go this many scenes on. Past either end is the move's outcome."""
        number = (-1 if self._cursor.scene is None else self._cursor.scene) + hops
        self._cursor.scene = number if 0 <= number < len(self.view.scenes) else None

    def view_as(self, text: str) -> None:
        """Take a seat by its number, a name, `spectator`, or nothing for everything."""
        if not self.guarded:
            number = whole_number(text)
            who = (text or None) if number is None else number
            self._cursor.seat = self._cursor.replay.viewpoint(who)
            self._cursor.focus = None

    def look(self, **settings: object) -> None:
        """Set the cursor's `scene`, `focus` or `pointed`."""
        for name in ("scene", "focus", "pointed"):
            if name in settings:
                setattr(self._cursor, name, settings[name])

    def show_part(self, node: Node, seat: Viewpoint, scene: int | None, facts: list[Fact]) -> None:
        """Look at a part of a move, told by these facts alone, as a lesson does."""
        self._facts, cursor = facts, self._cursor
        cursor.node, cursor.seat, cursor.scene = node, seat, scene

    # Changing the game

    def is_fresh(self, action: Stamped) -> bool:
        """False for an action that has been carried out. Raises Stale for one made elsewhere."""
        if self._match.has_done(action.id):
            return False
        id_, _, length = action.at.partition("~")
        node = self._cursor.node
        if id_ and node_id(node, self._seat_of(id_)) != id_:
            raise Stale(MOVED_ON)
        # A move for the end of the game must not become a what-if, nor an edit be made twice.
        if length not in ("", str(self.view.length)) and (
            length == str(node.number) or not self.under_way
        ):
            raise Stale(MOVED_ON)
        return True

    def send(self, command: Command[R], action: Stamped | None = None, at: str = "") -> R | None:
        """Have the match carry out a command at the move with the id `at`, or else at the view's.

        Returns None if that action has been carried out already.
        """
        if action and self._match.has_done(action.id):
            return None
        if not self.permits(type(command)):
            raise GamevizError("At a table with several devices, one seat cannot do that alone.")
        node = self._find(at) if at else self._cursor.node
        seat = seat_of(at) if at else self._knowledge.knower
        id_ = action.id if action else ""
        return self._match.apply(replace(command, at=node_id(node), id=id_, seat=seat))

    def do(self, command: Command[Node], action: Stamped | None = None, at: str = "") -> bool:
        """Send a command, and look at where it leads. Says whether it was carried out."""
        if (node := self.send(command, action, at)) is not None:
            self._cursor.node = node if self._reachable(node) else node.replay.end
        return node is not None

    def sample(self) -> Move:
        """An outcome of the roll or draw at hand."""
        return chance_move(self._cursor.node)

    def play(self, move: Move, action: Stamped | None = None) -> None:
        """The game's next move at its end, and a what-if anywhere else."""
        if not self.may_move:
            raise GamevizError("This choice is not yours to make.")
        if self.at_end:
            self.do(Play(move), action)
        elif self.sets_dice:
            self.do(Reroll(move), action, self.id_of(self._cursor.replay.end))
        else:
            self.do(Try(move, self.guarded), action)

    def set_aids(self, on: bool, action: Stamped | None = None) -> None:
        """In a game being played, strict play is a setting of the game."""
        if self.seating:
            self.send(SetStrict(not on), action)
        self._cursor.aids = on or self.seating is not None

    # Keeping up

    def _subscribe(self) -> None:
        self._match.before_change.add(self._note_place)
        self._match.subscribers.add(self._match_changed)

    def _unsubscribe(self) -> None:
        self._match.before_change.remove(self._note_place)
        self._match.subscribers.remove(self._match_changed)

    def _note_place(self) -> None:
        # One change may lead to the next before this window has heard of the first.
        self._following = self._following or self.at_end

    def _match_changed(self) -> None:
        """A viewer who was at the end of the game stays at its end."""
        cursor, replay = self._cursor, self._match.replay
        if self._following:
            cursor.node = replay.end
        elif cursor.replay is not replay:
            cursor.node = counterpart(cursor.node, replay)
        if not self._reachable(cursor.node):
            cursor.node = replay.end
        self.on_change()

    def _cursor_changed(self) -> None:
        if self._match.busy:
            return
        self._following = False
        if self._cursor.replay is not self._match.replay and self._match.document is None:
            self._unsubscribe()
            self._match = Match.of(self._cursor.replay)
            self._subscribe()
        self.on_change()

    # What the viewer may know

    @property
    def _place(self) -> Standpoint:
        return self._scout or self._cursor.place

    @property
    def _replay(self) -> Replay:
        return self._cursor.place.node.replay

    @property
    def _knowledge(self) -> Knowledge:
        place, replay = self._place, self._replay
        seat = self.seating.seat(replay) if self.seating and self.guarded else place.seat
        aids = place.aids and not (self.seating and replay.strict)
        return Knowledge(seat, seat if replay.game.has_secrets else None, aids, self.published)

    def _line(self) -> Sequence[Node]:
        """While secrets are guarded, a branch ends where the seat can no longer foresee it."""
        node = self._place.node
        if not self.guarded or node.on_main_line:
            return self._lines.through(node)
        return [*node.path()[:-1], *self._knowledge.foreseen(node)]

    def _reachable(self, node: Node) -> bool:
        if not self.guarded or node.on_main_line:
            return True
        branch = node.path()[node.forks()[0].number :]
        return all(map(self._knowledge.foresees, branch))

    def _forced_after(self, node: Node) -> Node | None:
        forced = (child for child in node.children[:1] if child.by == "forced")
        return next(filter(self._reachable, forced), None)

    def _find(self, id_: str) -> Node:
        self._seat_of(id_)
        return find_node(self._cursor.replay, id_, self._cursor.line)

    def _seat_of(self, id_: str) -> Viewpoint:
        """An id made for other eyes would let its sender test a guess at the secrets."""
        seat = self._cursor.replay.viewpoint(seat_of(id_))
        if self.seating and self.guarded and seat not in (SPECTATOR, *self.seating.seats):
            raise Stale(GONE)
        return seat

    def _stepped(self, stride: Stride, hops: int) -> Node:
        return stepped(self._line(), self._place.node, stride, hops, self._knowledge.seat)
