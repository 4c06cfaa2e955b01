"""Sealed choices, made at the same time. The record still takes them in seat order."""

from __future__ import annotations

from collections.abc import Callable
from itertools import takewhile
from typing import Any, TypeVar

from gameviz.engine.errors import GamevizError
from gameviz.engine.moves import Move
from gameviz.engine.steps import Decision
from gameviz.live.commands import Command, Play
from gameviz.live.match import Match
from gameviz.record.node import Node

R = TypeVar("R")


def choosing_together(node: Node) -> dict[int, Decision[Any, Any]]:
    """The seats that have yet to make the sealed choice at hand, each with its step."""
    first, state = node.step, node.state
    if not isinstance(first, Decision) or not first.simultaneous:
        return {}
    run = takewhile(lambda step: type(step) is type(first), reversed(state.agenda))
    return {step.seat: step for step in run if isinstance(step, Decision) and step.waits(state)}


class Booth(Match):
    """A private copy of the game in which a seat chooses before its turn in the record has come.

    The choice, with any free actions before it, goes to `on_sealed` and is never played here.
    """

    def __init__(self, end: Node, seat: int, on_sealed: Callable[[list[Move]], None]) -> None:
        copy = end.replay.blank_copy()
        twin = copy.root
        for node in end.path():
            if node.move is not None:
                twin = twin.grow(node.move, node.by)
            twin.annotations = node.annotations
        twin.put_first(choosing_together(end)[seat])
        copy.strict = end.replay.strict
        super().__init__(copy)
        self._start, self._on_sealed = twin, on_sealed

    def apply(self, command: Command[R]) -> R | None:
        move = command.move if isinstance(command, Play) else None
        if move is None:
            raise GamevizError("Seal your choice first. Until then nothing else can be saved.")
        if move.free:
            return super().apply(command)
        earlier = (node for node in self._start.onward() if node.by != "forced")
        self._on_sealed([*(node.move for node in earlier if node.move), move])
        return None
