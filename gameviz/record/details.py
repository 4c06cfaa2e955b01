"""The details of a game that may change at any time: its title, its date and the like."""

from __future__ import annotations

import datetime
import json
from collections.abc import Callable
from contextlib import suppress
from typing import Any, Generic, TypeVar

from gameviz.engine.errors import GamevizError
from gameviz.record.limits import MOST_REVIEW_BYTES, TOO_DEEP, too_deep
from gameviz.record.tree import MoveTree

T = TypeVar("T")


class Setting(Generic[T]):
    """An attribute of a replay that checks its value, and tells the watchers of a new one."""

    def __init__(self, checked: Callable[[Any], T]) -> None:
        self.checked = checked

    def __set_name__(self, owner: type, name: str) -> None:
        self._name = name

    def __get__(self, tree: MoveTree | None, owner: type) -> T:
        value: T = self if tree is None else vars(tree)[self._name]  # type: ignore[assignment]
        return value

    def __set__(self, tree: MoveTree, value: object) -> None:
        old = vars(tree).get(self._name)
        vars(tree)[self._name] = new = self.checked(value)
        if new != old:
            tree.changed()


def checked_title(title: object) -> str:
    return "" if title is None else str(title)


def checked_date(date: object) -> datetime.date | None:
    """A day, also from a moment or from text such as `2025-03-14`."""
    if date is None or date == "":
        return None
    if isinstance(date, datetime.date | str):
        with suppress(ValueError):
            return datetime.datetime.fromisoformat(str(date).strip()).date()
    raise GamevizError(f"A date is written as year-month-day, like 2025-03-14, not {date!r:.40}.")


def checked_review(review: object) -> dict[str, Any] | None:
    """A copy, just as it would come back from a file."""
    if review is None:
        return None
    if too_deep([review]):
        raise GamevizError(TOO_DEEP)
    try:
        data = json.dumps(review, ensure_ascii=False, allow_nan=False).encode()
    except (TypeError, ValueError):
        data = b""
    if not data.startswith(b"{"):
        raise GamevizError("A review must be a JSON object.")
    if len(data) > MOST_REVIEW_BYTES:
        raise GamevizError(f"A review may take at most {MOST_REVIEW_BYTES // 1_000_000} MB.")
    return dict(json.loads(data))
