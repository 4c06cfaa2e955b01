"""What gameviz needs to know about Québec."""

from gameviz.engine import Game, Option, Refusal, Setup, Stage, reading_option
from gameviz.games.quebec import position
from gameviz.games.quebec.aid_icons import aid_icons
from gameviz.games.quebec.components import Components
from gameviz.games.quebec.components.board import CENTURIES
from gameviz.games.quebec.components.config import config_for
from gameviz.games.quebec.components.terms import Mode
from gameviz.games.quebec.picture import PICTURE
from gameviz.games.quebec.position.tabletop import QuebecTabletop
from gameviz.games.quebec.rules import turn
from gameviz.games.quebec.rules.setup import blank
from gameviz.games.quebec.state import State
from gameviz.games.quebec.strategy import steady
from gameviz.games.quebec.strategy.features import FEATURES
from gameviz.games.quebec.words import WORDS
from gameviz.games.quebec.words.phrases import century_name
from gameviz.games.quebec.words.quiz import quiz


class Quebec(Game[State]):
    id = "quebec"
    title = "Québec"
    blurb = "Build a city over four centuries, and make your majorities cascade."
    credits = "By Philippe Beaudoin and Pierre Poissant-Marquis. Le Scorpion Masqué, 2011."
    order = 1
    players = (2, 3, 4, 5)
    options = (
        Option(
            "mode",
            "Game",
            Mode.FULL.value,
            {
                Mode.FAMILY.value: "Family game",
                Mode.FULL.value: "Full game",
                Mode.FULL_EVENTS.value: "Full game with events",
            },
            "The full game adds leaders, the cascade and the main group. Events add a card for "
            "each century.",
        ),
        reading_option(
            "The summary lays out all five leaders, ends a century as soon as anybody is out of "
            "workers, forces nobody to place an architect, activates workers on the last move of "
            "a century, has no cap on the cascade, and scores no citadel in the family game."
        ),
        Option(
            "send_to_citadel",
            "Sending a worker",
            False,
            {False: "To the corner zones only", True: "To the citadel too"},
            "The sources disagree. The German rules summary leaves out the citadel. The "
            "co-designer’s computer version and a digest of the rulebook allow it.",
        ),
    )
    round_word = "century"
    end_rule = "Q9.7"
    categories = {
        **{f"zones{century}": f"{century_name(century)} zones" for century in CENTURIES},
        "bonuses": "Majority bonuses",
        "districts": "District actions",
        "culture_leader": "Culture leader",
        "events": "Events",
        "unfinished": "Unfinished tiles",
        "active": "Active workers",
        "main_group": "Main group",
        "other_buildings": "Other buildings",
        "buildings": "Buildings",
    }
    projection = (
        "As if the century and the game ended here. The neutral architect’s tile is completed "
        "first, and the politics leader keeps to a tile’s own colour."
    )
    goods = position.GOODS
    components_type = Components
    position_type = position.Position
    words = WORDS
    picture = PICTURE
    tabletop = QuebecTabletop
    quiz = quiz
    bots = {"steady": steady}
    features = FEATURES

    def blank(self, setup: Setup) -> State:
        return blank(config_for(setup), setup.players)

    def describe(self, state: State) -> position.Position:
        return position.describe(state)

    def restore(self, state: State, given: position.Position) -> None:
        position.restore(state, given)

    def faults(self, state: State) -> list[str]:
        return position.faults(state)

    def stage(self, state: State) -> Stage:
        return Stage(state.century, state.phase)

    def period(self, state: State) -> str:
        return century_name(state.century)

    def wind_up(self, state: State) -> None:
        turn.wind_up(state)

    def correct(self, state: State, seat: int, good: str, amount: int) -> Refusal | None:
        return position.correct(state, seat, good, amount)

    def icons(self) -> dict[str, str]:
        return aid_icons()

    def stand_in_notice(self, setup: Setup) -> str:
        variant = "The two-player game is a house variant, known to differ from the printed one."
        return variant if setup.players == 2 else ""
