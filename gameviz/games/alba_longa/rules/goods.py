"""Gains and losses that have a limit, or that move a city towards the goal."""

from gameviz.games.alba_longa.components.terms import Good
from gameviz.games.alba_longa.state import City, State


def gain(state: State, city: City, good: Good, amount: int) -> int:
    """Take from the supply, and say how much of it there was room or stock for."""
    match good:
        case Good.SILVER:
            city.silver += amount
        case Good.WHEAT:
            city.wheat += amount
        case Good.FAITH:
            amount = min(amount, state.config.max_faith - city.faith)  # A8.6
            city.faith += amount
        case Good.SLAVE:
            amount = min(amount, state.slave_pool)  # A1.7
            city.slaves += amount
    return amount


def build(state: State, city: City, monuments: int) -> int:
    """Build as many as there are sites for (A8.5), and say how many."""
    built = min(monuments, state.config.goal_monuments - city.monuments)
    city.monuments += built
    return built


def resize(state: State, city: City, workers: int) -> int:
    """Add or remove idle workers, and give the change in progress."""
    goal, before = state.config.goal_population, city.population
    city.population += workers
    city.idle += workers
    return min(city.population, goal) - min(before, goal)
