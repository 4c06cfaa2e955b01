"""What Record mode's forms need to know about a position's or a component's field.

A hint stands beside the title: `Annotated[list[int], Meta(title="Coins"), PER_SEAT]`.
"""

from collections.abc import Mapping
from typing import Any, Final

from msgspec import Meta

# On a number that is a seat.
SEAT: Final = Meta(extra={"seat": True})
# On a list with an entry for each seat.
PER_SEAT: Final = Meta(extra={"per_seat": True})
# On bookkeeping that most users can leave alone.
ADVANCED: Final = Meta(extra={"advanced": True})


def key_of(table: str) -> Meta:
    """On text that is a key of this table of the components."""
    return Meta(extra={"table": table})


def one_of(choices: Mapping[Any, str]) -> Meta:
    """On a closed set that is no enum: its values, with their labels."""
    return Meta(extra={"choices": choices})
