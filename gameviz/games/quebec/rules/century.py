"""The end of a century, up to the clearing of the zones: steps 1 to 6 of Q7.2."""

from gameviz.engine import Auto
from gameviz.games.quebec import events
from gameviz.games.quebec.components.board import CENTURIES
from gameviz.games.quebec.rules import building, event_cards, zones
from gameviz.games.quebec.state import NEUTRAL, State


class DismissNeutral(Auto[State], frozen=True):
    def run(self, state: State) -> None:
        if (site := state.site_of(NEUTRAL)) is not None:
            state.emit("Q6.5", events.NeutralLeaves, state.builder(site), site)
            building.leave(state, site)


class BeginScoring(Auto[State], frozen=True):
    def scene(self, state: State) -> str:
        return "The century ends"

    def run(self, state: State) -> None:
        if any(state.leaders):
            state.leaders = [None for _ in state.seats]
            state.emit("Q6.2", events.LeadersReturned)
        event_cards.before_scoring(state)
        state.then(*zones.scoring_steps(state))


class ClearZones(Auto[State], frozen=True):
    def scene(self, state: State) -> str | None:
        return "Final scoring" if state.century == CENTURIES[-1] else None

    def run(self, state: State) -> None:
        for workers in state.zones.values():
            for seat in state.seats:
                state.passive[seat] += workers[seat]
                workers[seat] = 0
        state.tallies = ()
        state.emit("Q7.2", events.ZonesCleared)
        event_cards.after_scoring(state)


STEPS = (DismissNeutral(), BeginScoring(), ClearZones())
STEP_TYPES = (DismissNeutral, BeginScoring, zones.ScoreZone, ClearZones)
