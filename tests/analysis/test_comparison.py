import pytest

import gameviz as gv
from gameviz.analysis.whatif.comparison import counterpart
from tests.analysis.helpers import GAMES, auctions, bot_game
from tests.analysis.test_continuation import GAME


def test_the_scores_differ_by_what_the_other_move_won(doubloons):
    replay = auctions(*GAME)
    # Pledging nothing in the first auction loses it all the same, but saves Ann a coin...
    saved = gv.compare(replay, gv.carry_on(replay[1].play("pledge 0")).end).frame()
    assert set(saved.query("kind == 'score'").difference) == {0}
    # ...and a tie there costs Ben the prize of 3, and leaves him a coin, worth nothing.
    end = gv.carry_on(replay[2].play("pledge 1")).end
    comparison = gv.compare(replay, end)
    table = comparison.frame().set_index(["kind", "player", "category"]).loc["score"]
    assert list(table.loc[("Ben", "prizes"), ["first", "second", "difference"]]) == [9, 6, -3]
    assert table.difference.abs().sum() == 3
    assert comparison.fork == 2
    last = comparison.timelines().query("number == 9")
    assert list(last.score) == [*replay.end.score, *end.score]


def test_a_seat_sees_no_difference_in_a_secret(doubloons):
    replay = auctions(*GAME)
    lines = replay[2], replay[1].add("pledge 4")
    assert "pledges 4 coins" in gv.compare(*lines, seat=0).boards()[1]
    hidden = gv.compare(*lines, seat=1)
    assert "pledges 4 coins" not in hidden.boards()[1]
    assert not hidden.differences and not hidden.frame().difference.any()


def test_the_counterpart_is_as_far_into_the_same_round(doubloons):
    replay = auctions(*GAME)
    end = gv.carry_on(replay[1].play("pledge 0")).end
    assert [counterpart(node, replay.root) for node in end.path()] == replay.main_line


@pytest.mark.parametrize("game", GAMES)
def test_the_boards_mark_differences_and_the_categories_add_up(game):
    replay = bot_game(game)
    assert not gv.compare(replay, replay).differences
    comparison = gv.compare(replay[len(replay) // 2], replay)
    assert comparison.differences and comparison.holdings
    assert all(board.startswith("<svg") for board in comparison.boards())
    totals = comparison.frame().query("kind == 'score'").groupby("seat").second.sum()
    assert tuple(totals) == replay.end.score


def test_different_games_are_refused(doubloons):
    with pytest.raises(gv.GamevizError, match="same game and player count"):
        gv.compare(auctions(), auctions(players=3))
