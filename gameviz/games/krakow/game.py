"""What gameviz needs to know about Kraków 1325 AD."""

from random import Random

from gameviz.engine import Game, Onlooker, Option, Refusal, Setup, Stage, reading_option
from gameviz.games.krakow import position, secrets
from gameviz.games.krakow.aid_icons import aid_icons
from gameviz.games.krakow.components import Components
from gameviz.games.krakow.components.config import config_for
from gameviz.games.krakow.components.terms import SEASONS, TEAMS
from gameviz.games.krakow.picture import PICTURE
from gameviz.games.krakow.position.tabletop import KrakowTabletop
from gameviz.games.krakow.rules import calendar, final
from gameviz.games.krakow.rules.setup import blank
from gameviz.games.krakow.state import Phase, State
from gameviz.games.krakow.strategy import highest, steady
from gameviz.games.krakow.strategy.features import FEATURES
from gameviz.games.krakow.words import WORDS
from gameviz.games.krakow.words.quiz import quiz

OPTIONS = (
    Option("years", "Length", 2, {1: "One year", 2: "Two years", 3: "Three years"}),
    Option(
        "majority",
        "A district is held by",
        "cubes",
        {"cubes": "The most cubes", "boxes": "The most boxes won (house rule)"},
    ),
    Option(
        "faction_tally",
        "The colours are counted",
        "end",
        {"end": "At the end of the game", "yearly": "Aloud, every year (house rule)"},
    ),
    reading_option(
        "Any arch-enemy card may block, if its player wishes; successful cards never return to "
        "the deck unless it runs short; and the arch-enemy penalty compares whole scores."
    ),
)


class Krakow(Game[State]):
    id = "krakow"
    title = "Kraków 1325 AD"
    blurb = "Win intrigues with your partner, while you secretly play for a faction of your own."
    credits = "By Peter Struijf. Geode Games, 2008."
    order = 3
    players = (4,)
    options = OPTIONS
    round_word = "year"
    end_rule = "K11.7"
    categories = {
        "districts": "Districts",
        "faction": "Faction points",
        "bonus": "Most intrigues",
        "penalty": "Arch-enemy",
    }
    projection = "As if the districts scored now, without gold still in chests, and the game ended."
    goods = position.GOODS
    teams = TEAMS * 2
    has_secrets = True
    aid = "Colour count"
    aid_categories = ("faction", "bonus", "penalty")
    components_type = Components
    position_type = position.Position
    words = WORDS
    picture = PICTURE
    tabletop = KrakowTabletop
    quiz = quiz
    bots = {"steady": steady, "highest": highest}
    features = FEATURES

    def blank(self, setup: Setup) -> State:
        state = blank(config_for(setup))
        calendar.begin_game(state)
        return state

    def describe(self, state: State) -> position.Position:
        return position.describe(state)

    def restore(self, state: State, given: position.Position) -> None:
        position.restore(state, given)

    def faults(self, state: State) -> list[str]:
        return position.faults(state)

    def stage(self, state: State) -> Stage:
        """A year has five rounds: its four seasons, then the gold phase and the scoring."""
        earlier = (state.year - 1) * (len(SEASONS) + 1)
        if state.closing:
            return Stage(earlier + len(SEASONS) + 1, state.phase)
        # A special effect belongs to the intrigue that earned it.
        phase = Phase.INTRIGUE if state.phase == Phase.SPECIAL else state.phase
        return Stage(earlier + SEASONS.index(state.season) + 1, phase, state.number)

    def period(self, state: State) -> str:
        return f"Year {state.year} · {'Gold' if state.closing else state.season.title()}"

    def wind_up(self, state: State) -> None:
        calendar.wind_up(state)

    def winners(self, state: State) -> tuple[int, ...]:
        return final.winners(state)

    def view(self, state: State, seat: Onlooker) -> State:
        return secrets.view(state, seat)

    def redeal(self, view: State, seat: Onlooker, rng: Random) -> State:
        return secrets.redeal(view, rng)

    def correct(self, state: State, seat: int, good: str, amount: int) -> Refusal | None:
        return position.correct(state, seat, good, amount)

    def icons(self) -> dict[str, str]:
        return aid_icons()

    def stand_in_notice(self, setup: Setup) -> str:
        if not setup.values.is_stand_in("cards"):
            return super().stand_in_notice(setup)
        if "cards" in setup.values.changes:
            return "Some of the cards are stand-ins, not the published ones."
        return "The deck is a stand-in: these are not the published cards."
