"""How people have done in their finished games: plays, wins and average points."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass, field

from gameviz.live.library import Entry
from gameviz.record.names import folded


@dataclass
class Tally:
    """One player in one game of the shelf. A shared win counts for each winner."""

    name: str
    bot: bool
    plays: int = 0
    wins: int = 0
    points: int = 0
    by_category: Counter[str] = field(default_factory=Counter)

    def average(self, category: str | None = None) -> float:
        return (self.points if category is None else self.by_category[category]) / self.plays


@dataclass
class Results:
    """All finished plays of one game. Those who played most come first."""

    game: str
    plays: int
    players: list[Tally]


def results_of(entries: Iterable[Entry]) -> list[Results]:
    """Names that differ only in case are one person, but never the same as a bot of that name."""
    plays: Counter[str] = Counter()
    tallies: dict[str, dict[tuple[str, bool], Tally]] = {}
    for entry in entries:
        if not entry.finished or entry.fault or entry.on_hold:
            continue
        plays[entry.game] += 1
        for seat, name in enumerate(entry.players):
            bot = seat in entry.bots
            tally = tallies.setdefault(entry.game, {}).setdefault(
                (folded(name), bot), Tally(name, bot)
            )
            tally.plays += 1
            tally.wins += seat in entry.winners
            tally.points += entry.scores[seat]
            tally.by_category.update(
                {what: n or 0 for (who, what), n in entry.points.items() if who == seat}
            )
    return [
        Results(
            game,
            count,
            sorted(tallies[game].values(), key=lambda t: (t.bot, -t.plays, -t.wins, -t.average())),
        )
        for game, count in plays.most_common()
    ]
