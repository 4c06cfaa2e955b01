"""Why one move does better than another, in score categories."""

from __future__ import annotations

from collections import Counter
from collections.abc import Sequence
from typing import Any, NamedTuple

from gameviz.analysis.estimates import Estimate, average, differences
from gameviz.analysis.playouts import Outcome
from gameviz.engine.game import Game
from gameviz.engine.words import listed

RIVAL = "Best rival’s score"


class Reason(NamedTuple):
    """A category's change, and the rule that brings most of it."""

    label: str
    change: Estimate
    rule: str

    @property
    def clear(self) -> bool:
        return self.change.low > 0 or self.change.high < 0


def by_category(outcomes: Sequence[Outcome], category: str) -> list[float]:
    return [
        sum(points for (what, _), points in outcome.gains.items() if what == category)
        for outcome in outcomes
    ]


def reasons(
    game: Game[Any], seat: int, these: Sequence[Outcome], those: Sequence[Outcome]
) -> list[Reason]:
    """What `these` playouts bring over `those`, the largest change first."""
    count = min(len(these), len(those))
    these, those = these[:count], those[:count]
    by_rule: Counter[tuple[str, str]] = Counter()
    for this, that in zip(these, those, strict=True):
        by_rule.update(this.gains)
        by_rule.subtract(that.gains)
    found = []
    for category in dict.fromkeys(what for what, _ in by_rule):
        change = average(differences(by_category(these, category), by_category(those, category)))
        _, rule = max((abs(n), rule) for (what, rule), n in by_rule.items() if what == category)
        found.append(Reason(game.category_label(category), change, rule))
    rivals = ([o.scores[seat] - o.lead(seat) for o in outcomes] for outcomes in (these, those))
    found.append(Reason(RIVAL, average(differences(*rivals)), game.end_rule))
    return sorted((r for r in found if r.change.mean), key=lambda r: -abs(r.change.mean))


def in_words(found: Sequence[Reason]) -> str:
    """The few changes that stand out from the noise."""
    clear = [f"{r.label} {r.change.as_points(sign=True)}" for r in found if r.clear][:3]
    return f"{listed(clear)}." if clear else "No single category stands out."
