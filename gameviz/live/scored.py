"""The results of games that were only scored. A replay file holds their last position, no more."""

from __future__ import annotations

from dataclasses import replace

import msgspec

from gameviz.live.library import Entry
from gameviz.live.store import Store
from gameviz.record.scoring import Result

FOLDER = "scored"


class _Kept(msgspec.Struct):
    scores: tuple[int, ...]
    winners: tuple[int, ...]
    points: list[tuple[int, str, int | None]]


def _name(key: str) -> str:
    return f"{FOLDER}/{key}.json"


def keep_result(store: Store, key: str, result: Result | None) -> None:
    """None withdraws it. Raises OSError."""
    if result is not None:
        points = [(seat, what, amount) for (seat, what), amount in result.points.items()]
        store.write(_name(key), msgspec.json.encode(_Kept(result.scores, result.winners, points)))
    elif store.stamp(_name(key)):
        store.delete(_name(key))


def with_result(store: Store, entry: Entry) -> Entry:
    """A position's entry as a finished game's, if a result was kept for it."""
    if not entry.set_up:
        return entry
    try:
        kept = msgspec.json.decode(store.read(_name(entry.key)), type=_Kept)
    except (OSError, msgspec.DecodeError, UnicodeError):
        return entry
    if len(kept.scores) != len(entry.players):
        return entry
    points = {(seat, what): amount for seat, what, amount in kept.points}
    return replace(entry, finished=True, scores=kept.scores, winners=kept.winners, points=points)
