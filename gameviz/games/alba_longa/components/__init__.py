"""The component values, typed, and all that is fixed for one game."""

from typing import Annotated, Literal

from msgspec import Meta, Struct
from msgspec.structs import asdict, astuple

from gameviz.engine import ComponentError, Setup, Values
from gameviz.games.alba_longa.components.terms import ASSISI, WEATHERS

Amount = Annotated[int, Meta(ge=0, le=20)]
Positive = Annotated[int, Meta(ge=1, le=30)]
Room = Annotated[int, Meta(ge=1, le=10)]
CityName = Literal["Alba Longa", "Reate", "Roma", "Velitrae", "Veii"]
CardId = Annotated[str, Meta(pattern=r"^[a-z][a-z0-9-]{0,19}$")]


class Table(Struct, frozen=True, forbid_unknown_fields=True):
    """A table of the component file."""


class Capacity(Table, frozen=True):
    barracks: Annotated[Room, Meta(title="Barracks")]
    market: Annotated[Room, Meta(title="Market")]
    quarry: Annotated[Room, Meta(title="Quarry")]
    temple: Annotated[Room, Meta(title="Temple")]
    fields: Annotated[Room, Meta(title="Fields")]


class WeatherKind(Table, frozen=True):
    sabotaged: Annotated[Amount, Meta(title="Wheat per sabotaged farmer")]
    normal: Annotated[Amount, Meta(title="Wheat per farmer")]
    improved: Annotated[Amount, Meta(title="Wheat per farmer after an offering")]
    prices: Annotated[tuple[Amount, ...], Meta(title="Faith price of each card", max_length=12)]


class WeatherKinds(Table, frozen=True):
    dry: Annotated[WeatherKind, Meta(title="Dry")]
    moderate: Annotated[WeatherKind, Meta(title="Moderate")]
    wet: Annotated[WeatherKind, Meta(title="Wet")]


class Blessing(Table, frozen=True):
    count: Annotated[Amount, Meta(title="Cards")]
    wheat: Annotated[Amount, Meta(title="Wheat")] = 0
    silver: Annotated[Amount, Meta(title="Silver")] = 0
    monuments: Annotated[Amount, Meta(title="Monuments")] = 0


class Planning(Table, frozen=True):
    full_employment_silver: Annotated[Amount, Meta(title="Silver for full employment")]
    leader_minimum: Annotated[Room, Meta(title="Fewest workers to lead a place")]
    defence: Annotated[Amount, Meta(title="Defence for leading the barracks")]
    market_silver: Annotated[Amount, Meta(title="Silver for leading the market")]
    quarry_workers: Annotated[Amount, Meta(title="Extra workers for leading the quarry")]
    piety_discount: Annotated[Amount, Meta(title="Faith saved by the Mark of Piety")]
    fields_wheat: Annotated[Amount, Meta(title="Wheat for leading the fields")]


class Spoils(Table, frozen=True):
    market_silver: Annotated[Amount, Meta(title="Silver for a merchant")]
    quarry_slaves: Annotated[Amount, Meta(title="Slaves for a quarry worker")]
    temple_faith: Annotated[Amount, Meta(title="Faith for a priest")]
    fields_wheat: Annotated[Amount, Meta(title="Wheat for a farmer")]


class Assisi(Table, frozen=True):
    garrison: Annotated[
        tuple[Amount, ...], Meta(title="Garrison by year", min_length=1, max_length=12)
    ]
    silver: Annotated[Amount, Meta(title="Silver for a hit")]
    wheat: Annotated[Amount, Meta(title="Wheat for a hit")]
    slaves_per_season: Annotated[Amount, Meta(title="Slaves per player and season")]


class Components(Table, frozen=True):
    cities: Annotated[
        tuple[CityName, ...], Meta(title="Cities in seat order", min_length=5, max_length=5)
    ]
    start_population: Annotated[Positive, Meta(title="Starting population")]
    start_silver: Annotated[int, Meta(title="Starting silver", ge=0, le=99)]
    goal_monuments: Annotated[int, Meta(title="Monuments to win", ge=1, le=15)]
    goal_population: Annotated[Positive, Meta(title="Population to win")]
    max_years: Annotated[int, Meta(title="Years", ge=1, le=12)]
    max_population: Annotated[Positive, Meta(title="Housing spaces")]
    die_faces: Annotated[
        tuple[Annotated[int, Meta(ge=1, le=6)], ...],
        Meta(title="Numbers on a die", min_length=1, max_length=8),
    ]
    die_price: Annotated[Amount, Meta(title="Price of a bought die")]
    dice_cost_track: Annotated[
        tuple[Amount, ...], Meta(title="Dice cost by lap", min_length=1, max_length=8)
    ]
    heroes: Annotated[tuple[Amount, ...], Meta(title="Heroes", min_length=1, max_length=7)]
    workers_per_monument: Annotated[Room, Meta(title="Quarry workers per monument")]
    wheat_per_worker: Annotated[Room, Meta(title="Wheat eaten per worker")]
    slave_pool: Annotated[int, Meta(title="Slaves", ge=0, le=50)]
    blessings: Annotated[dict[CardId, Blessing], Meta(title="Blessing cards", max_length=20)]
    special_spaces: Annotated[
        tuple[Positive, ...], Meta(title="Special housing spaces", max_length=10)
    ]
    merchant_income: Annotated[
        tuple[Amount, ...], Meta(title="Income for 0, 1, 2 … merchants", min_length=2)
    ]
    faith_per_priest: Annotated[Amount, Meta(title="Faith per priest")]
    max_faith: Annotated[int, Meta(title="End of the worship track", ge=1, le=20)]
    blessing_price: Annotated[Amount, Meta(title="Faith for a blessing")]
    weather_removed: Annotated[Amount, Meta(title="Weather cards removed of each kind")]
    hit_steps: Annotated[
        tuple[Positive, ...], Meta(title="Lead needed for each hit", min_length=1, max_length=8)
    ]
    stalls: Annotated[
        tuple[Annotated[int, Meta(ge=1, le=6)], ...],
        Meta(title="Stalls for 2, 3, 4 and 5 players", min_length=4, max_length=4),
    ]
    sale_price: Annotated[Amount, Meta(title="Silver for a worker sold")]
    new_worker_price: Annotated[Positive, Meta(title="Wheat for a new worker")]
    capacity: Annotated[Capacity, Meta(title="Room at each place")]
    weather: Annotated[WeatherKinds, Meta(title="Weather")]
    planning: Annotated[Planning, Meta(title="Planning bonuses")]
    spoils: Annotated[Spoils, Meta(title="Spoils of war")]
    assisi: Annotated[Assisi, Meta(title="Assisi")]


class Config(Components, frozen=True):
    """The components, with the options and the tables that follow from them."""

    values: Values
    players: int
    with_planning: bool
    with_spoils: bool
    with_assisi: bool
    # The summary's reading: the dice cost rises beyond its track.
    endless_cost: bool
    # By seat, and `ASSISI` if it is in play.
    names: dict[int, str]
    # By place.
    room: tuple[int, ...]
    # By weather.
    kinds: tuple[WeatherKind, ...]
    # Turn order, by start player.
    orders: tuple[tuple[int, ...], ...]

    @property
    def goal(self) -> int:
        return self.goal_monuments + self.goal_population

    @property
    def with_slaves(self) -> bool:
        return self.with_spoils or self.with_assisi

    def key(self, target: int) -> str:
        """The word for a city in a move."""
        return self.names[target].split()[0].lower()


_shipped: dict[object, Config] = {}


def config_of(setup: Setup) -> Config:
    """Raises ComponentError."""
    if setup.values.changes:
        return _built(setup)
    key = setup.players, *setup.options.items()
    if key not in _shipped:
        _shipped[key] = _built(setup)
    return _shipped[key]


def _built(setup: Setup) -> Config:
    parts = setup.values.typed(Components)
    _check(parts)
    players, neutral = setup.players, bool(setup.options["neutral_city"])
    # Assisi is printed on the back of Reate (A13.2).
    seated = [name for name in parts.cities if not (neutral and name == "Reate")][:players]
    names: dict[int, str] = dict(enumerate(seated))
    seats = tuple(range(players))
    return Config(
        **asdict(parts),
        values=setup.values,
        players=players,
        with_planning=bool(setup.options["planning_bonuses"]),
        with_spoils=bool(setup.options["spoils_of_war"]),
        with_assisi=neutral,
        endless_cost=setup.options["reading"] == "summary",
        names=names | {ASSISI: "Assisi"} if neutral else names,
        room=astuple(parts.capacity),
        kinds=astuple(parts.weather),
        orders=tuple(seats[first:] + seats[:first] for first in seats),
    )


def _check(parts: Components) -> None:
    if len(set(parts.cities)) < len(parts.cities):
        raise ComponentError("cities", "each of the five cities must be named once")
    for key in ("start_population", "goal_population"):
        if getattr(parts, key) > parts.max_population:
            raise ComponentError(key, f"a city holds only {parts.max_population} workers")
    if list(parts.hit_steps) != sorted(parts.hit_steps):
        raise ComponentError("hit_steps", "each hit must need at least the lead of the one before")
    if parts.merchant_income[0]:
        raise ComponentError("merchant_income", "the list starts with 0, for no merchants")
    if not parts.dice_cost_track[-1]:
        raise ComponentError(
            "dice_cost_track", "the last cost must be above 0, or courts never end"
        )
    cards = 0
    for weather, kind in zip(WEATHERS, astuple(parts.weather), strict=True):
        if len(kind.prices) < parts.weather_removed:
            cause = f"there are fewer cards than the {parts.weather_removed} to be removed"
            raise ComponentError(f"weather.{weather}.prices", cause)
        cards += len(kind.prices) - parts.weather_removed
    if cards < parts.max_years:
        cause = (
            f"only {cards} cards are left for the deck, and the game has {parts.max_years} years"
        )
        raise ComponentError("weather", cause)
