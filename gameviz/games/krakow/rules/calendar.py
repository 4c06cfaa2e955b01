"""The order of play: intrigues make a season, and seasons, gold and scoring a year (K4.1)."""

from gameviz.engine import Auto
from gameviz.games.krakow.components.terms import SEASONS, SEATS, Season
from gameviz.games.krakow.events import GoldPhaseBegan, YearBegan
from gameviz.games.krakow.rules import dealing, final, gold, scoring, setup
from gameviz.games.krakow.rules.intrigue import PLAY_CARD
from gameviz.games.krakow.state import Intrigue, Phase, State

DEAL_HANDS = tuple(map(dealing.DealHand, SEATS))


def begin_game(state: State) -> None:
    state.then(setup.DealIdentities(), setup.DealSeasonCards(), BeginSeason())


class BeginSeason(Auto[State], frozen=True):
    def run(self, state: State) -> None:
        dealing.shuffle(state)
        state.then(*DEAL_HANDS, setup.TurnUpSeason(), FirstIntrigue())


class FirstIntrigue(Auto[State], frozen=True):
    def run(self, state: State) -> None:
        play_intrigue(state)


def play_intrigue(state: State) -> None:
    """Go on with the intrigue on the table, and from there with the game."""
    state.then(PLAY_CARD[state.intrigue.seat_at(len(state.intrigue.cards))], END_INTRIGUE)


class EndIntrigue(Auto[State], frozen=True):
    def run(self, state: State) -> None:
        if state.number < state.config.parts.intrigues:  # K4.6
            state.phase, state.number = Phase.INTRIGUE, state.number + 1
            play_intrigue(state)
        else:
            state.then(EndSeason())


END_INTRIGUE = EndIntrigue()


class EndSeason(Auto[State], frozen=True):
    def run(self, state: State) -> None:
        dealing.discard_hands(state)
        state.number, state.intrigue = 1, Intrigue(0)
        if state.season == Season.WINTER:
            state.phase = Phase.GOLD
            state.emit("K9.1", GoldPhaseBegan)
            close_year(state)
        else:
            state.phase, state.season = Phase.DEAL, SEASONS[SEASONS.index(state.season) + 1]
            state.then(BeginSeason())


def close_year(state: State, insist: bool = False) -> None:
    """Go on with the gold phase, and from there with the game."""
    state.then(*scoring.SCORE_DISTRICTS, scoring.ClearBoard(), EndYear())
    gold.allocate_gold(state, insist)


class EndYear(Auto[State], frozen=True):
    def run(self, state: State) -> None:
        state.previous = None
        if state.year == state.config.years:
            state.then(final.TurnUpIdentities(), *final.FINAL_SCORING, final.NameWinner())
            return
        state.year, state.season, state.phase = state.year + 1, Season.SPRING, Phase.DEAL
        state.season_cards = []
        if not state.config.summary:
            state.success_pile = []
        state.emit("K10.6", YearBegan, state.year)
        state.then(setup.DealSeasonCards(), BeginSeason())


def wind_up(state: State) -> None:
    """The districts that are yet to score this year, as they stand, then the final scoring."""
    planned, state.agenda = state.agenda[::-1], []
    if state.phase == Phase.FINAL:
        state.then(*(step for step in planned if isinstance(step, final.FinalScoring)))
    elif state.phase == Phase.SCORING:
        districts = (step for step in planned if isinstance(step, scoring.ScoreDistrict))
        state.then(*districts, *final.FINAL_SCORING)
    else:
        state.then(*scoring.SCORE_DISTRICTS, *final.FINAL_SCORING)
