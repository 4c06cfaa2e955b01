"""Ties a Param of ours to a widget, to another Param or to a reactive expression."""

from __future__ import annotations

from contextlib import suppress
from typing import Any

import param
from param.parameterized import resolve_ref, resolve_value, transform_reference


def is_reference(value: object) -> bool:
    return not isinstance(value, int | str) and bool(resolve_ref(value))


class Link:
    """Keeps `owner.name` equal to a reference, and a widget or a Param equal to it in turn.

    Param's own references are dropped once the value is set, as every step of a viewer does.
    """

    def __init__(self, owner: param.Parameterized, name: str, reference: object) -> None:
        self._owner, self._name = owner, name
        self._reference: Any = transform_reference(reference)
        self._busy = False
        self._pull()
        self._watchers = [
            source.owner.param.watch(self._pull, source.name) for source in resolve_ref(reference)
        ]
        if isinstance(self._reference, param.Parameter):
            self._watchers.append(owner.param.watch(self._push, name))

    def cut(self) -> None:
        for watcher in self._watchers:
            watcher.inst.param.unwatch(watcher)

    def _pull(self, *events: object) -> None:
        self._copy(resolve_value(self._reference), self._owner, self._name)

    def _push(self, *events: object) -> None:
        # A widget may not take every value, as a list of some of the seats does not.
        with suppress(ValueError, TypeError):
            source = self._reference
            self._copy(getattr(self._owner, self._name), source.owner, source.name)

    def _copy(self, value: object, target: object, name: str) -> None:
        if not self._busy:
            self._busy = True
            try:
                setattr(target, name, value)
            finally:
                self._busy = False
