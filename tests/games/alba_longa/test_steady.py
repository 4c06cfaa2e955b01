"""The strength of the steady bot, on fixed seeds."""

from random import Random

from gameviz.engine.playout import play_out, policy_named
from gameviz.engine.positions import start
from gameviz.games.alba_longa import GAME
from tests.games.alba_longa.helpers import A, city, jobs


def winners(bots, seed):
    state, _ = start(GAME, GAME.setup(len(bots)))
    play_out(state, [policy_named(GAME, bot) for bot in bots], Random(seed))
    return GAME.winners(state)


def test_four_steady_bots_produce_a_winner():
    assert sum(bool(winners(["steady"] * 4, seed)) for seed in range(60)) >= 57


def test_steady_beats_three_random_bots_from_any_seat():
    wins = 0
    for seed in range(100):
        bots = ["steady" if seat == seed % 4 else "random" for seat in range(4)]
        wins += winners(bots, seed) == (seed % 4,)
    assert wins >= 95


def test_steady_attacks_the_leader():
    node = jobs(city(barracks=2), city(quarry=4), city(14, monuments=7, quarry=4))
    assert node.actor == A
    assert str(policy_named(GAME, "steady")(node.state, Random(0))) == "attack veii"
