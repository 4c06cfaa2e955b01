"""A replay rebuilt from one seat's view, with `?` for all that the seat did not see."""

from __future__ import annotations

from gameviz.engine.errors import GamevizError
from gameviz.engine.events import TurnedUp
from gameviz.engine.seats import Onlooker, Viewpoint
from gameviz.engine.steps import Reveal
from gameviz.record.annotations import Annotations
from gameviz.record.node import Node
from gameviz.record.replay import Replay


def seat_replay(
    replay: Replay,
    seat: Onlooker,
    *,
    until: Node | None = None,
    notes: bool = False,
    branches: bool = False,
) -> Replay:
    """What `seat` knew of the main line, or of the line up to `until`.

    Nothing else is carried over unless asked for, since a title, a note or a branch may tell
    a secret. Other seats' own notes and the review never are. Where the rules turn an unknown face
    up, the copy gains a `reveal` move.
    """
    viewpoint = replay.viewpoint(seat)
    if replay.view is not None and viewpoint not in (replay.view, "spectator"):
        raise GamevizError("This replay was exported for another seat, and lacks this one's view.")
    position = None if replay.start_position is None else replay.root.position(viewpoint)
    title = replay.title if notes else ""
    copy = replay.blank_copy(view=viewpoint, position=position, title=title, bots=None)
    line = (until or replay.end).path()
    twins = {replay.root: _revealed(replay.root, copy.root)}
    later = set(until.onward()) if until else set()
    for node in [*line, *(replay.nodes() if branches else ())]:
        if node not in twins and node not in later and node.parent in twins:
            # Two branches can look the same once masked, and must still be kept apart.
            before = twins[node.parent]
            twin = before.grow(before.read(str(node.move_as(viewpoint))), node.by)
            twins[node] = _revealed(node, twin)
            if notes:
                twin.annotations = _shown(node, viewpoint)
    if notes:
        copy.root.annotations = _shown(replay.root, viewpoint)
    return copy


def _shown(node: Node, seat: Viewpoint) -> Annotations:
    return {author: kept for author, kept in node.annotations.items() if author in (None, seat)}


def _revealed(node: Node, twin: Node) -> Node:
    """Supply what the true game turned face up without a move."""
    events = (fact.event for fact in node.all_facts())
    outcomes = {event.key: event.outcome for event in events if isinstance(event, TurnedUp)}
    while isinstance(step := twin.step, Reveal) and step.key(twin.state) in outcomes:
        twin = twin.add(outcomes[step.key(twin.state)])
    return twin
