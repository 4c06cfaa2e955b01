"""What gameviz needs to know about Alba Longa."""

from collections.abc import Mapping
from random import Random

from gameviz.engine import (
    Game,
    GamevizError,
    Onlooker,
    Option,
    OptionValue,
    Refusal,
    Setup,
    Stage,
    reading_option,
)
from gameviz.games.alba_longa import position, secrets
from gameviz.games.alba_longa.aid_icons import aid_icons
from gameviz.games.alba_longa.components import Components
from gameviz.games.alba_longa.components.config import config_for
from gameviz.games.alba_longa.picture import PICTURE
from gameviz.games.alba_longa.position.tabletop import AlbaLongaTabletop
from gameviz.games.alba_longa.rules import year
from gameviz.games.alba_longa.rules.setup import blank
from gameviz.games.alba_longa.rules.year_end import verdict
from gameviz.games.alba_longa.state import State
from gameviz.games.alba_longa.strategy import steady
from gameviz.games.alba_longa.strategy.features import FEATURES
from gameviz.games.alba_longa.words import WORDS
from gameviz.games.alba_longa.words.quiz import quiz

# A variant's name, label and help.
VARIANTS = (
    (
        "planning_bonuses",
        "Planning bonuses",
        "Rewards for full employment and for leading a place.",
    ),
    ("spoils_of_war", "Spoils of war", "Every hit brings its attacker something."),
    ("neutral_city", "Neutral city", "Assisi can be plundered. Always on for two, never for five."),
)


def _variant(name: str, label: str, does: str) -> Option:
    choices: dict[OptionValue, str] = {False: "Off", True: "On (house rules)"}
    return Option(name, label, False, choices, f"{does} The details are house rules.")


class AlbaLonga(Game[State]):
    id = "alba_longa"
    title = "Alba Longa"
    blurb = "Roll for work, feed your city and race to ten monuments."
    credits = "By Graeme Jahns. Quined Games, HUCH! & friends and Tasty Minstrel Games, 2011."
    players = (2, 3, 4, 5)
    order = 2
    options = (
        *(_variant(*variant) for variant in VARIANTS),
        reading_option("By the summary, the dice cost rises every lap without a limit."),
    )
    round_word = "year"
    end_rule = "A10.5"
    categories = {"monuments": "Monuments", "population": "Population"}
    score_title = "Progress to the goal"
    score_unit = "progress"
    projection = (
        "What the placed workers will do this season if no further hit lands. Feeding and the "
        "most growth count once a city's farmers are final. No face-down price is used."
    )
    goods = position.GOODS
    has_secrets = True
    components_type = Components
    position_type = position.Position
    snapshot_type = position.Snapshot
    words = WORDS
    picture = PICTURE
    tabletop = AlbaLongaTabletop
    quiz = quiz
    bots = {"steady": steady}
    features = FEATURES

    def complete_options(
        self, players: int, given: Mapping[str, OptionValue]
    ) -> dict[str, OptionValue]:
        options = super().complete_options(players, {"neutral_city": players == 2, **given})
        if players == 2 and not options["neutral_city"]:
            raise GamevizError("Two players always play with the neutral city (rule A13.1).")
        if players == 5 and options["neutral_city"]:
            raise GamevizError(
                "Five players cannot use the neutral city: Assisi is on the back of the fifth "
                "city's board (rule A13.1)."
            )
        return options

    def icons(self) -> dict[str, str]:
        return aid_icons()

    def stand_in_notice(self, setup: Setup) -> str:
        notices = []
        if setup.values.is_stand_in():
            notices.append("Most numbers on the city boards and weather cards are stand-ins.")
        if any(setup.options[name] for name, _, _ in VARIANTS):
            notices.append("The variants' details are house rules.")
        return " ".join(notices)

    def blank(self, setup: Setup) -> State:
        return blank(config_for(setup))

    def describe(self, state: State) -> position.Position:
        return position.describe(state)

    def restore(self, state: State, given: position.Position) -> None:
        position.restore(state, given)

    def faults(self, state: State) -> list[str]:
        return position.faults(state)

    def correct(self, state: State, seat: int, good: str, amount: int) -> Refusal | None:
        return position.correct(state, seat, good, amount)

    def stage(self, state: State) -> Stage:
        return Stage(state.year, state.phase, state.season.value)

    def period(self, state: State) -> str:
        return f"Year {state.year}"

    def wind_up(self, state: State) -> None:
        year.wind_up(state)

    def winners(self, state: State) -> tuple[int, ...]:
        return verdict(state).winners

    def view(self, state: State, seat: Onlooker) -> State:
        return secrets.view(state, seat)

    def redeal(self, view: State, seat: Onlooker, rng: Random) -> State:
        return secrets.redeal(view, rng)
