"""A value beside its form: what to show for it, and what it may become."""

from __future__ import annotations

import json
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Any

from gameviz.engine.components import Values
from gameviz.engine.moves import UNKNOWN
from gameviz.record.components.cards import card_names
from gameviz.record.components.forms import Form, Kind, worded

SINGLE = (Kind.NUMBER, Kind.FRACTION, Kind.FLAG, Kind.TEXT, Kind.CHOICE)


@dataclass(frozen=True)
class Naming:
    """Where the names of seats and cards come from. With `unknowns`, a card may be `?`."""

    players: Sequence[str]
    values: Values
    unknowns: bool = False

    def options(self, form: Form) -> dict[Any, str]:
        """The values to choose from, with their labels. None at all if it is typed in."""
        options: dict[Any, str] = dict(enumerate(self.players)) if form.seat else {}
        if form.table:
            options |= card_names(self.values, form.table)
            options |= {UNKNOWN: "Unknown"} if self.unknowns else {}
        elif form.choices and form.kind is Kind.NUMBER and not form.seat:
            options |= {n: str(n) for n in range(form.low or 0, (form.high or 0) + 1)}
        options |= form.choices
        return {None: "None", **options} if options and form.nullable else options

    def blank(self, form: Form) -> Any:
        """A value for a new entry, with every choice made and a place for each seat."""
        if not form.required:
            return form.blank()
        if options := self.options(form):
            return next(iter(options))
        if form.per_seat and form.item:
            return [self.blank(form.item) for _ in self.players]
        if form.kind is Kind.RECORD and not form.nullable:
            return {name: self.blank(part) for name, part in form.fields.items()}
        return form.blank()


@dataclass(frozen=True, eq=False)
class Field:
    """`holder[key]` is the value, and `path` is its name in the browser."""

    naming: Naming
    form: Form
    holder: Any
    key: str | int
    title: str
    path: str = ""
    seat: int | None = None
    removable: bool = False

    @property
    def value(self) -> Any:
        if isinstance(self.holder, dict) and self.key not in self.holder:
            self.holder[self.key] = self.naming.blank(self.form)
        return self.holder[self.key]

    @property
    def single(self) -> bool:
        return self.form.kind in SINGLE

    @cached_property
    def options(self) -> dict[str, str]:
        """By the text that the browser sends for each."""
        options = self.naming.options(self.form)
        if options and self.value not in options:
            options = {self.value: worded(self.value) or "None", **options}
        return {json.dumps(value): label for value, label in options.items()}

    @property
    def chosen(self) -> str:
        return json.dumps(self.value)

    @cached_property
    def parts(self) -> list[Field]:
        form, value = self.form, self.value
        if self.single or value is None:
            return []
        if form.kind is Kind.RECORD:
            known = {k: part for k, part in form.fields.items() if part.kind is not Kind.OTHER}
            return [self._part(name, part, part.title) for name, part in known.items()]
        if form.kind is Kind.ROW:
            row = enumerate(form.fields.values())
            return [self._part(place, part, part.title or ordinal(place)) for place, part in row]
        if form.item is None or form.item.kind is Kind.OTHER:
            return []
        if form.key:
            labels = {str(key): label for key, label in self.naming.options(form.key).items()}
            return [self._part(k, form.item, labels.get(k) or worded(k), True) for k in value]
        if form.per_seat:
            seats = zip(range(len(value)), self.naming.players, strict=False)
            return [self._part(seat, form.item, name, seat=seat) for seat, name in seats]
        spare = len(value) > (form.low or 0)
        return [self._part(place, form.item, ordinal(place), spare) for place in range(len(value))]

    def _part(
        self,
        key: str | int,
        form: Form,
        title: str,
        removable: bool = False,
        seat: int | None = None,
    ) -> Field:
        path = f"{self.path}/{key}"
        return Field(self.naming, form, self.value, key, title, path, seat, removable)

    def find(self, path: str) -> Field | None:
        if path == self.path:
            return self
        below = (part for part in self.parts if f"{path}/".startswith(f"{part.path}/"))
        return next(filter(None, (part.find(path) for part in below)), None)

    @property
    def chips(self) -> bool:
        """Whether it is a list of things to choose, such as a hand of cards."""
        form = self.form
        fixed = form.per_seat or (form.low is not None and form.low == form.high)
        return form.kind is Kind.LIST and not fixed and bool(self.additions or self._listed)

    @property
    def _listed(self) -> dict[Any, str]:
        inner = self.form.key or self.form.item
        return self.naming.options(inner) if inner and not self.form.per_seat else {}

    @cached_property
    def additions(self) -> dict[str, str]:
        """The keys that a table lacks, or the things that a list can take."""
        present = self.value or () if self.form.key else ()
        return {json.dumps(k): label for k, label in self._listed.items() if str(k) not in present}

    @property
    def has_room(self) -> bool:
        form, length = self.form, len(self.value or ())
        if form.kind not in (Kind.LIST, Kind.TABLE):
            return self.value is None
        if form.key and self._listed:
            return bool(self.additions)
        most = len(self.naming.players) if form.per_seat else form.high
        return most is None or length < most

    @property
    def asks_key(self) -> bool:
        return self.form.key is not None and not self._listed

    @property
    def numbers(self) -> bool:
        """Whether all its parts are numbers with short titles, which can stand closer together."""
        return all(
            part.form.kind is Kind.NUMBER and not part.options and len(part.title) < 10
            for part in self.parts
        )

    @property
    def folds(self) -> bool:
        """Whether it is too large to be always in sight."""
        if self.single or self.chips:
            return False
        inner = [self.form.item] if self.form.item else self.form.fields.values()
        return len(self.parts) > 12 or any(form.kind not in SINGLE for form in inner)


def ordinal(place: int) -> str:
    number = place + 1
    endings = {1: "st", 2: "nd", 3: "rd"}
    return f"{number}{'th' if number % 100 in (11, 12, 13) else endings.get(number % 10, 'th')}"
