"""Putting together two changes that were made to the same data, apart from each other."""

from __future__ import annotations

from collections.abc import Callable
from typing import Any

_ABSENT: Any = object()


def merged(base: Any, ours: Any, theirs: Any, settle: Callable[[Any, Any], Any]) -> Any:
    """Both sides' changes to `base`, key by key through dicts.

    Where both changed one value, `settle(ours, theirs)` decides. It gets None for a deleted one.

    >>> merged({"a": 1, "b": 1, "c": 1}, {"a": 2, "b": 1, "c": 5}, {"a": 1, "c": 7}, max)
    {'a': 2, 'c': 7}
    """
    if ours in (base, theirs):
        return theirs
    if theirs == base:
        return ours
    if not (isinstance(ours, dict) and isinstance(theirs, dict)):
        return settle(*(None if side is _ABSENT else side for side in (ours, theirs)))
    common = base if isinstance(base, dict) else {}
    values = {
        key: merged(
            common.get(key, _ABSENT), ours.get(key, _ABSENT), theirs.get(key, _ABSENT), settle
        )
        for key in theirs | ours
    }
    return {key: value for key, value in values.items() if value is not _ABSENT}
