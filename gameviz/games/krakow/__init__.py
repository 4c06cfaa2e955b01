"""Kraków 1325 AD, by Peter Struijf."""

from gameviz.games.krakow.game import Krakow

GAME = Krakow()
