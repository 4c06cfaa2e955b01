"""Positions as plain data, the checks on them, and corrections."""

from gameviz.games.quebec.position.checks import faults
from gameviz.games.quebec.position.convert import describe, restore
from gameviz.games.quebec.position.corrections import GOODS, correct
from gameviz.games.quebec.position.shape import Position

__all__ = ["GOODS", "Position", "correct", "describe", "faults", "restore"]
