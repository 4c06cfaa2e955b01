"""Bots, playouts, comparing lines and reviewing a game."""

from gameviz.analysis.simulation import simulate

__all__ = ["simulate"]
