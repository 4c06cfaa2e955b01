"""What must add up in any state."""

from gameviz.games.alba_longa.components.terms import FIELDS, PLACES, Season
from gameviz.games.alba_longa.state import State


def faults(state: State) -> list[str]:
    config, found = state.config, []
    for seat, city in enumerate(state.cities):
        name = config.names[seat]
        for what, amount, most in (
            ("population", city.population, config.max_population),
            ("faith", city.faith, config.max_faith),
            ("monuments", city.monuments, config.goal_monuments),
            ("silver", city.silver, 9999),
            ("wheat", city.wheat, 9999),
            ("slaves", city.slaves, config.slave_pool),
        ):
            if not 0 <= amount <= most:
                found.append(f"{name}'s {what} must be from 0 to {most}, not {amount}.")
        if city.idle < 0 or city.idle + city.away != city.population:
            found.append(f"{name} has {city.away} at work, of a population of {city.population}.")
        for place in PLACES:
            if city.placed(place) > config.room[place]:
                found.append(f"There is room for only {config.room[place]} in {name}'s {place}.")
            if city.slaves_at[place] > (0 if place == FIELDS else city.placed(place)):
                found.append(f"There cannot be so many slaves in {name}'s {place}.")
        if city.placed(FIELDS) and state.season != Season.HARVEST:
            found.append(f"{name} has farmers outside the harvest season.")
    if state.slave_pool < 0:
        found.append(f"There are only {config.slave_pool} slaves.")
    if state.slave_pool != config.slave_pool and not config.with_slaves:
        found.append("Slaves appear only with spoils of war or the neutral city.")
    return found
