"""Positions as data: describing, setting up, checking and correcting them."""

from collections import Counter
from typing import Annotated, Literal, cast

from msgspec import Meta, Struct, field
from msgspec.structs import astuple

from gameviz.engine import Decision, PositionError, Refusal, check_per_seat
from gameviz.games.alba_longa.components.terms import (
    DICE,
    FIELDS,
    NO_CARD,
    PLACES,
    WEATHERS,
    Phase,
    Season,
    Weather,
)
from gameviz.games.alba_longa.events import Recounted
from gameviz.games.alba_longa.rules.court import CourtTurn
from gameviz.games.alba_longa.rules.goods import resize
from gameviz.games.alba_longa.rules.weather import cards_left
from gameviz.games.alba_longa.rules.year import selling_steps, working_steps
from gameviz.games.alba_longa.state import City, State, WeatherCard

Count = Annotated[int, Meta(ge=0, le=50)]
Stock = Annotated[int, Meta(ge=0, le=9999)]
Seat = Annotated[int, Meta(ge=0, le=4, extra={"seat": True})]
ADVANCED = Meta(extra={"advanced": True})
Kind = Literal["dry", "moderate", "wet"]
SeasonName = Literal["growing", "harvest"]
TurnPhase = Literal["selling", "court"]

GOODS = {
    "silver": "silver",
    "wheat": "wheat",
    "faith": "faith",
    "workers": "workers",
    "monuments": "monuments",
    "slaves": "slaves",
}


class Places(Struct, forbid_unknown_fields=True):
    barracks: Annotated[Count, Meta(title="Barracks")] = 0
    market: Annotated[Count, Meta(title="Market")] = 0
    quarry: Annotated[Count, Meta(title="Quarry")] = 0
    temple: Annotated[Count, Meta(title="Temple")] = 0
    fields: Annotated[Count, Meta(title="Fields")] = 0


class CityPosition(Struct, forbid_unknown_fields=True):
    population: Annotated[Count, Meta(title="Population")]
    silver: Annotated[Stock, Meta(title="Silver")]
    wheat: Annotated[Stock, Meta(title="Wheat")] = 0
    faith: Annotated[Count, Meta(title="Faith")] = 0
    monuments: Annotated[Count, Meta(title="Monuments built")] = 0
    heroes_used: Annotated[list[Count], Meta(title="Heroes already played"), ADVANCED] = []
    working: Annotated[Places, Meta(title="At work")] = field(default_factory=Places)
    withdrawn: Annotated[bool, Meta(title="Has withdrawn this season")] = False
    slaves: Annotated[Count, Meta(title="Slaves waiting")] = 0
    slaves_at: Annotated[Places, Meta(title="Slaves among those at work"), ADVANCED] = field(
        default_factory=Places
    )
    adjustment: Annotated[
        int, Meta(title="Corrections to the progress", ge=-(10**9), le=10**9), ADVANCED
    ] = 0


class PastWeather(Struct, forbid_unknown_fields=True):
    kind: Annotated[Kind, Meta(title="Weather")]
    price: Annotated[Count, Meta(title="Faith price")]


class Position(Struct, kw_only=True):
    """What a game can be set up from. The score follows from the cities."""

    year: Annotated[int, Meta(title="Year", ge=1, le=12)]
    season: Annotated[SeasonName, Meta(title="Season")]
    phase: Annotated[TurnPhase, Meta(title="Phase")]
    start_player: Annotated[Seat, Meta(title="Start player")]
    to_move: Annotated[Seat, Meta(title="To move")]
    lap: Annotated[int, Meta(title="Lap of court turns", ge=1, le=9999)] = 1
    weather: Annotated[Kind, Meta(title="This year's weather")]
    past_weather: Annotated[
        list[PastWeather], Meta(title="Weather of earlier years"), ADVANCED
    ] = []
    stalls: Annotated[list[Stock], Meta(title="Silver on the stalls")]
    cities: Annotated[list[CityPosition], Meta(title="Cities", extra={"per_seat": True})]
    piety: Annotated[Seat | None, Meta(title="Holder of the Mark of Piety"), ADVANCED] = None
    assisi_heroes_used: Annotated[
        list[Count], Meta(title="Assisi's heroes already played"), ADVANCED
    ] = []


class Snapshot(Position, kw_only=True):
    """A position, with what follows from it or exists only within a turn.

    In `targets` and `heroes`, `?` is a card that is face down and None is no card.
    """

    city_names: list[str]
    dice_cost: int
    idle: list[int]
    slave_pool: int
    dice: dict[str, int]
    sabotaged: list[Places]
    targets: list[str | None]
    heroes: list[int | str | None]
    assisi_hero: int | None
    price: int | None
    blessings_drawn: list[str]


def _used(state: State, hand: tuple[int, ...]) -> list[int]:
    return sorted((Counter(state.config.heroes) - Counter(hand)).elements())


def describe(state: State) -> Snapshot:
    config, cities = state.config, state.cities
    step = state.agenda[-1] if state.agenda else None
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
        dice={str(d): state.dice[d] for d in DICE if state.dice and state.takers[d] is None},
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


def faults(state: State) -> list[str]:
    config, found = state.config, []
    for seat, city in enumerate(state.cities):
        name = config.names[seat]
        for what, amount, most in (
            ("population", city.population, config.max_population),
            ("faith", city.faith, config.max_faith),
            ("monuments", city.monuments, config.goal_monuments),
            ("silver", city.silver, 9999),
            ("wheat", city.wheat, 9999),
            ("slaves", city.slaves, config.slave_pool),
        ):
            if not 0 <= amount <= most:
                found.append(f"{name}'s {what} must be from 0 to {most}, not {amount}.")
        if city.idle < 0 or city.idle + city.away != city.population:
            found.append(f"{name} has {city.away} at work, of a population of {city.population}.")
        for place in PLACES:
            if city.placed(place) > config.room[place]:
                found.append(f"There is room for only {config.room[place]} in {name}'s {place}.")
            if city.slaves_at[place] > (0 if place == FIELDS else city.placed(place)):
                found.append(f"There cannot be so many slaves in {name}'s {place}.")
        if city.placed(FIELDS) and state.season != Season.HARVEST:
            found.append(f"{name} has farmers outside the harvest season.")
    if state.slave_pool < 0:
        found.append(f"There are only {config.slave_pool} slaves.")
    if state.slave_pool != config.slave_pool and not config.with_slaves:
        found.append("Slaves appear only with spoils of war or the neutral city.")
    return found


def correct(state: State, seat: int, good: str, amount: int) -> Refusal | None:
    city, before = state.cities[seat], state.progress(seat)
    if good == "workers":
        resize(state, city, amount)
    else:
        setattr(city, good, getattr(city, good) + amount)
    if found := faults(state):
        return Refusal("T1", found[0])
    if state.agenda[-1] == CourtTurn(seat) and not city.is_in:
        return Refusal("T1", "The player who has the court turn must keep an idle worker.")
    if change := state.progress(seat) - before:
        category = "population" if good == "workers" else "monuments"
        state.award("T1", seat, change, category, Recounted, seat, state.progress(seat))
    return None
