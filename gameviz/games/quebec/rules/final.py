"""Final scoring (Q9)."""

from gameviz.engine import Auto, foremost
from gameviz.games.quebec import events
from gameviz.games.quebec.rules import event_cards, groups
from gameviz.games.quebec.state import State


class FinalStep(Auto[State], frozen=True):
    """A part of the final scoring."""


class ScoreUnfinished(FinalStep, frozen=True):
    def scene(self, state: State) -> str:
        return "Unfinished tiles"

    def run(self, state: State) -> None:
        works, cost = state.works, state.config.cost
        for seat in state.seats:
            sites = tuple(sorted(site for site in works if seat in works[site].spots))
            if vp := sum(works[site].spots.count(seat) * cost[site] for site in sites):
                state.award(
                    "Q9.2", seat, vp, "unfinished", events.UnfinishedScored, seat, sites, vp
                )


class ScoreActive(FinalStep, frozen=True):
    def scene(self, state: State) -> str:
        return "Active workers"

    def run(self, state: State) -> None:
        for seat, workers in enumerate(state.active):
            if vp := workers // 2:
                state.award("Q9.3", seat, vp, "active", events.ActiveScored, seat, workers, vp)


class ScoreBuildings(FinalStep, frozen=True):
    def scene(self, state: State) -> str:
        return "Buildings"

    def run(self, state: State) -> None:
        rule, category = ("Q9.5", "other_buildings") if state.config.full else ("Q9.4", "buildings")
        for seat in state.seats:
            if main := groups.main_group(state, seat):
                values = groups.values(state, main)
                vp = sum(values)
                state.award(
                    "Q9.5", seat, vp, "main_group", events.MainGroupScored, seat, main, vp, values
                )
            others = tuple(site for site in groups.buildings(state, seat) if site not in main)
            if vp := groups.stars(state, others):
                state.award(rule, seat, vp, category, events.StarsScored, seat, others, vp)


class NameWinner(FinalStep, frozen=True):
    def run(self, state: State) -> None:
        event_cards.reward_largest_group(state)
        state.emit("Q9.7", events.Won, foremost(state.score), max(state.score))


STEPS = (ScoreUnfinished(), ScoreActive(), ScoreBuildings(), NameWinner())
