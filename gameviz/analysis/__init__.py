"""Bots, playouts, comparing lines and reviewing a game."""

from gameviz.analysis.carrying import carry_on
from gameviz.analysis.comparing import compare
from gameviz.analysis.many import simulate_many
from gameviz.analysis.ranking import rank
from gameviz.analysis.reviewing import review
from gameviz.analysis.simulation import simulate

__all__ = ["carry_on", "compare", "rank", "review", "simulate", "simulate_many"]
