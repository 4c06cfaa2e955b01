"""The bots of a match think about the end of its live line, at a pace that people can follow."""

from __future__ import annotations

import logging
import os
from concurrent.futures import Executor, Future
from random import Random
from time import monotonic

from gameviz.analysis.bots import bot_move_later
from gameviz.engine.errors import GamevizError
from gameviz.engine.moves import Move
from gameviz.record.node import Node

log = logging.getLogger(__name__)

POLL_SECONDS = 0.1
FAILED = "The bot could not choose a move. The log has the details."


def bot_pause() -> float:
    """Seconds before each bot's move."""
    try:
        return max(0.0, float(os.environ.get("GAMEVIZ_BOT_PAUSE", "")))
    except ValueError:
        return 0.6


def bot_at(node: Node) -> str | None:
    """The bot that is to move at a node, if it is a bot's turn."""
    return node.replay.bots[node.actor] if isinstance(node.actor, int) else None


class BotTurns:
    """After a failure, which `fault` tells, nothing more is tried until `hurry` is called."""

    def __init__(self) -> None:
        self.fault = ""
        self._rng = Random()
        self._thinking: tuple[Node, Future[Move], float] | None = None
        self._hurried = False

    def hurry(self) -> None:
        """Leave out the pauses until it is a person's turn."""
        self._hurried, self.fault = True, ""

    def move(self, node: Node, executor: Executor) -> Move | None:
        """The bot's move at the node, once it is chosen and due. Asking starts the thinking."""
        if (bot := bot_at(node)) is None or self.fault:
            self.rest()
            return None
        try:
            if not self._thinks_about(node):
                self._cancel()
                answer = bot_move_later(node, bot, self._rng, executor)
                self._thinking = node, answer, monotonic() + bot_pause()
            return self._thinking[1].result() if self._thinking and not self.wait(node) else None
        except GamevizError as error:
            self.fault = str(error)
        except Exception:
            log.exception("A bot failed")
            self.fault = FAILED
        self._thinking = None
        return None

    def wait(self, node: Node) -> float | None:
        """Seconds until it is worth asking for the move at the node. None if there will be none."""
        if bot_at(node) is None or self.fault:
            return None
        if self._thinking is None or not self._thinks_about(node):
            return 0
        _, answer, due = self._thinking
        return max(0 if self._hurried else due - monotonic(), 0 if answer.done() else POLL_SECONDS)

    def rest(self) -> None:
        self._cancel()
        self._hurried = False

    def _thinks_about(self, node: Node) -> bool:
        """The work is cancelled when the tab that lent its queue is closed."""
        thinking = self._thinking
        return thinking is not None and thinking[0] is node and not thinking[1].cancelled()

    def _cancel(self) -> None:
        if self._thinking:
            self._thinking[1].cancel()
        self._thinking = None
