"""Threads for work whose result must be in this process, such as the tree of a large file.

Python runs one thread at a time, and a busy one makes the event loop wait 5 ms at each read and
write. These threads let go far sooner, and stay away while anything else has work to do.
"""

from __future__ import annotations

import time
from collections.abc import Callable
from concurrent.futures import CancelledError, Future
from threading import Thread
from time import perf_counter, process_time, sleep
from typing import Any

from gameviz.live.runner.turns import Task, carry_out
from gameviz.record.pacing import pause

# A task works for one slice and then naps. If others used the nap, it rests for about a step.
SLICE_SECONDS = 0.0005
NAP_SECONDS = 0.00005
BUSY_SECONDS = 0.0002
REST_SECONDS = 0.01


class Background:
    """Shares the process's spare time equally between users, and then between their tasks."""

    def __init__(self) -> None:
        self._users: list[str] = []
        self._spent = 0.0

    def start(self, task: Task) -> None:
        Thread(target=self._run, args=(task,), daemon=True).start()

    def _run(self, task: Task) -> None:
        user = task.queue.user
        self._users.append(user)
        pause.set(self._pacer(user, task.future))
        try:
            carry_out(task)
        finally:
            self._users.remove(user)

    def _pacer(self, user: str, future: Future[Any]) -> Callable[[], None]:
        until, counted = 0.0, 0.0

        def pace() -> None:
            nonlocal until, counted
            if perf_counter() < until:
                return
            before, counted = counted, time.thread_time()  # A browser could not import it.
            self._spent += counted - before
            others = self._others_time()
            turns = len(set(self._users)) * self._users.count(user)
            sleep(NAP_SECONDS + (turns - 1) * SLICE_SECONDS)
            if self._others_time() - others > BUSY_SECONDS * turns:
                sleep(REST_SECONDS * turns)
            if future.cancelled():
                raise CancelledError
            until = perf_counter() + SLICE_SECONDS

        return pace

    def _others_time(self) -> float:
        """The CPU time that this process has used for anything but background tasks."""
        return process_time() - self._spent
