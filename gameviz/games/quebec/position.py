"""A state as plain data and back, what can be wrong with one, and corrections."""

from collections import Counter
from collections.abc import Iterator
from random import Random
from typing import Annotated, Literal

from msgspec import Meta, Struct

from gameviz.engine import PositionError, Refusal, check_per_seat, count, listed
from gameviz.games.quebec.components import RACES, Leader, Mode
from gameviz.games.quebec.components.board import MOST_STARS, SITES, SPOTS_PER_TILE, ZONES, Zone
from gameviz.games.quebec.rules import setup
from gameviz.games.quebec.rules.event_cards import DrawEvent, past_the_post
from gameviz.games.quebec.rules.turn import BeginTurn
from gameviz.games.quebec.state import NEUTRAL, Marker, State, Work
from gameviz.games.quebec.words.terms import tile_name

Seat = Annotated[int, Meta(ge=0, le=4, extra={"seat": True})]
PER_SEAT = Meta(extra={"per_seat": True})
ADVANCED = Meta(extra={"advanced": True})
Century = Annotated[int, Meta(ge=1, le=4)]
Workers = Annotated[list[Annotated[int, Meta(ge=0, le=60)]], PER_SEAT]
Site = Annotated[str, Meta(extra={"choices": {site: tile_name(site) for site in SITES}})]
CardId = Annotated[str, Meta(extra={"table": "events"})]

GOODS = {"active": "active workers"} | {zone.value: f"workers in {zone}" for zone in ZONES}
TOO_FEW = Refusal(
    "T1", "Corrected workers come from the passive supply or go back to it, and there are too few."
)


class Construction(Struct, forbid_unknown_fields=True):
    architect: Annotated[Seat | Literal["neutral"], Meta(title="Architect")]
    spots: Annotated[list[Seat], Meta(title="Owners of filled spots", max_length=SPOTS_PER_TILE)]


class Building(Struct, forbid_unknown_fields=True):
    seat: Annotated[Seat, Meta(title="Owner")]
    stars: Annotated[int, Meta(title="Stars", ge=1, le=MOST_STARS)]


class Position(Struct, kw_only=True, forbid_unknown_fields=True):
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


def describe(state: State) -> Position:
    return Position(
        century=state.century,
        tiles=dict(sorted(state.tiles.items())),
        available=sorted(state.available),
        under_construction={
            site: Construction(
                "neutral" if work.architect == NEUTRAL else work.architect, list(work.spots)
            )
            for site, work in sorted(state.works.items())
        },
        markers={site: Building(m.seat, m.stars) for site, m in sorted(state.markers.items())},
        zones=state.zones,
        active=state.active,
        passive=state.passive,
        score=state.score,
        leaders=state.leaders,
        events=list(state.events),
        race=list(state.race),
    )


def restore(state: State, position: Position) -> None:
    _check_names(state, position)
    state.century = position.century
    state.tiles = {site: position.tiles[site] for site in SITES if position.tiles}
    state.available = sorted(position.available, key=SITES.index)
    state.works = {
        site: Work(
            NEUTRAL if work.architect == "neutral" else work.architect, tuple(sorted(work.spots))
        )
        for site, work in position.under_construction.items()
    }
    state.markers = {site: Marker(m.seat, m.stars) for site, m in position.markers.items()}
    state.zones = {zone: position.zones[zone] for zone in ZONES}
    state.active, state.leaders = position.active, position.leaders
    state.passive = position.passive or [
        max(0, state.config.workers - state.active[seat] - sum(_placed(state, seat)))
        for seat in state.seats
    ]
    state.events = tuple(position.events)
    state.race = past_the_post(state) if position.race is None else tuple(position.race)
    for seat, points in enumerate(position.score):
        state.carry_over(seat, points)

    # What the position leaves unsaid is left to chance.
    state.then(BeginTurn(position.to_move))
    if state.config.mode == Mode.FULL_EVENTS:
        unsaid = [century for century in sorted({1, state.century}) if not state.card_of(century)]
        state.then(*(DrawEvent(century, belated=True) for century in unsaid))
    if not state.tiles:
        if setup.fitting_tiles(state, Random(0)) is None:
            raise PositionError(
                f"No deal has so many tiles available or built on in century {state.century}."
            )
        state.then(setup.FillInTiles())


def _check_names(state: State, position: Position) -> None:
    """Refuse what names a site, zone, seat or card that this game does not have."""
    players, works = len(state.seats), position.under_construction
    if missing := [zone.value for zone in ZONES if zone not in position.zones]:
        raise PositionError(f"The position’s zones lack {listed(missing)}.")
    check_per_seat(
        players,
        active=position.active,
        passive=position.active if position.passive is None else position.passive,
        leaders=position.leaders,
        **{f"zone {zone}": workers for zone, workers in position.zones.items()},
    )
    for site in (*position.tiles, *position.available, *works, *position.markers):
        if site not in SITES:
            raise PositionError(f"The position names {site[:20]!r}, which is no site of the board.")
    if position.tiles and (bare := [site for site in SITES if site not in position.tiles]):
        raise PositionError(f"The position’s tiles lack {listed(bare)}.")
    named = [(site, marker.seat) for site, marker in position.markers.items()]
    named += [("the race", seat) for seat in position.race or ()]
    for site, work in works.items():
        named += [(site, seat) for seat in (work.architect, *work.spots) if isinstance(seat, int)]
    for where, seat in named:
        if seat >= players:
            raise PositionError(f"At {where}, there is no seat {seat} with {players} players.")
    for year in position.events:
        if state.config.mode != Mode.FULL_EVENTS:
            raise PositionError("The position has event cards, which need the mode full_events.")
        if year not in state.config.parts.events:
            raise PositionError(f"There is no event card {year[:20]!r}.")


def faults(state: State) -> list[str]:
    return [*_worker_faults(state), *_tile_faults(state), *_card_faults(state)]


def _placed(state: State, seat: int) -> tuple[int, int]:
    """A player's workers on tiles and in zones."""
    on_tiles = sum(w.spots.count(seat) * state.config.cost[s] for s, w in state.works.items())
    return on_tiles, sum(workers[seat] for workers in state.zones.values())


def _worker_faults(state: State) -> Iterator[str]:
    for seat in state.seats:
        on_tiles, in_zones = _placed(state, seat)
        if (total := state.reserve(seat) + in_zones + on_tiles) != state.config.workers:
            yield (
                f"Seat {seat} has {count(total, 'worker')} instead of {state.config.workers}: "
                f"{state.active[seat]} active, {state.passive[seat]} passive, "
                f"{on_tiles} on tiles and {in_zones} in zones."
            )


def _tile_faults(state: State) -> Iterator[str]:
    for site, times in Counter([*state.available, *state.works, *state.markers]).items():
        if times > 1:
            yield f"{site} is listed more than once as available, under construction or marked."
    for architect, times in Counter(work.architect for work in state.works.values()).items():
        if times > 1:
            whose = "The neutral" if architect == NEUTRAL else f"Seat {architect}’s"
            yield f"{whose} architect stands on {times} tiles."
    if state.tiles:
        for colour in setup.wrong_colours(state.config, state.tiles):
            mix = " / ".join(map(str, state.config.parts.tiles[colour]))
            yield f"The {colour} sites need {mix} tiles of centuries 1 / 2 / 3 / 4."
        for site in setup.misdated(state, state.tiles):
            how = "available" if site in state.available else "built on"
            yield (
                f"{site} has a tile of century {state.tiles[site]}, "
                f"which cannot be {how} in century {state.century}."
            )


def _card_faults(state: State) -> Iterator[str]:
    for leader, times in Counter(filter(None, state.leaders)).items():
        if leader not in state.config.leaders:
            yield f"The {leader} leader is not used in this game."
        elif times > 1:
            yield f"{times} players hold the {leader} leader."
    if state.site_of(NEUTRAL) and Leader.ECONOMY not in state.leaders:
        yield "The neutral architect is on the board, but nobody holds the economy leader."
    centuries = [state.config.parts.events[year].century for year in state.events]
    if len(set(centuries)) < len(centuries) or max(centuries, default=1) > state.century:
        yield "Only one event card is revealed for each century that has begun."
    places = len(state.config.parts.race_prizes) if state.in_force(*RACES) else 0
    if len(set(state.race)) < len(state.race) or len(state.race) > places:
        yield "A race pays two different players at most, and only if its card is revealed."


def correct(state: State, seat: int, good: str, amount: int) -> Refusal | None:
    workers = state.active if good == "active" else state.zones[Zone(good)]
    if not -workers[seat] <= amount <= state.passive[seat]:
        return TOO_FEW
    workers[seat] += amount
    state.passive[seat] -= amount
    return None
