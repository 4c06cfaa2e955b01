"""A comparison sets the scores, holdings and boards of two lines of play side by side."""

from __future__ import annotations

from collections import Counter
from dataclasses import dataclass
from functools import cached_property
from typing import TYPE_CHECKING, NamedTuple

from gameviz.analysis.arguments import node_of
from gameviz.analysis.whatif.board_changes import changed_spots
from gameviz.analysis.whatif.continuation import shared_moves
from gameviz.analysis.whatif.verdict import leaders, result_words
from gameviz.draw.marks import Marks, whole_svg
from gameviz.engine.display import Shown
from gameviz.engine.errors import GamevizError
from gameviz.engine.game import SHARED_CATEGORIES
from gameviz.engine.seats import Viewpoint
from gameviz.engine.words import Sentence, numeral, plain
from gameviz.record import scoring, tables
from gameviz.record.holdings import holdings
from gameviz.record.node import Node
from gameviz.record.replay import Replay

if TYPE_CHECKING:
    import pandas as pd

SIDES = ("first", "second")


class ComparedValue(NamedTuple):
    """One of a seat's numbers on both lines. It is None where the viewer does not know it."""

    seat: int
    key: str
    label: str
    first: int | None
    second: int | None

    @property
    def difference(self) -> int | None:
        return None if self.first is None or self.second is None else self.second - self.first


@dataclass(frozen=True)
class Comparison(Shown):
    """Two nodes as `seat` sees them. Scores are the banked points plus "if scored now"."""

    first: Node
    second: Node
    seat: Viewpoint = None

    @property
    def fork(self) -> int:
        """How many moves the lines share."""
        return shared_moves(self.first.path(), self.second.path())

    @property
    def results(self) -> list[str]:
        """For each line, a sentence on who wins it, or is ahead if it is not finished."""
        ends, names = (self.first, self.second), self.first.replay.players
        return [plain(result_words(end, totals(end, self.seat)), names) for end in ends]

    @property
    def why(self) -> list[Sentence]:
        """The score changes that do most to explain how the second line ends, two at most."""
        replay, ends = self.first.replay, (self.first, self.second)
        old, new = (set(leaders(end, totals(end, self.seat))) for end in ends)

        def weight(row: ComparedValue) -> int:
            """With another winner, only what helps that one or hurts the old one counts."""
            side = (row.seat in new) - (row.seat in old)
            change = row.difference or 0
            return side * change if old != new else abs(change) * (row.seat in new)

        sentences, unit = [], replay.game.score_unit
        for row in sorted((row for row in self.scores if weight(row) > 0), key=weight)[:-3:-1]:
            now, before = numeral(row.second or 0), numeral(row.first or 0)
            text = f"@{row.seat} has {now} {unit} for “{row.label}” instead of {before}."
            sentences.append(Sentence.of(text, self._rule(row), (), replay.players))
        return sentences

    def _rule(self, row: ComparedValue) -> str:
        """The rule whose points for this seat and category differ most between the lines."""
        by_rule: Counter[str] = Counter()
        for sign, end in (-1, self.first), (1, self.second):
            banked = [fact for _, fact in scoring.awards(end, self.seat)]
            for fact in *banked, *scoring.if_scored_now(end, self.seat):
                if fact.award and (fact.award.seat, fact.award.category) == (row.seat, row.key):
                    by_rule[fact.rule] += sign * (fact.award.points or 0)
        rules = by_rule or Counter([self.first.replay.game.end_rule])
        return max(rules, key=lambda rule: abs(rules[rule]))

    @cached_property
    def scores(self) -> list[ComparedValue]:
        game = self.first.replay.game
        sides = [scoring.breakdown(node, self.seat) for node in (self.first, self.second)]
        used = {category for side in sides for points in side for _, category in points}
        shown = [*game.categories, *(what for what in SHARED_CATEGORIES if what in used)]
        return [
            ComparedValue(
                seat,
                what,
                game.category_label(what),
                *(scoring.add(*(points.get((seat, what), 0) for points in s)) for s in sides),
            )
            for seat in range(len(self.first.score))
            for what in dict.fromkeys(shown)
        ]

    @cached_property
    def holdings(self) -> list[ComparedValue]:
        """What each seat has besides points, such as money."""
        game = self.first.replay.game
        first, second = (holdings(game, node.view(self.seat)) for node in (self.first, self.second))
        return [ComparedValue(*key, first[key], second.get(key)) for key in first]

    @cached_property
    def differences(self) -> list[str]:
        """The spots of the picture that are not the same on both boards."""
        return changed_spots(self.first.drawing(self.seat), self.second.drawing(self.seat))

    def boards(self) -> list[str]:
        """Both boards as SVG, with the differences marked."""
        marks = Marks(changed=self.differences, tags=dict.fromkeys(self.differences, ""))
        return [
            whole_svg(node.drawing(self.seat), node.replay.players, marks, f"The {side} line")
            for side, node in zip(SIDES, (self.first, self.second), strict=True)
        ]

    def frame(self) -> pd.DataFrame:
        """A row per seat and score category, then per seat and holding. `label` is for people."""
        names = self.first.replay.players
        rows = (
            (row.seat, names[row.seat], kind, row.key, *row[3:], row.difference, row.label)
            for kind, part in (("score", self.scores), ("holding", self.holdings))
            for row in part
        )
        columns = {"seat": "int64", "player": "str", "kind": "str", "category": "str"}
        columns |= dict.fromkeys((*SIDES, "difference"), "Int64")
        return tables.frame(rows, columns | {"label": "str"})

    def timelines(self) -> pd.DataFrame:
        """A row per line, move and seat: the points `banked`, and the `score` if it ended there."""
        names = self.first.replay.players
        rows = (
            (side, node.number, seat, names[seat], node.score[seat], total)
            for side, end in zip(SIDES, (self.first, self.second), strict=True)
            for node in end.path()
            for seat, total in enumerate(totals(node, self.seat))
        )
        columns = {"line": "str", "number": "int64", "seat": "int64", "player": "str"}
        return tables.frame(rows, columns | {"banked": "int64", "score": "int64"})

    def __repr__(self) -> str:
        first, second = self.results
        return " ".join([f"First line: {first} Second line: {second}", *self.why])


def compare(first: Node | Replay, second: Node | Replay, seat: Viewpoint = None) -> Comparison:
    """Compare two places in a game's tree. A replay stands for the end of its main line.

    >>> import gameviz as gv
    >>> replay = gv.example("quebec")
    >>> comparison = compare(replay[41], replay[40].play("send culture"))
    >>> comparison.fork, "culture" in comparison.differences
    (40, True)
    """
    one, other = node_of(first), node_of(second)
    if one.replay.game.id != other.replay.game.id or len(one.score) != len(other.score):
        raise GamevizError("Only lines of the same game and player count can be compared.")
    return Comparison(one, other, one.replay.viewpoint(seat))


def counterpart(node: Node, other: Node) -> Node:
    """The place on the line through `other` that is as far into the game as `node`."""
    line = other.line()
    if node.actor is None:
        return line[-1]
    round_ = node.stage.round
    alike = [twin for twin in line if twin.stage.round == round_]
    into = node.number - next(step.number for step in node.path() if step.stage.round == round_)
    return alike[min(into, len(alike) - 1)] if alike else line[-1]


def totals(node: Node, seat: Viewpoint) -> list[int]:
    """Each seat's points if the game ended here, in the categories that are known for all."""
    return scoring.comparable_totals(node, scoring.breakdown(node, seat).if_scored)


Row = ComparedValue  # The name that it had in version 1.0.
