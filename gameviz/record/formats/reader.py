"""Building a tree from the lines of a replay file. No move is ever skipped."""

from __future__ import annotations

from collections.abc import Collection, Iterable
from typing import Any, NamedTuple, TypeVar

from gameviz.engine.errors import GamevizError, ReplayError
from gameviz.engine.moves import Correction, Move, split_move
from gameviz.engine.seats import Actor
from gameviz.engine.words import count, signed
from gameviz.record.annotations import NO_ANNOTATIONS
from gameviz.record.formats.header import annotations_in, open_header
from gameviz.record.formats.json_values import json_values
from gameviz.record.formats.lines import START, Line, typed
from gameviz.record.limits import MOST_MOVES, TOO_LONG
from gameviz.record.node import Node
from gameviz.record.pacing import give_way
from gameviz.record.replay import Replay

T = TypeVar("T")
MOST_WARNINGS = 20
# Reading so many lines takes about as long as playing two moves.
ITEMS_AT_ONCE = 16
CUT_SHORT = "It has been cut short, unless you took the rest out yourself."


def read_replay(text: str, hold: bool = False) -> Replay:
    """Raises ReplayError, whose `replay` holds all the lines before the faulty one.

    With `hold`, a move that does not fit is put on hold with all that follows it.
    """
    values, fault = gathered(json_values(text), MOST_MOVES + 1)
    if not values:
        raise fault or ReplayError("This is not a gameviz replay: it has no header.")
    line, header = values[0]
    tree = None
    try:
        tree = _Tree(open_header(header), hold)
        for line, table in values[1:]:
            tree.add(table, line)
    except GamevizError as error:
        fault = ReplayError(str(error), line=line)
    if tree and not fault and len(values) - 1 < (saved := header.get("lines") or 0):
        tree.replay.warnings.append(cut_short(saved, len(values) - 1))
    if tree and tree.misfit:
        tree.misfit.held, fault = fault is None, tree.misfit
    if fault:
        fault.replay = tree and tree.finished()
        raise fault
    assert tree is not None
    return tree.finished()


def cut_short(saved: int, found: int) -> str:
    """The warning for a file that has fewer moves than it was saved with."""
    return f"The file was saved with {count(saved, 'move')}, and has only {found:,}. {CUT_SHORT}"


def is_cut_short(replay: Replay) -> bool:
    """Whether the file that this game was read from seems to lack its end."""
    return any(warning.endswith(CUT_SHORT) for warning in replay.warnings)


def gathered(items: Iterable[T], most: int) -> tuple[list[T], ReplayError | None]:
    """The items up to a fault. Too many are refused here, before any time goes into playing."""
    found: list[T] = []
    try:
        for item in items:
            if not len(found) % ITEMS_AT_ONCE:
                give_way()
            found.append(item)
            if len(found) > most:
                break
        else:
            return found, None
    except ReplayError as fault:
        return found, fault
    raise ReplayError(TOO_LONG)


def legal_move(node: Node, text: str, seats: Collection[Actor]) -> Move:
    """The move that a line gives to one of `seats` (to anybody, if empty). Raises GamevizError."""
    if not seats or node.actor in seats or (step := node.step) is None:
        return node.read(text)
    # A correction may be listed under the seat that it concerns.
    if split_move(text)[:2] in [(Correction.verb, str(seat)) for seat in seats]:
        return node.read(text)
    given, due = _who(node, next(iter(seats))), _who(node, node.actor)
    raise GamevizError(
        f"“{text[:80]}” is given to {given}, but it is the turn of {due}. "
        f"{node.prompt()} (rule {step.rule})"
    )


def _who(node: Node, seat: Actor | None) -> str:
    names = node.replay.players
    if not isinstance(seat, int):
        return str(seat)
    return f"{names[seat]} (seat {seat})" if seat < len(names) else f"seat {seat}, which is empty"


class _Unplayed(NamedTuple):
    """A line after a conflict, and the node that keeps it."""

    holder: Node
    table: dict[str, Any]


class _Tree:
    def __init__(self, replay: Replay, hold: bool) -> None:
        self.replay, self.hold = replay, hold
        # The first move that was put on hold here, and not by the file.
        self.misfit: ReplayError | None = None
        self.last: Node | _Unplayed = replay.root
        self.ids: dict[str, Node | _Unplayed] = {START: replay.root}
        self.unplayed: dict[Node, list[dict[str, Any]]] = {}

    def add(self, table: Any, number: int) -> None:
        line, extra = typed(table, Line)
        parent = self.last if line.after is None else self.ids.get(line.after)
        if parent is None:
            raise GamevizError(f"“after” names {line.after!r:.40}, and no line above has that id.")
        if line.id in self.ids:
            raise GamevizError(f"The id {line.id!r:.40} is taken. Each line needs its own.")
        if line.scores is not None and len(line.scores) != len(self.replay.players):
            raise GamevizError("“scores” must have a number for each player.")
        if line.unplayed or (self.misfit and self._waits(parent)):
            self.last = self._keep(parent, table)
        elif isinstance(parent, _Unplayed):
            raise GamevizError('This move follows an unplayed one, so it needs "unplayed": true.')
        elif line.seat is None:
            raise GamevizError('At “seat”: expected a number from 0 or "chance", got nothing.')
        elif (move := self._move(parent, line.move, line.seat, number)) is None:
            self.last = self._keep(parent, table)
        else:
            annotated = line.note or line.name or line.marks or line.seats
            annotations = annotations_in(table, self.replay) if annotated else NO_ANNOTATIONS
            node = self.last = parent.grow(move, line.by, unseen=True)
            node.id, node.extra, node.annotations = line.id, extra or None, annotations
            if line.scores is not None and tuple(line.scores) != node.score:
                self._warn_of_drift(node, line.scores, number)
        if line.id is not None:
            self.ids[line.id] = self.last

    def _waits(self, parent: Node | _Unplayed) -> bool:
        """A branch must not take the place of the line that is on hold."""
        return isinstance(parent, _Unplayed) or (parent in self.unplayed and not parent.children)

    def _move(self, parent: Node, text: str, seat: Actor, number: int) -> Move | None:
        try:
            return legal_move(parent, text, (seat,))
        except GamevizError as error:
            if not self.hold:
                raise
            self.misfit = self.misfit or ReplayError(str(error), line=number)
            return None

    def finished(self) -> Replay:
        for node, tables in self.unplayed.items():
            node.unplayed = tuple(tables)
        return self.replay

    def _keep(self, parent: Node | _Unplayed, table: dict[str, Any]) -> _Unplayed:
        """Within a node's unplayed lines, `start` is that node."""
        holder = parent if isinstance(parent, Node) else parent.holder
        kept = self.unplayed.setdefault(holder, [])
        table.pop("unplayed", None)
        if isinstance(parent, Node):
            table.pop("after", None)
            if kept:
                table["after"] = START
        kept.append(table)
        return _Unplayed(holder, table)

    def _warn_of_drift(self, node: Node, recorded: list[int], number: int) -> None:
        if len(self.replay.warnings) >= MOST_WARNINGS:
            return
        changes = "; ".join(
            f"{name} now has {now} instead of {then} ({signed(now - then)})"
            for name, now, then in zip(self.replay.players, node.score, recorded, strict=True)
            if now != then
        )
        self.replay.warnings.append(
            f"The scores after move {node.number} ({(node.parent or node).period}, line {number}) "
            f"differ from those that were saved: {changes}."
        )
