"""The analysis functions take a node or a whole replay, and this turns either into a node."""

from gameviz.engine.errors import GamevizError
from gameviz.engine.seats import SPECTATOR, Viewpoint
from gameviz.record.node import Node
from gameviz.record.replay import Replay


def node_of(given: object) -> Node:
    """A replay stands for the end of its main line."""
    if isinstance(given, Replay):
        return given.end
    if not isinstance(given, Node):
        raise GamevizError(f"Give a replay or one of its nodes, not {given!r:.60}.")
    return given


def knower_of(replay: Replay, seat: Viewpoint) -> Viewpoint:
    """Whose knowledge to use for a `seat=` argument. Raises GamevizError if the record lacks it."""
    knower = replay.lens_seat(seat)
    if (
        replay.game.has_secrets
        and replay.view is not None
        and knower not in (replay.view, SPECTATOR)
    ):
        raise GamevizError("This replay was exported for another seat, and lacks this one's view.")
    return knower
