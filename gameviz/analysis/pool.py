"""The one process pool for heavy work.

Its workers are fresh interpreters that never import the caller's script, so it works in a
notebook and without a main guard. Functions defined there reach them by value.
"""

from __future__ import annotations

import os
import signal
import threading
import time
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import Executor, Future
from itertools import islice
from typing import Any, ParamSpec, TypeVar

from gameviz.engine.errors import GamevizError
from gameviz.engine.game import Game

P = ParamSpec("P")
T = TypeVar("T")

NICENESS = 5
IDLE_SECONDS = 600

_games: dict[type[Game[Any]], Game[Any]] = {}


def cores() -> int:
    """How many cores this process may use, container limits included."""
    from loky import cpu_count  # type: ignore[import-untyped]

    return int(cpu_count())


def shared() -> Executor:
    """The pool, started on first use, and again if a worker has been killed."""
    from loky import get_reusable_executor

    pool: Executor = get_reusable_executor(
        cores(), timeout=IDLE_SECONDS, initializer=_start_worker, initargs=(os.getpid(),)
    )
    return pool


def private(workers: int) -> Executor:
    """A pool like the shared one, of another size. The caller shuts it down."""
    from loky import ProcessPoolExecutor

    pool: Executor = ProcessPoolExecutor(
        workers, initializer=_start_worker, initargs=(os.getpid(),)
    )
    return pool


class InProcess(Executor):
    """Does each piece of work at once, in the caller's process."""

    def submit(self, fn: Callable[P, T], /, *args: P.args, **kwargs: P.kwargs) -> Future[T]:
        future: Future[T] = Future()
        try:
            future.set_result(fn(*args, **kwargs))
        except Exception as error:
            future.set_exception(error)
        return future


def in_order(
    executor: Executor | None, tasks: Iterable[Callable[[], T]], ahead: int = 0
) -> Iterator[T]:
    """The results of `tasks`, with only a few submitted at a time.

    That keeps memory flat, lets several jobs share the pool in turns, and leaves little to
    cancel when the caller stops reading.
    """
    executor = executor or shared()
    if not hasattr(executor, "submit"):
        raise GamevizError(f"{executor!r:.60} is no concurrent.futures executor.")
    ahead = 1 if isinstance(executor, InProcess) else ahead or cores() + 1
    tasks = iter(tasks)
    waiting: list[Future[T]] = []
    try:
        while True:
            waiting += [executor.submit(task) for task in islice(tasks, ahead - len(waiting))]
            if not waiting:
                return
            yield waiting.pop(0).result()
    finally:
        for future in waiting:
            future.cancel()


def game_of(kind: type[Game[Any]]) -> Game[Any]:
    """A game travels to a worker as its class, so it need not be registered there."""
    return _games.get(kind) or _games.setdefault(kind, kind())


def _start_worker(parent: int) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl+C is the parent's to handle.
    if hasattr(os, "nice"):
        os.nice(NICENESS)
    threading.Thread(target=_end_with, args=(parent,), daemon=True).start()


def _end_with(parent: int) -> None:
    while os.getppid() == parent:
        time.sleep(0.5)
    os._exit(1)
