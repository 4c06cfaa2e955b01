"""Doubloons: three sealed auctions. Made up to show how a game plugs into gameviz."""

from doubloons.game import Doubloons

GAME = Doubloons()
