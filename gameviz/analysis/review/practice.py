"""The mistakes of one's own games as exercises, and the kinds of mistake that recur."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterable
from typing import NamedTuple

from gameviz.analysis.review.findings import Mistake
from gameviz.analysis.review.saving import saved_review
from gameviz.engine.features import Topic
from gameviz.record.replay import Replay


class Habit(NamedTuple):
    """A kind of mistake that was made more than once in games of one title."""

    game: str
    topic: Topic
    mistakes: list[Mistake]


def own_mistakes(replays: Iterable[Replay], player: str | None = None) -> list[Mistake]:
    """From the games' saved reviews, the costliest first: `player`'s, or those of all but bots.

    Each is an exercise: show `mistake.before` as `mistake.seat`, and mark a move with `Retry`.
    """
    found = []
    for replay in replays:
        for seat, (name, bot) in enumerate(zip(replay.players, replay.bots, strict=True)):
            wanted = bot is None if player is None else name.casefold() == player.casefold()
            if wanted and (not replay.game.has_secrets or replay.view in (None, seat)):
                review = saved_review(replay, seat) or saved_review(replay)
                found += [m for m in review.mistakes if m.seat == seat] if review else []
    return sorted(found, key=lambda mistake: -mistake.win.mean)


def habits(mistakes: Iterable[Mistake]) -> list[Habit]:
    """The kinds that recur among these mistakes, the commonest first."""
    kinds: dict[tuple[str, Topic], list[Mistake]] = defaultdict(list)
    for mistake in mistakes:
        kinds[mistake.node.replay.game.id, mistake.explanation.topic].append(mistake)
    recurring = [Habit(*kind, alike) for kind, alike in kinds.items() if len(alike) > 1]
    return sorted(recurring, key=lambda habit: -len(habit.mistakes))
