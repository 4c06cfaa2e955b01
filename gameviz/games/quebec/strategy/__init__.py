"""`steady`: a quick player that gives each move a rough worth in points and takes the best."""

from operator import itemgetter
from random import Random

from gameviz.engine import SKIP, Decision, Move, best
from gameviz.games.quebec.rules import districts, turn
from gameviz.games.quebec.state import State
from gameviz.games.quebec.strategy.worth import WHIM, Appraiser


def steady(state: State, rng: Random) -> Move:
    step = state.agenda[-1]
    assert isinstance(step, Decision)
    me = Appraiser(state, step.seat)
    if isinstance(step, turn.Turn):
        options = me.turn_options(step)
    elif isinstance(step, districts.Offer):
        options = [(me.follow_up(step, move), move) for move in step.open_options(state)]
        options.append((-WHIM, SKIP))
    else:
        options = [(me.follow_up(step, move), move) for move in step.legal(state)]
    return best(options, itemgetter(0), rng, WHIM)[1]
