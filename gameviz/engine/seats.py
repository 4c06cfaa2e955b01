"""Who acts and who looks."""

from collections.abc import Sequence
from typing import Any, Final, Literal, TypeAlias

CHANCE: Final = "chance"
SPECTATOR: Final = "spectator"

Actor: TypeAlias = int | Literal["chance"]
Onlooker: TypeAlias = int | Literal["spectator"]
# None sees everything.
Viewpoint: TypeAlias = Onlooker | None


def turn_orders(players: int) -> tuple[tuple[int, ...], ...]:
    """For each start player, all the seats from there, clockwise."""
    seats = tuple(range(players))
    return tuple(seats[first:] + seats[:first] for first in seats)


def foremost(ranks: Sequence[Any]) -> tuple[int, ...]:
    """The seats that share the highest rank: a score, or a tuple of it and its tie-breaks."""
    top = max(ranks)
    return tuple(seat for seat, rank in enumerate(ranks) if rank == top)
