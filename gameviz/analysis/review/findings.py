"""What a review finds: chances to win, mistakes, and swings of luck."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import pairwise
from typing import TYPE_CHECKING, NamedTuple

from gameviz.analysis.estimates import Estimate
from gameviz.analysis.reasons import Reason, in_words
from gameviz.engine.moves import Move
from gameviz.engine.seats import Viewpoint
from gameviz.engine.words import plain
from gameviz.record import tables
from gameviz.record.node import Node

if TYPE_CHECKING:
    import pandas as pd

# Several suspects are retested, so each must clear a higher bar than the usual 95%.
CONFIDENCE = 0.99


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
    """The move of `node` cost `seat` this much `lead` over the best rival, against `better`."""

    node: Node
    seat: int
    better: Move
    lead: Estimate
    win: Estimate
    reasons: Sequence[Reason]
    playouts: int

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
            node.note = node.note or f"{self.cost} {in_words(self.reasons)}"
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


@dataclass(frozen=True)
class Review:
    """A line as `seat` knew it. `judged` of the `decisions` had a choice that could be tested."""

    end: Node
    seat: Viewpoint
    bot: str
    playouts: int
    decisions: int
    judged: int = 0
    chances: Sequence[Chances] = ()
    mistakes: Sequence[Mistake] = ()
    luck: Sequence[Stroke] = ()

    @property
    def largest_swing(self) -> Swing | None:
        """For the reviewed seat, or else for any."""
        seats = [self.seat] if isinstance(self.seat, int) else range(len(self.end.score))
        swings = [Swing(seat, *pair) for pair in pairwise(self.chances) for seat in seats]
        return max((s for s in swings if s.change), key=lambda s: abs(s.change), default=None)

    @property
    def method(self) -> str:
        return (
            f"Estimates from playouts by the {self.bot} bot: {self.playouts} for each point of "
            f"the chart (95% intervals). {self.judged} of {self.decisions} decisions had a choice "
            f"to judge; the worst were retested on fresh playouts ({CONFIDENCE:.0%} intervals)."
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
                *(str(m.node.move), str(m.better), in_words(m.reasons)),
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
        names, unit = replay.players, replay.game.score_unit
        lines = ["Decisions that cost most"]
        for m in self.mistakes:
            lines += [
                f"  Move {m.node.number}: {plain(m.node.headline(m.seat), names)} ({m.node.move})",
                f"    Better: {m.better_words} ({m.better})",
                f"    It gains about {m.lead.as_points()} {unit} on the best rival, and "
                f"{m.win.as_percent()} chance to win ({m.playouts} playouts).",
                f"    {in_words(m.reasons)}",
            ]
        lines += [] if self.mistakes else ["  None found: no loss stood out from the noise."]
        lines += ["", "Swings of luck"]
        lines += [
            f"  Move {s.node.number}: {plain(s.node.headline(self.seat), names)}\n"
            f"    {names[s.seat]}: about {s.lead.as_points(sign=True)} {unit} on the best rival, "
            f"against average luck ({s.playouts} playouts)."
            for s in self.luck
        ] or ["  None found."]
        return "\n".join([*lines, "", self.method])
