"""JupyterLab hands each output's messages to a thread of its own. A game is not made for that."""

from __future__ import annotations

import threading
from collections.abc import Callable
from typing import Any


class Turns:
    """Lets running cells and the messages of our outputs take turns, as on a single thread."""

    def __init__(self, shell: Any) -> None:
        self._lock = threading.RLock()
        self._cell_has_turn = False
        shell.events.register("pre_run_cell", self._cell_starts)
        shell.events.register("post_run_cell", self._cell_ends)
        # It is made while a cell runs.
        self._cell_starts(None)

    def taking(self, handler: Callable[[Any], object]) -> Callable[[Any], None]:
        def in_turn(message: Any) -> None:
            with self._lock:
                handler(message)

        return in_turn

    def _cell_starts(self, info: object) -> None:
        if threading.current_thread() is threading.main_thread() and not self._cell_has_turn:
            self._cell_has_turn = self._lock.acquire()

    def _cell_ends(self, result: object) -> None:
        if threading.current_thread() is threading.main_thread() and self._cell_has_turn:
            self._cell_has_turn = False
            self._lock.release()
