"""A game being played: the bots' turns, the curtain between people, and taking back."""

from __future__ import annotations

import os
from concurrent.futures import Future
from random import Random
from time import monotonic

from markupsafe import Markup

from gameviz.analysis.bots import bot_move_later
from gameviz.engine.moves import Move
from gameviz.engine.seats import SPECTATOR
from gameviz.engine.steps import Decision
from gameviz.record.node import Node
from gameviz.ui.markup import NOTHING, render
from gameviz.ui.page import Part, Request
from gameviz.ui.pages.viewer.sight import Sight

POLL_SECONDS = 0.1
# Bots that need no pause still let the page breathe this often.
BURST_SECONDS = 0.25


def bot_pause() -> float:
    """Seconds before each bot's move, so that people can follow them."""
    try:
        return max(0.0, float(os.environ.get("GAMEVIZ_BOT_PAUSE", "")))
    except ValueError:
        return 0.6


class Play(Part):
    """The regions `play` and `curtain`. It sets the sight's seat until the game is over."""

    name = "play"

    def __init__(self, sight: Sight) -> None:
        self.sight = sight
        self.people = [seat for seat, bot in enumerate(sight.replay.bots) if bot is None]
        self._rng = Random()
        self._thinking: tuple[Node, Future[Move], float] | None = None
        self._hurried = False
        # Who has the device, among several people.
        self._holder: int | None = None

    @property
    def guards_secrets(self) -> bool:
        sight = self.sight
        return sight.game.has_secrets and bool(self.people) and sight.replay.end.actor is not None

    def sync(self) -> None:
        """Show no more than the person at the screen may see."""
        if self.sight.node.actor != self._holder:
            self._holder = None
        if self.guards_secrets:
            alone = self.people[0] if len(self.people) == 1 else self._holder
            self.sight.seat = SPECTATOR if alone is None else alone

    def bot_to_move(self) -> str | None:
        node = self.sight.node
        return node.replay.bots[node.actor] if isinstance(node.actor, int) else None

    def _curtain_for(self) -> int | None:
        step = self.sight.node.step
        if not self.guards_secrets or not isinstance(step, Decision) or not step.secret:
            return None
        return step.seat if step.seat in self.people and step.seat != self.sight.seat else None

    def regions(self) -> dict[str, Markup]:
        seat = self._curtain_for()
        return {
            "play": render(
                "pages/viewer/play.html",
                waiting=self._waits_for_bot(),
                can_take_back=self._last_turn() is not None,
            ),
            "curtain": NOTHING
            if seat is None
            else render("pages/viewer/curtain.html", seat=seat, name=self.sight.names[seat]),
        }

    def _waits_for_bot(self) -> bool:
        return self.bot_to_move() is not None and not self.sight.node.children

    def wake_after(self) -> float | None:
        if not self._waits_for_bot():
            self._hurried = False
            return None
        answer, due = self._think()
        return max(due - monotonic(), 0 if answer.done() else POLL_SECONDS)

    def _think(self) -> tuple[Future[Move], float]:
        node = self.sight.node
        if self._thinking is None or self._thinking[0] is not node:
            answer = bot_move_later(node, self.bot_to_move() or "", self._rng)
            self._thinking = node, answer, monotonic() + bot_pause()
        _, answer, due = self._thinking
        return answer, 0 if self._hurried else due

    def tick(self) -> None:
        until = monotonic() + BURST_SECONDS
        with self.sight.replay.changing():
            while self._waits_for_bot() and monotonic() < until:
                answer, due = self._think()
                if not answer.done() or monotonic() < due:
                    break
                self.sight.node = self.sight.node.play(answer.result(), "bot")

    def _last_turn(self) -> Node | None:
        """The move with which a person last began a turn, or else last chose at all."""
        node: Node | None = self.sight.node
        latest = None
        while node is not None and node.parent is not None:
            if node.seat in self.people and node.by != "forced":
                if node.parent.starts_turn:
                    return node
                latest = latest or node
            elif latest and node.parent.starts_turn:
                break
            node = node.parent
        return latest

    def do_take_back(self, request: Request) -> None:
        turn = self._last_turn()
        if turn is not None and turn.parent is not None:
            self.sight.node = turn.parent
            self.sight.replay.delete(turn)

    def do_hurry(self, request: Request) -> None:
        self._hurried = True
        self.tick()

    def do_lift(self, request: Request) -> None:
        self._holder = self._curtain_for()

    def close(self) -> None:
        if self._thinking:
            self._thinking[1].cancel()
