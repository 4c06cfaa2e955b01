"""Listeners that are told of a change for as long as something else keeps them alive."""

from __future__ import annotations

from collections.abc import Callable
from weakref import WeakMethod, finalize

from gameviz.record.replay import Replay


class Listeners:
    """Holds bound methods weakly, so that a closed tab or a cleared cell leaves nothing behind."""

    def __init__(self) -> None:
        self._methods: list[WeakMethod[Callable[[], None]]] = []

    def add(self, method: Callable[[], None]) -> None:
        self._methods = [*(held for held in self._methods if held()), WeakMethod(method)]

    def remove(self, method: Callable[[], None]) -> None:
        self._methods = [held for held in self._methods if held() != method]

    def tell(self) -> None:
        for held in self._methods:
            if method := held():
                method()


def watch_weakly(replay: Replay, owner: object, method: Callable[[], None]) -> Callable[[], object]:
    """Call a method of `owner` after each change of the replay. Returns a way to stop that."""
    listeners = Listeners()
    listeners.add(method)
    replay.watchers.append(listeners.tell)
    return finalize(owner, replay.watchers.remove, listeners.tell)
