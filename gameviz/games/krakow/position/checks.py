"""What must add up in any state."""

from collections import Counter
from collections.abc import Iterator

from gameviz.engine import count, listed
from gameviz.games.krakow.components.terms import SEATS
from gameviz.games.krakow.rules.gold import refuse_allocation
from gameviz.games.krakow.rules.setup import repeats
from gameviz.games.krakow.state import State


def faults(state: State) -> list[str]:
    return list(_faults(state))


def _faults(state: State) -> Iterator[str]:
    placed = Counter(state.placed())
    if twice := [key for key, times in placed.items() if key and times > 1]:
        yield f"A card can be in only one place: {listed(twice)}."
    if state.stock_size < 0:
        yield f"It has {placed.total()} cards, and the deck only {state.config.deck_size}."
    if repeats(state.identities):
        yield "Two players have the same identity."
    if repeats(state.season_cards):
        yield "Two players have the same season card."
    for seat in SEATS:
        if len(state.hands[seat]) < (owed := state.cards_owed(seat)):
            yield f"Seat {seat} needs {count(owed, 'card')} for the rest of the season."
    for seat, allocation in list(enumerate(state.sealed))[state.opened :]:
        if refusal := refuse_allocation(state, seat, allocation or ()):
            yield f"Seat {seat}'s allocation is not allowed. {refusal.reason}"
    if min(state.chests) < 0 or min(map(min, state.board.values())) < 0:
        yield "No chest or box can hold less than nothing."
