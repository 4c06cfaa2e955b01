"""Events and moves as the plain data that conditions can read."""

from __future__ import annotations

from typing import Any

import msgspec


def fields_of(event_or_move: msgspec.Struct | None) -> dict[str, Any]:
    """Its fields by name, and the name of its class as `kind` unless a field is called that."""
    if event_or_move is None:
        return {}
    fields: dict[str, Any] = msgspec.json.decode(msgspec.json.encode(event_or_move))
    return {"kind": type(event_or_move).__name__} | fields
