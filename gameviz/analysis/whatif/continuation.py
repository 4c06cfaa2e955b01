"""A continuation replays the rest of the recorded game after a changed move."""

from __future__ import annotations

from collections import Counter
from contextlib import suppress
from dataclasses import dataclass
from enum import StrEnum
from itertools import pairwise
from random import Random
from typing import Any

from gameviz.analysis.arguments import node_of
from gameviz.analysis.bots.policies import Bot, bot_move, policy
from gameviz.analysis.whatif.alignment import Script
from gameviz.engine import flow
from gameviz.engine.errors import GamevizError, IllegalMove
from gameviz.engine.moves import Correction, Move
from gameviz.engine.seats import CHANCE, SPECTATOR, Viewpoint
from gameviz.engine.steps import Chance, Decision, Reveal
from gameviz.engine.words import plain
from gameviz.record.node import Node
from gameviz.record.replay import Replay
from gameviz.record.starting import checked_seed


class Luck(StrEnum):
    RECORDED = "recorded"
    FRESH = "fresh"
    MANUAL = "manual"


@dataclass(frozen=True)
class Continuation:
    """The stretch of a branch, from `start` to `end`, that `carry_on` has played.

    If it stopped because a recorded move is illegal at `end`, that move is `misfit`.
    """

    start: Node
    end: Node
    misfit: Node | None = None
    refusal: IllegalMove | None = None

    @property
    def finished(self) -> bool:
        return self.end.actor is None

    @property
    def counts(self) -> Counter[str | None]:
        """The moves on the way, by their `Node.by`."""
        return Counter(node.by for node in self.end.path()[self.start.number + 1 :])

    def tells_why(self, seat: Viewpoint = None) -> bool:
        """Whether `seat` may know the recorded move, and what is wrong with it."""
        step = self.end.step
        secret = isinstance(step, Decision) and step.secret
        return not secret or self.end.replay.viewpoint(seat) in (None, self.end.actor)

    def reason(self, seat: Viewpoint = None) -> str:
        """Why it stopped, in words that keep the secrets from `seat`."""
        end, names = self.end, self.end.replay.players
        if end.actor is None:
            return end.prompt(seat)
        if not isinstance(end.actor, int):
            return f"This is yours to enter. {end.prompt(seat)}"
        name = names[end.actor]
        if not self.tells_why(seat):
            return f"The record has no move that fits {name}’s secret choice here."
        if self.misfit is None or self.refusal is None:
            return f"{name} did not face this choice in the recorded game."
        move = plain(self.misfit.headline(seat), names)
        return f"Move {self.misfit.number} ({move}) no longer fits. {self.refusal.reason}"

    def __repr__(self) -> str:
        return f"<carried on to move {self.end.number}. {self.reason()}>"


def carry_on(
    node: Node | Replay,
    *,
    luck: Luck | str = Luck.RECORDED,
    bots: Bot | None = None,
    source: Node | Replay | None = None,
    seed: int | str | None = None,
) -> Continuation:
    """Replay the rest of the recorded game after `node`, for as long as its moves fit.

    `luck` is "recorded", "fresh" or "manual" (stop at each roll or draw). With `bots`, that bot
    fills the gaps. `source` is any node of the line to follow, by default the main line.
    After a stop, play a move at `.end` and carry on from there.

    >>> import gameviz as gv
    >>> branch = gv.example("quebec")[40].play("send culture")
    >>> carry_on(branch, bots="steady", seed=1).finished
    True
    """
    node = node_of(node)
    replay = node.replay
    if luck not in tuple(Luck):
        raise GamevizError(f"luck must be 'recorded', 'fresh' or 'manual', not {luck!r}.")
    if bots is not None:
        policy(replay.game, bots)
    line = node_of(source or replay).line()
    if (other := line[0].replay).game.id != replay.game.id or other.setup != replay.setup:
        raise GamevizError("The line to follow must be of the same game, players and options.")
    start = node if luck == Luck.RECORDED else _before_automatic_luck(node)
    script = _script_at(start, line)
    path = start.path()
    shared = shared_moves(path, line)
    outcomes = {recorded.key: recorded.move for recorded in line if recorded.key}
    made = _corrections_at_chance(path[shared:])
    due = [each for each in _corrections_at_chance(line[shared:]) if each not in made]
    carrier = _Carrier(script, outcomes, due, Luck(luck), bots, Random(checked_seed(seed)))
    with replay.changing():
        return carrier.carry(start)


def stop_at(node: Node) -> Continuation | None:
    """Why the recorded game cannot be carried on from a decision. None if it can be."""
    if not isinstance(node.step, Decision) or flow.forced_move(node.state):
        return None
    recorded = _script_at(node, node.replay.main_line).recorded(node)
    if recorded is None or recorded.by == "forced":
        return Continuation(node, node)
    try:
        node.read(str(recorded.move))
    except IllegalMove as refusal:
        return Continuation(node, node, recorded, refusal)
    return None


def _script_at(node: Node, line: list[Node]) -> Script:
    """The decisions of `line` that are still to come at a node of a branch."""
    path = node.path()
    shared = shared_moves(path, line)
    script = Script(line[shared:])
    for before, after in pairwise(path[shared:]):
        script.played(before, after.move)
    return script


def _corrections_at_chance(line: list[Node]) -> list[tuple[str, Move]]:
    """Each with the key of the roll or draw that it came just before."""
    return [
        (step.key(before.state), node.move)
        for before, node in pairwise(line)
        if isinstance(node.move, Correction) and isinstance(step := before.step, Chance)
    ]


def shared_moves(one: list[Node], other: list[Node]) -> int:
    """How many moves two lines have in common."""
    pairs = enumerate(zip(one, other, strict=False))
    return next((n - 1 for n, (a, b) in pairs if a.move != b.move), min(len(one), len(other)) - 1)


@dataclass
class _Carrier:
    """Plays a branch on with the recorded decisions and luck, until one does not fit."""

    script: Script
    outcomes: dict[str, Move | None]
    corrections: list[tuple[str, Move]]
    luck: Luck
    bot: Bot | None
    rng: Random

    def carry(self, start: Node) -> Continuation:
        node = start
        while (step := node.step) is not None:
            if isinstance(step, Chance):
                node = self._corrected(node, step.key(node.state))
                if (drawn := self._draw(node, step)) is None:
                    break
                node = drawn
                continue
            move, by = flow.forced_move(node.state), "forced"
            recorded, refusal = self.script.recorded(node), None
            if recorded is not None and recorded.by != "forced":
                try:
                    move, by = node.read(str(recorded.move)), "carried"
                except IllegalMove as error:
                    refusal = error
            if move is None and recorded is not None and refusal is None:
                recorded = None  # It was no choice in the game, but is one here.
            if move is None and self.bot is not None:
                move, by = bot_move(node, self.bot, self.rng), "bot"
            if move is None:
                return Continuation(start, node, recorded, refusal)
            self.script.played(node, move)
            node = _follow(node, move, by)
        return Continuation(start, node)

    def _corrected(self, node: Node, key: str) -> Node:
        for move in [move for before, move in self.corrections if before == key]:
            with suppress(IllegalMove):
                node = _follow(node, node.read(str(move)), "carried")
        return node

    def _draw(self, node: Node, step: Chance[Any, Any]) -> Node | None:
        state, recorded = node.state, self.outcomes.get(step.key(node.state))
        # What is turned face up was settled earlier, so it is no new luck.
        if recorded is not None and (self.luck == Luck.RECORDED or isinstance(step, Reveal)):
            move = step.read(state, recorded.words)
            if move is not None and step.refusal(state, move) is None:
                return _follow(node, move, "carried")
            if not isinstance(step, Reveal):
                earlier = next((child for child in node.children if child.by == "redrawn"), None)
                return earlier or _follow(
                    node, step.adapt(state, recorded.words, self.rng), "redrawn"
                )
        if self.luck == Luck.MANUAL:
            return None
        if not isinstance(step, Reveal):
            return _follow(node, step.sample(state, self.rng), "fresh")
        if self.bot is None:
            return None  # An unknown is guessed only when bots are asked to finish the game.
        guess = step.held(node.replay.game.redeal(state, SPECTATOR, self.rng))
        return None if guess is None else _follow(node, guess, "fresh")


def _follow(node: Node, move: Move, by: str) -> Node:
    return next((child for child in node.children if child.move == move), None) or node.grow(
        move, by
    )


def _before_automatic_luck(node: Node) -> Node:
    """`Node.play` goes on past chance with the recorded luck. Other luck must start before that."""
    start = node
    while node.parent is not None and not node.on_main_line:
        if node.seat == CHANCE and node.by in ("carried", "redrawn"):
            start = node.parent
        elif node.by != "forced":
            break
        node = node.parent
    return start


Carried = Continuation  # The name that it had in version 1.0.
