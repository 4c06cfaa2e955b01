"""Who acts and who looks."""

from typing import Final, Literal, TypeAlias

CHANCE: Final = "chance"
SPECTATOR: Final = "spectator"

Actor: TypeAlias = int | Literal["chance"]
Onlooker: TypeAlias = int | Literal["spectator"]
# None sees everything.
Viewpoint: TypeAlias = Onlooker | None
