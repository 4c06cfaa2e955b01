"""Acting on each of the browser's messages once, also when it is sent again after an outage."""

from __future__ import annotations

import secrets
from collections import OrderedDict
from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

REMEMBERED = 20_000
CHANGED = "The page was not the same when it came back."
IN_DOUBT = "The connection broke just then. Check whether it was done."


class Receipts:
    """The ids of the latest messages that were acted on. All tabs of a site share them.

    `run` names this memory, so that a message sent before a restart is known to be in doubt.
    """

    def __init__(self, site: object = None) -> None:
        self.run = secrets.token_hex(4)
        self._ids: OrderedDict[str, None] = OrderedDict()

    def has(self, message_id: str) -> bool:
        return message_id in self._ids

    def add(self, message_id: str) -> None:
        if message_id:
            self._ids[message_id[:80]] = None
        if len(self._ids) > REMEMBERED:
            self._ids.popitem(last=False)

    def obstacle(self, unsent: Mapping[str, Any]) -> str:
        """Why an action from before a reload must not be carried out, or nothing if it may be."""
        in_doubt = unsent.get("sent_to") not in (None, self.run)
        if not unsent.get("fits"):
            return IN_DOUBT if in_doubt else CHANGED
        # Typing can be repeated harmlessly, and a position shows whether a move was made in it.
        harmless = unsent.get("kind") in ("typing", "steps") or unsent["message"].get("at")
        return IN_DOUBT if in_doubt and not harmless else ""


@dataclass(frozen=True)
class Undelivered:
    """An action that the user is told about: its control's name, what was typed, and the cause."""

    label: str
    text: str
    cause: str
