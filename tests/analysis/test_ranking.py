from functools import partialmethod
from unittest.mock import patch

import pytest

import gameviz as gv
from doubloons.rules import RollPrize
from gameviz.analysis.whatif.ranking import Race
from tests.analysis.helpers import HERE, auctions, last_auction

pytestmark = pytest.mark.usefixtures("doubloons")


def noting(step, rolls, state, move, resolve=RollPrize.resolve):
    rolls.append(move.pips)
    resolve(step, state, move)


def test_the_estimates_are_exact_where_nothing_is_left_to_chance():
    node = last_auction(coins=[0, 3], score=[5, 0], prize=5, sealed=[0]).end
    ranking = gv.rank(node, playouts=20, executor=HERE)
    table = ranking.frame().set_index("move")
    assert (table.index[0], table.index[-1]) == ("pledge 1", "pledge 0")
    assert list(table.score) == list(table.score_low) == [6, 5, 5, 1]
    assert list(table.win) == [1, 0.5, 0.5, 0]
    assert table.win_low["pledge 1"] < 1, "twenty wins in a row prove no certainty"
    assert not ranking.too_close
    assert ranking.categories(ranking.best) == {"prizes": 5, "coins": 1}
    [reason] = ranking.reasons(ranking.best, ranking.option("pledge 2"))
    assert (reason.label, reason.change.mean, reason.rule) == ("Coins left", 1, "D4")
    assert "20 playouts by the steady bot" in ranking.method


def test_equal_options_are_too_close_to_call():
    # Pledging 1 or 2 takes the prize, and 3 or 2 coins left are a point either way.
    node = last_auction(coins=[0, 4], score=[0, 0], prize=5, sealed=[0]).end
    ranking = gv.rank(node, playouts=20, executor=HERE)
    assert {str(option.move) for option in ranking.contenders} == {"pledge 1", "pledge 2"}
    assert "too close to call" in ranking.verdict


def test_every_option_meets_the_same_luck():
    node, rolls = auctions("roll 4", "pledge 2").end, []
    playouts = Race(node).playouts
    with patch.object(RollPrize, "resolve", partialmethod(noting, rolls)):
        playouts.run([node.read("pledge 0"), node.read("pledge 5")], range(10))
    games = [tuple(rolls[n : n + 2]) for n in range(0, 40, 2)]
    assert games[::2] == games[1::2] and len(set(games)) > 3


def test_the_ranking_does_not_change_with_a_sealed_choice_or_the_future():
    games = auctions("roll 5", "pledge 0"), auctions("roll 5", "pledge 6", "pledge 1", "roll 6")
    moves = ["pledge 0", "pledge 1", "pledge 4"]
    one, two = (gv.rank(game[2], moves=moves, playouts=16, executor=HERE) for game in games)
    assert one.frame().equals(two.frame())


def test_results_come_early_and_sharpen():
    race = Race(auctions("roll 4").end)
    steps = list(race.run(64, HERE))
    first, last = steps[0].result.best, steps[-1].result.best
    assert (first.playouts, last.playouts) == (4, 64)
    assert [step.done for step in steps] == sorted(step.done for step in steps)
    *_, more = race.run(400, HERE)
    assert more.result.best.playouts == 400 and more.result.best.win.spread < last.win.spread


@pytest.mark.parametrize(
    ("number", "arguments", "message"),
    [
        (0, {}, "a roll or a draw comes next"),
        (1, {"seat": 1}, "rest on secrets"),
        (1, {"playouts": 0}, "4 playouts or more"),
        (1, {"moves": []}, "at least one legal move"),
        (1, {"moves": ["pledge 9"]}, "more coins than you have"),
        (1, {"bot": "search"}, "steady or random"),
    ],
)
def test_bad_arguments_are_explained(number, arguments, message):
    with pytest.raises(gv.GamevizError, match=message):
        gv.rank(auctions("roll 4")[number], **arguments)
