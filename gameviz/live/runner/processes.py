"""The runner of a computer with processes and threads: the server's and the notebooks'."""

from __future__ import annotations

from collections.abc import Callable
from concurrent.futures import BrokenExecutor, Future
from functools import cache
from threading import Thread, Timer
from typing import Any, TypeVar

from gameviz.analysis import pool
from gameviz.live.runner.background import Background
from gameviz.live.runner.job import Job
from gameviz.live.runner.turns import Runner, Task

T = TypeVar("T")


class ProcessWorker:
    """One process in a pool of its own, so that its end takes no other task with it."""

    def __init__(self) -> None:
        self._pool = pool.private(1)

    def run(self, call: Callable[[], T]) -> Future[T]:
        try:
            return self._pool.submit(call)
        except (RuntimeError, OSError) as error:  # It died while resting, or cannot start.
            failed: Future[T] = Future()
            failed.set_exception(BrokenExecutor(error))
            return failed

    def kill(self) -> None:
        self._pool.kill()


class ProcessRunner(Runner):
    """Runs tasks in worker processes, one for each core unless `places` says otherwise."""

    def __init__(self, places: int | None = None) -> None:
        super().__init__(places or pool.cores())
        self._background = Background()

    def run_here(self, task: Task) -> None:
        self._background.start(task)

    def new_worker(self) -> ProcessWorker:
        return ProcessWorker()

    def drive(self, job: Job[Any]) -> None:
        def follow() -> None:
            # This thread mostly waits, since the workers do the work.
            while job.advance():
                pass

        Thread(target=follow, daemon=True).start()

    def call_later(self, seconds: float, call: Callable[[], None]) -> None:
        timer = Timer(seconds, call)
        timer.daemon = True
        timer.start()


@cache
def default_runner() -> Runner:
    """The runner for notebooks, and for any site whose host has not supplied one."""
    return ProcessRunner()
