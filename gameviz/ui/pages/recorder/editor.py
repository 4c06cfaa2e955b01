"""A form for any value that has a `Form`: a position, a card, or one number."""

from __future__ import annotations

import json
import re
from collections.abc import Callable
from copy import deepcopy
from dataclasses import replace
from typing import Any

from markupsafe import Markup

from gameviz.engine.errors import GamevizError
from gameviz.engine.moves import whole_number
from gameviz.record.components.forms import Form, Kind
from gameviz.ui.markup import render
from gameviz.ui.page import Part, Request
from gameviz.ui.pages.recorder.fields import Field, Naming
from gameviz.ui.pages.recorder.unfinished import storable


class Editor(Part):
    """Holds the value as the user has it, valid or not. `on_change` is called after each change."""

    name = "form"

    def __init__(self, on_change: Callable[[], None] = lambda: None) -> None:
        self.on_change = on_change
        self._root: Field | None = None
        self._open: set[str] = set()

    def load(self, naming: Naming, form: Form, value: Any, title: str = "") -> None:
        self._root = Field(naming, form, [deepcopy(value)], 0, title or form.title, "value")
        self._open = set()

    def show(self, value: Any) -> None:
        """Hold another value of the same form. What is unfolded stays so."""
        self.root.holder[0] = deepcopy(value)

    @property
    def root(self) -> Field:
        """Made afresh, since a field remembers its parts."""
        assert self._root is not None
        return replace(self._root)

    @property
    def value(self) -> Any:
        return deepcopy(self.root.value)

    def html(self) -> Markup:
        return render("pages/recorder/editor.html", root=self.root, opened=self._open)

    def titled(self, keys: str) -> str:
        """A dotted path into the value, in the form's own words: `Cities · Ann · Silver`."""
        titles, path = [], "value"
        for key in filter(None, keys.split(".")):
            field = self.root.find(path := f"{path}/{key}")
            titles.append(field.title if field else key)
        return " · ".join(titles)

    def _field(self, request: Request) -> Field | None:
        return self.root.find(request.arg) if self._root else None

    def do_fold(self, request: Request) -> None:
        self._open ^= {request.arg}

    def do_set(self, request: Request) -> None:
        field, text = self._field(request), request.fields.get(request.arg, "")
        if field and field.single:
            try:
                self._put(field, _read(field, text))
            except ValueError:
                if field.options:
                    return
                # What the field no longer shows must not go on counting.
                self._put(field, 0)
                if text.strip():
                    message = f"“{text[:40]}” does not fit in “{field.title}”, so it counts as 0."
                    raise GamevizError(message) from None

    def do_flip(self, request: Request) -> None:
        if (field := self._field(request)) and field.form.kind is Kind.FLAG:
            self._put(field, not field.value)

    def do_add(self, request: Request) -> None:
        field, text = self._field(request), request.fields.get(f"{request.arg}+", "").strip()
        if field is None or not field.has_room or (field.additions and text not in field.additions):
            return
        form, blank = field.form, field.naming.blank
        if form.item is None:
            self._put(field, blank(replace(form, nullable=False, required=True)))
        elif form.key is None:
            seats = len(field.naming.players) - len(field.value or ()) if form.per_seat else 1
            new = [json.loads(text)] if field.additions else [blank(form.item)] * seats
            self._open.add(f"{field.path}/{len(field.value or ())}")
            self._put(field, [*(field.value or ()), *map(deepcopy, new)])
        elif text:
            key = str(json.loads(text)) if field.additions else text[:40]
            self._open.add(f"{field.path}/{key}")
            entries = field.value or {}
            self._put(field, {**entries, key: entries.get(key, blank(form.item))})

    def do_drop(self, request: Request) -> None:
        field = self._field(request)
        if field and field.removable:
            del field.holder[field.key]
            self.on_change()
        elif field and field.form.nullable:
            self._put(field, None)

    def _put(self, field: Field, value: Any) -> None:
        field.holder[field.key] = value
        self.on_change()


def _read(field: Field, text: str) -> Any:
    """Raises ValueError."""
    if field.options:
        if text not in field.options:
            raise ValueError(text)
        return json.loads(text)
    if field.form.nullable and not text.strip():
        return None
    if field.form.kind is Kind.TEXT:
        return storable(text)
    if field.form.kind is Kind.FRACTION and re.fullmatch(r"-?[0-9]{1,6}(\.[0-9]*)?", text):
        return float(text)
    if field.form.kind is not Kind.NUMBER or (number := whole_number(text.strip())) is None:
        raise ValueError(text)
    return number
