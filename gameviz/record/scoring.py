"""The scoring breakdown at a node: what is banked, and what scoring now would add."""

from __future__ import annotations

from collections.abc import Iterable
from typing import TYPE_CHECKING, NamedTuple, TypeAlias

from gameviz.engine import flow
from gameviz.engine.events import Fact, seen
from gameviz.engine.seats import Viewpoint

if TYPE_CHECKING:
    from gameviz.record.node import Node

# Points by seat and category. None depends on something unknown.
Points: TypeAlias = dict[tuple[int, str], int | None]


class Breakdown(NamedTuple):
    banked: Points
    if_scored: Points


class Result(NamedTuple):
    scores: tuple[int, ...]
    winners: tuple[int, ...]
    points: Points


def result_if_scored(node: Node) -> Result:
    """How the game would come out if it ended here."""
    facts = if_scored_now(node)
    added = summed(facts)
    scores = (points + known_total(added, seat) for seat, points in enumerate(node.score))
    winners = flow.winners_if_scored(node.replay.game, node.view(None))
    return Result(tuple(scores), winners, summed(facts, banked(node)))


def awards(node: Node, seat: Viewpoint = None) -> list[tuple[Node, Fact]]:
    """Every award up to here, with the move that made it."""
    return [(step, fact) for step in node.path() for fact in step.facts(seat) if fact.award]


def if_scored_now(node: Node, seat: Viewpoint = None) -> list[Fact]:
    """The awards of the game's real scoring, run on what `seat` knows."""
    seat = node.replay.viewpoint(seat)
    return seen(flow.scored_now(node.replay.game, node.view(seat)), seat)


def breakdown(node: Node, seat: Viewpoint = None) -> Breakdown:
    if (key := ("if scored", seat)) not in node.memo:
        node.memo[key] = summed(if_scored_now(node, seat))
    return Breakdown(banked(node), node.memo[key])


def banked(node: Node) -> Points:
    """Banked points are public. A node shares its parent's table unless its move scored."""
    missing, known = [], node
    while "banked" not in known.memo:
        missing.append(known)
        if known.parent is None:
            break
        known = known.parent
    points: Points = known.memo.get("banked", {})
    for step in reversed(missing):
        if any(fact.award for fact in step.all_facts()):
            points = summed(step.all_facts(), points)
        step.memo["banked"] = points
    return points


def summed(facts: Iterable[Fact], start: Points | None = None) -> Points:
    points = dict(start or {})
    for fact in facts:
        if (award := fact.award) is not None:
            key = award.seat, award.category
            points[key] = add(points.get(key, 0), award.points)
    return points


def add(*amounts: int | None) -> int | None:
    """A sum that is unknown if any part is."""
    return None if None in amounts else sum(amount or 0 for amount in amounts)


def comparable_totals(node: Node, if_scored: Points) -> list[int]:
    """Each seat's points if the game ended here, in the categories that are known for all."""
    unknown = {what for (_, what), points in if_scored.items() if points is None}
    known = {key: points for key, points in if_scored.items() if key[1] not in unknown}
    return [points + known_total(known, who) for who, points in enumerate(node.score)]


def known_total(points: Points, seat: int) -> int:
    """A seat's points, leaving out the unknown ones."""
    return sum(amount or 0 for (owner, _), amount in points.items() if owner == seat)
