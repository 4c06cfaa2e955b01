"""Positions as plain data, the checks on them, and corrections."""

from gameviz.games.krakow.position.checks import faults
from gameviz.games.krakow.position.convert import describe, restore
from gameviz.games.krakow.position.corrections import GOODS, correct
from gameviz.games.krakow.position.shape import Position

__all__ = ["GOODS", "Position", "correct", "describe", "faults", "restore"]
