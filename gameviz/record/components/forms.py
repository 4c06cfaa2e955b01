"""Forms, described from a game's `position_type` and `components_type`.

Besides its title and bounds, a field may have the hints of `gameviz.engine.hints`.
"""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from copy import deepcopy
from dataclasses import dataclass, field, replace
from enum import Enum, auto
from functools import cache
from typing import Any

import msgspec
from msgspec import inspect

from gameviz.engine.moves import UNKNOWN
from gameviz.engine.words import capital

HINTS = ("seat", "per_seat", "table", "advanced")


class Kind(Enum):
    NUMBER = auto()
    FRACTION = auto()
    FLAG = auto()
    TEXT = auto()
    CHOICE = auto()
    LIST = auto()  # Any number of `item`.
    TABLE = auto()  # An `item` under each `key`.
    RECORD = auto()  # Named `fields`.
    ROW = auto()  # A list with a fixed place for each of `fields`.
    OTHER = auto()  # Nothing that a form can ask for; it keeps its value.


@dataclass(frozen=True)
class Form:
    """What a value may be. `low` and `high` bound a number, or the length of a list."""

    kind: Kind
    title: str = ""
    help: str = ""
    low: int | None = None
    high: int | None = None
    choices: Mapping[Any, str] = field(default_factory=dict)
    item: Form | None = None
    key: Form | None = None
    fields: Mapping[str, Form] = field(default_factory=dict)
    # None is a value, and a field that is not `required` may be left out.
    nullable: bool = False
    required: bool = True
    default: Any = None
    seat: bool = False
    per_seat: bool = False
    table: str = ""
    advanced: bool = False

    def part(self, key: str | int) -> Form | None:
        return self.item or self.fields.get(str(key))

    def blank(self) -> Any:
        """The plainest value of this form."""
        if not self.required:
            return deepcopy(self.default)
        if self.nullable:
            return None
        match self.kind:
            case Kind.NUMBER | Kind.FRACTION:
                return max(0, self.low or 0)
            case Kind.FLAG:
                return False
            case Kind.CHOICE:
                return next(iter(self.choices))
            case Kind.LIST if self.item:
                return [self.item.blank() for _ in range(self.low or 0)]
            case Kind.TABLE | Kind.RECORD:
                return {name: part.blank() for name, part in self.fields.items()}
            case Kind.ROW:
                return [part.blank() for part in self.fields.values()]
        return ""


@cache
def form_of(kind: type) -> Form:
    return _described(inspect.type_info(kind))


def worded(key: object) -> str:
    """A key or a choice as a label: `high_society` becomes `High society`."""
    text = str(key).replace("_", " ")
    return capital(text)


def _described(info: inspect.Type) -> Form:
    match info:
        case inspect.Metadata():
            return _annotated(info)
        case inspect.UnionType():
            return _either(info)
        case inspect.BoolType():
            return Form(Kind.FLAG)
        case inspect.IntType():
            low = info.ge if info.gt is None else info.gt + 1
            return Form(Kind.NUMBER, low=low, high=info.le if info.lt is None else info.lt - 1)
        case inspect.FloatType():
            return Form(Kind.FRACTION)
        case inspect.StrType():
            return Form(Kind.TEXT)
        case inspect.LiteralType():
            return Form(Kind.CHOICE, choices=_labelled(info.values))
        case inspect.EnumType():
            return Form(Kind.CHOICE, choices=_labelled(member.value for member in info.cls))
        case inspect.CollectionType():
            item = _described(info.item_type)
            return Form(Kind.LIST, low=info.min_length, high=info.max_length, item=item)
        case inspect.DictType():
            return Form(Kind.TABLE, key=_described(info.key_type), item=_described(info.value_type))
        case inspect.TupleType():
            places = {str(place): _described(item) for place, item in enumerate(info.item_types)}
            return Form(Kind.ROW, fields=places)
        case inspect.NamedTupleType() | inspect.StructType(array_like=True):
            places = {str(place): _field(part) for place, part in enumerate(info.fields)}
            return Form(Kind.ROW, fields=places)
        case inspect.StructType() | inspect.DataclassType():
            return Form(Kind.RECORD, fields={f.encode_name: _field(f) for f in info.fields})
    return Form(Kind.OTHER)


def _labelled(choices: Iterable[Any]) -> dict[Any, str]:
    if isinstance(choices, Mapping):
        return dict(choices)
    return {choice: "Unknown" if choice == UNKNOWN else worded(choice) for choice in choices}


def _annotated(info: inspect.Metadata) -> Form:
    form, texts, extra = _described(info.type), info.extra_json_schema or {}, info.extra or {}
    if "choices" in extra:
        form = replace(form, kind=Kind.CHOICE, choices=_labelled(extra["choices"]))
    title, help_ = texts.get("title", form.title), texts.get("description", form.help)
    return replace(form, title=title, help=help_, **{k: extra[k] for k in HINTS if k in extra})


def _either(info: inspect.UnionType) -> Form:
    """A choice may stand beside one other type, as `"neutral"` does beside a seat."""
    forms = [_described(kind) for kind in info.types if not isinstance(kind, inspect.NoneType)]
    others = [form for form in forms if form.kind is not Kind.CHOICE]
    form = Form(Kind.OTHER) if len(others) > 1 else (others or forms)[0]
    choices = {value: label for form in forms for value, label in form.choices.items()}
    return replace(form, choices=choices, nullable=info.includes_none)


def _field(part: inspect.Field) -> Form:
    form = _described(part.type)
    form = replace(form, title=form.title or worded(part.name), required=part.required)
    default = part.default if part.default_factory is msgspec.NODEFAULT else part.default_factory()
    if default is msgspec.NODEFAULT or default is msgspec.UNSET:
        return form
    return replace(form, default=msgspec.json.decode(msgspec.json.encode(default)))
