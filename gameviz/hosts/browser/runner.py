"""The runner of a browser: tasks go to further Web Workers, and nothing ever blocks."""

from __future__ import annotations

import pickle
from collections.abc import Callable
from concurrent.futures import BrokenExecutor, Future
from functools import partial
from itertools import count
from typing import Any, Protocol, TypeVar

from gameviz.live.runner.job import Job
from gameviz.live.runner.turns import Runner

T = TypeVar("T")

PAUSE_SECONDS = 0.02


class Bridge(Protocol):
    """What `web/worker.js` does for the runner."""

    def set_timer(self, number: int, seconds: float) -> None:
        """Call `BrowserRunner.ring` after a while."""

    def run(self, worker: int, task: bytes) -> None:
        """Have a worker `perform` a task, starting it if need be. `finish` gets the outcome."""

    def kill(self, worker: int) -> None:
        """End a worker."""


class BrowserRunner(Runner):
    """Has no threads, so it polls each job, and the bridge calls it back by numbers."""

    may_block = False
    # Starting a worker takes seconds.
    grace_seconds = 20.0

    def __init__(self, bridge: Bridge, places: int) -> None:
        super().__init__(places)
        self.bridge = bridge
        self.outcomes: dict[int, Future[Any]] = {}
        self._timers: dict[int, Callable[[], None]] = {}
        self._numbers = count(1)

    def new_worker(self) -> WebWorker:
        return WebWorker(self, next(self._numbers))

    def drive(self, job: Job[Any]) -> None:
        self.call_later(0, partial(self._advance, job))

    def _advance(self, job: Job[Any]) -> None:
        if job.advance():
            self.call_later(PAUSE_SECONDS if job.paused else 0, partial(self._advance, job))

    def call_later(self, seconds: float, call: Callable[[], None]) -> None:
        self._timers[number := next(self._numbers)] = call
        self.bridge.set_timer(number, seconds)

    def ring(self, number: int) -> None:
        self._timers.pop(number)()

    def finish(self, worker: int, outcome: bytes | memoryview | None = None) -> None:
        """Take what `perform` gave in a worker, or nothing if the worker died."""
        if (future := self.outcomes.pop(worker, None)) is None:
            return
        try:
            result, error = (None, BrokenExecutor()) if outcome is None else pickle.loads(outcome)
        except Exception as unreadable:
            result, error = None, unreadable
        if error is None:
            future.set_result(result)
        else:
            future.set_exception(error)


class WebWorker:
    """One further Python, which starts with its first task."""

    def __init__(self, runner: BrowserRunner, number: int) -> None:
        self._runner, self._number = runner, number

    def run(self, call: Callable[[], T]) -> Future[T]:
        future: Future[T] = Future()
        try:
            task = pickle.dumps(call)
        except Exception as error:
            future.set_exception(error)
        else:
            self._runner.outcomes[self._number] = future
            self._runner.bridge.run(self._number, task)
        return future

    def kill(self) -> None:
        self._runner.outcomes.pop(self._number, None)
        self._runner.bridge.kill(self._number)


def perform(task: bytes | memoryview) -> bytes:
    """In a worker: do a task, and give its result or its error."""
    try:
        return pickle.dumps((pickle.loads(task)(), None))
    except Exception as error:
        return pickle.dumps((None, error))
