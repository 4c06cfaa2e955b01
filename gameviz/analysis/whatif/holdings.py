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
