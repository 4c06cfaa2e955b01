"""How a game went: a figure for each seat along the moves, and the moves that turned it."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from functools import cache
from itertools import pairwise
from math import ceil
from typing import NamedTuple

from gameviz.analysis.evaluation import evaluation
from gameviz.analysis.evaluator.shipped import availability
from gameviz.analysis.review.findings import Mistake, Review
from gameviz.engine.seats import Viewpoint
from gameviz.engine.words import plain
from gameviz.record import scoring
from gameviz.record.node import Node

MOST_POINTS = 100
TURNING_POINTS = 3
# A smaller change in the chance to win turns nothing.
LEAST_SWING = 0.03
# Two turning points lie at least this share of the game apart.
APART = 0.04
# So many letters of narration fit a turning point's card.
LONGEST_TEXT = 200


class Point(NamedTuple):
    node: Node
    values: Sequence[float]


class TurningPoint(NamedTuple):
    """A move that took the figure of `seat` from `before` to `after`."""

    node: Node
    seat: int
    before: float
    after: float
    text: str
    mistake: Mistake | None = None


class Course(NamedTuple):
    """The figures are chances to win, or points where those would take long to estimate."""

    in_chances: bool
    points: Sequence[Point]
    turns: Sequence[TurningPoint]


def course_of(end: Node, knower: Viewpoint, review: Review | None) -> Course:
    line, replay = end.path(), end.replay
    has_evaluator = availability(replay.game, replay.setup).evaluator is not None
    reviewed = {p.node: [win.mean for win in p.wins] for p in (review.chances if review else ())}
    in_chances = has_evaluator or bool(reviewed)

    @cache
    def figures(node: Node) -> Sequence[float]:
        if in_chances:
            return reviewed.get(node) or evaluation(node, knower).prospects.wins
        return scoring.comparable_totals(node, scoring.breakdown(node, knower).if_scored)

    # The board is not whole before the first decision.
    start = next((node.number for node in line if isinstance(node.actor, int)), end.number)
    known = list(reviewed) or line[start:]
    nodes = dict.fromkeys([*known[:: ceil(len(known) / MOST_POINTS)], known[-1]])
    turns = [_blunder(each) for each in (review.mistakes if review else ())][:TURNING_POINTS]
    if has_evaluator or not in_chances:
        swings = sorted(pairwise(nodes), key=lambda pair: -_swing(figures, *pair)[0])
        for before, after in swings[: 5 * TURNING_POINTS]:
            steps = pairwise(line[before.number : after.number + 1])
            before, after = max(steps, key=lambda pair: _swing(figures, *pair)[0])
            size, seat = _swing(figures, before, after)
            apart = all(abs(after.number - t.node.number) > APART * end.number for t in turns)
            if apart and size >= LEAST_SWING and len(turns) < TURNING_POINTS:
                old, new = figures(before)[seat], figures(after)[seat]
                turns.append(TurningPoint(after, seat, old, new, _told(after, knower)))
        nodes |= dict.fromkeys(line[t.node.number - back] for t in turns for back in (0, 1))
    points = [Point(node, figures(node)) for node in sorted(nodes, key=lambda node: node.number)]
    return Course(in_chances, points, sorted(turns, key=lambda turn: turn.node.number))


def _swing(
    figures: Callable[[Node], Sequence[float]], before: Node, after: Node
) -> tuple[float, int]:
    """The largest change of any seat's figure, and that seat."""
    changes = [new - old for old, new in zip(figures(before), figures(after), strict=True)]
    seat = max(range(len(changes)), key=lambda seat: (abs(changes[seat]), changes[seat]))
    return abs(changes[seat]), seat


def _blunder(mistake: Mistake) -> TurningPoint:
    node, names = mistake.node, mistake.node.replay.players
    played = plain(node.headline(mistake.seat), names).rstrip(".")
    text = f"{played}. Better: {mistake.better_words.rstrip('.')}."
    for sentence in mistake.explanation.sentences:
        if len(text + sentence.text) < LONGEST_TEXT:
            text += f" {sentence.text}"
    left = max(0, mistake.chance - mistake.win.mean)
    return TurningPoint(node, mistake.seat, mistake.chance, left, text, mistake)


def _told(node: Node, knower: Viewpoint) -> str:
    """The move's note, which a seat may not read, or else its narration."""
    if knower is None and node.note:
        return node.note
    told = ""
    for sentence in node.explain(knower):
        if told and len(told + sentence.text) > LONGEST_TEXT:
            break
        told = f"{told} {sentence.text}".strip()
    return told or plain(node.headline(knower), node.replay.players)
