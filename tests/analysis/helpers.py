from functools import cache

import gameviz as gv
from gameviz.analysis.pool import InProcess
from gameviz.engine.registry import find_game
from gameviz.record.formats.files import dumps, loads

GAMES = ("quebec", "alba_longa", "krakow", "crystal_palace")
HERE = InProcess()


@cache
def _recorded(game, seed):
    players = min(find_game(game).players, key=lambda count: abs(count - 3))
    return dumps(gv.simulate(game, players=players, seed=seed))


def bot_game(game, seed=1):
    """A whole game by steady bots, as a copy of the caller's own."""
    return loads(_recorded(game, seed))


def auctions(*moves, players=2, **settings):
    """A game of Doubloons with exactly these moves."""
    replay = gv.new("doubloons", players, luck="manual", **settings)
    for move in moves:
        replay.end.add(move)
    replay.luck = "auto"
    return replay


def last_auction(coins, score, prize, sealed=()):
    """The third and last auction of Doubloons."""
    position = {"round": 3, "prize": prize, "coins": coins, "sealed": list(sealed), "score": score}
    return gv.new("doubloons", position=position | {"to_move": len(sealed)})


def moves_of(node):
    return [str(step.move) for step in node.path()[1:]]
