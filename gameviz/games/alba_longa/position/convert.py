"""From a state to a position, and back."""

from collections import Counter
from typing import cast

from msgspec.structs import astuple

from gameviz.engine import Decision, PositionError, check_per_seat
from gameviz.games.alba_longa.components.terms import (
    DICE,
    NO_CARD,
    WEATHERS,
    Phase,
    Season,
    Weather,
)
from gameviz.games.alba_longa.position.shape import (
    CityPosition,
    DieName,
    Kind,
    PastWeather,
    Places,
    Position,
    SeasonName,
    Snapshot,
    TurnPhase,
)
from gameviz.games.alba_longa.rules.court import CourtTurn
from gameviz.games.alba_longa.rules.weather import cards_left
from gameviz.games.alba_longa.rules.year import selling_steps, working_steps
from gameviz.games.alba_longa.state import City, State, WeatherCard


def _used(state: State, hand: tuple[int, ...]) -> list[int]:
    return sorted((Counter(state.config.heroes) - Counter(hand)).elements())


def describe(state: State) -> Snapshot:
    config, cities = state.config, state.cities
    step = state.next_step
    city_keys: dict[int | None, str] = {None: "?", **{t: config.key(t) for t in config.names}}
    return Snapshot(
        year=state.year,
        season=cast(SeasonName, str(state.season)),
        # A court under way has a phase of its own, as no game can be set up from there.
        phase=cast(TurnPhase, str(state.phase) if state.roller is None else "dice"),
        start_player=state.start_player,
        to_move=step.seat if isinstance(step, Decision) else 0,
        lap=state.lap,
        weather=cast(Kind, None if state.weather is None else str(state.weather)),
        past_weather=[PastWeather(cast(Kind, str(c.kind)), c.price) for c in state.past_weather],
        stalls=state.stalls,
        cities=[_describe_city(state, seat) for seat in state.seats],
        piety=state.piety,
        assisi_heroes_used=_used(state, state.assisi_deck),
        city_names=[config.names[seat] for seat in state.seats],
        dice_cost=state.dice_cost,
        idle=[city.idle for city in cities],
        slave_pool=state.slave_pool,
        dice={
            cast(DieName, str(d)): state.dice[d]
            for d in DICE
            if state.dice and state.takers[d] is None
        },
        sabotaged=[Places(*city.sabotaged) for city in cities],
        targets=[city_keys.get(city.target) for city in cities],
        heroes=[{None: "?", NO_CARD: None}.get(city.hero, city.hero) for city in cities],
        assisi_hero=None if state.assisi_hero == NO_CARD else state.assisi_hero,
        price=state.price,
        blessings_drawn=list(state.blessings),
    )


def _describe_city(state: State, seat: int) -> CityPosition:
    city = state.cities[seat]
    return CityPosition(
        city.population,
        city.silver,
        city.wheat,
        city.faith,
        city.monuments,
        _used(state, city.heroes),
        Places(*city.working),
        city.withdrawn,
        city.slaves,
        Places(*city.slaves_at),
        state.score[seat] - state.progress(seat),
    )


def restore(state: State, position: Position) -> None:
    config = state.config
    check_per_seat(config.players, cities=position.cities)
    _require(
        len(position.stalls) == len(state.stalls),
        f"With {config.players} players there are {len(state.stalls)} stalls.",
    )
    _require(position.year <= config.max_years, f"The game has only {config.max_years} years.")
    _require(position.start_player < config.players, "The start player is not one of the seats.")
    _require(
        position.piety is None or (config.with_planning and position.piety < config.players),
        "The Mark of Piety can be held only by one of the seats, with planning bonuses.",
    )
    _require(
        config.with_assisi or not position.assisi_heroes_used,
        "Assisi has played heroes, but the neutral city is not in this game.",
    )
    state.year, state.lap, state.stalls = position.year, position.lap, list(position.stalls)
    state.season, state.phase = Season[position.season.upper()], Phase[position.phase.upper()]
    state.start_player, state.piety = position.start_player, position.piety
    state.assisi_deck = _hand(state, position.assisi_heroes_used, "Assisi")
    state.cities = [_city(state, seat, given) for seat, given in enumerate(position.cities)]
    _restore_weather(state, position)
    for seat, city in enumerate(state.cities):
        state.carry_over(seat, state.progress(seat) - city.monuments, "population")
        state.carry_over(seat, city.monuments, "monuments")
        state.carry_over(seat, position.cities[seat].adjustment)
    _restore_turn(state, position.to_move)


def _require(holds: bool, otherwise: str) -> None:
    if not holds:
        raise PositionError(otherwise)


def _hand(state: State, used: list[int], owner: str) -> tuple[int, ...]:
    hand = Counter(state.config.heroes)
    hand.subtract(used)
    _require(min(hand.values()) >= 0, f"{owner} has played a hero that is not in the set.")
    _require(hand.total() > 0, f"{owner} has played every hero, and would have taken them back.")
    return tuple(sorted(hand.elements()))


def _city(state: State, seat: int, given: CityPosition) -> City:
    city = City(
        given.population,
        0,
        given.silver,
        _hand(state, given.heroes_used, state.config.names[seat]),
        given.wheat,
        given.faith,
        given.monuments,
        given.slaves,
        working=list(astuple(given.working)),
        slaves_at=list(astuple(given.slaves_at)),
        withdrawn=given.withdrawn,
    )
    city.idle = city.population - city.away
    return city


def _restore_weather(state: State, position: Position) -> None:
    """Earlier years that the position leaves out are unknown, and use up no card."""
    state.weather = Weather[position.weather.upper()]
    cards = [WeatherCard(Weather[c.kind.upper()], c.price) for c in position.past_weather]
    state.past_weather = tuple(cards)
    _require(
        len(cards) < state.year,
        f"There are more past weather cards than years before {state.year}.",
    )
    for kind in WEATHERS:
        seen = Counter(card.price for card in cards if card.kind == kind)
        _require(
            seen <= Counter(state.config.kinds[kind].prices),
            f"The past weather has a {kind} card with a price that the deck does not hold.",
        )
        _require(
            cards_left(state)[kind] >= (kind == state.weather),
            f"The weather deck does not have so many {kind} cards.",
        )


def _restore_turn(state: State, seat: int) -> None:
    order = state.turn_order
    state.then(*working_steps(state.season, order))
    if state.phase == Phase.COURT:
        name = state.config.names[seat]
        _require(state.cities[seat].is_in, f"{name} is out, so it cannot have the court turn.")
        state.then(CourtTurn(seat))
    else:
        untouched = not any(any(city.working) or city.withdrawn for city in state.cities)
        _require(
            untouched and state.lap == 1,
            "While workers are sold, it is lap 1 and nobody is at work or has withdrawn.",
        )
        state.then(*selling_steps(order[order.index(seat) :]))
