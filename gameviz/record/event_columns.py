"""The fields of a game's events as the columns of one table, typed by their declarations."""

from __future__ import annotations

from collections.abc import Iterator
from enum import Enum
from functools import cache
from types import NoneType, UnionType
from typing import Any, Union, get_args, get_origin, get_type_hints

from gameviz.engine.events import CarriedOver, Corrected, Event
from gameviz.engine.game import Game

# The tables have these columns themselves, so an event's own gets `event_` before its name.
_TAKEN = ("number", "round", "player", "kind", "rule", "file", "game", "title")


def event_types(game: Game[Any]) -> list[type[Event]]:
    """The events that the game's package declares, then those that any game can have."""
    package = type(game).__module__.rpartition(".")[0] or type(game).__module__
    own = (kind for kind in _descendants(Event) if f"{kind.__module__}.".startswith(f"{package}."))
    return [*dict.fromkeys(own), CarriedOver, Corrected]


@cache
def columns_of(game: Game[Any]) -> dict[str, str]:
    """The dtype of each column but `seat`. A name that events use for unlike things is `object`."""
    dtypes: dict[str, str] = {}
    for kind in event_types(game):
        for name, (_, dtype) in fields_of(kind).items():
            dtypes[name] = dtype if dtypes.get(name, dtype) == dtype else "object"
    return {name: dtypes[name] for name in sorted(dtypes) if name != "seat"}


def cells_of(event: Event) -> dict[str, Any]:
    """An event's values by column."""
    cells = {}
    for name, (path, _) in fields_of(type(event)).items():
        value: Any = event
        for key in path:
            value = None if value is None else getattr(value, key)
        cells[name] = _plain(value)
    return cells


@cache
def fields_of(kind: type[Event]) -> dict[str, tuple[tuple[str, ...], str]]:
    """For each column, its path of attributes and its dtype. `source.site` is `source_site`."""
    return {
        f"event_{path[0]}" if "_".join(path) in _TAKEN else "_".join(path): (path, dtype)
        for path, dtype in _leaves(kind)
    }


def _leaves(kind: type) -> Iterator[tuple[tuple[str, ...], str]]:
    hints = get_type_hints(kind)
    types = {name: hints[name] for name in _field_names(kind)}
    for name in kind.derived if issubclass(kind, Event) else ():
        types[name] = get_type_hints(getattr(kind, name).fget)["return"]
    for name, declared in zip(types, map(_without_none, types.values()), strict=True):
        if _field_names(declared):
            yield from (((name, *path), dtype) for path, dtype in _leaves(declared))
        else:
            yield (name,), _dtype(declared)


def _field_names(record: object) -> tuple[str, ...]:
    """Those of a struct or a named tuple, or of such a class. Anything else has none."""
    return getattr(record, "__struct_fields__", None) or getattr(record, "_fields", ())


def _without_none(declared: Any) -> Any:
    if get_origin(declared) not in (Union, UnionType):
        return declared
    others = [each for each in get_args(declared) if each is not NoneType]
    return others[0] if len(others) == 1 else declared


def _dtype(declared: Any) -> str:
    if isinstance(declared, type) and issubclass(declared, Enum):
        return "string"
    return {bool: "boolean", int: "Int64", float: "Float64", str: "string"}.get(declared, "object")


def _plain(value: Any) -> Any:
    """An enum as the text that positions have for it, or else as its name in lower case."""
    if isinstance(value, Enum):
        return value.value if isinstance(value.value, str) else value.name.lower()
    if names := _field_names(value):
        return {name: _plain(getattr(value, name)) for name in names}
    return tuple(map(_plain, value)) if isinstance(value, tuple | list) else value


def _descendants(kind: type[Event]) -> Iterator[type[Event]]:
    for child in kind.__subclasses__():
        yield child
        yield from _descendants(child)
