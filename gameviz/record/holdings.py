"""What each seat has, read from a game's position type: its numbers, and the sizes of its lists."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from functools import cache
from typing import Any, TypeAlias

from msgspec import Struct, inspect

from gameviz.engine.game import Game
from gameviz.engine.state import State

# By seat, field name and title.
Holdings: TypeAlias = dict[tuple[int, str, str], int | None]


def holdings(game: Game[Any], view: State) -> Holdings:
    found: Holdings = {}
    for name, title, hints, values in _shown_fields(game.describe(view)):
        if not hints.get("per_seat"):
            continue
        for seat, value in enumerate(values):
            parts = (
                _shown_fields(value) if isinstance(value, Struct) else [(name, title, {}, value)]
            )
            for key, label, _, part in parts:
                if type(part) is int:
                    found[seat, key, label] = part
                elif isinstance(part, list):
                    found[seat, key, label] = len(part)
    return dict(sorted(found.items(), key=lambda item: item[0][0]))


def amounts(game: Game[Any], view: State) -> Iterator[tuple[int, str, int | None]]:
    """Each seat's goods under their keys in `position()`, nested ones as `zones.citadel`.

    A list counts as its length, and an amount that the view does not know is None.
    """
    for seat, points in enumerate(view.score):
        yield seat, "score", points
    position = game.describe(view)
    for name, kind, values in _fields_of(position, _info(type(position))):
        if name != "score":
            yield from _per_seat(name, kind, values)


def _per_seat(name: str, kind: inspect.Type, value: Any) -> Iterator[tuple[int, str, int | None]]:
    kind, hints = _unwrapped(kind)
    if hints.get("per_seat") and isinstance(kind, inspect.ListType):
        of_struct = isinstance(_unwrapped(kind.item_type)[0], inspect.StructType)
        for seat, item in enumerate(value):
            for good, amount in _counted("" if of_struct else name, kind.item_type, item):
                yield seat, good, amount
    elif isinstance(kind, inspect.DictType):
        for key, item in value.items():
            yield from _per_seat(f"{name}.{getattr(key, 'value', key)}", kind.value_type, item)


def _counted(name: str, kind: inspect.Type, value: Any) -> Iterator[tuple[str, int | None]]:
    kind, hints = _unwrapped(kind)
    if isinstance(kind, inspect.StructType):
        for key, inner, part in _fields_of(value, kind):
            yield from _counted(f"{name}.{key}" if name else key, inner, part)
    elif isinstance(kind, inspect.ListType):
        yield name, None if value is None else len(value)
    elif isinstance(kind, inspect.IntType) and not hints.get("seat"):
        yield name, value


def _fields_of(record: Any, kind: inspect.Type) -> Iterator[tuple[str, inspect.Type, Any]]:
    assert isinstance(kind, inspect.StructType)
    for field in kind.fields if record is not None else ():
        yield field.encode_name, field.type, getattr(record, field.name)


def _unwrapped(kind: inspect.Type) -> tuple[inspect.Type, Mapping[str, Any]]:
    """A type without its `Annotated` and its `| None`, and the hints that it carries."""
    if isinstance(kind, inspect.Metadata):
        inner, hints = _unwrapped(kind.type)
        return inner, {**hints, **(kind.extra or {})}
    if isinstance(kind, inspect.UnionType):
        return _unwrapped(next(t for t in kind.types if not isinstance(t, inspect.NoneType)))
    return kind, {}


_info = cache(inspect.type_info)


def _shown_fields(record: Struct) -> Iterator[tuple[str, str, Mapping[str, Any], Any]]:
    for name, title, hints in _fields(type(record)):
        if name != "score" and not hints.get("advanced") and not hints.get("seat"):
            yield name, title, hints, getattr(record, name)


@cache
def _fields(kind: type[Struct]) -> list[tuple[str, str, Mapping[str, Any]]]:
    info = inspect.type_info(kind)
    assert isinstance(info, inspect.StructType)
    fields: list[tuple[str, str, Mapping[str, Any]]] = []
    for field in info.fields:
        meta = (
            field.type if isinstance(field.type, inspect.Metadata) else inspect.Metadata(field.type)
        )
        title = (meta.extra_json_schema or {}).get(
            "title", field.name.replace("_", " ").capitalize()
        )
        fields.append((field.name, title, meta.extra or {}))
    return fields
