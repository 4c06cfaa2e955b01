"""The shape of `components.toml`."""

from typing import Annotated, Literal

from msgspec import Meta

from gameviz.engine import Table

Amount = Annotated[int, Meta(ge=0, le=20)]
Positive = Annotated[int, Meta(ge=1, le=30)]
Room = Annotated[int, Meta(ge=1, le=10)]
CityName = Literal["Alba Longa", "Reate", "Roma", "Velitrae", "Veii"]
CardId = Annotated[str, Meta(pattern=r"^[a-z][a-z0-9-]{0,19}$")]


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
