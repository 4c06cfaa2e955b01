"""The variant with bonuses for good planning (A12.2–A12.5)."""

from gameviz.games.alba_longa.components.terms import Place
from gameviz.games.alba_longa.events import FullyEmployed, Led
from gameviz.games.alba_longa.state import State


def reward_full_employment(state: State) -> None:
    for seat in state.turn_order:
        city = state.cities[seat]
        if city.population and not city.idle:
            city.silver += state.config.planning.full_employment_silver
            state.emit("A12.2", FullyEmployed, seat)


def leader(state: State, place: Place) -> int | None:
    """Who has strictly the most at work there (A12.3). Nobody, without the variant."""
    if not state.config.with_planning:
        return None
    counts = [city.working[place] for city in state.cities]
    most = max(counts)
    if most < state.config.planning.leader_minimum or counts.count(most) > 1:
        return None
    return counts.index(most)


def announce_leader(state: State, place: Place) -> int | None:
    """The leader of a job that begins."""
    seat = leader(state, place) if state.config.with_planning else None
    if seat is not None:
        state.emit("A12.4", Led, seat, place)
    return seat
