"""One suite for every game, player count and mix of options."""

import pytest

import gameviz as gv
from doubloons import GAME as DOUBLOONS
from gameviz.testing import check_game, option_mixes

GAMES = [*gv.games().values(), DOUBLOONS]
MIXES = [
    pytest.param(game, players, options, seed, id=f"{game.id}-{players}-{seed}")
    for game in GAMES
    for seed, (players, options) in enumerate(option_mixes(game))
]

pytestmark = pytest.mark.usefixtures("doubloons")


@pytest.mark.parametrize(("game", "players", "options", "seed"), MIXES)
def test_random_play_conforms(game, players, options, seed):
    check_game(game, players, options, seed)


@pytest.mark.parametrize("game", GAMES, ids=lambda game: game.id)
def test_sensible_play_conforms(game):
    for players in {game.players[0], game.players[-1]}:
        check_game(game, players, bot="steady")
