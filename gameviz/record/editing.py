"""Changing the moves of a recorded game, without losing the later ones.

After each edit the later moves are played again, with their notes and branches. From the first
one that no longer fits, they wait in `Node.unplayed`, and are tried again after the next edit.
Each function returns the node to look at next, and can be taken back with `Replay.undo`.
An illegal new move raises IllegalMove and changes nothing.
"""

from __future__ import annotations

from collections.abc import Mapping
from contextlib import suppress
from dataclasses import dataclass
from random import Random
from typing import Any
from uuid import uuid4

from gameviz.engine import flow
from gameviz.engine.errors import GamevizError, IllegalMove
from gameviz.engine.events import TurnedUp
from gameviz.engine.moves import UNKNOWN, Correction, Move, split_move
from gameviz.engine.seats import CHANCE, SPECTATOR
from gameviz.record.annotations import Annotations, changed, joined
from gameviz.record.components.changes import combined, pruned
from gameviz.record.drafts import Draft, drafts_after, keep_waiting, waiting_at
from gameviz.record.names import with_seat_numbers
from gameviz.record.node import Node
from gameviz.record.replay import Replay
from gameviz.record.tree import graft


@dataclass(frozen=True)
class Conflict:
    """The move after `node` that does not fit. `waiting` counts it and all behind it."""

    node: Node
    seat: object
    error: IllegalMove
    waiting: int

    def __str__(self) -> str:
        return f"Move {self.node.number + 1}: {self.error}"


def enter(node: Node, move: Move | str) -> Node:
    """Put a move straight after `node`. Whatever came next now follows the new move."""
    draft = _new(node, move)
    draft.children = drafts_after(node)
    return _rewrite(node, [draft], "the inserted move" if draft.children else "the move")[0]


def insert(node: Node, move: Move | str) -> Node:
    """Put a move before that of `node`."""
    parent, drafts, place = _among_siblings(node)
    if place == 0:
        return enter(parent, move)
    draft = _new(parent, move)
    draft.children, drafts[place] = [drafts[place]], draft
    return _rewrite(parent, drafts, "the inserted move")[place]


def replace(node: Node, move: Move | str) -> Node:
    """Put another move in place of that of `node`. Its note stays."""
    return _replace(*_among_siblings(node), move)


def remove(node: Node) -> Node:
    """Take the move of `node` out. Its note goes to the next move, or else the one before."""
    if node.by == "forced":
        raise GamevizError("That was the only legal move. Change the move that led to it instead.")
    return _remove(*_among_siblings(node))


def replace_conflict(node: Node, move: Move | str) -> Node:
    """Put another move in place of the first one that waits at `node`."""
    return _replace(*_first_waiting(node), move)


def remove_conflict(node: Node) -> Node:
    """Take out the first move that waits at `node`."""
    return _remove(*_first_waiting(node))


def discard_waiting(node: Node) -> Node:
    """Give up all moves that wait at `node`."""
    parent, drafts, place = _first_waiting(node)
    _rewrite(parent, drafts[:place], "the discarding")
    return node


def change_components(node: Node, changes: Mapping[str, Any]) -> Node:
    """Add to the owner's values, and play the whole game again with them.

    Raises ComponentError or PositionError, and then changes nothing.
    """
    replay, old = node.replay, node.replay.root
    values = replay.setup.values
    shipped = replay.game.values_in(replay.setup.rules_version).tree
    fresh = replay.blank_copy(components=pruned(combined(values.changes, changes), shipped))
    before = replay.setup, replay.opening_facts, old

    def adopt(setup: Any, opening_facts: Any, root: Node) -> None:
        replay.setup, replay.opening_facts, replay.root = setup, opening_facts, root
        vars(replay).pop("rules", None)
        replay.refresh()

    with replay.changing():
        drafts = drafts_after(old)
        root = Node(replay, None, None, fresh.root.state)
        root.annotations, root.extra = old.annotations, old.extra
        adopt(fresh.setup, fresh.opening_facts, root)
        _regrow(root, drafts)
        replay.refresh()
        replay.remember("the changed components", lambda: adopt(*before))
    return counterpart(node)


def counterpart(node: Node, replay: Replay | None = None) -> Node:
    """The node that the same moves lead to now, or in another `replay`, as far as they do."""
    found = (replay or node.replay).root
    for old in node.path()[1:]:
        child = next((child for child in found.children if child.move == old.move), None)
        if child is None and old.by != "forced":
            break
        found = child or found
    return found


def conflict_at(node: Node) -> Conflict | None:
    """Why moves wait at this node, if any do."""
    if not node.unplayed:
        return None
    draft = Draft.of_line(node.unplayed[0])
    error = _tried(node, draft)
    if not isinstance(error, IllegalMove):
        error = IllegalMove(draft.move, "It has not been played yet.", "T1")
    return Conflict(node, draft.seat, error, len(node.unplayed))


def first_conflict(replay: Replay) -> Conflict | None:
    """The first conflict of the main line, or else of any branch."""
    return next(filter(None, map(conflict_at, replay.nodes())), None)


def not_noted(node: Node) -> Move | None:
    """The move that says nobody noted what happened here, if it may stay unknown."""
    step, state = node.step, node.state
    if step is None or not node.replay.game.has_secrets:
        return None
    # A generator of its own: looking must not change the game's luck.
    move: Move = step.mask(state, step.sample(state, Random(0)), SPECTATOR)
    return move if UNKNOWN in move.text and step.refusal(state, move) is None else None


# Rearranging


def _new(node: Node, move: Move | str) -> Draft:
    if not node.replay.holds(node):
        raise GamevizError("That move is no longer in the game.")
    return Draft(str(node.read(move)), node.actor)


def _among_siblings(node: Node) -> tuple[Node, list[Draft], int]:
    if node.parent is None or not node.replay.holds(node):
        raise GamevizError("Only a move that is in the game can be changed.")
    return node.parent, drafts_after(node.parent), node.parent.children.index(node)


def _first_waiting(node: Node) -> tuple[Node, list[Draft], int]:
    if not waiting_at(node):
        raise GamevizError("No moves are waiting here.")
    return node, drafts_after(node), len(node.children)


def _replace(parent: Node, drafts: list[Draft], place: int, move: Move | str) -> Node:
    new, draft = _new(parent, move), drafts[place]
    draft.move, draft.seat, draft.by = new.move, new.seat, None
    return _rewrite(parent, drafts, "the replacement")[place]


def _remove(parent: Node, drafts: list[Draft], place: int) -> Node:
    gone = drafts[place]
    drafts[place : place + 1] = _heirs(gone)
    _rewrite(parent, drafts, "the removal", None if gone.children else gone)
    return parent


def _heirs(draft: Draft) -> list[Draft]:
    """The moves after one that goes. The first takes over its note and its branch's name."""
    if draft.children:
        heir = draft.children[0]
        both = joined(draft.annotations, heir.annotations)
        for author, own in heir.annotations.items():
            both = changed(both, author, name=own.name or None)
        heir.annotations = both
    return draft.children


def _nameless(annotations: Annotations) -> Annotations:
    for author in list(annotations):
        annotations = changed(annotations, author, name="")
    return annotations


def _rewrite(
    parent: Node, drafts: list[Draft], what: str, removed: Draft | None = None
) -> list[Node]:
    """Make the drafts all that follows `parent`. Returns where each has come to stand.

    `parent` takes over the note of a move that is `removed`.
    """
    replay = parent.replay
    before = parent.children, parent.unplayed, parent.annotations

    def undo() -> None:
        # Moves that were played since, by other means, stay as a branch.
        later = [n for n in parent.children if not made.issuperset(_below(n))]
        parent.children, parent.unplayed, parent.annotations = before
        graft(parent, later)
        replay.refresh()

    with replay.changing():
        parent.children, parent.unplayed = [], ()
        if removed:
            parent.annotations = joined(parent.annotations, _nameless(removed.annotations))
        replay.refresh()
        places = _regrow(parent, drafts)
        made = set(_below(parent))
        replay.refresh()
        replay.remember(what, undo)
    return [places.get(draft, parent) for draft in drafts]


def _below(node: Node) -> list[Node]:
    nodes = [node]
    for parent in nodes:
        nodes += parent.children
    return nodes


# Playing again


def _regrow(start: Node, drafts: list[Draft]) -> dict[Draft, Node]:
    """Play the drafts after `start`, adding and dropping what the app plays by itself."""
    places: dict[Draft, Node] = {}
    stuck: dict[Node, list[Draft]] = {}
    pending = [(start, draft) for draft in reversed(drafts)]
    while pending:
        node, draft = pending.pop()
        move = _tried(node, draft)
        following = [draft]
        if node in stuck and not node.children:
            # A branch must not take the place of the line that waits.
            stuck[node].append(draft)
            continue
        if isinstance(move, Move):
            node = places[draft] = _played(node, draft, move)
            following = draft.children
        elif draft.by == "forced" or _turned_up(node, draft):
            following = _heirs(draft)
            if not following:
                node.annotations = joined(node.annotations, _nameless(draft.annotations))
        elif (forced := flow.forced_move(node.state)) is not None:
            node = _played(node, Draft(str(forced), by="forced"), forced)
        else:
            stuck.setdefault(node, []).append(draft)
            continue
        pending += [(node, child) for child in reversed(following)]
    for node, waiting in stuck.items():
        keep_waiting(node, waiting, iter(lambda: uuid4().hex[:8], None))
    for node in _below(start):
        if not node.children and not node.unplayed:
            for added in node.settle().path()[node.number + 1 :]:
                # An edit records what happened, so a roll that the app makes is not the table's.
                added.by = added.by or "fresh"
    return places


def _tried(node: Node, draft: Draft) -> Move | IllegalMove:
    step, names = node.step, node.replay.players
    anybody = draft.seat is None or split_move(draft.move)[:1] == (Correction.verb,)
    if step is not None and not anybody and draft.seat != node.actor:
        named = dict[object, str](enumerate(names)).get(draft.seat, "another player")
        whose = "a roll or a draw" if draft.seat == CHANCE else f"a move by {named}"
        return IllegalMove(draft.move, f"That is {whose}, but now: {node.prompt()}", step.rule)
    try:
        return node.read(draft.move)
    except IllegalMove as error:
        with suppress(IllegalMove):  # A move from a typed list may have names in it.
            return node.read(with_seat_numbers(draft.move, names))
        return error


def _played(node: Node, draft: Draft, move: Move) -> Node:
    """Add the move, or join a branch that starts with it already."""
    child = next((child for child in node.children if child.move == move), None)
    if child is None:
        by = None if draft.by == "forced" else draft.by
        child = node.grow(move, "forced" if move == flow.forced_move(node.state) else by)
    child.id, child.extra = child.id or draft.id, child.extra or draft.extra
    child.annotations = joined(child.annotations, draft.annotations)
    return child


def _turned_up(node: Node, draft: Draft) -> bool:
    """Whether the draft reveals just what the game, now knowing it, has turned up by itself."""
    events = (fact.event for fact in node.all_facts())
    words = split_move(draft.move)
    return any(isinstance(event, TurnedUp) and event.outcome.words == words for event in events)
