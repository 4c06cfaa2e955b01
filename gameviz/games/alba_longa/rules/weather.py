"""The weather deck (A3.5, A8.7, A8.11, A11.2).

A card's kind and its price are each drawn when they come into view. The cards that were removed
unseen are as likely to be any of their kind, so a price is drawn from all that have not been seen.
"""

from collections.abc import Sequence
from random import Random

from gameviz.engine import Chance, Refusal, pick
from gameviz.games.alba_longa.components.terms import WEATHERS, Phase, Weather
from gameviz.games.alba_longa.events import PriceShown, WeatherShown
from gameviz.games.alba_longa.moves import Forecast, Price, amount_after
from gameviz.games.alba_longa.state import State

FORECASTS = tuple(map(Forecast, WEATHERS))

KIND_USED_UP = Refusal("A3.5", "The deck has no card of that weather left.", "weather_removed")
NO_SUCH_PRICE = tuple(
    Refusal(
        "A2.11",
        f"The {kind} cards have the prices {{weather.{kind}.prices}}, and each comes only once.",
        f"weather.{kind}.prices",
    )
    for kind in WEATHERS
)


def cards_left(state: State) -> list[int]:
    """How many cards of each kind have not been discarded, the top one included."""
    left = [len(kind.prices) - state.config.weather_removed for kind in state.config.kinds]
    for card in state.past_weather:
        left[card.kind] -= 1
    return left


def unseen_prices(state: State, kind: Weather) -> list[int]:
    prices = list(state.config.kinds[kind].prices)
    for card in state.past_weather:
        if card.kind == kind:
            prices.remove(card.price)
    return prices


class UncoverWeather(Chance[State, Forecast], frozen=True):
    """The back of the next card shows."""

    rule = "A11.2"
    year: int

    def key(self, state: State) -> str:
        return f"weather/{self.year}"

    def candidates(self, state: State) -> Sequence[Forecast]:
        return FORECASTS

    def refusal(self, state: State, move: Forecast) -> Refusal | None:
        return None if cards_left(state)[move.kind] else KIND_USED_UP

    def sample(self, state: State, rng: Random) -> Forecast:
        dry, moderate, wet = cards_left(state)
        card = rng.random() * (dry + moderate + wet)
        return FORECASTS[(card >= dry) + (card >= dry + moderate)]

    def resolve(self, state: State, move: Forecast) -> None:
        state.weather = move.kind
        state.emit("A3.5" if self.year == 1 else "A8.11", WeatherShown, self.year, move.kind)


class TurnWeather(Chance[State, Price], frozen=True):
    """The card is turned over for its faith price."""

    rule = "A8.7"

    def key(self, state: State) -> str:
        return f"price/{state.year}"

    def candidates(self, state: State) -> Sequence[Price]:
        assert state.weather is not None
        return [Price(price) for price in sorted(set(state.config.kinds[state.weather].prices))]

    def read(self, state: State, words: tuple[str, ...]) -> Price | None:
        price = amount_after(Price.verb, words)
        return None if price is None else Price(price)

    def refusal(self, state: State, move: Price) -> Refusal | None:
        kind = state.weather
        assert kind is not None
        return None if move.faith in unseen_prices(state, kind) else NO_SUCH_PRICE[kind]

    def sample(self, state: State, rng: Random) -> Price:
        assert state.weather is not None
        prices = unseen_prices(state, state.weather)
        return Price(pick(prices, rng))

    def resolve(self, state: State, move: Price) -> None:
        assert state.weather is not None
        state.phase, state.price = Phase.FARMERS, move.faith
        state.emit("A8.7", PriceShown, state.weather, move.faith)
