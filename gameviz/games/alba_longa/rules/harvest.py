"""Offerings, the crop and blessings (A8.8–A8.11)."""

from collections.abc import Sequence
from random import Random

from gameviz.engine import SKIP, Auto, Chance, Decision, Move, Refusal
from gameviz.games.alba_longa import events
from gameviz.games.alba_longa.components.terms import FIELDS
from gameviz.games.alba_longa.moves import Bless, Gift, Offer
from gameviz.games.alba_longa.rules.goods import build
from gameviz.games.alba_longa.rules.planning import leader
from gameviz.games.alba_longa.rules.weather import UncoverWeather
from gameviz.games.alba_longa.state import State, WeatherCard

OFFER, BLESS = Offer(), Bless()
_OFFERINGS, _BLESSINGS = (OFFER, SKIP), (BLESS, SKIP)

LITTLE_FAITH = Refusal("A8.8", "Your faith is below the price, which must be paid in full.")
OFFER_FIRST = Refusal("A8.10", "Only a player who has made the offering may ask for a blessing.")
NO_FAITH_LEFT = Refusal("A8.10", "A blessing costs {blessing_price} more faith.", "blessing_price")
NO_BLESSING_LEFT = Refusal("A8.11", "No such blessing is left in the deck this year.", "blessings")


def offering_price(state: State, seat: int) -> int:
    """The price on the turned card, less for the Mark of Piety (A12.5)."""
    assert state.price is not None
    if seat == state.piety:
        return max(0, state.price - state.config.planning.piety_discount)
    return state.price


def crop(state: State, seat: int, improved: bool) -> int:
    """The wheat of a city's farmers (A8.9)."""
    assert state.weather is not None
    city, kind = state.cities[seat], state.config.kinds[state.weather]
    wheat = city.working[FIELDS] * (kind.improved if improved else kind.normal)
    wheat += city.sabotaged[FIELDS] * kind.sabotaged
    return wheat + (state.config.planning.fields_wheat if leader(state, FIELDS) == seat else 0)


def reap(state: State, seat: int, improved: bool) -> None:
    city = state.cities[seat]
    farmers, hit = city.working[FIELDS], city.sabotaged[FIELDS]
    if farmers or hit:
        assert state.weather is not None
        kind, wheat = state.config.kinds[state.weather], crop(state, seat, improved)
        city.wheat += wheat
        each = kind.improved if improved else kind.normal
        state.emit("A8.9", events.Reaped, seat, farmers, each, hit, kind.sabotaged, wheat)
        if leader(state, FIELDS) == seat:
            state.emit("A12.4", events.Led, seat, FIELDS)


def blessing_deck(state: State) -> list[str]:
    deck = [name for name, card in state.config.blessings.items() for _ in range(card.count)]
    for name in state.blessings:
        deck.remove(name)
    return deck


class MakeOffering(Decision[State, Move], frozen=True):
    """Pay the price or not, and bring in the crop."""

    rule = "A8.8"

    def candidates(self, state: State) -> Sequence[Move]:
        return _OFFERINGS

    def read(self, state: State, words: tuple[str, ...]) -> Move | None:
        return BLESS if words == BLESS.words else super().read(state, words)

    def refusal(self, state: State, move: Move) -> Refusal | None:
        if isinstance(move, Offer):
            short = state.cities[self.seat].faith < offering_price(state, self.seat)
            return LITTLE_FAITH if short else None
        return OFFER_FIRST if isinstance(move, Bless) else None

    def default(self, state: State) -> Move:
        useful = state.cities[self.seat].working[FIELDS] and self.refusal(state, OFFER) is None
        return OFFER if useful else SKIP

    def resolve(self, state: State, move: Move) -> None:
        seat, city = self.seat, state.cities[self.seat]
        if paid := isinstance(move, Offer):
            price = offering_price(state, seat)
            city.faith -= price
            state.emit("A8.8", events.Offered, seat, price, price != state.price)
            state.then(AskBlessing(seat))
        elif state.log is not None:
            state.emit(
                "A8.8", events.KeptFaith, seat, city.faith, offering_price(state, seat), False
            )
        reap(state, seat, paid)


class AskBlessing(Decision[State, Move], frozen=True):
    rule = "A8.10"

    def candidates(self, state: State) -> Sequence[Move]:
        return _BLESSINGS

    def refusal(self, state: State, move: Move) -> Refusal | None:
        if not isinstance(move, Bless):
            return None
        if state.cities[self.seat].faith < state.config.blessing_price:
            return NO_FAITH_LEFT
        return None if blessing_deck(state) else NO_BLESSING_LEFT

    def resolve(self, state: State, move: Move) -> None:
        seat, city, price = self.seat, state.cities[self.seat], state.config.blessing_price
        if isinstance(move, Bless):
            city.faith -= price
            state.emit("A8.10", events.AskedBlessing, seat)
            state.then(DrawBlessing(seat))
        else:
            state.emit("A8.10", events.KeptFaith, seat, city.faith, price, True)


class DrawBlessing(Chance[State, Gift], frozen=True):
    rule = "A8.10"
    seat: int

    def key(self, state: State) -> str:
        return f"blessing/{state.year}/{len(state.blessings) + 1}"

    def candidates(self, state: State) -> Sequence[Gift]:
        return [Gift(name) for name in state.config.blessings]

    def refusal(self, state: State, move: Gift) -> Refusal | None:
        return None if move.card in blessing_deck(state) else NO_BLESSING_LEFT

    def sample(self, state: State, rng: Random) -> Gift:
        return Gift(rng.choice(blessing_deck(state)))

    def resolve(self, state: State, move: Gift) -> None:
        seat, city, card = self.seat, state.cities[self.seat], state.config.blessings[move.card]
        state.blessings += (move.card,)
        city.wheat += card.wheat
        city.silver += card.silver
        if built := build(state, city, card.monuments):
            lost = card.monuments - built
            state.award("A8.10", seat, built, "monuments", events.Blessed, seat, move.card, lost)
        else:
            state.emit("A8.10", events.Blessed, seat, move.card, card.monuments)


class EndHarvest(Auto[State], frozen=True):
    """The blessings are reshuffled, and the weather card is discarded (A8.11)."""

    def run(self, state: State) -> None:
        assert state.weather is not None and state.price is not None
        state.past_weather += (WeatherCard(state.weather, state.price),)
        state.weather, state.price, state.blessings = None, None, ()
        if state.year < state.config.max_years:
            state.agenda.append(UncoverWeather(state.year + 1))
