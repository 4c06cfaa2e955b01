"""What a review finds: chances to win, grades, mistakes, and swings of luck."""

from __future__ import annotations

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import pairwise, takewhile
from typing import TYPE_CHECKING, NamedTuple

from gameviz.analysis.estimates import Estimate
from gameviz.analysis.explanations import Explanation, explain
from gameviz.analysis.reasons import Reason
from gameviz.analysis.review.grades import GradedTurn, PlayerSummary, TurnGrade
from gameviz.engine.display import Shown
from gameviz.engine.markup import Sign, Token, tokens
from gameviz.engine.moves import Correction, Move
from gameviz.engine.seats import Viewpoint
from gameviz.engine.steps import Decision
from gameviz.engine.words import plain, signed
from gameviz.record import tables
from gameviz.record.node import Node

if TYPE_CHECKING:
    import pandas as pd

# Several suspects are retested, so each must clear a higher bar than the usual 95%.
CONFIDENCE = 0.99


def continues_turn(node: Node) -> bool:
    """Whether a node's move follows up the same player's move before it."""
    before = node.parent
    if before is None or before.move is None or before.seat != node.seat:
        return False
    if isinstance(before.move, Correction) or isinstance(node.move, Correction):
        return False
    return isinstance(before.step, Decision) and (before.move.free or not before.step.main)


def rest_of_turn(node: Node) -> list[Move]:
    """A node's move, and those that follow it up on its line."""
    nodes = node, *takewhile(continues_turn, node.onward())
    return [each.move for each in nodes if each.move is not None]


class Chances(NamedTuple):
    """Each seat's chance to win at a node."""

    node: Node
    wins: Sequence[Estimate]


class Swing(NamedTuple):
    """A change in a seat's chance between two neighbouring points of the chart."""

    seat: int
    before: Chances
    after: Chances

    @property
    def change(self) -> float:
        return self.after.wins[self.seat].mean - self.before.wins[self.seat].mean


@dataclass(frozen=True)
class Mistake:
    """Against `better`, the move of `node` cost `seat` this much `lead` and chance to `win`.

    Show `verdict` and `explanation`. `reasons` and `cost` are the statistics behind them.
    """

    node: Node
    seat: int
    better: Move
    lead: Estimate
    win: Estimate
    reasons: Sequence[Reason]
    playouts: int
    # The chance to win after the better move, and the rest of that move's turn.
    chance: float = 0
    follow_up: tuple[Move, ...] = ()

    @property
    def grade(self) -> TurnGrade:
        return TurnGrade.of(self.win.mean)

    @property
    def played(self) -> Move:
        assert self.node.move is not None
        return self.node.move

    @property
    def turn(self) -> tuple[Move, ...]:
        """The better move and its follow-up."""
        return self.better, *self.follow_up

    @cached_property
    def explanation(self) -> Explanation:
        """What the better turn brings over the one that was played."""
        return explain(self.before, self.turn, rest_of_turn(self.node), self.reasons)

    @property
    def spots(self) -> tuple[Sequence[str], Sequence[str]]:
        """The spots of the picture that make the played move, and those of the better one."""
        clicks, view = self.node.replay.game.picture.clicks, self.before.view(self.seat)
        return clicks(view, self.played), clicks(view, self.better)

    @property
    def verdict(self) -> str:
        name, left = self.node.replay.players[self.seat], max(0, self.chance - self.win.mean)
        return f"{name}’s chance to win fell from about {self.chance:.0%} to {left:.0%}."

    @property
    def before(self) -> Node:
        """Where the choice was made."""
        assert self.node.parent is not None
        return self.node.parent

    @property
    def better_words(self) -> str:
        replay = self.node.replay
        return plain(
            replay.game.words.label(self.before.view(self.seat), self.better), replay.players
        )

    def branch(self) -> Node:
        """Add the better move to the replay as a named branch, and give its node."""
        with self.node.replay.changing():
            node = self.before.add(self.better, "bot")
            node.name = node.name or f"Better than move {self.node.number}"
            node.note = node.note or f"{self.explanation.text} {self.verdict}"
        return node

    @property
    def cost(self) -> str:
        unit = self.node.replay.game.score_unit
        return (
            f"Move {self.node.number} cost an estimated {self.lead.as_points()} {unit} against "
            f"the best rival ({self.playouts} playouts)."
        )


@dataclass(frozen=True)
class Stroke:
    """Luck: the rolls or draws from `before` to `node` brought `seat` this much over average."""

    before: Node
    node: Node
    seat: int
    lead: Estimate
    win: Estimate
    playouts: int

    def headline(self, viewer: Viewpoint = None) -> str:
        """Of several rolls or draws in a row, the last that names the seat, or else the last."""
        nodes = self.node.path()[self.before.number + 1 :]
        lines = [node.headline(viewer) for node in nodes] or [self.node.headline(viewer)]
        own = Token(Sign.SEAT, f"@{self.seat}")
        return next((line for line in reversed(lines) if own in tokens(line)), lines[-1])


@dataclass(frozen=True)
class Review(Shown):
    """A line as `seat` knew it. `judged` of the `decisions` had a choice that could be tested.

    `mistakes` are ordered by the chance to win that they lost. With a `notice`, playouts stood in
    for the evaluator, and the user must be told.
    """

    end: Node
    seat: Viewpoint
    bot: str
    playouts: int
    decisions: int
    judged: int = 0
    chances: Sequence[Chances] = ()
    mistakes: Sequence[Mistake] = ()
    luck: Sequence[Stroke] = ()
    turns: Sequence[GradedTurn] = ()
    # By seat, the chance to win that all rolls and draws together brought.
    luck_totals: Sequence[float] = ()
    notice: str = ""
    finished: bool = False

    @cached_property
    def grades(self) -> dict[Node, TurnGrade]:
        """Each turn's grade, by the move that carries it."""
        return {turn.node: turn.grade for turn in self.turns}

    @property
    def players(self) -> list[PlayerSummary]:
        """A summary for each seat that was reviewed."""
        seats = [self.seat] if isinstance(self.seat, int) else range(len(self.end.score))
        counts = Counter((turn.seat, turn.grade) for turn in self.turns)
        luck = self.luck_totals or [0.0] * len(self.end.score)
        return [PlayerSummary(s, {g: counts[s, g] for g in TurnGrade}, luck[s]) for s in seats]

    def summary(self) -> pd.DataFrame:
        """A row per reviewed seat: its turns by grade, and its luck."""
        names = self.end.replay.players
        rows = ((p.seat, names[p.seat], *p.turns.values(), p.luck) for p in self.players)
        columns = {"seat": "int64", "player": "str"} | {g.value: "int64" for g in TurnGrade}
        return tables.frame(rows, columns | {"luck": "float64"})

    @property
    def largest_swing(self) -> Swing | None:
        """For the reviewed seat, or else for any."""
        seats = [self.seat] if isinstance(self.seat, int) else range(len(self.end.score))
        swings = [Swing(seat, *pair) for pair in pairwise(self.chances) for seat in seats]
        return max((s for s in swings if s.change), key=lambda s: abs(s.change), default=None)

    @property
    def method(self) -> str:
        if not self.notice:
            return (
                f"The chart and the grades are the evaluator’s estimates. {self.judged} of "
                f"{self.decisions} decisions had a choice to judge. The worst were retested by "
                f"playing on for a few turns, both as the {self.bot} bot and as the evaluator "
                "would (95% intervals)."
            )
        return (
            f"{self.notice} Estimates from playouts by the {self.bot} bot: {self.playouts} for "
            f"each point of the chart (95% intervals). {self.judged} of {self.decisions} decisions "
            "had a choice to judge; the worst were retested on fresh playouts "
            f"({CONFIDENCE:.0%} intervals)."
        )

    def add_branches(self) -> list[Node]:
        """Put each better move into the replay as a branch."""
        return [mistake.branch() for mistake in self.mistakes]

    def win_chances(self) -> pd.DataFrame:
        """A row per point of the chart and seat."""
        names = self.end.replay.players
        rows = (
            (node.number, seat, names[seat], *win)
            for node, wins in self.chances
            for seat, win in enumerate(wins)
        )
        columns = {"number": "int64", "seat": "int64", "player": "str"}
        return tables.frame(rows, columns | dict.fromkeys(("win", "low", "high"), "float64"))

    def frame(self) -> pd.DataFrame:
        """A row per mistake and swing of luck. `lead` and `win` are what it brought the seat."""
        names = self.end.replay.players
        mistakes = (
            (
                *("mistake", m.node.number, m.seat, names[m.seat], m.playouts),
                *(-m.lead.mean, -m.lead.high, -m.lead.low, -m.win.mean),
                *(str(m.node.move), str(m.better), m.explanation.text),
            )
            for m in self.mistakes
        )
        luck = (
            (
                *("luck", s.node.number, s.seat, names[s.seat], s.playouts, *s.lead, s.win.mean),
                *(str(s.node.move_as(self.seat)), "", ""),
            )
            for s in self.luck
        )
        columns = {"kind": "str", "number": "int64", "seat": "int64", "player": "str"}
        columns |= {"playouts": "int64"}
        columns |= dict.fromkeys(("lead", "lead_low", "lead_high", "win"), "float64")
        columns |= dict.fromkeys(("move", "better", "reason"), "str")
        return tables.frame([*mistakes, *luck], columns)

    def __repr__(self) -> str:
        replay = self.end.replay
        names = replay.players
        lines = ["Turns"]
        for player in self.players:
            counts = ", ".join(f"{grade} {number}" for grade, number in player.turns.items())
            lines.append(f"  {names[player.seat]}: {counts}. Luck: {player.luck_words.lower()}.")
        lines += ["", "Decisions that cost most"]
        for m in self.mistakes:
            lines += [
                f"  Move {m.node.number}: {plain(m.node.headline(m.seat), names)} ({m.node.move})",
                f"    {m.grade.label}. {m.verdict}",
                f"    Better: {m.better_words} ({m.better})",
                f"    {m.explanation}",
            ]
        lines += [] if self.mistakes else ["  None found: no loss stood out from the noise."]
        lines += ["", "Swings of luck"]
        lines += [
            f"  Move {s.node.number}: {plain(s.headline(self.seat), names)}\n"
            f"    {names[s.seat]}’s chance to win changed by about "
            f"{signed(round(100 * s.win.mean))}%, against average luck."
            for s in self.luck
        ] or ["  None found."]
        return "\n".join([*lines, "", self.method])
