"""Kraków 1325 AD, wired to the engine."""

from random import Random

from gameviz.engine import Game, Onlooker, Option, OptionValue, Refusal, Setup, reading_option
from gameviz.games.krakow import secrets
from gameviz.games.krakow.components import COLOURS, SEATS, Components, Config, configure
from gameviz.games.krakow.picture import KrakowPicture
from gameviz.games.krakow.position import GOODS, Position, correct, describe, faults, restore
from gameviz.games.krakow.rules import calendar, final
from gameviz.games.krakow.state import State, Tally
from gameviz.games.krakow.strategy import highest, steady
from gameviz.games.krakow.words import KrakowWords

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
    end_rule = "K11.7"
    categories = {
        "districts": "Districts",
        "faction": "Faction points",
        "bonus": "Most intrigues",
        "penalty": "Arch-enemy",
    }
    projection = "As if the districts scored now, without gold still in chests, and the game ended."
    goods = GOODS
    has_secrets = True
    aid = "Colour count"
    aid_categories = ("faction", "bonus", "penalty")
    components_type = Components
    position_type = Position
    words = KrakowWords()
    picture = KrakowPicture()
    bots = {"steady": steady, "highest": highest}

    def __init__(self) -> None:
        self._configs: dict[tuple[OptionValue, ...], Config] = {}

    def _config(self, setup: Setup) -> Config:
        if setup.values.changes:
            return configure(setup)
        if (key := tuple(setup.options.values())) not in self._configs:
            self._configs[key] = configure(setup)
        return self._configs[key]

    def blank(self, setup: Setup) -> State:
        config = self._config(setup)
        state = State(
            config,
            identities=[],
            season_cards=[],
            hands=[[] for _ in SEATS],
            board={box: (0, 0) for boxes in config.boxes.values() for box in boxes},
            chests=[0] * len(SEATS),
            sealed=[],
            success_pile=[],
            discards=[],
            face_down=[[] for _ in SEATS],
            ledger=dict.fromkeys(COLOURS, Tally()),
            announced={},
            agenda=[],
            score=[0] * len(SEATS),
        )
        calendar.begin_game(state)
        return state

    def describe(self, state: State) -> Position:
        return describe(state)

    def restore(self, state: State, position: Position) -> None:
        restore(state, position)

    def faults(self, state: State) -> list[str]:
        return faults(state)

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
        return correct(state, seat, good, amount)

    def stand_in_notice(self, setup: Setup) -> str:
        if not setup.values.is_stand_in("cards"):
            return super().stand_in_notice(setup)
        if "cards" in setup.values.changes:
            return "Some of the cards are stand-ins, not the published ones."
        return "The deck is a stand-in: these are not the published cards."
