"""The keys of a position."""

from typing import Annotated, Literal

from msgspec import Meta, Struct, field

from gameviz.engine.hints import ADVANCED, PER_SEAT, SEAT

Count = Annotated[int, Meta(ge=0, le=50)]
Stock = Annotated[int, Meta(ge=0, le=9999)]
Seat = Annotated[int, Meta(ge=0, le=4), SEAT]
Kind = Literal["dry", "moderate", "wet"]
DieName = Literal["black", "grey", "white", "brown"]
SeasonName = Literal["growing", "harvest"]
TurnPhase = Literal["selling", "court"]


class Places(Struct):
    barracks: Annotated[Count, Meta(title="Barracks")] = 0
    market: Annotated[Count, Meta(title="Market")] = 0
    quarry: Annotated[Count, Meta(title="Quarry")] = 0
    temple: Annotated[Count, Meta(title="Temple")] = 0
    fields: Annotated[Count, Meta(title="Fields")] = 0


class CityPosition(Struct):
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


class PastWeather(Struct):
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
    cities: Annotated[list[CityPosition], Meta(title="Cities"), PER_SEAT]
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
    dice: dict[DieName, int]
    sabotaged: list[Places]
    targets: list[str | None]
    heroes: list[int | str | None]
    assisi_hero: int | None
    price: int | None
    blessings_drawn: list[str]
