"""What a real table may have done differently (T1)."""

from msgspec.structs import replace

from gameviz.engine import Refusal
from gameviz.games.krakow.components.terms import COLOURS, DISTRICTS, Box, Kind
from gameviz.games.krakow.position.shape import LARGEST_HAND, MOST_CUBES, MOST_GOLD
from gameviz.games.krakow.rules.dealing import discard_face_down
from gameviz.games.krakow.rules.intrigue import PLAY_CARD, PlayCard
from gameviz.games.krakow.state import Intrigue, State

BOXES = {Box(district, kind).id: Box(district, kind) for district in DISTRICTS for kind in Kind}
FACTIONS = {f"{colour}-points": colour for colour in COLOURS}
GOODS = {
    "gold": "gold in the chest",
    "cards": "cards in hand",
    "lead": "lead of the next intrigue",
    **{key: f"team cubes in {box.district.title()} {box.kind}" for key, box in BOXES.items()},
    **{key: f"faction points of {colour}" for key, colour in FACTIONS.items()},
}


def correct(state: State, seat: int, good: str, amount: int) -> Refusal | None:
    if good in BOXES:
        reason = _cubes(state, BOXES[good], seat % 2, amount)
    elif good in FACTIONS:
        tally = state.ledger[FACTIONS[good]]
        state.ledger[FACTIONS[good]] = replace(tally, points=tally.points + amount)
        reason = None if 0 <= tally.points + amount <= 999 else "A colour has 0 to 999 points."
    else:
        reason = {"gold": _gold, "cards": _cards, "lead": _lead}[good](state, seat, amount)
    return None if reason is None else Refusal("T1", reason)


def _cubes(state: State, box: Box, team: int, amount: int) -> str | None:
    if box not in state.board:
        return f"The {box.district.title()} district has no {box.kind} box."
    if not 0 <= state.board[box][team] + amount <= MOST_CUBES:
        return f"A box holds 0 to {MOST_CUBES} cubes of a team."
    state.add_cubes(box, team, amount)
    return None


def _gold(state: State, seat: int, amount: int) -> str | None:
    if seat < len(state.sealed):
        return "That chest is shut: its allocation is sealed."
    if not 0 <= state.chests[seat] + amount <= MOST_GOLD:
        return f"A chest holds 0 to {MOST_GOLD} gold."
    state.chests[seat] += amount
    return None


def _cards(state: State, seat: int, amount: int) -> str | None:
    """An extra card is an unknown one from the stock, and a lost one is discarded unseen."""
    if not isinstance(state.agenda[-1], PlayCard):
        return "A hand is corrected when a card is about to be played."
    size = len(state.hands[seat]) + amount
    if size < state.cards_owed(seat):
        return "That player needs those cards for the rest of the season."
    if amount > state.stock_size or size > LARGEST_HAND:
        return "The stock cannot supply so many cards."
    state.hands[seat] += [None] * amount
    for _ in range(-amount):
        discard_face_down(state, seat, None)
    return None


def _lead(state: State, seat: int, amount: int) -> str | None:
    if amount != 1 or state.intrigue.cards or not isinstance(state.agenda[-1], PlayCard):
        return "The lead is corrected before an intrigue's first card, as in “correct 2 lead 1”."
    state.intrigue, state.agenda[-1] = Intrigue(seat), PLAY_CARD[seat]
    return None
