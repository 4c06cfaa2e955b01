"""The limit on the work that a lesson may cause, so that no file can keep a server busy.

Work is counted in moves rather than seconds, so a lesson passes or fails alike on any computer.
"""

from __future__ import annotations

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from dataclasses import dataclass
from itertools import count
from typing import Any, Generic, TypeVar

from gameviz.engine.errors import GamevizError
from gameviz.record.pacing import give_way, pause

T = TypeVar("T")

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
    give_way()
    if meter := _meter.get():
        meter.spent += moves
        if meter.spent > MOST_WORK:
            raise TooMuchWork


class NotYet(Exception):
    """Something takes more work than a page may do while other tabs wait."""


@contextmanager
def briefly(most: int) -> Iterator[None]:
    """Raise NotYet once the block has made this many moves or operations."""
    made = count()

    def stop_in_time() -> None:
        if next(made) > most:
            raise NotYet

    token = pause.set(stop_in_time)
    try:
        yield
    finally:
        pause.reset(token)


class worked_out(Generic[T]):
    """A cached property that holds no lock while it works.

    In Python 3.11 `cached_property` has one lock for all instances, so a lesson that is being
    checked in the background would hold up every other.
    """

    def __init__(self, work: Callable[[Any], T]) -> None:
        self._work = work
        self.__doc__ = work.__doc__

    def __get__(self, instance: Any, owner: type | None = None) -> T:
        if instance is None:
            return self  # type: ignore[return-value]
        value = vars(instance)[self._work.__name__] = self._work(instance)
        return value
