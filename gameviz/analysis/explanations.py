"""Why one turn is better than another, in the game's own terms.

Both turns are played on the deciding seat's view, and only numbers that really differ between the
results are cited. So a reason is true, and holds nothing that the seat could not know.
"""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple

from gameviz.analysis.reasons import RIVAL, Reason
from gameviz.engine import flow
from gameviz.engine.events import Fact, seen
from gameviz.engine.features import Measure, Topic
from gameviz.engine.game import Game
from gameviz.engine.moves import Move
from gameviz.engine.seats import Viewpoint
from gameviz.engine.state import State
from gameviz.engine.words import Sentence
from gameviz.record.node import Node

MOST_CLAIMS = 2
# A second claim must be worth this share of the first.
WORTH_ADDING = 0.3
POINTS = "points/"
WINNING = Topic("winning", "Taking the win")
RIVALS = Topic("rivals", "Points given to rivals")
PLANNING = Topic("planning", "Planning ahead")


class Claim(NamedTuple):
    """The measure called `key` is `better` after the one turn, and `other` after the other."""

    key: str
    better: int
    other: int
    topic: Topic
    sentence: Sentence


@dataclass(frozen=True)
class Explanation:
    """What the turn `better` brings over the turn `other`. Show its `sentences`."""

    better: tuple[Move, ...]
    other: tuple[Move, ...]
    claims: Sequence[Claim]
    sentences: Sequence[Sentence]

    @property
    def topic(self) -> Topic:
        return self.claims[0].topic if self.claims else PLANNING

    @property
    def text(self) -> str:
        return " ".join(sentence.text for sentence in self.sentences)

    def __str__(self) -> str:
        return " ".join(self.sentences)


def explain(
    node: Node,
    better: Sequence[Move],
    other: Sequence[Move],
    later: Sequence[Reason] = (),
    knower: Viewpoint = None,
) -> Explanation:
    """Compare two legal turns at a decision. `later` is what playouts of the two have shown.

    With a `knower`, that view is used in place of the deciding seat's.
    """
    game, seat, names = node.replay.game, node.actor, node.replay.players
    assert isinstance(seat, int)
    knower = seat if knower is None else knower
    ends = [_played(game, node.view(knower), knower, moves) for moves in (better, other)]
    these, those = ({m.key: m for m in _measures(game, end, seat, facts)} for end, facts in ends)
    in_step = game.stage(ends[0][0]) == game.stage(ends[1][0])
    gains = [
        (this.worth * (this.value - that.value), this, that)
        for key, this in these.items()
        if (that := those.get(key)) and (in_step or this.at_scoring)
    ]
    gains = sorted((gain for gain in gains if gain[0] > 0), key=lambda gain: -gain[0])
    claims: dict[object, Claim] = {}
    for gain, this, that in gains:
        if len(claims) < MOST_CLAIMS and gain >= WORTH_ADDING * min(gains[0][0], 5):
            new, old = int(this.value), int(that.value)
            sentence = Sentence.of(this.say(new, old), this.rule or that.rule, this.pieces, names)
            kind = this.key.startswith(POINTS) or this.topic  # One claim of a kind is enough.
            claims.setdefault(kind, Claim(this.key, new, old, this.topic, sentence))
    sentences = [claim.sentence for claim in claims.values()]
    if not sentences:
        sentences = [Sentence.of(*_in_the_long_run(game, seat, later), (), names)]
    return Explanation(tuple(better), tuple(other), list(claims.values()), sentences)


def _played(
    game: Game[Any], view: State, knower: Viewpoint, moves: Sequence[Move]
) -> tuple[State, list[Fact]]:
    state = view.copy()
    facts = state.log = []
    for move in moves:
        if flow.actor(state) != flow.actor(view):
            break  # The rest of the turn came after a secret was turned up.
        flow.apply(game, state, move)
    state.log = None
    return state, seen([*facts, *flow.facts_if_scored(game, state)], knower)


def _measures(game: Game[Any], end: State, seat: int, facts: Sequence[Fact]) -> Iterator[Measure]:
    if game.features is not None:
        yield from game.features.measures(end, seat, facts)
    if not end.agenda:
        winners = game.winners(end)
        share = (seat in winners) + (winners == (seat,))
        texts = "", f"@{seat} would share the win.", f"@{seat} would win the game outright."
        yield Measure(
            "wins", share, 100, game.end_rule, WINNING, lambda new, old: texts[new], at_scoring=True
        )
    awards = [(fact.award, fact.rule) for fact in facts if fact.award]
    for who in end.seats:
        for category in game.categories:
            own = [
                (a.points, rule) for a, rule in awards if (a.seat, a.category) == (who, category)
            ]
            if all(points is not None for points, _ in own):
                by_rule: Counter[str] = Counter()
                for points, rule in own:
                    by_rule[rule] += points or 0
                yield _points(game, end, seat, who, category, by_rule)


def _points(
    game: Game[Any], end: State, seat: int, who: int, category: str, by_rule: Counter[str]
) -> Measure:
    label, unit = game.category_label(category), game.score_unit

    def say(new: int, old: int) -> str:
        if not end.agenda:
            if new > old:
                return f"@{who} would end with {new - old} {unit} more for “{label}”."
            return f"@{who} would end with {old - new} {unit} less for “{label}”."
        if new > old:
            return f"If scored now, @{who} would have {new - old} {unit} more for “{label}”."
        return f"If scored now, @{who} would have {old - new} {unit} less for “{label}”."

    rule = max(by_rule, key=lambda rule: abs(by_rule[rule]), default="")
    worth, topic = (1.0, Topic(POINTS + category, label)) if who == seat else (-0.35, RIVALS)
    key = f"{POINTS}{who}/{category}"
    return Measure(key, by_rule.total(), worth, rule, topic, say, at_scoring=True)


def _in_the_long_run(game: Game[Any], seat: int, later: Sequence[Reason]) -> tuple[str, str]:
    for reason in later:
        if reason.label != RIVAL and reason.clear and reason.change.mean >= 1:
            return (
                f"The gain comes later: when bots played on, it brought @{seat} about "
                f"{reason.change.mean:.0f} {game.score_unit} more for “{reason.label}”."
            ), reason.rule
    return "No single gain shows at once: this is an estimate of how play goes on.", game.end_rule
