"""The player, the piece and the sheet at hand while a position is copied from a table."""

from __future__ import annotations

import json
from collections.abc import Callable
from dataclasses import replace
from typing import Any

from markupsafe import Markup
from msgspec import Struct

from gameviz.draw.marks import Marks
from gameviz.engine.moves import Move, whole_number
from gameviz.engine.tabletop import Piece, Question, Tabletop, Tie
from gameviz.live.window import Window
from gameviz.ui.device import Device
from gameviz.ui.page import Request
from gameviz.ui.panes.entry import Entry

TABLE = "table"
# More targets than this are everywhere, and rings would only hide the pieces.
MOST_RINGS = 30


class Entered(Struct):
    """All that the user has entered. `saved` is the last position of it that added up."""

    position: dict[str, Any]
    saved: dict[str, Any] = {}
    finished: bool = False
    # Whether its result counts in Your games, which that of a half-filled sheet must not.
    counted: bool = False
    # The seats named so far for each tie, first place first.
    orders: dict[str, list[int]] = {}
    # By a question's key, the text that is no answer to it, and why.
    refused: dict[str, tuple[str, str]] = {}


def tie_key(tie: Tie) -> str:
    return f"{tie.question} {sorted(tie.seats)}"


def questions(tabletop: Tabletop[Any], seat: int | None) -> dict[str, Question]:
    """A sheet's questions, by their names in the browser."""
    whose = TABLE if seat is None else seat
    return {f"{whose}/{line.heading}/{line.label}": line for line in tabletop.sheet(seat)}


def answer_to(question: Question, text: str) -> Any:
    """An emptied field counts as 0. A choice among several is turned on or off.

    Raises ValueError with the reason.
    """
    if question.choices:
        chosen = [value for value in question.choices if json.dumps(value) == text]
        if not chosen:
            raise ValueError("choose one from the list.")
        return sorted({*question.value} ^ {*chosen}) if question.several else chosen[0]
    number = whole_number(text.strip().replace("−", "-") or "0")
    if number is None or not question.low <= number <= question.high:
        raise ValueError(f"enter a whole number from {question.low} to {question.high}.")
    return number


class Placing(Entry):
    """Stands in for the entry of moves: a tap on the board puts down the piece in the hand."""

    def __init__(
        self,
        window: Window,
        device: Device,
        piece: Callable[[], Piece | None],
        put: Callable[[str], None],
    ) -> None:
        super().__init__(window, lambda move, request: None, device)
        self.allowed = lambda: False
        self._piece, self._put = piece, put

    def update(self) -> None:
        """An area that a phone has opened stays open while pieces are put into it."""

    def regions(self) -> dict[str, Markup]:
        return {}

    @property
    def reaching(self) -> bool:
        return True

    @property
    def hint(self) -> str:
        piece = self._piece()
        return f"Click for: {piece.label}" if piece else ""

    def targets(self) -> dict[str, Move | None]:
        piece = self._piece()
        return dict.fromkeys(piece.spots if piece else ())

    def marked(self, marks: Marks) -> Marks:
        legal = marks.legal if len(marks.legal) <= MOST_RINGS else ()
        return replace(marks, legal=legal, tags=dict.fromkeys(legal, ""), changed=(), gains={})

    def do_spot(self, request: Request) -> None:
        self._put(request.arg)
