from random import Random

import pytest

from gameviz.engine.playout import play_out
from gameviz.engine.positions import start
from gameviz.games.quebec import GAME

GAMES = 40


def simple(state, rng):
    """A leader if it can, else a contribution, else a building. It declines no action."""
    step = state.agenda[-1]
    legal = step.legal(state)
    for verb in ("leader", "contribute", "start") if step.main else ():
        if moves := [move for move in legal if move.verb == verb]:
            return rng.choice(moves)
    return rng.choice([move for move in legal if move.verb != "skip"])


@pytest.mark.parametrize("mode", ["family", "full", "full_events"])
def test_steady_wins_most_games_against_three_simple_bots(mode):
    rng, wins = Random(1), 0
    for number in range(GAMES):
        seat = number % 4
        state, _ = start(GAME, GAME.setup(4, {"mode": mode}))
        play_out(state, [GAME.bots["steady"] if s == seat else simple for s in range(4)], rng)
        wins += GAME.winners(state) == (seat,)
    assert wins / GAMES >= 0.75
