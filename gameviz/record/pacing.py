"""How a long loop over a game's moves lets more urgent work go first."""

from collections.abc import Callable
from contextvars import ContextVar

# A runner sets this in the thread of a background task. Everywhere else it is None.
pause: ContextVar[Callable[[], None] | None] = ContextVar("pause", default=None)


def give_way() -> None:
    """Call this for each move. In a background task it may wait, or raise CancelledError."""
    if wait := pause.get():
        wait()
