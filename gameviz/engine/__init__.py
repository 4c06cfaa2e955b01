"""What any game is. A game's package imports what it needs from here."""

from gameviz.engine.components import Values
from gameviz.engine.errors import ComponentError, GamevizError, IllegalMove, PositionError
from gameviz.engine.events import Event
from gameviz.engine.game import Game, Setup
from gameviz.engine.moves import SKIP, UNKNOWN, Move, Skip, whole_number
from gameviz.engine.options import Option, OptionValue, reading_option
from gameviz.engine.picture import Drawing, Lens, Picture, Spot
from gameviz.engine.positions import check_per_seat
from gameviz.engine.seats import CHANCE, SPECTATOR, Onlooker
from gameviz.engine.state import State
from gameviz.engine.steps import Auto, Chance, Decision, Refusal, Reveal, Step
from gameviz.engine.words import (
    Field,
    Narration,
    Outlook,
    Picker,
    Row,
    Words,
    count,
    listed,
    signed,
)

__all__ = [
    "CHANCE", "SKIP", "SPECTATOR", "UNKNOWN", "Auto", "Chance", "ComponentError", "Decision",
    "Drawing", "Event", "Field", "Game", "GamevizError", "IllegalMove", "Lens", "Move",
    "Narration", "Onlooker", "Option", "OptionValue", "Outlook", "Picker", "Picture",
    "PositionError", "Refusal", "Reveal", "Row", "Setup", "Skip", "Spot", "State", "Step",
    "Values", "Words", "check_per_seat", "count", "listed", "reading_option", "signed",
    "whole_number",
]  # fmt: skip
