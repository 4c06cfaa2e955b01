"""Typing a move with completion, and naming the cards of a deal one by one."""

from __future__ import annotations

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace
from typing import TYPE_CHECKING, NamedTuple

from markupsafe import Markup

from gameviz.engine.errors import IllegalMove
from gameviz.engine.moves import UNKNOWN, split_move
from gameviz.record.completion import Deal, deal_at, matching, move_labels, table_in_play
from gameviz.record.components.cards import card_names
from gameviz.record.node import Node
from gameviz.ui.markup import render
from gameviz.ui.page import Request
from gameviz.ui.panes.pane import Pane

if TYPE_CHECKING:
    from gameviz.ui.pages.viewer.page import ViewerPage

MOST_SUGGESTIONS = 8
LONGEST_TEXT = 400
INPUT = "input[name=typed]"
PASSED_OVER = "What you typed ahead was not entered, since the move before it was not: {lines}"


class Suggestion(NamedTuple):
    """`key` is a move's notation or a card's id."""

    key: str
    label: str


class Typed(Pane):
    name = "typed"

    def __init__(self, viewer: ViewerPage) -> None:
        super().__init__(viewer.window)
        self.viewer = viewer
        self.text = ""
        # The cards of a deal that have been named so far.
        self.cards: list[str] = []
        self._at: object = None
        # What the field is filled with, and how often that has been done.
        self._filled = "", 0
        # The id of the last line that was entered, and the position that it led to.
        self._entered = "", ""
        # Lines that were typed ahead of one that was then refused.
        self._passed_over: list[str] = []

    @property
    def node(self) -> Node:
        return self.view.unfiltered()

    def update(self) -> None:
        """What was typed or named for one position does not carry over to another."""
        if self._at != self.view.here:
            self._at, self.cards = self.view.here, []
            if self.text:
                self.fill("")

    def _deal(self) -> Deal | None:
        return deal_at(self.node)

    def _labels(self) -> dict[str, str]:
        if deal := self._deal():
            return {key: name for key, name in deal.cards.items() if key not in self.cards}
        return move_labels(self.node) if self.text.strip() else {}

    def _suggestions(self) -> list[Suggestion]:
        labels = self._labels()
        return [Suggestion(key, labels[key]) for key in matching(labels, self.text)]

    def body(self) -> Markup:
        deal, suggestions, node = self._deal(), self._suggestions(), self.node
        typed = self.text.strip()
        return render(
            "pages/recorder/typed.html",
            deal=deal,
            cards=[deal.cards.get(key, key) for key in self.cards] if deal else [],
            rest=self._with_unknowns(deal) if deal and self.cards else "",
            suggestions=suggestions if deal else suggestions[:MOST_SUGGESTIONS],
            more=0 if deal else len(suggestions[MOST_SUGGESTIONS:]),
            typed=typed,
            readable=bool(typed) and not suggestions and _reads(node, typed),
            can_add=bool(typed) and not suggestions and _could_be_new_card(node, typed),
            filled=self._filled,
        )

    def _with_unknowns(self, deal: Deal) -> str:
        """The deal with the cards not yet named left unknown, if the game allows that."""
        move = deal.spell([*self.cards, *[UNKNOWN] * (deal.size - len(self.cards))])
        return move if _reads(self.node, move) else ""

    def fill(self, text: str) -> None:
        self.text, self._filled = text, (text, self._filled[1] + 1)

    def choose(self, key: str, request: Request) -> None:
        """Play a move, or name the next card of the deal."""
        deal = self._deal()
        if deal and key in deal.cards:
            self.cards = list(dict.fromkeys([*self.cards, key]))
            if len(self.cards) < deal.size:
                return
            key, self.cards = deal.spell(self.cards), self.cards[:-1]
        self.viewer.entry.do_play(replace(request, arg=key))

    def carry_over(self, cards: Sequence[str]) -> None:
        """The game was played again with other components. The half-named deal stays."""
        self.update()
        deal = self._deal()
        self.cards = [key for key in cards if deal and key in deal.cards]

    def do_type(self, request: Request) -> None:
        self.update()
        self.text = request.fields.get("typed", "")[:LONGEST_TEXT]
        # Once the user types on, what the field was filled with must not come back.
        self._filled = "", self._filled[1]

    def do_enter(self, request: Request) -> None:
        """What spells a move is that move. Otherwise it is the first suggestion."""
        if request.after:
            if self._entered != (request.after, self.window.stamp):
                self._pass_over(request.fields.get("typed", "")[:LONGEST_TEXT])
                return
            # A quick typist means the position that the line before leads to.
            request = replace(request, at=self.window.stamp)
        self.do_type(request)
        text, suggestions = self.text.strip(), self._suggestions()
        self.text, self._passed_over = "", []
        if text:
            key = suggestions[0].key if suggestions and not self._spells(text) else text
            self.choose(key, request)
        if text and self.viewer.entry.refusals:
            self.fill(text)
            self.viewer.tab.focus(INPUT)
        else:
            self._entered = request.id, self.window.stamp

    def _pass_over(self, text: str) -> None:
        self._passed_over.append(text)
        lines = "; ".join(self._passed_over)
        self.viewer.tab.notify(PASSED_OVER.format(lines=lines), error=True)

    def _spells(self, text: str) -> bool:
        """Whether the text is a whole move, legal or not: `sell 1` must never play `sell 10`."""
        node = self.node
        step, words = node.step, split_move(text)
        if _reads(node, text):
            return True
        return step is not None and any(m.words == words for m in step.candidates(node.state))

    def do_choose(self, request: Request) -> None:
        if self.text:
            self.fill("")
            self.viewer.tab.focus(INPUT)
        self.choose(request.arg, request)

    def do_drop(self, request: Request) -> None:
        place = request.number()
        del self.cards[place : place + 1]


def _could_be_new_card(node: Node, text: str) -> bool:
    table = table_in_play(node)
    return table is not None and not matching(card_names(node.replay.setup.values, table), text)


def _reads(node: Node, text: str) -> bool:
    with suppress(IllegalMove):
        node.read(text)
        return True
    return False
