"""The results of games that were only scored. A replay file holds their last position, no more."""

from __future__ import annotations

from pathlib import Path

import msgspec

from gameviz.record.replay import Replay
from gameviz.record.scoring import Result
from gameviz.record.store import FolderStore, Store

FOLDER = "scored"


class _Kept(msgspec.Struct):
    scores: tuple[int, ...]
    winners: tuple[int, ...]
    points: list[tuple[int, str, int | None]]


def _name(key: str) -> str:
    return f"{FOLDER}/{key}.json"


def is_position(replay: Replay) -> bool:
    """Whether it was copied from a table, and nothing has been recorded since."""
    return bool(replay.start_position) and replay.luck == "manual" and not len(replay)


def keep_result(store: Store, key: str, result: Result | None) -> None:
    """None withdraws it. Raises OSError."""
    if result is not None:
        points = [(seat, what, amount) for (seat, what), amount in result.points.items()]
        store.write(_name(key), msgspec.json.encode(_Kept(result.scores, result.winners, points)))
    elif store.stamp(_name(key)):
        store.delete(_name(key))


def kept_result(store: Store, key: str, players: int) -> Result | None:
    try:
        kept = msgspec.json.decode(store.read(_name(key)), type=_Kept)
    except (OSError, msgspec.DecodeError, UnicodeError):
        return None
    points = {(seat, what): amount for seat, what, amount in kept.points}
    return Result(kept.scores, kept.winners, points) if len(kept.scores) == players else None


def result_beside(file: Path, replay: Replay) -> Result | None:
    """The result that a workspace keeps for this file of its own, which holds `replay`."""
    if not is_position(replay):
        return None
    return kept_result(FolderStore(file.parent), file.stem, len(replay.players))
