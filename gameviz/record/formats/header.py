"""Setting up the game that a header describes."""

from collections.abc import Mapping
from typing import Any

from gameviz.engine.registry import find_game
from gameviz.record.annotations import Annotations, from_keys
from gameviz.record.formats.lines import (
    FORMAT,
    START,
    USER_KEY,
    Header,
    Line,
    checked_header,
    header_of,
    json_schema,
    typed,
)
from gameviz.record.replay import Replay

# Version 1.0 had the types of the lines in one module with `open_header`.
__all__ = [
    "FORMAT", "START", "USER_KEY", "Header", "Line", "annotations_in", "header_of", "json_schema",
    "open_header", "typed",
]  # fmt: skip


def open_header(table: Any) -> Replay:
    """The game that a header describes, before its first move. Raises GamevizError."""
    header, extra = checked_header(table)
    replay = Replay(
        find_game(header.game),
        header.players,
        header.options,
        position=header.position,
        components=header.components,
        rules_version=header.rules,
        title=header.title or "",
        view=header.view,
        bots=header.bots,
        luck=header.luck,
        date=header.date,
        strict=header.strict,
    )
    replay.review, replay.extra = header.review, extra
    replay.root.annotations = annotations_in(table, replay)
    return replay


def annotations_in(table: Mapping[str, Any], replay: Replay) -> Annotations:
    """The annotations of a line that `typed` has passed. Raises GamevizError for a wrong seat."""
    annotations = from_keys(table)
    for author in annotations:
        replay.viewpoint(author)
    return annotations
