"""The limit on the work that a lesson may cause, so that no file can keep a server busy.

Work is counted in moves rather than seconds, so a lesson passes or fails alike on any computer.
"""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from dataclasses import dataclass

from gameviz.engine.errors import GamevizError

MOST_WORK = 50_000
# What the dearer things count as, in moves.
BOT_MOVE = 5
LOOK_AHEAD = 5
OPERATION = 0.02


class TooMuchWork(GamevizError):
    def __init__(self) -> None:
        super().__init__(
            f"The lesson takes more work than the limit of {MOST_WORK:,} moves, in which a bot’s "
            f"move counts as {BOT_MOVE}. Split it in two, or let steps share a named start."
        )


@dataclass
class _Meter:
    spent: float = 0


_meter: ContextVar[_Meter | None] = ContextVar("lesson_work", default=None)


@contextmanager
def limited_work() -> Iterator[None]:
    """Count the work in this block, as part of the enclosing one if there is one.

    Raises TooMuchWork, also if code in the block has caught it or reworded it.
    """
    meter = _meter.get() or _Meter()
    token = _meter.set(meter)
    try:
        yield
    except GamevizError:
        if meter.spent <= MOST_WORK:
            raise
    finally:
        _meter.reset(token)
    if meter.spent > MOST_WORK:
        raise TooMuchWork


def spend(moves: float) -> None:
    if meter := _meter.get():
        meter.spent += moves
        if meter.spent > MOST_WORK:
            raise TooMuchWork
