"""Which version of the rules a move list is played under, if it does not say.

gameviz has always written the version, so such a list was typed by hand. It takes the oldest
version under which it plays, so that a list keeps the scores that it once had.
"""

from __future__ import annotations

from collections.abc import Callable, Sequence
from math import inf
from typing import NamedTuple

from gameviz.engine.errors import ReplayError
from gameviz.record.replay import Replay


class Attempt(NamedTuple):
    """A list's moves played as far as they go, and what stopped them, if anything."""

    replay: Replay
    fault: ReplayError | None

    @property
    def reach(self) -> float:
        return inf if self.fault is None else self.fault.line or 0


def best_attempt(versions: Sequence[int | None], play: Callable[[int | None], Attempt]) -> Attempt:
    """The attempt that gets furthest. It warns if the choice of version made a difference."""
    attempts, errors = [], []
    for version in versions:
        try:
            attempts.append(play(version))
        except ReplayError as error:  # An option, say, that this version does not have.
            errors.append(error)
    if not attempts:
        raise errors[-1]
    best = max(attempts, key=lambda attempt: attempt.reach)
    latest = attempts[-1]
    if best is not latest and _outcome(best) != _outcome(latest):
        used, newest = best.replay.setup.rules_version, latest.replay.setup.rules_version
        best.replay.warnings.append(
            f"The list does not say which version of the rules it follows, and was read under "
            f"version {used}. It plays differently under the corrected version {newest}. To "
            f"choose, add the line “Rules: {used}” or “Rules: {newest}” above the moves."
        )
    return best


def _outcome(attempt: Attempt) -> object:
    end = attempt.replay.end
    return attempt.reach, end.position(), end.actor is None and end.winners
