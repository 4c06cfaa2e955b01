"""What gameviz needs to know about Crystal Palace."""

from random import Random

from gameviz.engine import Game, Onlooker, Option, Refusal, Setup, Stage, reading_option
from gameviz.games.crystal_palace import position, secrets
from gameviz.games.crystal_palace.aid_icons import aid_icons
from gameviz.games.crystal_palace.components import Components
from gameviz.games.crystal_palace.components.config import config_for
from gameviz.games.crystal_palace.components.terms import Phase, Pile
from gameviz.games.crystal_palace.picture import PICTURE
from gameviz.games.crystal_palace.position.tabletop import PalaceTabletop
from gameviz.games.crystal_palace.rules import scoring
from gameviz.games.crystal_palace.rules.setup import blank
from gameviz.games.crystal_palace.state import State
from gameviz.games.crystal_palace.strategy import steady
from gameviz.games.crystal_palace.strategy.features import FEATURES
from gameviz.games.crystal_palace.words import WORDS
from gameviz.games.crystal_palace.words.quiz import quiz


class CrystalPalace(Game[State]):
    id = "crystal_palace"
    title = "Crystal Palace"
    blurb = "Set your dice to any value you can pay for, and dazzle London with your inventions."
    credits = "By Carsten Lauber. Feuerland Spiele and Capstone Games, 2019."
    order = 4
    players = (2, 3, 4, 5)
    options = (
        reading_option(
            "The summary’s reading forces a loan on anyone who pays their last pound, has no "
            "loans by choice, slides the Black Market in round 5 too, ranks buzz from space 0, "
            "and gives nothing for leftovers."
        ),
        Option(
            "passing",
            "Placing dice",
            False,
            {False: "Every die must be placed", True: "A player may pass"},
            "The sources disagree. A player who passes places no more dice in that round.",
        ),
    )
    rules_version = 2
    round_word = "round"
    end_rule = "C19.8"
    categories = {
        "prototypes": "Prototypes",
        "characters": "Characters",
        "links": "Links",
        "posters": "Posters and flyers",
        "shares": "Shares",
        "research": "Research tiles",
        "shipping": "Shipped dice",
        "westminster": "Westminster",
        "market": "Black Market bonuses",
        "actions": "Other actions",
        "handed": "Opponents’ effects",
        "income": "Low income",
        "buzz rank": "Buzz ranking",
        "market rank": "Black Market ranking",
        "objective": "Objective",
        "spaces": "Empty research spaces",
        "loans": "Loans",
    }
    leads_with_banked = True
    projection = (
        "The final scoring as things stand, with what each player holds now: no more income, "
        "and no loan repaid."
    )
    goods = position.GOODS
    has_secrets = True
    components_type = Components
    position_type = position.Position
    words = WORDS
    picture = PICTURE
    tabletop = PalaceTabletop
    quiz = quiz
    bots = {"steady": steady}
    features = FEATURES

    def blank(self, setup: Setup) -> State:
        return blank(config_for(setup))

    def describe(self, state: State) -> position.Position:
        return position.describe(state)

    def restore(self, state: State, given: position.Position) -> None:
        position.restore(state, given)

    def faults(self, state: State) -> list[str]:
        return position.faults(state)

    def stage(self, state: State) -> Stage:
        return Stage(0 if state.phase == Phase.SETUP else state.round, state.phase)

    def period(self, state: State) -> str:
        return "Setup" if state.phase == Phase.SETUP else f"Round {state.round}"

    def wind_up(self, state: State) -> None:
        if state.phase != Phase.SCORING:
            state.agenda = scoring.steps(state, state.watch)[::-1]

    def winners(self, state: State) -> tuple[int, ...]:
        return scoring.winners(state)

    def view(self, state: State, seat: Onlooker) -> State:
        return secrets.view(state, seat)

    def redeal(self, view: State, seat: Onlooker, rng: Random) -> State:
        return secrets.redeal(view, rng)

    def correct(self, state: State, seat: int, good: str, amount: int) -> Refusal | None:
        return position.correct(state, seat, good, amount)

    def icons(self) -> dict[str, str]:
        return aid_icons()

    def stand_in_notice(self, setup: Setup) -> str:
        if any(setup.values.is_stand_in(pile) for pile in Pile):
            return "The cards and most board numbers are stand-ins, not the published game’s."
        return "Some board numbers are stand-ins." if setup.values.is_stand_in() else ""
