"""Positions as plain data, the checks on them, and corrections."""

from gameviz.games.crystal_palace.position.checks import faults
from gameviz.games.crystal_palace.position.convert import describe, restore
from gameviz.games.crystal_palace.position.corrections import GOODS, correct
from gameviz.games.crystal_palace.position.shape import Position

__all__ = ["GOODS", "Position", "correct", "describe", "faults", "restore"]
