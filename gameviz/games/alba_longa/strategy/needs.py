"""What workers and silver are worth to a city, measured in wheat that is needed for growth."""

from functools import cached_property

from gameviz.games.alba_longa.components.terms import (
    FIELDS,
    MARKET,
    QUARRY,
    TEMPLE,
    Place,
    Season,
)
from gameviz.games.alba_longa.rules.jobs import income
from gameviz.games.alba_longa.state import State
from gameviz.games.alba_longa.strategy.war import prospect

MONUMENT = 7.0
# Faith worth having: enough for any offering.
ENOUGH_FAITH = 5
# Progress short of the goal at which a rival may win this year.
WITHIN_REACH = 5
# The courts that it takes to fill the fields, and the worth of a coin that is saved for them.
HARVEST_COURTS = 3
FARMERS_PER_COURT = 3
SAVED = 2.0
SAVED_AT_HARVEST = 7.0


class Needs:
    """What more workers are worth to one city, at each place."""

    def __init__(self, state: State, seat: int) -> None:
        self.state, self.seat = state, seat
        self.city = city = state.cities[seat]
        config, working = state.config, city.working
        self.silver = 0.6 if city.silver > 7 else 1.1 if city.silver > 3 else 1.8
        sites = config.goal_monuments - city.monuments
        builders = min(sites * config.workers_per_monument, config.room[QUARRY])
        self.builders = max(0, builders - working[QUARRY])
        self.farmers = self.crop = 0
        if state.season == Season.HARVEST and state.weather is not None:
            self.crop = max(1, config.kinds[state.weather].normal)
            growth = max(0, config.goal_population + 1 - city.population) * config.new_worker_price
            wheat = city.population * config.wheat_per_worker + growth - city.wheat
            # More than are needed, in case of sabotage. A city near the goal expects every hit.
            near = state.score[seat] >= config.goal - WITHIN_REACH
            margin = len(config.hit_steps) if near else 1
            wanted = min(config.room[FIELDS], -(-wheat // self.crop) + margin)
            self.farmers = max(0, wanted - working[FIELDS])

    def worth(self, place: Place, workers: int) -> float:
        """What these workers bring there, less what they could have done elsewhere."""
        city = self.city
        if place == FIELDS:
            needed = min(workers, self.farmers)
            return needed * (self.crop + 2.5) + (workers - needed) * 0.5
        spare = city.idle - self.farmers
        missed = 4.0 * max(0, min(workers, workers - spare))
        if place == QUARRY:
            pair = self.state.config.workers_per_monument
            useful = min(workers, self.builders)
            half_done = city.working[QUARRY] % pair
            whole, odd = divmod(half_done + useful, pair)
            hope = odd if city.idle > workers else 0
            return MONUMENT * (whole + 0.3 * (hope - half_done) / (pair - 1 or 1)) - missed
        missed += 1.2 * max(0, min(workers, workers - spare + self.builders))
        if place == TEMPLE:
            faith = city.faith + city.working[TEMPLE]
            needed = max(0, min(workers, ENOUGH_FAITH - faith))
            extra = max(0, min(workers, ENOUGH_FAITH + 4 - faith)) - needed
            return 2.3 * needed + 1.0 * extra - missed
        if place == MARKET:
            table, there = self.state.config.merchant_income, city.working[MARKET]
            silver = table[min(there + workers, len(table) - 1)] - table[min(there, len(table) - 1)]
            return (silver + (0 if there else 1.5)) * self.silver - missed
        return workers * self.soldier - missed

    @cached_property
    def soldier(self) -> float:
        """Little, unless a rival is ahead, or somebody is about to win."""
        state, config = self.state, self.state.config
        rivals = [prospect(state, seat) for seat in state.seats]
        own, best = rivals.pop(self.seat), max(rivals)
        if state.season == Season.HARVEST and max(own, best) == config.goal:
            return 2.5
        if best > own + 1 or best >= config.goal - WITHIN_REACH:
            return 1.2
        return 0.9 if config.with_assisi or config.with_spoils else 0.5

    def price(self, silver: int) -> float:
        """What spending hurts. It hurts most if the harvest's own courts are then out of reach."""
        state, city = self.state, self.city
        track = state.config.dice_cost_track
        if state.season == Season.GROWING:
            saved, worth = sum(track[:HARVEST_COURTS]) - income(state, self.seat), SAVED
        else:
            courts = min(2, self.farmers // FARMERS_PER_COURT)
            saved, worth = sum(track[state.lap : state.lap + courts]), SAVED_AT_HARVEST
        short = max(0, min(silver, saved - city.silver + silver))
        return silver * self.silver + short * worth
