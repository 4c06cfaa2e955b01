"""The two kinds of line in a replay file. `replay.schema.json` is made from these types."""

from __future__ import annotations

from collections.abc import Mapping
from difflib import get_close_matches
from typing import TYPE_CHECKING, Annotated, Any, Literal, TypeVar

import msgspec
from msgspec import Meta, Struct

from gameviz.engine.errors import GamevizError
from gameviz.engine.validation import locate
from gameviz.record.annotations import (
    Annotation,
    MarkList,
    changed,
    to_keys,
)
from gameviz.record.limits import TOO_DEEP, too_deep

if TYPE_CHECKING:
    from gameviz.record.replay import Replay

FORMAT = 2
# What `after` calls the position before the first move.
START = "start"
USER_KEY = "x-"

Seat = Annotated[int, Meta(ge=0)]
Id = Annotated[str, Meta(min_length=1)]
SeatKey = Annotated[str, Meta(pattern="^(0|[1-9][0-9]?|spectator)$")]
BySeat = Annotated[
    dict[SeatKey, Annotation], Meta(description="What seats wrote and drew for themselves.")
]


class Header(Struct, kw_only=True, forbid_unknown_fields=True):
    """The first line: the game, its players and its details."""

    gameviz: Annotated[int, Meta(ge=1, description="The version of the file format.")]
    game: str
    rules: Annotated[int, Meta(ge=1, description="The version of the game's rules.")] = 1
    players: list[str]
    options: dict[str, str | int | bool] = {}
    title: str | None = None
    bots: list[str | None] | None = None
    luck: Literal["auto", "manual"] = "auto"
    view: Seat | Literal["spectator"] | None = None
    position: dict[str, Any] | None = None
    components: dict[str, Any] | None = None
    note: str | None = None
    marks: MarkList = ()
    seats: BySeat | None = None
    date: Annotated[str, Meta(description="The day of play, as year-month-day.")] | None = None
    strict: Annotated[bool, Meta(description="No move may be taken back.")] = False
    review: dict[str, Any] | None = None
    lines: Annotated[int, Meta(ge=0, description="How many moves were saved below.")] | None = None


class Line(Struct, forbid_unknown_fields=True, gc=False):
    """A decision or a chance outcome. It follows the line above, or the one that `after` names."""

    seat: Annotated[
        Seat | Literal["chance"] | None, Meta(description="Only an unplayed move may have null.")
    ]
    move: str
    by: str | None = None
    id: Id | None = None
    after: Id | None = None
    name: str | None = None
    note: str | None = None
    marks: MarkList = ()
    seats: BySeat | None = None
    scores: list[int] | None = None
    unplayed: Annotated[bool, Meta(description="Kept after a conflict, and not checked.")] = False


T = TypeVar("T", Header, Line)


def typed(table: Any, kind: type[T]) -> tuple[T, dict[str, Any]]:
    """A line's own keys, checked, and the user's `x-` keys. Raises GamevizError."""
    try:
        return msgspec.convert(table, kind), {}
    except (msgspec.ValidationError, UnicodeError):
        if not isinstance(table, Mapping):
            raise GamevizError('A line must be a table such as {"seat": 0, "move": …}.') from None
    extra = {key: value for key, value in table.items() if str(key).startswith(USER_KEY)}
    own = {key: value for key, value in table.items() if key not in extra}
    if too_deep(table):
        raise GamevizError(TOO_DEEP)
    for key in own:
        if key not in kind.__struct_fields__:
            raise GamevizError(_unknown_key(str(key), kind))
    try:
        return msgspec.convert(own, kind), extra
    except msgspec.ValidationError as error:
        key, cause = locate(error, own, kind, own)
        if key == "seat":
            cause = f'expected a number from 0 or "chance", got {own[key]!r:.40}'
        raise GamevizError(f"At “{key}”: {cause}." if key else f"In this line, {cause}.") from None


def _unknown_key(key: str, kind: type[Struct]) -> str:
    if key == "gameviz":
        return "A second header begins here. A file holds one game."
    nearest = get_close_matches(key[:40].lower(), kind.__struct_fields__, 1)
    hint = f"Did you mean “{nearest[0]}”? " if nearest else ""
    return f"There is no key “{key[:40]}”. {hint}Keys of your own must start with “{USER_KEY}”."


def checked_header(table: Any) -> tuple[Header, dict[str, Any]]:
    """A header's own keys and the user's, before any game is set up. Raises GamevizError."""
    if not isinstance(table, Mapping) or "gameviz" not in table:
        raise GamevizError(
            'This is not a gameviz replay: its first line must be a header with "gameviz": 2.'
        )
    if isinstance(version := table["gameviz"], int | float) and version > FORMAT:
        raise GamevizError(
            f"This file is in format version {version}, and this gameviz reads version {FORMAT}. "
            "A newer gameviz will open it."
        )
    if too_deep(table):
        raise GamevizError(TOO_DEEP)
    header, extra = typed(table, Header)
    if header.bots is not None and len(header.bots) != len(header.players):
        raise GamevizError("“bots” must have an entry for each player: a bot's name, or null.")
    return header, extra


def header_of(replay: Replay) -> dict[str, Any]:
    optional = {
        "title": replay.title or None,
        "bots": replay.bots if any(replay.bots) else None,
        "luck": None if replay.luck == "auto" else replay.luck,
        "view": replay.view,
        "position": replay.start_position,
        "components": replay.setup.values.changes or None,
        "date": replay.date and replay.date.isoformat(),
        "strict": replay.strict or None,
        **to_keys(changed(replay.root.annotations, None, name="")),
        "review": replay.review,
    }
    return {
        "gameviz": FORMAT,
        "game": replay.game.id,
        "rules": replay.setup.rules_version,
        "players": replay.players,
        "options": replay.options,
        **{key: value for key, value in optional.items() if value is not None},
    }


def json_schema() -> dict[str, Any]:
    """The schema of one line, as it is shipped."""
    kinds, definitions = msgspec.json.schema_components([Header, Line])
    for definition in definitions.values():
        definition["patternProperties"] = {f"^{USER_KEY}": {}}
    return {
        "$schema": "https://json-schema.org/draft/2020-12/schema",
        "title": f"A line of a gameviz replay, format {FORMAT}",
        "oneOf": list(kinds),
        "$defs": msgspec.json.decode(msgspec.json.encode(definitions)),
    }
