"""Turning up cards and flyers (C2.6, C2.7, C18.3)."""

from __future__ import annotations

import re
from collections.abc import Sequence
from random import Random

from gameviz.engine import Chance, Refusal, count, whole_number
from gameviz.games.crystal_palace import events
from gameviz.games.crystal_palace.components import Colour
from gameviz.games.crystal_palace.components.terms import SITE_OF, Pile
from gameviz.games.crystal_palace.moves import Deal
from gameviz.games.crystal_palace.state import State


def _card_number(card: str) -> int | None:
    """The number in an id, by which a card may be entered too: 5 for PT05."""
    match = re.search(r"[0-9]{1,6}$", card)
    return int(match[0]) if match else None


class TurnUp(Chance[State, Deal], frozen=True):
    """Several cards at once, from a pool."""

    def every_card(self, state: State) -> Sequence[str]:
        raise NotImplementedError

    def pool(self, state: State) -> Sequence[str]:
        raise NotImplementedError

    def size(self, state: State) -> int:
        raise NotImplementedError

    def waits(self, state: State) -> bool:
        return self.size(state) > 0

    def card(self, state: State, word: str) -> str:
        """The card that a word names. Any other word comes back as it is."""
        cards, number = self.every_card(state), whole_number(word)
        if number is not None:
            return next((card for card in cards if _card_number(card) == number), word)
        return next((card for card in cards if card.casefold() == word), word)

    def read(self, state: State, words: tuple[str, ...]) -> Deal | None:
        if words[0] != Deal.verb:
            return None
        return Deal(tuple(self.card(state, word) for word in words[1:]))

    def refusal(self, state: State, move: Deal) -> Refusal | None:
        size, pool = self.size(state), self.pool(state)
        if len(move.cards) != size or len(set(move.cards)) != size:
            return Refusal(self.rule, f"Name {count(size, 'different card')}.")
        for place, card in enumerate(move.cards, 1):
            if card not in pool:
                name = card if card in self.every_card(state) else f"Card {place} of this list"
                return Refusal(self.rule, f"{name} is not in this stack.")
        return None

    def sample(self, state: State, rng: Random) -> Deal:
        return Deal(tuple(rng.sample(self.pool(state), self.size(state))))

    def adapt(self, state: State, recorded: tuple[str, ...], rng: Random) -> Deal:
        """Only the cards that are gone are drawn again."""
        pool, size = self.pool(state), self.size(state)
        wanted = dict.fromkeys(self.card(state, word) for word in recorded[1:])
        kept = [card for card in wanted if card in pool][:size]
        others = [card for card in pool if card not in kept]
        return Deal((*kept, *rng.sample(others, size - len(kept))))


class Restock(TurnUp, frozen=True):
    rule = "C18.3"
    pile: Pile

    def key(self, state: State) -> str:
        return f"deal/{state.round}/{self.pile}"

    def every_card(self, state: State) -> Sequence[str]:
        return state.config.cards[self.pile]

    def pool(self, state: State) -> Sequence[str]:
        return state.stacks[self.pile]

    def size(self, state: State) -> int:
        return min(state.config.layouts[SITE_OF[self.pile]].display, len(state.stacks[self.pile]))

    def resolve(self, state: State, move: Deal) -> None:
        for card in move.cards:
            state.stacks[self.pile].remove(card)
        state.displays[self.pile] = list(move.cards)
        state.emit(self.rule, events.Dealt, self.pile, move.cards)


class Stock(Restock, frozen=True):
    """The first display of the game."""

    rule = "C2.6"


class LayFlyers(TurnUp, frozen=True):
    rule = "C2.7"
    colour: Colour

    def key(self, state: State) -> str:
        return f"flyers/{self.colour}"

    def every_card(self, state: State) -> Sequence[str]:
        return list(state.config.parts.flyers)

    def pool(self, state: State) -> Sequence[str]:
        flyers = state.config.parts.flyers
        return [key for key, flyer in flyers.items() if flyer.colour == self.colour]

    def size(self, state: State) -> int:
        return len(state.config.parts.buzz.flyer_spaces[self.colour])

    def resolve(self, state: State, move: Deal) -> None:
        spaces = state.config.parts.buzz.flyer_spaces[self.colour]
        state.flyers.update(zip(spaces, move.cards, strict=True))
        state.emit("C2.7", events.Dealt, None, move.cards)
