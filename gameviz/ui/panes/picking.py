"""A move of several numbers while it is being entered, in a form or by taps on the board."""

from __future__ import annotations

import re
from collections.abc import Sequence
from dataclasses import dataclass, replace

from gameviz.draw.marks import Marks
from gameviz.engine.moves import Move
from gameviz.engine.words import Picker


@dataclass(frozen=True)
class Picking:
    """A number is None until it has been entered. A tap on the board enters the one `held`."""

    picker: Picker
    numbers: Sequence[int | None]
    held: int

    @classmethod
    def of(
        cls, picker: Picker, picked: Sequence[int | None], played: Move | None, held: int | None
    ) -> Picking:
        """At first it has the numbers of the move that was played here, so one is easy to change.

        Without such a move the board starts empty, so that a missed spot does not look entered.
        """
        fields = picker.fields
        if len(picked) != len(fields):
            digits = r"\d" if all(field.high < 10 for field in fields) else r"\d+"
            picked = [int(number) for number in re.findall(digits, str(played))]
        if len(picked) != len(fields):
            picked = [None if field.spot else field.start for field in fields]
        numbers = [
            None if field.spot and number not in picker.signs else number
            for field, number in zip(fields, picked, strict=True)
        ]
        if held is None or held not in picker.signs:
            held = fields[0].low
        return cls(picker, numbers, held)

    @property
    def spots(self) -> list[str]:
        return [field.spot for field in self.picker.fields if field.spot]

    @property
    def missing(self) -> int:
        return self.numbers.count(None)

    @property
    def move(self) -> str:
        return self.picker.template.format(*self.numbers)

    @property
    def spelled(self) -> str:
        return "".join("-" if number is None else str(number) for number in self.numbers)

    def tapped(self, spot: str) -> list[int | None]:
        """The numbers after a tap."""
        pairs = zip(self.picker.fields, self.numbers, strict=True)
        return [self.held if field.spot == spot else number for field, number in pairs]

    def marked(self, marks: Marks) -> Marks:
        """Only the spots that still lack their number are ringed."""
        pairs = zip(self.picker.fields, self.numbers, strict=True)
        signs = {field.spot: self.picker.signs[n] for field, n in pairs if n is not None}
        lacking = [spot for spot in self.spots if spot not in signs]
        return replace(marks, legal=lacking, tags=dict.fromkeys(self.spots, ""), signs=signs)
