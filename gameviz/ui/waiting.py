"""The work that a tab's user is waiting for, such as an upload or an export."""

from __future__ import annotations

from collections.abc import Callable
from concurrent.futures import Future
from time import monotonic
from typing import Any, NamedTuple

from markupsafe import Markup

from gameviz.live.runner import POLL_SECONDS
from gameviz.ui.markup import NOTHING, render

# Most work is done in a moment, so the first looks come sooner and show no message.
QUICK_SECONDS = 0.2
QUICK_POLL_SECONDS = 0.03


class Wait(NamedTuple):
    """A task under way, what to do with its result, and what the user is told meanwhile."""

    future: Future[Any]
    then: Callable[[Any], object]
    message: str
    began: float


class Waits(dict[str, Wait]):
    """Holds a tab's waits by their keys."""

    @property
    def messages(self) -> dict[str, str]:
        return {key: wait.message for key, wait in self.items() if wait.message}

    def wake_after(self) -> float | None:
        if not self:
            return None
        quick = any(monotonic() - wait.began < QUICK_SECONDS for wait in self.values())
        return QUICK_POLL_SECONDS if quick else POLL_SECONDS

    def finish_one(self) -> None:
        """Hand on one result or raise its error. A frame has room for one download only."""
        key = next((key for key, wait in self.items() if wait.future.done()), None)
        if key is not None and not (wait := self.pop(key)).future.cancelled():
            wait.then(wait.future.result())
            if key in self:  # The same work has gone on to its next stage.
                self[key] = self[key]._replace(began=wait.began)

    def cancel(self, key: str) -> None:
        if wait := self.pop(key, None):
            wait.future.cancel()

    def html(self) -> Markup:
        now = monotonic()
        slow = {k: text for k, text in self.messages.items() if now - self[k].began > QUICK_SECONDS}
        return render("waiting.html", messages=slow) if slow else NOTHING
