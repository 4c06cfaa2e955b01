import gameviz as gv
from gameviz.testing import check_game, option_mixes

game = gv.games()["doubloons"]
for players, options in option_mixes(game):
    check_game(game, players, options)
