"""The steady bot's strength, on fixed seeds."""

from random import Random
from statistics import mean

import pytest

from gameviz.engine import positions
from gameviz.engine.playout import play_out, policy_named
from tests.games.crystal_palace.helpers import GAME


def finished(bots, seed, reading="standard"):
    state, _ = positions.start(GAME, GAME.setup(len(bots), {"reading": reading}))
    play_out(state, [policy_named(GAME, bot) for bot in bots], Random(seed))
    return state


@pytest.mark.parametrize("reading", ["standard", "summary"])
def test_four_steady_bots_build_hire_and_borrow_sparingly(reading):
    games = [finished(["steady"] * 4, seed, reading) for seed in range(15)]
    for seat in range(4):
        players = [game.players[seat] for game in games]
        assert mean(game.score[seat] for game in games) > 30
        assert mean(len(player.prototypes) for player in players) >= 2
        assert mean(len(player.characters) for player in players) >= 1
        assert mean(len(player.loans) for player in players) < 1.5


def test_steady_beats_three_random_players_from_any_seat():
    wins = 0
    for seed in range(60):
        bots = ["steady" if seat == seed % 4 else "random" for seat in range(4)]
        wins += GAME.winners(finished(bots, seed)) == (seed % 4,)
    assert wins >= 0.95 * 60


@pytest.mark.parametrize("reading", ["standard", "summary"])
@pytest.mark.parametrize("players", GAME.players)
def test_random_play_with_its_free_actions_ends_with_every_piece(players, reading):
    for seed in range(10):
        state = finished(["random"] * players, seed, reading)
        assert state.round == 5 and not GAME.faults(state)
