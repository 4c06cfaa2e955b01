"""Every error that a user can cause."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any


class GamevizError(Exception):
    """The base of all errors caused by input. Its message is written for the user."""


class IllegalMove(GamevizError):
    """A move that the rules refuse, or text that is no move here.

    `rests_on` is the path of the component value behind the refusal, if there is one.
    """

    def __init__(
        self,
        move: str,
        reason: str,
        rule: str,
        rests_on: str | None = None,
        suggestions: Sequence[str] = (),
    ) -> None:
        super().__init__(move, reason, rule, rests_on, tuple(suggestions))
        self.move = move
        self.reason = reason
        self.rule = rule
        self.rests_on = rests_on
        self.suggestions = tuple(suggestions)

    def __str__(self) -> str:
        nearest = " or ".join(f"“{text}”" for text in self.suggestions)
        hint = f" Did you mean {nearest}?" if nearest else ""
        return f"“{self.move}” is not allowed: {self.reason} (rule {self.rule}){hint}"


class PositionError(GamevizError):
    """A set-up position that the game could not be in."""


class ComponentError(GamevizError):
    """A component value that the game cannot use. `key` is its dotted path."""

    def __init__(self, key: str, cause: str) -> None:
        super().__init__(key, cause)
        self.key = key
        self.cause = cause

    def __str__(self) -> str:
        return f"{self.key}: {self.cause}" if self.key else self.cause


class ReplayError(GamevizError):
    """A faulty file. `replay` is the part that was good, or None if there was none.

    `place` names the line as a spreadsheet does. If `held`, the rest is on hold in `replay`.
    """

    place = ""
    held = False

    def __init__(
        self, cause: str, source: str = "", line: int | None = None, replay: Any = None
    ) -> None:
        super().__init__(cause, source, line)
        self.cause = cause
        self.source = source
        self.line = line
        self.replay = replay

    def __str__(self) -> str:
        where = [self.source, "" if self.line is None else self.place or f"line {self.line}"]
        place = ", ".join(part for part in where if part)
        return f"{place}: {self.cause}" if place else self.cause
