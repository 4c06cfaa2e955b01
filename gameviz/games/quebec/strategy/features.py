"""A position of Québec as the numbers that its evaluator reads."""

from functools import lru_cache
from operator import add
from typing import NamedTuple

from gameviz.engine.features import Features, Reading, Schedule, one_hot
from gameviz.games.quebec.components.board import (
    CENTURIES,
    COLOUR,
    DISTRICT_AT,
    MOST_STARS,
    NEIGHBOURS,
    SITES,
    SPOTS_PER_TILE,
    Action,
    scoring_order,
)
from gameviz.games.quebec.components.terms import Effect, Leader
from gameviz.games.quebec.rules import building, districts, final, turn
from gameviz.games.quebec.state import NEUTRAL, Marker, State
from gameviz.games.quebec.strategy.measures import measures
from gameviz.games.quebec.strategy.worth import TILES_PER_CENTURY

# A seat's markers, each as its site and its stars.
Markers = tuple[tuple[str, int], ...]
Counts = tuple[int, ...]

FOUR, FIVE = one_hot(4), one_hot(5)
LEADER = dict(zip([*Leader, None], FIVE, strict=True))
ACTION = {s: one_hot(len(Action))[list(Action).index(d.action)] for s, d in DISTRICT_AT.items()}
EFFECT = {effect: place for place, effect in enumerate(Effect)}
ORDER = {century: scoring_order(century) for century in CENTURIES}
# By century, where in the scoring order each site's workers go.
RANK = {c: {site: ORDER[c].index(colour) for site, colour in COLOUR.items()} for c in CENTURIES}
NO_TILE = [0.0] * (len(Action) + 9)


class Estate(NamedTuple):
    """What a seat's buildings are worth at the end, and how they could grow."""

    points: int
    numbers: list[float]
    beside_main: frozenset[str]


@lru_cache(maxsize=4096)
def _estate(markers: Markers, values: tuple[int, ...]) -> Estate:
    """Q9.5. In the family game `values` are the stars themselves, so groups change nothing."""
    stars, left, groups = dict(markers), dict(markers), []
    while left:
        group = [left.popitem()[0]]
        for site in group:
            group += [other for other in NEIGHBOURS[site] if left.pop(other, 0)]
        bonus = sum([values[stars[site] - 1] - stars[site] for site in group])
        groups.append((bonus, len(group), group))
    groups.sort(reverse=True)
    bonus, size, main = groups[0] if groups else (0, 0, [])
    low = [stars[site] for site in main if stars[site] < MOST_STARS]
    total = sum(stars.values())
    numbers: list[float] = [
        total, bonus, size, len(stars), groups[1][0] if groups[1:] else 0, len(low),
        max([values[count] - values[count - 1] for count in low], default=0),
    ]  # fmt: skip
    beside = frozenset(other for site in main for other in NEIGHBOURS[site] if other not in stars)
    return Estate(total + bonus, numbers, beside)


@lru_cache(maxsize=256)
def _by_seat(sites: tuple[str, ...], markers: tuple[Marker, ...], players: int) -> list[Markers]:
    owned: list[list[tuple[str, int]]] = [[] for _ in range(players)]
    for site, marker in zip(sites, markers, strict=True):
        owned[marker.seat].append((site, marker.stars))
    return [tuple(own) for own in owned]


@lru_cache(maxsize=8192)
def _zone(zone: Counts, carried: Counts, cap: int) -> tuple[Counts, Counts, list[Counts]]:
    """By seat: the workers that score here, those that cascade, and the standing (Q8)."""
    here = tuple(map(add, zone, carried))
    *_, second, most = sorted(here)
    half = min(most // 2, cap)
    standings: list[Counts] = [
        (own, min(most - second, 5), 0, half) if own == most else (own, 0, min(most - own, 6), 0)
        for own in here
    ]
    return here, tuple([standing[3] for standing in standings]), standings


@lru_cache(maxsize=1024)
def _cascade(zones: tuple[Counts, ...], cap: int, full: bool) -> tuple[list[int], list[Counts]]:
    """Each seat's points if these zones were scored in order, and its standing in each."""
    carried = nobody = (0,) * len(zones[0])
    points, standings = [], []
    for zone in zones:
        here, carried, standing = _zone(zone, carried if full else nobody, cap)
        points += [here] if full else [here, carried]
        standings.append(standing)
    by_seat = [a + b + c + d + e for a, b, c, d, e in zip(*standings, strict=True)]
    return list(map(sum, zip(*points, strict=True))), by_seat


@lru_cache(maxsize=4096)
def _tile(own: Markers, values: Counts, site: str, filled: int) -> tuple[int, int]:
    """What completing a tile would add to a seat's buildings: as it is, and once it is full."""
    before = _estate(own, values).points
    gain = _estate((*own, (site, filled)), values).points - before if filled else 0
    return gain, _estate((*own, (site, MOST_STARS)), values).points - before


@lru_cache(maxsize=64)
def _later(tiles: Counts, century: int) -> frozenset[str]:
    """The sites that open in a later century. `tiles` is empty until the deal."""
    return frozenset(site for site, due in zip(SITES, tiles, strict=False) if due > century)


def _pending(state: State) -> tuple[int, bool, list[list[float]]]:
    """Whose turn comes next, whether the century is ending, and what each seat is still owed."""
    following, ending = 0, False
    owed: list[list[float]] = [[0, 0, 0] for _ in state.score]
    for step in state.agenda:
        if isinstance(step, turn.EndTurn):
            following = step.seat + 1
        elif isinstance(step, (turn.Turn, turn.BeginTurn)):
            following = step.seat
        elif isinstance(step, districts.AddWorkers):
            owed[step.seat][0] += step.workers
        elif isinstance(step, districts.ActivateWorkers):
            owed[step.seat][1] += step.workers
        elif isinstance(step, building.Arrive):
            owed[step.seat][2] = 1
        elif isinstance(step, turn.NextCentury):
            following, ending = step.first, True
        elif isinstance(step, final.NameWinner):
            ending = True
    return following, ending, owed


def read(state: State) -> Reading:
    config, century, players = state.config, state.century, len(state.score)
    cost, rank, full, available = config.cost, RANK[century], config.full, state.available
    values = config.parts.star_values if full else (1, 2, 3)
    cap = config.parts.cascade_cap if full else config.parts.family_bonus_cap
    cap = config.workers if config.summary and full else cap
    following, ending, owed = _pending(state)

    placed = [state.zones[zone] for zone in ORDER[century]]
    coming = [zone[:] for zone in placed]
    sites, on_tiles = {}, [0] * players
    open_spots = [0, 0, 0, 0]
    for site, work in state.works.items():
        sites[work.architect] = site
        for owner in work.spots:
            coming[rank[site]][owner] += cost[site]
            on_tiles[owner] += cost[site]
        if len(work.spots) < SPOTS_PER_TILE:
            open_spots[min(cost[site], 3)] += 1
    now, standing_now = _cascade(tuple(map(tuple, placed)), cap, full)
    soon, standing_soon = _cascade(tuple(map(tuple, coming)), cap, full)
    markers = _by_seat(tuple(state.markers), tuple(state.markers.values()), players)

    reserves = list(map(add, state.active, state.passive))
    fewest, later = min(reserves), _later(tuple(state.tiles.values()), century)
    left = 0 if ending else min((len(available) + 1) / TILES_PER_CENTURY, fewest / 12 + 0.05, 1)
    last = century == CENTURIES[-1]
    rows = []
    for seat, leader in enumerate(state.leaders):
        own = markers[seat]
        estate = _estate(own, values)
        active, reserve = state.active[seat], reserves[seat]
        tile, gain = NO_TILE, 0
        if (own_site := sites.get(seat)) is not None:
            filled = len(state.works[own_site].spots)
            gain, most = _tile(own, values, own_site, filled)
            tile = [
                *ACTION[own_site], *FOUR[filled], cost[own_site], rank[own_site], gain, most,
                config.culture_points[filled - 1] if filled and leader == Leader.CULTURE else 0,
            ]  # fmt: skip
        neutral = [0, 0]
        if leader == Leader.ECONOMY and NEUTRAL in sites:
            filled = len(state.works[sites[NEUTRAL]].spots)
            neutral = [1, _tile(own, values, sites[NEUTRAL], filled)[0]]
        beside = estate.beside_main
        zones = (now[seat] + on_tiles[seat] + soon[seat]) / 2
        to_come = owed[seat][0] + neutral[1] + gain * (left if last else 1) + active / 2
        rows.append([
            state.score[seat] + estate.points + zones + to_come,
            now[seat], soon[seat], on_tiles[seat], *standing_now[seat], *standing_soon[seat],
            active, min(active, 3), active == 0, reserve, min(reserve, 4), reserve - fewest,
            reserve * left, sum(open_spots[: active + 1]), *owed[seat],
            *LEADER[leader], left if leader else 0, *neutral, *tile, *estate.numbers,
            len(beside.intersection(available)),
            len(beside & later),
            *FOUR[min((seat - following) % players, 3)], seat in state.race,
        ])  # fmt: skip

    effects = [0.0] * len(EFFECT)
    for year in state.events:
        card = config.parts.events[year]
        if card.century in (1, century):
            effects[EFFECT[card.effect]] = 1
    table = [
        (len(CENTURIES) - century + left) / len(CENTURIES), left, ending, *FOUR[century - 1],
        len(available), min(len(available), 3), not available, fewest, min(fewest, 4),
        *open_spots[1:], full, config.summary, config.send_to_citadel, *effects,
    ]  # fmt: skip
    return table, rows


FEATURES = Features(
    read=read,
    steps=(
        turn.Turn,
        turn.PickAction,
        turn.StartAgain,
        districts.ShiftWorkers,
        districts.FillAnother,
        districts.RaiseMarker,
        building.Redirect,
    ),
    spread=12,
    win_points=15,
    schedule=Schedule(opening_games=320, mixed_games=56),
    measures=measures,
)
