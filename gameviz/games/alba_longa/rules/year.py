"""The course of the seasons and years (A4, A5.1, A10.6)."""

from collections.abc import Sequence
from functools import cache

from gameviz.engine import Auto, Step
from gameviz.games.alba_longa.components.terms import Phase, Season
from gameviz.games.alba_longa.events import SeasonBegan
from gameviz.games.alba_longa.rules.court import open_court
from gameviz.games.alba_longa.rules.handover import NameSuccessor, ReturnWorkers
from gameviz.games.alba_longa.rules.harvest import EndHarvest, MakeOffering, reap
from gameviz.games.alba_longa.rules.jobs import Build, Pray, Trade
from gameviz.games.alba_longa.rules.placing import offer_placements
from gameviz.games.alba_longa.rules.selling import SellWorkers
from gameviz.games.alba_longa.rules.soldiers import muster
from gameviz.games.alba_longa.rules.weather import TurnWeather
from gameviz.games.alba_longa.rules.year_end import Feed, GrowCity, verdict
from gameviz.games.alba_longa.state import State


class BeginSeason(Auto[State], frozen=True):
    season: Season

    def run(self, state: State) -> None:
        state.season, state.phase, state.lap, state.battles = self.season, Phase.SELLING, 1, ()
        state.emit("A5.1", SeasonBegan, state.year, self.season)
        state.agenda += _whole_season(self.season, state.turn_order)


def selling_steps(sellers: Sequence[int]) -> list[Step[State]]:
    return [*map(SellWorkers, sellers), BeginPlacing(), OpenCourt()]


def working_steps(season: Season, order: tuple[int, ...]) -> list[Step[State]]:
    """All that follows the assigning of workers (A4.2, A4.3)."""
    jobs: list[Step[State]] = [Muster(), Trade(), Build(), Pray()]
    handover: list[Step[State]] = [ReturnWorkers(), NameSuccessor(order[0])]
    if season == Season.GROWING:
        return [*jobs, *handover, BeginSeason(Season.HARVEST)]
    farmers: list[Step[State]] = [TurnWeather(), *map(MakeOffering, order), EndHarvest()]
    return [*jobs, *farmers, *handover, EndYear(), CheckVictory()]


@cache
def _whole_season(season: Season, order: tuple[int, ...]) -> tuple[Step[State], ...]:
    return (*selling_steps(order), *working_steps(season, order))[::-1]


class BeginPlacing(Auto[State], frozen=True):
    def run(self, state: State) -> None:
        state.phase = Phase.PLACING
        offer_placements(state)


class OpenCourt(Auto[State], frozen=True):
    def run(self, state: State) -> None:
        open_court(state)


class Muster(Auto[State], frozen=True):
    def scene(self, state: State) -> str | None:
        return "The workers are placed" if any(any(c.working) for c in state.cities) else None

    def run(self, state: State) -> None:
        muster(state)


class EndYear(Auto[State], frozen=True):
    """The year end goes by the turn order of the new start player."""

    def run(self, state: State) -> None:
        state.agenda.append(Feed(state.turn_order))


class CheckVictory(Auto[State], frozen=True):
    def run(self, state: State) -> None:
        judged = verdict(state)
        if judged.winners or state.year == state.config.max_years:
            state.phase = Phase.OVER
            state.emit("A10.5" if judged.winners else "A10.7", lambda: judged)
        else:
            state.emit("A10.6", lambda: judged)
            state.year += 1
            state.agenda.append(BeginSeason(Season.GROWING))


class ReapUnaided(Auto[State], frozen=True):
    """The crop without an offering, which is all that can be told while the price is face down."""

    seat: int

    def run(self, state: State) -> None:
        reap(state, self.seat, improved=False)


def wind_up(state: State) -> None:
    """Keep the steps of this season that move progress, and leave out attacks and chance.

    A city is fed only once its farmers are final, or every harvest would open with a famine.
    """
    ahead = state.agenda[::-1]
    kept: list[Step[State]] = [step for step in ahead if isinstance(step, Build)]
    final = state.turn_order
    if TurnWeather() in ahead:
        if state.phase <= Phase.COURT:
            final = tuple(seat for seat in final if not state.cities[seat].is_in)
        kept += map(ReapUnaided, final)
    else:
        kept += (step for step in ahead if isinstance(step, MakeOffering | Feed | GrowCity))
    if EndYear() in ahead:
        kept.append(Feed(final))
    state.agenda = kept[::-1]
