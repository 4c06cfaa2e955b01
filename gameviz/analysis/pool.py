"""Process pools for heavy work.

Their workers are fresh interpreters that never import the caller's script, so they work in a
notebook and without a main guard. Functions defined there reach them by value.
"""

from __future__ import annotations

import os
import signal
import sys
import threading
import time
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import Executor, Future
from contextlib import contextmanager, suppress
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
    if sys.platform == "emscripten":  # A browser's runner has at most this many workers.
        return 3
    from loky import cpu_count  # type: ignore[import-untyped]

    return int(cpu_count())


class Pool(Executor):
    """A loky executor whose workers leave Ctrl+C to this process from their first moment."""

    def __init__(self, executor: Any) -> None:
        self._executor = executor

    def submit(self, fn: Callable[P, T], /, *args: P.args, **kwargs: P.kwargs) -> Future[T]:
        with _interrupts_held():  # This is where loky starts its workers.
            future: Future[T] = self._executor.submit(fn, *args, **kwargs)
        return future

    def shutdown(self, wait: bool = True, *, cancel_futures: bool = False) -> None:
        self._executor.shutdown(wait, kill_workers=cancel_futures)

    def kill(self) -> None:
        """End the workers now, whatever they are doing."""
        self.shutdown(wait=False, cancel_futures=True)


def shared() -> Executor:
    """The pool, started on first use, and again if a worker has been killed."""
    from loky import get_reusable_executor

    return Pool(get_reusable_executor(cores(), **_settings()))


def private(workers: int) -> Pool:
    """A pool like the shared one, of another size. The caller shuts it down."""
    from loky import ProcessPoolExecutor

    return Pool(ProcessPoolExecutor(workers, **_settings()))


@contextmanager
def on_dask(address: str) -> Iterator[Executor]:
    """The workers of the Dask scheduler at an address. Raises GamevizError."""
    try:
        from distributed import Client
    except ImportError:
        raise GamevizError("Dask is not installed. Run: pip install distributed") from None
    try:
        client: Any = Client(address, timeout=10)  # type: ignore[no-untyped-call]
    except (OSError, ValueError):
        raise GamevizError(f"No Dask scheduler answers at {address}.") from None
    with client:
        yield client.get_executor(pure=False)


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
    """The results of `tasks`. It waits for each, so pages use `futures_in_order` instead."""
    for future in futures_in_order(executor, tasks, ahead):
        yield future.result()


def must_pause(executor: Executor | None, future: Future[Any]) -> bool:
    """Whether an analysis must yield `PAUSE` for now: in a browser, waiting would never end."""
    return not (getattr(executor, "may_block", True) or future.done())


def futures_in_order(
    executor: Executor | None, tasks: Iterable[Callable[[], T]], ahead: int = 0
) -> Iterator[Future[T]]:
    """The futures of `tasks`, with only a few submitted at a time.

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
            yield waiting[0]
            del waiting[0]
    finally:
        for future in waiting:
            future.cancel()


def game_of(kind: type[Game[Any]]) -> Game[Any]:
    """A game travels to a worker as its class, so it need not be registered there."""
    return _games.get(kind) or _games.setdefault(kind, kind())


def _settings() -> dict[str, Any]:
    return {"timeout": IDLE_SECONDS, "initializer": _start_worker, "initargs": (os.getpid(),)}


@contextmanager
def _interrupts_held() -> Iterator[None]:
    """Hold Ctrl+C back for now. A process started meanwhile holds it back for good."""
    if sys.platform == "win32":
        yield
        return
    from multiprocessing import resource_tracker

    resource_tracker.ensure_running()  # Starting it later would let the signal through again.
    before = signal.pthread_sigmask(signal.SIG_BLOCK, {signal.SIGINT})
    try:
        yield
    finally:
        signal.pthread_sigmask(signal.SIG_SETMASK, before)


def _start_worker(parent: int) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl+C is the parent's to handle.
    if hasattr(os, "nice"):
        os.nice(NICENESS)
    threading.Thread(target=_end_with, args=(parent,), daemon=True).start()


def _end_with(parent: int) -> None:
    """Watch the parent itself: on Windows, `getppid` goes on naming one that has ended."""
    import psutil

    with suppress(psutil.NoSuchProcess):
        process = psutil.Process(parent)
        while process.is_running() and process.status() != psutil.STATUS_ZOMBIE:
            time.sleep(0.5)
    os._exit(1)
