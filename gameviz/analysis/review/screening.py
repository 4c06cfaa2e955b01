"""Screening is a review's quick look at every decision and roll, to pick those worth testing.

A duel is that test: it plays two futures out with the same luck, and measures the difference.
"""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, field
from random import Random
from typing import NamedTuple

from gameviz.analysis.bots.search import MOST_GLANCED, glancing
from gameviz.analysis.estimates import Estimate, average, differences
from gameviz.analysis.playouts import Outcome, Playouts
from gameviz.engine.moves import Move

# Playouts for screening have negative numbers, so that a retest never meets one again.
FIRST_LOOK, SECOND_LOOK = range(-1, 0), range(-7, -1)
LOOKED_AT_AGAIN = 3


class Doubt(NamedTuple):
    """A move that may be `better`: by how much at a glance, and whether the bot would play it."""

    better: Move
    gain: float
    by_bot: bool


def doubts(playouts: Playouts, seat: int, played: Move) -> list[Doubt] | None:
    """The best-looking other move, and the bot's own. None where there is nothing to judge."""
    legal = playouts.options()
    others = [move for move in legal if move != played]
    if played not in legal or not others:
        return None
    own = playouts.suggestions()
    usual = [] if played in own else own[:1]
    others = Random(playouts.seed).sample(others, min(len(others), MOST_GLANCED))
    if len(others) > LOOKED_AT_AGAIN:
        others = sorted(others, key=_leads(playouts, seat, others, FIRST_LOOK).__getitem__)
    others = list(dict.fromkeys([*usual, *others[-LOOKED_AT_AGAIN:]]))
    lead = _leads(playouts, seat, [played, *others], SECOND_LOOK)
    moves = dict.fromkeys([*usual, max(others, key=lead.__getitem__)])
    return [Doubt(move, lead[move] - lead[played], move in usual) for move in moves]


def glance_at_luck(before: Playouts, after: Playouts, seats: Sequence[int]) -> tuple[int, float]:
    """The seat that a roll or draw seems to have moved most, and by how much."""
    duel = Duel(0, glancing(after), None, glancing(before), None)
    duel.add(duel.run(SECOND_LOOK))
    swings = {seat: average(duel.leads(seat)).mean for seat in seats}
    seat = max(swings, key=lambda seat: abs(swings[seat]))
    return seat, swings[seat]


def _leads(playouts: Playouts, seat: int, moves: list[Move], numbers: range) -> dict[Move, float]:
    glances = zip(moves, glancing(playouts).run(moves, numbers), strict=True)
    return {move: average([o.lead(seat) for o in found]).mean for move, found in glances}


@dataclass(eq=False)
class Duel:
    """Two futures with the same luck, each a position and perhaps a first move."""

    seat: int
    this: Playouts
    this_move: Move | None
    that: Playouts
    that_move: Move | None
    these: list[Outcome] = field(default_factory=list)
    those: list[Outcome] = field(default_factory=list)

    def afresh(self) -> Duel:
        return Duel(self.seat, self.this, self.this_move, self.that, self.that_move)

    def on(self, playouts: Playouts) -> Duel:
        """A new duel of the same two moves."""
        return Duel(self.seat, playouts, self.this_move, playouts, self.that_move)

    def run(self, numbers: range) -> list[list[Outcome]]:
        if self.this is self.that:
            return self.this.run([self.this_move, self.that_move], numbers)
        return self.this.run([self.this_move], numbers) + self.that.run([self.that_move], numbers)

    def add(self, outcomes: list[list[Outcome]]) -> None:
        self.these += outcomes[0]
        self.those += outcomes[1]

    def leads(self, seat: int) -> list[float]:
        return differences([o.lead(seat) for o in self.these], [o.lead(seat) for o in self.those])

    def lead(self, confidence: float) -> Estimate:
        """What this future brings the seat over that one, in margin over the best rival."""
        return average(self.leads(self.seat), confidence)

    def win(self, confidence: float) -> Estimate:
        return average(self.wins(), confidence)

    def wins(self) -> list[float]:
        these, those = ([o.win(self.seat) for o in side] for side in (self.these, self.those))
        return differences(these, those)
