"""Bots, playouts, comparing lines and reviewing a game."""
