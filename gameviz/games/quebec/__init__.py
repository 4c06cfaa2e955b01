"""Québec (2011), by Philippe Beaudoin and Pierre Poissant-Marquis."""

from gameviz.games.quebec.game import Quebec

GAME = Quebec()
