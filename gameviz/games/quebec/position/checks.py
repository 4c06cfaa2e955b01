"""What must add up in any state."""

from collections import Counter
from collections.abc import Iterator

from gameviz.engine import count, series
from gameviz.games.quebec.components.terms import RACES, Leader
from gameviz.games.quebec.rules import setup
from gameviz.games.quebec.state import NEUTRAL, State


def faults(state: State) -> list[str]:
    return [*_worker_faults(state), *_tile_faults(state), *_card_faults(state)]


def placed_workers(state: State, seat: int) -> tuple[int, int]:
    """A player's workers on tiles and in zones."""
    on_tiles = sum(w.spots.count(seat) * state.config.cost[s] for s, w in state.works.items())
    return on_tiles, sum(workers[seat] for workers in state.zones.values())


def _worker_faults(state: State) -> Iterator[str]:
    for seat in state.seats:
        on_tiles, in_zones = placed_workers(state, seat)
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
            mix = series(state.config.parts.tiles[colour])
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
