"""What any game is. A game's package imports what it needs from here."""

from gameviz.engine.choosing import best, pick
from gameviz.engine.components import Table, Values
from gameviz.engine.errors import ComponentError, GamevizError, IllegalMove, PositionError
from gameviz.engine.events import Event
from gameviz.engine.game import Game, Setup, cache_shipped
from gameviz.engine.moves import (
    SKIP,
    UNKNOWN,
    First,
    Move,
    Skip,
    number_after,
    split_move,
    whole_number,
)
from gameviz.engine.options import Option, OptionValue, reading_option
from gameviz.engine.picture import Drawing, Lens, Picture, Spot
from gameviz.engine.positions import check_faults, check_per_seat
from gameviz.engine.quiz import Problem, Quiz, worked_sum
from gameviz.engine.seats import CHANCE, SPECTATOR, Onlooker, foremost, turn_orders
from gameviz.engine.stage import Stage
from gameviz.engine.state import State
from gameviz.engine.steps import Auto, Chance, Decision, DrawFirst, Refusal, Reveal, Step
from gameviz.engine.words import (
    Field,
    Narration,
    Outlook,
    Picker,
    Row,
    Words,
    capital,
    count,
    listed,
    numeral,
    ordinal,
    plain,
    series,
    signed,
)

__all__ = [
    "CHANCE",
    "SKIP",
    "SPECTATOR",
    "UNKNOWN",
    "Auto",
    "Chance",
    "ComponentError",
    "Decision",
    "DrawFirst",
    "Drawing",
    "Event",
    "Field",
    "First",
    "Game",
    "GamevizError",
    "IllegalMove",
    "Lens",
    "Move",
    "Narration",
    "Onlooker",
    "Option",
    "OptionValue",
    "Outlook",
    "Picker",
    "Picture",
    "PositionError",
    "Problem",
    "Quiz",
    "Refusal",
    "Reveal",
    "Row",
    "Setup",
    "Skip",
    "Spot",
    "Stage",
    "State",
    "Step",
    "Table",
    "Values",
    "Words",
    "best",
    "cache_shipped",
    "capital",
    "check_faults",
    "check_per_seat",
    "count",
    "foremost",
    "listed",
    "number_after",
    "numeral",
    "ordinal",
    "pick",
    "plain",
    "reading_option",
    "series",
    "signed",
    "split_move",
    "turn_orders",
    "whole_number",
    "worked_sum",
]  # fmt: skip
