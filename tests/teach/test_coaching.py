import pytest

import gameviz as gv
from gameviz.teach.coached_game import CoachedGame
from tests.teach.helpers import lesson_of


@pytest.fixture
def step(doubloons):
    tips = 'tips = [{ when = "true", say = "Hello" }, { when = "coins[me] < 3", say = "Careful" }]'
    return lesson_of(f'text = "."\ncoach = true\nseat = 1\n{tips}').steps[0]


def test_each_tip_is_given_once_when_it_is_due(step):
    game, heard = CoachedGame(step), []
    for move in "pledge 4", "pledge 0", "pledge 0":
        heard.append([tip.say for tip in game.tips()])
        game.play(move)
    assert heard == [["Hello"], ["Careful"], []]
    assert game.node.winners is not None


def test_a_game_goes_on_from_its_saved_moves_and_takes_moves_back(step):
    game = CoachedGame(step)
    opening = game.node.position()
    game.play("pledge 4")
    resumed = CoachedGame(step, game.moves)
    assert resumed.node.position() == game.node.position()
    resumed.take_back()
    assert resumed.node.position() == opening
    with pytest.raises(gv.IllegalMove):
        resumed.play("pledge 7")


def test_a_tip_cannot_see_a_secret(doubloons):
    tips = 'tips = [{ when = "sealed[0] != null", say = "Psst" }]'
    assert not CoachedGame(lesson_of(f'text = "."\ncoach = true\nseat = 1\n{tips}').steps[0]).tips()
