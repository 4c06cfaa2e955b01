"""How far a game has come, as data. The captions that users read are made separately."""

from __future__ import annotations

import re
from enum import Enum
from typing import NamedTuple


class Stage(NamedTuple):
    """A round and a phase in it. All seats know the stage, so it must not tell a secret.

    What-ifs match a branch's decisions with the recorded ones by their stage.
    """

    # Counts from 1 and never goes back. A setup that is shown as a round of its own is 0.
    round: int
    # A member of the game's own enum, or None if its rounds have no phases.
    phase: Enum | str | None = None
    # Which time it is, for a phase that comes several times in a round.
    part: int = 0


class RoundNumbers:
    """Numbers for the rounds of a game that gives only their labels, and no `Game.stage`.

    A label gets the number written in it, if no other label has that. Otherwise it gets the
    number after the highest so far.
    """

    def __init__(self) -> None:
        self._numbers: dict[str, int] = {}

    def of(self, label: str) -> int:
        if label not in self._numbers:
            taken = set(self._numbers.values())
            written = [int(digits) for digits in re.findall("[0-9]+", label)[:1]]
            free = [number for number in written if number not in taken]
            self._numbers.setdefault(label, free[0] if free else max(taken, default=0) + 1)
        return self._numbers[label]
