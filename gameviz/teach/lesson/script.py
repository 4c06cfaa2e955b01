"""Scripts: lists of moves, with luck and forced moves filled in the same way every time."""

from __future__ import annotations

import re
from collections.abc import Sequence
from dataclasses import dataclass
from random import Random
from typing import Any

from gameviz.engine import flow
from gameviz.engine.errors import GamevizError, IllegalMove
from gameviz.engine.game import Game
from gameviz.engine.moves import split_move
from gameviz.engine.playout import policy_named
from gameviz.engine.steps import Chance
from gameviz.record.node import Node
from gameviz.teach.lesson.conditions import Scope
from gameviz.teach.lesson.work import BOT_MOVE, spend

AUTO = "auto"
UNTIL = "until "
# More moves than any game has.
LONGEST_RUN = 5000


def usual_bot(game: Game[Any]) -> str:
    return "steady" if "steady" in game.bots else "random"


@dataclass(frozen=True)
class Director:
    """Plays all that the learner, in seat `me`, does not."""

    seed: int
    me: int

    def auto(self, node: Node, bot: str = "") -> Node:
        """One move by luck, by force or by a bot."""
        step, state, game = node.step, node.state, node.replay.game
        if step is None:
            raise GamevizError("The game is over.")
        spend(1)
        by = None
        if isinstance(step, Chance):
            move = step.sample(state, Random(f"{self.seed}/{step.key(state)}"))
        elif (forced := flow.forced_move(state)) is not None:
            move, by = forced, "forced"
        else:
            spend(BOT_MOVE - 1)
            policy = policy_named(game, bot or usual_bot(game))
            move, by = policy(state, Random(f"{self.seed}/{node.number}")), "bot"
        return next((c for c in node.children if c.move == move), None) or node.grow(move, by)

    def settle(self, node: Node) -> Node:
        """Go past chance and forced moves."""
        while goes_by_itself(node):
            node = self.auto(node)
        return node

    def past_forced(self, node: Node) -> Node:
        """Chance is left open, since the next step may want to script it."""
        while flow.forced_move(node.state) is not None:
            node = self.auto(node)
        return node

    def play(self, node: Node, script: Sequence[str]) -> Node:
        """Raises GamevizError, naming the entry that does not fit."""
        for number, entry in enumerate(script, 1):
            try:
                node = self.entry(node, entry)
            except GamevizError as error:
                raise GamevizError(f"entry {number}: {error}") from None
        return node

    def play_what_fits(self, node: Node, script: Sequence[str]) -> Node:
        """For a script that was written for another line of play."""
        for entry in script:
            try:
                node = self.entry(node, entry)
            except GamevizError:
                break
        return node

    def entry(self, node: Node, entry: str) -> Node:
        if entry == AUTO:
            return self.auto(node)
        if entry.startswith(UNTIL):
            return self._until(node, entry.removeprefix(UNTIL))
        while goes_by_itself(node) and not self.is_meant_for(node, entry):
            node = self.auto(node)
        seat, text = _seat_and_move(entry)
        if seat not in (None, node.actor):
            raise GamevizError(f"“{entry}” is not that seat's move: {node.prompt()}")
        spend(1)
        return node.add(text)

    def is_meant_for(self, node: Node, entry: str) -> bool:
        """Whether an entry gives this chance outcome or forced move, and not a later move."""
        seat, text = _seat_and_move(entry)
        step = node.step
        if seat not in (None, node.actor):
            return False
        try:
            node.read(text)
        except IllegalMove:
            # A mistyped roll is an error, not a reason to roll.
            words = split_move(text)[:1]
            return isinstance(step, Chance) and (
                step.sample(node.state, Random(0)).words[:1] == words
            )
        return True

    def _until(self, start: Node, condition: str) -> Node:
        node = start
        while not Scope(node, start, self.me).holds(condition):
            if node.actor is None or node.number - start.number > LONGEST_RUN:
                raise GamevizError(f"The game ends before “{condition}” holds.")
            node = self.auto(node)
        return node


def goes_by_itself(node: Node) -> bool:
    return isinstance(node.step, Chance) or flow.forced_move(node.state) is not None


def moves_between(first: Node, last: Node) -> list[Node]:
    """The nodes after `first`, up to and with `last`."""
    return last.path()[first.number + 1 :]


def _seat_and_move(entry: str) -> tuple[int | None, str]:
    named = re.match(r"@(\d):? ", entry)
    return (int(named[1]), entry[named.end() :]) if named else (None, entry)
