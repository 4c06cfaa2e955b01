"""What a report says, apart from where it stands on the page."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

from gameviz.analysis.report.course import Course, course_of
from gameviz.analysis.review.findings import Review
from gameviz.engine.game import SHARED_CATEGORIES
from gameviz.engine.seats import Viewpoint
from gameviz.engine.words import count, listed, numeral
from gameviz.record import scoring
from gameviz.record.node import Node

_PLACES = ("1st", "2nd", "3rd", "4th", "5th")


class Standing(NamedTuple):
    seat: int
    points: int
    place: str
    won: bool


class Category(NamedTuple):
    """A row of the score sheet. None stands for points that depend on something unknown."""

    label: str
    points: Sequence[int | None]


@dataclass(frozen=True)
class Story:
    end: Node
    knower: Viewpoint
    facts: Sequence[str]
    date: str
    title: str
    summary: str
    standings: Sequence[Standing]
    categories: Sequence[Category]
    # None for a game that was only scored.
    course: Course | None


def story_of(end: Node, knower: Viewpoint, review: Review | None, scored: bool = False) -> Story:
    """With `scored`, `end` is a finished game's last position, whose moves nobody noted."""
    replay, day = end.replay, end.replay.date
    facts = [replay.game.title, "scored at the table" if scored else count(end.number, "move")]
    if any(replay.bots):
        facts.append("played by bots" if all(replay.bots) else "played with bots")
    if knower is not None:
        facts.append(
            f"as {replay.players[knower]} saw it" if isinstance(knower, int) else "public view"
        )
    # A title may tell a secret, unless the file was made for this seat.
    title = replay.title if knower == replay.view else ""
    result = scoring.Result(end.score, end.winners or (), scoring.banked(end))
    if scored:
        result = scoring.result_if_scored(end)
    standings, categories = _standings(result), _categories(end, result.points)
    summary = f"This is how the game stands after move {end.number} ({end.period})."
    if scored or end.actor is None:
        summary = _summary(end, standings, categories)
    return Story(
        end, knower, facts, f"{day:%A} {day.day} {day:%B %Y}" if day else "",
        title or replay.game.title, summary, standings, categories,
        None if scored else course_of(end, knower, review),
    )  # fmt: skip


def _standings(result: scoring.Result) -> list[Standing]:
    """There are places below the first only where the points have decided the game."""
    score, winners, _ = result
    by_points = bool(winners) and all(score[seat] == max(score) for seat in winners)
    standings = []
    for seat, points in enumerate(score):
        ahead = sum(other > points or (s in winners) for s, other in enumerate(score) if s != seat)
        place = "Winner" if seat in winners else _PLACES[ahead] if by_points else ""
        standings.append(Standing(seat, points, place, seat in winners))
    return sorted(standings, key=lambda standing: (not standing.won, -standing.points))


def _categories(end: Node, banked: scoring.Points) -> list[Category]:
    game = end.replay.game
    rows = (
        Category(
            game.category_label(what), [banked.get((s, what), 0) for s in range(len(end.score))]
        )
        for what in dict.fromkeys([*game.categories, *(what for _, what in banked)])
    )
    return [row for row in rows if any(points != 0 for points in row.points)]


def _summary(end: Node, standings: Sequence[Standing], categories: Sequence[Category]) -> str:
    names = end.replay.players
    winners = [names[standing.seat] for standing in standings if standing.won]
    if len(winners) != 1:
        return f"{listed(winners)} share the win." if winners else "Nobody wins."
    first, second = standings[0], standings[1 % len(standings)]
    if first.points <= second.points:
        return f"{winners[0]} wins, though not on points alone."
    result = (
        f"{winners[0]} wins ahead of {names[second.seat]}, {_versus(first.points, second.points)}."
    )
    pairs = {c.label: (c.points[first.seat] or 0, c.points[second.seat] or 0) for c in categories}
    if len(pairs) < 2:
        return result
    best = max(pairs, key=lambda label: pairs[label][0] - pairs[label][1])
    if best in SHARED_CATEGORIES.values():  # Such as points carried over, which explain nothing.
        return result
    return f"{result} The biggest gain is in “{best}”, {_versus(*pairs[best])}."


def _versus(own: int, other: int) -> str:
    return f"{numeral(own)} to {numeral(other)}"
