"""The keys of a position."""

from typing import Annotated, Literal

from msgspec import Meta, Struct

from gameviz.engine.hints import ADVANCED, PER_SEAT, SEAT, key_of, one_of
from gameviz.games.quebec.components.board import MOST_STARS, SITES, SPOTS_PER_TILE, Zone
from gameviz.games.quebec.components.terms import Leader
from gameviz.games.quebec.words.phrases import tile_name

Seat = Annotated[int, Meta(ge=0, le=4), SEAT]
Century = Annotated[int, Meta(ge=1, le=4)]
Workers = Annotated[list[Annotated[int, Meta(ge=0, le=60)]], PER_SEAT]
Site = Annotated[str, one_of({site: tile_name(site) for site in SITES})]
CardId = Annotated[str, key_of("events")]


class Construction(Struct):
    architect: Annotated[Seat | Literal["neutral"], Meta(title="Architect")]
    spots: Annotated[list[Seat], Meta(title="Owners of filled spots", max_length=SPOTS_PER_TILE)]


class Building(Struct):
    seat: Annotated[Seat, Meta(title="Owner")]
    stars: Annotated[int, Meta(title="Stars", ge=1, le=MOST_STARS)]


class Position(Struct, kw_only=True):
    century: Annotated[Century, Meta(title="Century")]
    to_move: Annotated[Seat, Meta(title="To move")] = 0
    tiles: Annotated[dict[Site, Century], Meta(title="Each tile’s century"), ADVANCED] = {}
    available: Annotated[list[Site], Meta(title="Available tiles")] = []
    under_construction: Annotated[dict[Site, Construction], Meta(title="Tiles under construction")]
    markers: Annotated[dict[Site, Building], Meta(title="Star markers")]
    zones: Annotated[dict[Zone, Workers], Meta(title="Workers in zones")]
    active: Annotated[Workers, Meta(title="Active workers")]
    passive: Annotated[
        Workers | None,
        Meta(
            title="Passive workers",
            description="Left out, they are all the workers that are nowhere else.",
        ),
    ] = None
    score: Annotated[
        list[Annotated[int, Meta(ge=-(10**9), le=10**9)]], Meta(title="Points"), PER_SEAT
    ]
    leaders: Annotated[list[Leader | None], Meta(title="Leaders"), PER_SEAT]
    events: Annotated[list[CardId], Meta(title="Event cards revealed")] = []
    race: Annotated[list[Seat] | None, Meta(title="Paid in the race, in order"), ADVANCED] = None
