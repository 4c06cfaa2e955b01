"""The commands that change a game. A match carries each out once, or refuses it as stale."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass, replace
from enum import Enum, auto
from typing import Any, ClassVar, Generic, Literal, TypeVar
from zlib import crc32

from gameviz.analysis.review.findings import Mistake, Review
from gameviz.analysis.review.saving import save_review
from gameviz.analysis.whatif.continuation import Continuation, Luck, carry_on
from gameviz.engine import flow
from gameviz.engine.errors import GamevizError
from gameviz.engine.events import TurnedUp
from gameviz.engine.moves import Move
from gameviz.engine.seats import Viewpoint
from gameviz.engine.steps import Chance, Reveal
from gameviz.live.cursor import folded_run
from gameviz.live.node_ids import Stale
from gameviz.live.seat_view import is_roll
from gameviz.record import editing
from gameviz.record.annotations import Mark, toggled
from gameviz.record.node import Node
from gameviz.record.replay import Replay

R = TypeVar("R")

MOVED_ON = "The game has moved on since then, so nothing more was changed."


@dataclass(frozen=True, kw_only=True)
class Command(Generic[R]):
    """`at` is the id of the node that it is about, and `id` names the command itself.

    `seat` is the sender, if the game keeps secrets from them.
    """

    at: str = ""
    id: str = ""
    seat: Viewpoint = None

    # Whether every seat sees the change, and so may undo it.
    public: ClassVar[bool] = False

    def run(self, node: Node) -> R:
        """Make the change. Most commands return the node to look at next."""
        raise NotImplementedError


@dataclass(frozen=True)
class Play(Command[Node]):
    """The next move of the game itself."""

    move: Move

    def run(self, node: Node) -> Node:
        if node is node.replay.end:
            return node.play(self.move)
        if node.on_main_line and node.children[0].move == self.move:
            return node.replay.end
        raise Stale(MOVED_ON)


@dataclass(frozen=True)
class Try(Command[Node]):
    """A what-if: a move that starts or follows a branch.

    While secrets are `guarded`, it stops before anything that the seat could not have foreseen.
    """

    move: Move
    guarded: bool = False

    def run(self, node: Node) -> Node:
        move = self.move
        if not self.guarded:
            return node.play(move, "user")
        if node.actor != self.seat or _turns_up(node, move := node.read(move)):
            raise GamevizError("That what-if would show something that is still secret.")
        node = node.add(move, "user")
        while (forced := flow.forced_move(node.state)) and not _turns_up(node, forced):
            node = node.add(forced, "forced")
        return node


@dataclass(frozen=True)
class Reroll(Command[Node]):
    """Other dice for the roll that the game ends with. The old roll stays, as a branch."""

    move: Move
    public = True

    def run(self, node: Node) -> Node:
        before = before_last_roll(node.replay)
        if node is not node.replay.end or before is None:
            raise Stale(MOVED_ON)
        node.replay.promote(before.play(self.move, "user"))
        return node.replay.end


@dataclass(frozen=True)
class TakeBack(Command[Node]):
    """Remove the latest turn of a person, which starts with this node, and all that follows."""

    mover: int | None = None
    public = True

    def run(self, node: Node) -> Node:
        if node is not latest_turn(node.replay, self.mover) or node.parent is None:
            raise Stale(MOVED_ON)
        node.replay.cut_after(node.parent, "the take-back")
        return node.parent


@dataclass(frozen=True)
class Write(Command[Node]):
    """Set a note or a branch's name.

    `over` is the `digest` of the note that the writer saw. If somebody has changed that note
    since, both are kept.
    """

    what: Literal["note", "name"]
    text: str
    over: str = ""

    def merged(self, node: Node) -> Write:
        """The same command, with any text that it would overwrite unseen put before its own."""
        old = node.note if self.seat is None else node.seat_notes.get(self.seat, "")
        unseen = self.over not in ("", digest(old)) and old not in self.text
        return replace(self, text=f"{old}\n{self.text}" if unseen else self.text, over="")

    def run(self, node: Node) -> Node:
        if self.what == "name":
            node.replay.annotate(node, name=self.text, seat=self.seat)
        else:
            node.replay.annotate(node, note=self.merged(node).text, seat=self.seat)
        return node


@dataclass(frozen=True)
class Draw(Command[Node]):
    """Draw an arrow or a ring on a move, or rub it out if it is there. None rubs out all."""

    mark: Mark | None

    def run(self, node: Node) -> Node:
        marks = toggled(node.marks_of(self.seat), self.mark) if self.mark else ()
        node.replay.annotate(node, seat=self.seat, marks=marks)
        return node


@dataclass(frozen=True)
class Promote(Command[Node]):
    """Make the line through the node the game itself."""

    def run(self, node: Node) -> Node:
        if not node.on_main_line:
            node.replay.promote(node)
            node.replay.end.settle()  # A guarded what-if stops short of the next decision.
        return node


@dataclass(frozen=True)
class Delete(Command[Node]):
    """Remove the branch that starts with the node."""

    def run(self, node: Node) -> Node:
        if node.on_main_line or node.parent is None:
            raise Stale("That line has become the game itself, and was not deleted.")
        node.replay.delete(node)
        return node.parent


@dataclass(frozen=True)
class Undo(Command[Node]):
    """Take back the last edit. With a `count`, only if that many could be taken back."""

    count: int | None = None

    def run(self, node: Node) -> Node:
        replay, at_end = node.replay, node is node.replay.end
        if self.count not in (None, replay.undo_count):
            raise Stale("The game has been changed since then, so nothing was undone.")
        replay.undo()
        if replay.holds(node) and not (at_end and node.on_main_line):
            return node
        return replay.end if at_end else editing.counterpart(node)


@dataclass(frozen=True)
class SetStrict(Command[Node]):
    """Turn the memory aids off or on for the game being played."""

    strict: bool

    def run(self, node: Node) -> Node:
        node.replay.strict = self.strict
        return node


@dataclass(frozen=True)
class SetDate(Command[Node]):
    """Set the day of play, as year-month-day, or clear it with an empty text."""

    date: str
    public = True

    def run(self, node: Node) -> Node:
        node.replay.amend(date=self.date)
        return node


@dataclass(frozen=True)
class SetBot(Command[Node]):
    """Hand a seat to a bot, or with None to a person."""

    player: int
    bot: str | None

    def run(self, node: Node) -> Node:
        node.replay.bots[self.player] = self.bot
        node.replay.changed()
        return node


@dataclass(frozen=True)
class CarryOn(Command[Continuation]):
    """Replay the rest of the recorded game along a branch."""

    luck: Luck
    bots: str | None = None

    def run(self, node: Node) -> Continuation:
        return carry_on(node, luck=self.luck, bots=self.bots)


@dataclass(frozen=True)
class ShowBetter(Command[Node]):
    """Add the better move that a review has found here, as a named branch."""

    mistake: Mistake

    def run(self, node: Node) -> Node:
        if node is not self.mistake.before:
            raise Stale("The game has changed since that review.")
        return self.mistake.branch().settle()


@dataclass(frozen=True)
class SaveReview(Command[Node]):
    """Keep a finished review with the game, in place of the last one from its viewpoint."""

    review: Review

    def run(self, node: Node) -> Node:
        if self.review.end is not node.replay.end:
            raise Stale("The game has changed since that review was started, so it was not kept.")
        save_review(self.review)
        return node


class Amendment(Enum):
    """The ways to put a record right, as in `gameviz.record.editing`."""

    ENTER = auto()
    INSERT = auto()
    REPLACE = auto()
    REMOVE = auto()
    REPLACE_CONFLICT = auto()
    REMOVE_CONFLICT = auto()
    DISCARD_WAITING = auto()


@dataclass(frozen=True)
class Amend(Command[Node]):
    """Change the moves of a record. The later ones are played again."""

    how: Amendment
    move: Move | str = ""

    def run(self, node: Node) -> Node:
        match self.how:
            case Amendment.ENTER:
                return editing.enter(node, self.move)
            case Amendment.INSERT:
                return editing.insert(node, self.move)
            case Amendment.REPLACE:
                return editing.replace(node, self.move)
            case Amendment.REMOVE:
                return editing.remove(node)
            case Amendment.REPLACE_CONFLICT:
                return editing.replace_conflict(node, self.move)
            case Amendment.REMOVE_CONFLICT:
                return editing.remove_conflict(node)
            case Amendment.DISCARD_WAITING:
                return editing.discard_waiting(node)


@dataclass(frozen=True)
class ChangeComponents(Command[Node]):
    """Add to the owner's values, and play the whole game again with them."""

    changes: Mapping[str, Any]

    def run(self, node: Node) -> Node:
        return editing.change_components(node, self.changes)


@dataclass(frozen=True)
class SetPosition(Command[Replay]):
    """Let a game without moves start from another position. The match takes the new replay."""

    position: Mapping[str, Any]

    def run(self, node: Node) -> Replay:
        if node.children or node.unplayed:
            raise Stale("Moves have been recorded from this position, so it stays as it is.")
        return node.replay.blank_copy(position=self.position)


def digest(text: str) -> str:
    return f"{crc32(text.encode()):08x}"


def before_last_roll(replay: Replay) -> Node | None:
    """The node before the dice, if the game ends with a roll."""
    last = folded_run(replay.end)[0]
    return last.parent if is_roll(last) else None


def latest_turn(replay: Replay, mover: int | None = None) -> Node | None:
    """The move with which a person, or this one, last began a turn, or else last chose at all."""
    node, latest = replay.end, None
    people = [seat for seat, bot in enumerate(replay.bots) if not bot and mover in (None, seat)]
    while node.parent is not None:
        if node.seat in people and node.by != "forced":
            if node.parent.starts_turn:
                return node
            latest = latest or node
        elif latest and node.parent.starts_turn:
            break
        node = node.parent
    return latest


def chance_move(node: Node) -> Move:
    step = node.step
    if not isinstance(step, Chance) or isinstance(step, Reveal):
        raise GamevizError("There is no roll or draw to leave to chance here.")
    move: Move = step.sample(node.state, node.replay.rng)
    return move


def _turns_up(node: Node, move: Move) -> bool:
    facts = flow.facts_of(node.replay.game, node.state, move)
    return any(isinstance(fact.event, TurnedUp) for fact in facts)
