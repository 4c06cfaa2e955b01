"""From a state to a position, and back."""

from random import Random

from gameviz.engine import PositionError, check_per_seat, listed
from gameviz.games.quebec.components.board import SITES, ZONES
from gameviz.games.quebec.components.terms import Mode
from gameviz.games.quebec.position.checks import placed_workers
from gameviz.games.quebec.position.shape import Building, Construction, Position
from gameviz.games.quebec.rules import setup
from gameviz.games.quebec.rules.event_cards import DrawEvent, past_the_post
from gameviz.games.quebec.rules.turn import BeginTurn
from gameviz.games.quebec.state import NEUTRAL, Marker, State, Work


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
        max(0, state.config.workers - state.active[seat] - sum(placed_workers(state, seat)))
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
