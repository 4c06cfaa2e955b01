"""Failed uploads. People mend a file and try again, and each try would be listed as a game.

The key of a failed upload ends in a digest of its file, which shows that nobody has worked on it.
"""

from __future__ import annotations

import re
from contextlib import suppress
from difflib import SequenceMatcher
from hashlib import sha256

from gameviz.engine.errors import ReplayError
from gameviz.live.library import key_of
from gameviz.record.formats.files import salvage
from gameviz.record.replay import Replay
from gameviz.record.store import Store

COMPARED_MOVES = 300
# The share of moves that two tries at one game have in common, at least.
ALIKE = 0.75


def mark(data: bytes) -> str:
    return f"-try-{sha256(data).hexdigest()[:8]}"


def earlier(store: Store, replay: Replay) -> list[str]:
    """The keys of untouched failed uploads of this game. Raises OSError."""
    keys = []
    for name in store.stamps():
        if re.fullmatch(rf"{re.escape(replay.game.id)}-.*-try-\w{{8}}", key := key_of(name)):
            with suppress(ReplayError, FileNotFoundError):
                data = store.read(name)
                if key.endswith(mark(data)) and _alike(salvage(data, name)[0], replay):
                    keys.append(key)
    return keys


def _alike(old: Replay, new: Replay) -> bool:
    """The new one must not be a mere part of the old one."""
    before, after = _moves(old), _moves(new)
    blocks = SequenceMatcher(None, before, after[: len(before) + 10], False).get_matching_blocks()
    return old.players == new.players and sum(b.size for b in blocks) >= ALIKE * len(before)


def _moves(replay: Replay) -> list[str]:
    played = [str(node.move) for node in replay.main_line[1:] if node.by != "forced"]
    held = [line["move"] for line in replay.end.unplayed if line.get("by") != "forced"]
    return [move.casefold() for move in [*played, *held][:COMPARED_MOVES]]
