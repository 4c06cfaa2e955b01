"""Forms, described from a game's `position_type` and `components_type`.

Besides a title and bounds, `Meta(extra=…)` may hold these hints: `seat` on a number that is a
seat, `per_seat` on a list with an entry for each seat, `table` (a components path) on text that
is a key of that table, and `advanced` on bookkeeping that most users can leave alone.
"""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from enum import Enum, auto
from functools import cache
from typing import Any

from msgspec import inspect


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
    choices: tuple[Any, ...] = ()
    item: Form | None = None
    key: Form | None = None
    fields: Mapping[str, Form] = field(default_factory=dict)
    # None is a value, and a field that is not `required` may be left out.
    nullable: bool = False
    required: bool = True
    seat: bool = False
    per_seat: bool = False
    table: str = ""
    advanced: bool = False

    def part(self, key: str | int) -> Form | None:
        return self.item or self.fields.get(str(key))

    def at(self, path: Sequence[str | int]) -> Form | None:
        form: Form | None = self
        for key in path:
            form = form.part(key) if form else None
        return form

    def blank(self) -> Any:
        """The plainest value of this form."""
        if self.nullable:
            return None
        match self.kind:
            case Kind.NUMBER | Kind.FRACTION:
                return max(0, self.low or 0)
            case Kind.FLAG:
                return False
            case Kind.CHOICE:
                return self.choices[0]
            case Kind.LIST if self.item:
                return [self.item.blank() for _ in range(self.low or 0)]
            case Kind.TABLE | Kind.RECORD:
                return {name: part.blank() for name, part in self.fields.items() if part.required}
            case Kind.ROW:
                return [part.blank() for part in self.fields.values()]
        return ""


@cache
def form_of(kind: type) -> Form:
    return _described(inspect.type_info(kind))


def worded(key: object) -> str:
    """A key or a choice as a label: `high_society` becomes `High society`."""
    text = str(key).replace("_", " ")
    return text[:1].upper() + text[1:]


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
            return Form(Kind.CHOICE, choices=info.values)
        case inspect.EnumType():
            return Form(Kind.CHOICE, choices=tuple(member.value for member in info.cls))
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


def _annotated(info: inspect.Metadata) -> Form:
    form, texts, extra = _described(info.type), info.extra_json_schema or {}, info.extra or {}
    hints = {key: extra[key] for key in ("seat", "per_seat", "table", "advanced") if key in extra}
    title, help_ = texts.get("title", form.title), texts.get("description", form.help)
    return replace(form, title=title, help=help_, **hints)


def _either(info: inspect.UnionType) -> Form:
    forms = [_described(kind) for kind in info.types if not isinstance(kind, inspect.NoneType)]
    if all(form.kind is Kind.CHOICE for form in forms):
        form = replace(forms[0], choices=tuple(c for form in forms for c in form.choices))
    else:
        form = forms[0] if len(forms) == 1 else Form(Kind.OTHER)
    return replace(form, nullable=info.includes_none)


def _field(part: inspect.Field) -> Form:
    form = _described(part.type)
    return replace(form, title=form.title or worded(part.name), required=part.required)
