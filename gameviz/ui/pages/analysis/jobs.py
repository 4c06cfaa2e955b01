"""Long work behind a page."""

from __future__ import annotations

import logging
from collections.abc import Iterator
from threading import Event, Thread
from typing import Generic, TypeVar

from gameviz.analysis.playouts import Progress

T = TypeVar("T")

log = logging.getLogger(__name__)

POLL_SECONDS = 0.25
FAILED = "The playouts failed. Your game is as it was; the log has the details."


class Job(Generic[T]):
    """Reads a job's progress in a thread, which only waits: the process pool does the work."""

    def __init__(self, steps: Iterator[Progress[T]], result: T | None = None) -> None:
        self.result = result
        self.done = 0.0
        self.error = ""
        self._stopped = Event()
        self._shown = False
        Thread(target=self._follow, args=(steps,), daemon=True).start()

    @property
    def running(self) -> bool:
        return not self._stopped.is_set()

    @property
    def finished(self) -> bool:
        return self.done >= 1

    def cancel(self) -> None:
        self._stopped.set()

    def wake_after(self) -> float | None:
        """Asks for one more frame after the end, which may have come while one was being made."""
        if self._shown:
            return None
        self._shown = not self.running
        return POLL_SECONDS

    def _follow(self, steps: Iterator[Progress[T]]) -> None:
        try:
            for step in steps:
                if not self.running:
                    break
                self.result, self.done = step.result, step.done
        except Exception:
            if self.running:
                log.exception("Playouts failed")
                self.error = FAILED
        finally:
            self._stopped.set()
