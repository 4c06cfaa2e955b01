"""Groups of buildings (Q9.5, Q9.6)."""

from collections.abc import Iterable

from gameviz.games.quebec.components.board import NEIGHBOURS, SITES
from gameviz.games.quebec.state import State


def buildings(state: State, seat: int) -> list[str]:
    """The sites of a player's markers, in board order."""
    markers = state.markers
    return [site for site in SITES if site in markers and markers[site].seat == seat]


def groups(state: State, seat: int) -> list[tuple[str, ...]]:
    left, found = buildings(state, seat), []
    while left:
        group = [left.pop(0)]
        for site in group:
            for neighbour in NEIGHBOURS[site]:
                if neighbour in left:
                    left.remove(neighbour)
                    group.append(neighbour)
        found.append(tuple(group))
    return found


def stars(state: State, sites: Iterable[str]) -> int:
    return sum([state.markers[site].stars for site in sites])


def values(state: State, sites: Iterable[str]) -> tuple[int, ...]:
    worth = state.config.parts.star_values
    return tuple([worth[state.markers[site].stars - 1] for site in sites])


def main_group(state: State, seat: int) -> tuple[str, ...]:
    """The group of the highest value, and of those the one with fewest stars."""
    if not state.config.full:
        return ()
    return max(
        groups(state, seat),
        key=lambda group: (sum(values(state, group)), -stars(state, group)),
        default=(),
    )
