"""The strength of the steady bot, on fixed seeds."""

from collections import Counter
from random import Random

from gameviz.engine.playout import play_out, policy_named
from gameviz.engine.positions import start
from gameviz.games.alba_longa import GAME
from tests.games.alba_longa.helpers import A, at, city, jobs
from tests.games.helpers import play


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


def choices(node):
    """What A plays, whatever the bot's luck."""
    assert node.actor == A
    return {str(policy_named(GAME, "steady")(node.state, Random(seed))) for seed in range(10)}


def test_steady_attacks_the_leader_though_a_straggler_has_no_guard():
    leader = city(14, monuments=6, barracks=4, quarry=4)
    assert choices(jobs(city(barracks=4), city(14, monuments=4, quarry=4), leader)) == {
        "attack veii"
    }


def test_steady_throws_its_best_hero_at_a_city_that_is_about_to_win():
    hungry = city(15, monuments=10, fields=2)
    winning = city(16, monuments=7, wheat=16, barracks=3, quarry=6)
    node = jobs(city(barracks=2), hungry, winning, season="harvest")
    assert choices(node) == {"attack veii"}
    assert choices(play(node, "attack veii", "attack roma")) == {"hero 4"}


def test_steady_wastes_no_hit_on_quarry_workers_that_are_to_spare():
    victim = city(10, monuments=9, quarry=6, temple=1)
    node = play(jobs(city(barracks=1), victim, city()), "attack roma", "hero 0", "hero 0")
    assert choices(node) == {"sabotage temple"}


def test_steady_keeps_its_last_coin_for_a_court_that_brings_farmers():
    node = at(city(13, 1, fields=4), city(), city(), season="harvest", to_move=2)
    assert choices(play(node, "court", "roll 1 1 2 4", "farm brown 4")) == {"skip"}


def test_steady_trades_prays_attacks_and_feeds_its_people():
    rules = Counter()
    for seed in range(20):
        state, _ = start(GAME, GAME.setup(4))
        state.log = []
        play_out(state, [policy_named(GAME, "steady")] * 4, Random(seed))
        played = [fact.rule for fact in state.log]
        assert {"A7.5", "A8.1", "A8.3", "A8.6"} <= set(played)
        rules.update(played)
    assert rules["A10.2"] <= rules["A10.1"] / 100
