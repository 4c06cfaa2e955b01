"""A long analysis behind a page, with its progress so far."""

from __future__ import annotations

import logging
from collections.abc import Iterator
from concurrent.futures import CancelledError
from typing import Generic, TypeVar

from gameviz.analysis.playouts import PAUSE, Progress
from gameviz.engine.errors import GamevizError

T = TypeVar("T")

log = logging.getLogger(__name__)

POLL_SECONDS = 0.25
FAILED = "The playouts failed. Your game is as it was; the log has the details."


class Job(Generic[T]):
    """Holds the latest `result` of an analysis, and the share of it that is `done`.

    `WorkQueue.follow` makes one, and the runner calls `advance` until it has stopped.
    """

    def __init__(self, steps: Iterator[Progress[T]], result: T | None = None) -> None:
        self.result = result
        self.done = 0.0
        self.error = ""
        self.running = True
        # Whether the last `advance` found the analysis waiting for a worker.
        self.paused = False
        self._steps = steps
        self._shown = False

    @property
    def finished(self) -> bool:
        return self.done >= 1

    def cancel(self) -> None:
        self.running = False

    def wake_after(self) -> float | None:
        """Asks for one more frame after the end, which may have come while one was being made."""
        if self._shown:
            return None
        self._shown = not self.running
        return POLL_SECONDS

    def advance(self) -> bool:
        """Take in the analysis's next step, and say whether there may be more."""
        try:
            if self.running and (step := next(self._steps, None)) and self.running:
                self.paused = step is PAUSE
                if not self.paused:
                    self.result, self.done = step.result, step.done
                return True
        except CancelledError:
            pass
        except GamevizError as error:
            self.error = str(error)
        except Exception:
            log.exception("Playouts failed")
            self.error = FAILED
        # Dropping the steps closes them, which cancels the tasks that they had submitted.
        self._steps = iter(())
        self.running = False
        return False
