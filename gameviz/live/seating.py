"""Who sits at one screen while a game is played, and whose secrets it shows."""

from __future__ import annotations

from collections.abc import Iterable
from typing import Any

from gameviz.engine.seats import SPECTATOR, Onlooker
from gameviz.engine.steps import Decision
from gameviz.live.commands import Command
from gameviz.record.node import Node
from gameviz.record.replay import Replay


class Seating:
    """The `seats` that this screen moves for. Several people pass it round behind a curtain."""

    hints: bool = True

    def __init__(self, seats: Iterable[int]) -> None:
        self.seats = tuple(seats)
        # Where the curtain was last lifted, by the person who was to move there.
        self._lifted: Node | None = None

    @classmethod
    def of_people(cls, replay: Replay) -> Seating:
        return cls(seat for seat, bot in enumerate(replay.bots) if bot is None)

    def permits(self, kind: type[Command[Any]]) -> bool:
        """People at one screen may change their game as they like."""
        return True

    def guards(self, replay: Replay) -> bool:
        """Whether there are secrets to keep: until the end, and unless only bots play."""
        return replay.game.has_secrets and None in replay.bots and replay.end.actor is not None

    def seat(self, replay: Replay) -> Onlooker:
        """Whose side is shown. Who lifts the curtain keeps the screen until another is to move."""
        if len(self.seats) == 1:
            return self.seats[0]
        lifted = self._lifted
        if lifted is None or lifted.replay is not replay or not lifted.on_main_line:
            return SPECTATOR
        kept = all(node.actor == lifted.actor for node in replay[lifted.number :])
        return lifted.actor if kept and isinstance(lifted.actor, int) else SPECTATOR

    def curtain_for(self, replay: Replay) -> int | None:
        """The person whose secret decision is next, and who does not have the screen yet."""
        step = replay.end.step
        if not self.guards(replay) or not isinstance(step, Decision) or not step.secret:
            return None
        return step.seat if step.seat in self.seats and step.seat != self.seat(replay) else None

    def lift(self, replay: Replay) -> None:
        if self.curtain_for(replay) is not None:
            self._lifted = replay.end
