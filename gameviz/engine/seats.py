"""Who acts and who looks."""

from typing import Final, Literal, TypeAlias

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
