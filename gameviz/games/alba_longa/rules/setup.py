"""Setting up (A3)."""

from gameviz.engine import Auto, DrawFirst, First
from gameviz.games.alba_longa.components.config import Config
from gameviz.games.alba_longa.components.terms import Season
from gameviz.games.alba_longa.events import Founded, Started
from gameviz.games.alba_longa.rules.weather import UncoverWeather
from gameviz.games.alba_longa.rules.year import BeginSeason
from gameviz.games.alba_longa.state import City, State


def blank(config: Config) -> State:
    heroes, population = tuple(sorted(config.heroes)), config.start_population
    return State(
        config,
        [City(population, population, config.start_silver, heroes) for _ in range(config.players)],
        [0] * config.stalls[config.players - 2],
        heroes,
        agenda=[BeginSeason(Season.GROWING), UncoverWeather(1), ChooseFirst(), FoundCities()],
        score=[0] * config.players,
    )


class FoundCities(Auto[State], frozen=True):
    def run(self, state: State) -> None:
        for seat in state.seats:
            state.award("A3.2", seat, state.progress(seat), "population", Founded, seat)


class ChooseFirst(DrawFirst[State], frozen=True):
    rule = "A3.7"

    def resolve(self, state: State, move: First) -> None:
        state.start_player = move.seat
        state.emit("A3.7", Started, move.seat)
