"""The effects of the special cards (K8)."""

from collections.abc import Sequence
from random import Random

from msgspec.structs import replace

from gameviz.engine import SKIP, UNKNOWN, Decision, Move, Onlooker, Refusal
from gameviz.games.krakow import events
from gameviz.games.krakow.components.config import Card
from gameviz.games.krakow.components.terms import DISTRICTS, SEATS, Function, Kind
from gameviz.games.krakow.moves import DRAW, BoxMove, Deal, Discard, Name, Remove, Replace
from gameviz.games.krakow.rules import dealing
from gameviz.games.krakow.state import Phase, Reshuffle, State, in_order

REMOVALS = [*(Remove(district, kind) for district in DISTRICTS for kind in Kind), SKIP]
REPLACEMENTS = [*(Replace(district, kind) for district in DISTRICTS for kind in Kind), SKIP]
NAMES = [*map(Name, SEATS), SKIP]

NOT_AN_OPPONENT = Refusal("K8.7", "Name one of your two opponents, not yourself or your partner.")
NEEDS_EVERY_CARD = Refusal(
    "K8.7", "That opponent needs every card for the intrigues still to come."
)
MUST_DISCARD = Refusal("K8.7", "The opponent who is named must give up a card.")
ONE_CARD = Refusal("K8.6", "A draw is one card.")


def offer_special(state: State, seat: int, card: Card) -> None:
    state.phase = Phase.SPECIAL
    state.emit("K8.1", events.SpecialEarned, seat, card.id)
    if card.function in OFFERS:
        state.then(OFFERS[card.function](seat))


class Special(Decision[State, Move], frozen=True):
    """An effect that may be declined, and that is skipped if it has no target (K8.1, K8.2)."""

    def waits(self, state: State) -> bool:
        return any(m != SKIP and not self.refusal(state, m) for m in self.candidates(state))

    def run(self, state: State) -> None:
        state.emit("K8.2", events.NoTarget)

    def resolve(self, state: State, move: Move) -> None:
        if move == SKIP:
            state.emit("K8.1", events.Declined, self.seat, events.Offer.SPECIAL)
        else:
            self.use(state, move)

    def use(self, state: State, move: Move) -> None:
        raise NotImplementedError


class RemoveCubes(Special, frozen=True):
    rule = "K8.4"

    def candidates(self, state: State) -> Sequence[Move]:
        return REMOVALS

    def refusal(self, state: State, move: Move) -> Refusal | None:
        if not isinstance(move, BoxMove):
            return None
        cubes = state.board.get(move.box)
        if cubes is None:
            return Refusal(
                "K2.2", "That district has no such box.", f"districts.{move.district}.boxes"
            )
        if not cubes[1 - self.seat % 2]:
            return Refusal(self.rule, "Choose a box that holds a cube of the other team.")
        return None

    def cubes(self, state: State, move: BoxMove) -> int:
        """How many opposing cubes the move takes."""
        values = state.config.parts
        most = values.cubes_replaced if isinstance(move, Replace) else values.cubes_removed
        return min(most, state.board[move.box][1 - self.seat % 2])

    def use(self, state: State, move: Move) -> None:
        assert isinstance(move, BoxMove)
        cubes, replaced = self.cubes(state, move), isinstance(move, Replace)
        state.add_cubes(move.box, 1 - self.seat % 2, -cubes)
        if replaced:
            state.add_cubes(move.box, self.seat % 2, cubes)
        state.emit(self.rule, events.CubesTaken, self.seat, move.box, cubes, replaced)


class ReplaceCubes(RemoveCubes, frozen=True):
    rule = "K8.5"

    def candidates(self, state: State) -> Sequence[Move]:
        return REPLACEMENTS


class OfferDraw(Special, frozen=True):
    rule = "K8.6"

    def candidates(self, state: State) -> Sequence[Move]:
        return DRAW, SKIP

    def use(self, state: State, move: Move) -> None:
        state.emit("K8.6", events.Draws, self.seat)
        if not state.stock_size:
            state.emit("K8.6", events.Restocked, state.discard_size)
            _restock(state)
        state.then(DrawCard(self.seat))


def _restock(state: State) -> None:
    """Shuffle the discard pile into a new stock, and note what the players saw go in."""
    seen, drawn = set(state.discards), (0,) * len(SEATS)
    own = [{key for key in cards if key is not None} for cards in state.face_down]
    if (earlier := state.reshuffle) is not None:
        seen |= set(earlier.seen).difference(*earlier.played)
        drawn = tuple(earlier.still_held(seat, earlier.seen) for seat in SEATS)
    state.reshuffle = Reshuffle(
        tuple(sorted(seen)), tuple(tuple(sorted(cards)) for cards in own), drawn, ((),) * len(SEATS)
    )
    state.discards, state.face_down = [], [[] for _ in SEATS]


class DrawCard(dealing.DealHand, frozen=True):
    rule = "K8.6"

    def key(self, state: State) -> str:
        return f"draw/year{state.year}/{state.season}/{state.draws + 1}"

    def size(self, state: State) -> int:
        return 1

    def refusal(self, state: State, move: Deal) -> Refusal | None:
        return ONE_CARD if len(move.cards) != 1 else super().refusal(state, move)

    def sample(self, state: State, rng: Random) -> Deal:
        pool = state.unplaced()
        if state.reshuffle is not None and len(pool) > state.stock_size:
            # Some of the pool is behind a `?`, and only these are sure to be in the stock.
            pool = [key for key in pool if key in state.reshuffle.known] or pool
        return Deal(self.seat, (rng.choice(pool),))

    def resolve(self, state: State, move: Deal) -> None:
        state.hands[self.seat] = in_order([*state.hands[self.seat], *move.cards])
        state.draws += 1
        if (shuffled := state.reshuffle) is not None:
            drawn = (cards + (seat == self.seat) for seat, cards in enumerate(shuffled.drawn))
            state.reshuffle = replace(shuffled, drawn=tuple(drawn))
        state.emit("K8.6", events.Drew, self.seat, move.cards)


class NameOpponent(Special, frozen=True):
    rule = "K8.7"

    def candidates(self, state: State) -> Sequence[Move]:
        return NAMES

    def refusal(self, state: State, move: Move) -> Refusal | None:
        if not isinstance(move, Name):
            return None
        if move.seat % 2 == self.seat % 2:
            return NOT_AN_OPPONENT
        spare = len(state.hands[move.seat]) - state.cards_owed(move.seat)
        return None if spare > 0 else NEEDS_EVERY_CARD

    def use(self, state: State, move: Move) -> None:
        assert isinstance(move, Name)
        state.emit("K8.7", events.Named, move.seat, self.seat)
        state.then(GiveUpCard(move.seat))


class GiveUpCard(Decision[State, Move], frozen=True):
    rule, secret = "K8.7", True

    def candidates(self, state: State) -> Sequence[Move]:
        return [*map(Discard, dealing.possible_cards(state, self.seat)), SKIP]

    def read(self, state: State, words: tuple[str, ...]) -> Move | None:
        if words[0] != Discard.verb:
            return SKIP if words == SKIP.words else None
        if words[1:] == (UNKNOWN,):
            return Discard(None)
        key = dealing.read_card(state, words[1:], foreign=None in state.hands[self.seat])
        return None if key is None else Discard(key)

    def refusal(self, state: State, move: Move) -> Refusal | None:
        if not isinstance(move, Discard):
            return MUST_DISCARD
        return None if move.card is None else dealing.refuse_card(state, self.seat, move.card)

    def mask(self, state: State, move: Move, seat: Onlooker) -> Move:
        return move if seat == self.seat else Discard(None)

    def resolve(self, state: State, move: Move) -> None:
        assert isinstance(move, Discard)
        dealing.discard_face_down(state, self.seat, move.card)
        state.emit("K8.7", events.GaveUp, self.seat, (move.card,))


OFFERS: dict[Function, type[Special]] = {
    Function.REMOVE: RemoveCubes,
    Function.REPLACE: ReplaceCubes,
    Function.DRAW: OfferDraw,
    Function.DISCARD: NameOpponent,
}
