"""Cards entering and leaving hands (K4.2 to K4.4, K4.7), known or not."""

from random import Random

from msgspec.structs import replace

from gameviz.engine import UNKNOWN, Chance, Onlooker, Refusal, whole_number
from gameviz.games.krakow.components.config import CARD_ID
from gameviz.games.krakow.components.terms import SEATS
from gameviz.games.krakow.events import Dealt, PileShortened, SeasonEnded, Shuffled
from gameviz.games.krakow.moves import Deal
from gameviz.games.krakow.state import State, in_order

NOT_IN_HAND = Refusal("K5.3", "That card is not in your hand. Any card that you hold is legal.")
ELSEWHERE = Refusal(
    "K1.7", "That card is known to be elsewhere: in another hand, on the table or on a pile."
)
WRONG_SEAT = Refusal("K4.3", "These cards are for another seat. Hands are dealt in seat order.")
WRONG_SIZE = Refusal(
    "K4.2", "A hand has {hand_size} cards. Write ? for those that nobody noted.", "hand_size"
)
TWICE = Refusal("K4.3", "The deck has each card only once.")


def shuffle(state: State) -> None:
    """Gather all but the success pile for a deal."""
    state.discards, state.face_down = [], [[] for _ in SEATS]
    state.reshuffle, state.draws = None, 0
    config = state.config
    short = len(SEATS) * config.parts.hand_size + len(state.success_pile) - config.deck_size
    if short > 0:
        state.emit("K4.4", PileShortened, tuple(state.success_pile[:short]))
        del state.success_pile[:short]
    state.emit("K4.3", Shuffled, state.season, config.deck_size - len(state.success_pile))


def discard_hands(state: State) -> None:
    for seat in SEATS:
        state.face_down[seat] = in_order(state.face_down[seat] + state.hands[seat])
        state.hands[seat] = []
    state.emit("K4.7", SeasonEnded, state.season)


def not_in_deck(key: str) -> Refusal:
    reason = f"The deck has no card {key}. A real card must first be added to the components."
    return Refusal("K2.6", reason, rests_on=f"cards.{key}")


def read_card(state: State, words: tuple[str, ...], foreign: bool) -> str | None:
    """A card by its id or name. With `foreign`, also an id that the deck does not have."""
    key = state.config.find_card(words)
    if key is None and foreign and len(words) == 1 and CARD_ID.fullmatch(words[0]):
        return words[0].upper()
    return key


def possible_cards(state: State, seat: int) -> list[str]:
    """The cards that a seat holds, and those that a `?` in its hand could be."""
    hand = state.hands[seat]
    known = [key for key in hand if key is not None]
    if len(known) == len(hand):
        return known
    unplaced, shuffled = state.unplaced(), state.reshuffle
    if shuffled is not None and not shuffled.still_held(seat, shuffled.seen):
        return known + [key for key in unplaced if key not in shuffled.seen]
    return known + unplaced


def refuse_card(state: State, seat: int, key: str) -> Refusal | None:
    """Why a card cannot come out of a seat's hand."""
    if key in state.hands[seat]:
        return None
    if None not in state.hands[seat]:
        return NOT_IN_HAND
    if key not in state.config.cards:
        return not_in_deck(key)
    return None if key in possible_cards(state, seat) else ELSEWHERE


def take_card(state: State, seat: int, key: str | None) -> None:
    """Take a card from a hand. If nobody noted which, any could be gone, so all become unknown."""
    hand = state.hands[seat]
    if key is None:
        state.hands[seat] = [None] * (len(hand) - 1)
    else:
        hand.remove(key if key in hand else None)


def discard_face_down(state: State, seat: int, key: str | None) -> None:
    take_card(state, seat, key)
    state.face_down[seat] = in_order([*state.face_down[seat], key])


class DealHand(Chance[State, Deal], frozen=True):
    rule = "K4.2"
    seat: int

    def key(self, state: State) -> str:
        return f"deal/year{state.year}/{state.season}/{self.seat}"

    def size(self, state: State) -> int:
        return state.config.parts.hand_size

    def read(self, state: State, words: tuple[str, ...]) -> Deal | None:
        """The seat may be left out, and one `?` stands for all the cards not named."""
        if words[0] != Deal.verb or len(words) < 2:
            return None
        seat = whole_number(words[1]) if len(words) > 2 else None
        named = words[1 if seat is None else 2 :]
        cards = [read_card(state, (word,), foreign=True) for word in named if word != UNKNOWN]
        if None in cards:
            return None
        if UNKNOWN in named:
            cards += [None] * (max(self.size(state), len(named)) - len(cards))
        return Deal(self.seat if seat is None else seat, tuple(in_order(cards)))

    def refusal(self, state: State, move: Deal) -> Refusal | None:
        if move.seat != self.seat:
            return WRONG_SEAT
        known = [key for key in move.cards if key is not None]
        for key in known:
            if key not in state.config.cards:
                return not_in_deck(key)
        if len(move.cards) != self.size(state):
            return WRONG_SIZE
        if len(set(known)) < len(known):
            return TWICE
        return None if set(state.placed()).isdisjoint(known) else ELSEWHERE

    def sample(self, state: State, rng: Random) -> Deal:
        return Deal(self.seat, tuple(sorted(rng.sample(state.unplaced(), self.size(state)))))

    def adapt(self, state: State, recorded: tuple[str, ...], rng: Random) -> Deal:
        free = state.unplaced()
        kept: list[str | None] = [key for key in free if key.casefold() in recorded[2:]]
        kept += [None] * recorded.count(UNKNOWN)
        fresh = rng.sample([key for key in free if key not in kept], self.size(state) - len(kept))
        return Deal(self.seat, tuple(in_order([*kept, *fresh])))

    def mask(self, state: State, move: Deal, seat: Onlooker) -> Deal:
        return move if seat == self.seat else replace(move, cards=(None,) * len(move.cards))

    def resolve(self, state: State, move: Deal) -> None:
        state.hands[self.seat] = list(move.cards)
        state.emit("K4.2", Dealt, self.seat, move.cards)
