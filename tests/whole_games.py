"""A whole game of each, at its smallest and its largest table, between players with long names."""

from functools import cache

import gameviz as gv
from gameviz.testing.legibility import LONG_NAMES

TABLES = [
    (game.id, players)
    for game in gv.games().values()
    for players in sorted({min(game.players), max(game.players)})
]


@cache
def whole_game(game, players):
    return gv.simulate(game, players=LONG_NAMES[:players], seed=1)


def decisions(replay):
    """The positions at which a player has a choice."""
    chosen = (node for node in replay[:-1] if node.children[0].by != "forced")
    return [node for node in chosen if isinstance(node.actor, int)]


def one_of_each_kind(replay):
    """For each kind of decision, the one with the most moves."""
    by_size = sorted(decisions(replay), key=lambda node: len(node.legal_moves()))
    return sorted({type(node.step): node for node in by_size}.values(), key=lambda n: n.number)
