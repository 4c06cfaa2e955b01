"""Positions as plain data, the checks on them, and corrections."""

from gameviz.games.alba_longa.position.checks import faults
from gameviz.games.alba_longa.position.convert import describe, restore
from gameviz.games.alba_longa.position.corrections import GOODS, correct
from gameviz.games.alba_longa.position.shape import Position, Snapshot

__all__ = ["GOODS", "Position", "Snapshot", "correct", "describe", "faults", "restore"]
