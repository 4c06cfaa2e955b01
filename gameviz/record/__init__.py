"""A game as a tree of moves, with its edits, its files, its components and its tables."""

from gameviz._moved import moved_children

__getattr__ = moved_children(__name__)
