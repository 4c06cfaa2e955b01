from random import Random

import pytest

import gameviz as gv
from gameviz.analysis.bots import bot_move, bot_move_later, bot_names
from gameviz.record.seat_export import seat_replay
from tests.analysis.helpers import auctions, last_auction, moves_of

pytestmark = pytest.mark.usefixtures("doubloons")


def test_a_simulated_game_is_whole_and_says_who_played():
    def thrifty(position, legal):
        return legal[0]

    replay = gv.simulate("doubloons", bots=["steady", "random", thrifty], seed=7)
    assert replay.end.winners is not None
    assert replay.bots == ["steady", "random", "thrifty"]
    assert {node.by for node in replay if isinstance(node.seat, int)} == {"bot"}
    assert {str(node.move) for node in replay if node.seat == 2} == {"pledge 0"}


def test_a_seed_fixes_the_game():
    games = [moves_of(gv.simulate("doubloons", "random", seed=seed).end) for seed in (1, 1, 2)]
    assert games[0] == games[1] != games[2]


def test_a_function_sees_its_own_seat_alone_and_may_answer_in_text():
    seen = []

    def curious(position, legal):
        seen.append(position["sealed"])
        return "PLEDGE 1"

    gv.simulate("doubloons", bots=["steady", curious], seed=1)
    assert seen == [[None]] * 3


@pytest.mark.parametrize("answer", ["pledge 9", "pledge ?", "dance", "", None, 3])
def test_a_functions_illegal_move_is_named(answer):
    with pytest.raises(gv.GamevizError, match=r"for seat 0, .* legal moves: pledge 0, pledge 1"):
        gv.simulate("doubloons", bots=[lambda position, legal: answer, "steady"])


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ({"bots": "clever"}, "no bot called 'clever'. Its bots are: random, steady, search"),
        ({"bots": [None, "steady"]}, "no bot called None"),
        ({"bots": ["steady"] * 2, "players": 3}, "2 bots were given for 3 players"),
        ({"bots": ["steady"] * 5}, "takes 2, 3 or 4 players"),
        ({"seed": 1.5}, "A seed is"),
        ({"colour": "red"}, "no option 'colour'"),
    ],
)
def test_bad_arguments_are_explained(arguments, message):
    with pytest.raises(gv.GamevizError, match=message):
        gv.simulate("doubloons", **arguments)


@pytest.mark.parametrize("bot", ["random", "steady", "search"])
def test_no_bot_reads_a_sealed_choice(bot):
    nodes = [auctions("roll 5", f"pledge {coins}").end for coins in (0, 3, 6)]
    assert bot in bot_names("doubloons")
    for seed in range(5):
        assert len({bot_move(node, bot, Random(seed)) for node in nodes}) == 1


def test_search_finds_the_win_that_the_rule_of_thumb_misses():
    # The prize only draws Ben level. To win he must also keep two coins, for a point (D4).
    node = last_auction(coins=[0, 3], score=[5, 0], prize=5, sealed=[0]).end
    assert str(bot_move(node, "steady", Random(0))) != "pledge 1"
    assert str(bot_move(node, "search", Random(0))) == "pledge 1"


def test_search_thinks_in_the_pool_to_the_same_answer():
    node = last_auction(coins=[0, 3], score=[5, 0], prize=5, sealed=[0]).end
    assert str(bot_move_later(node, "search", Random(0)).result(60)) == "pledge 1"


def test_a_bot_plays_on_in_a_record_with_unknowns():
    node = seat_replay(auctions("roll 5", "pledge 2"), 1).end
    assert bot_move(node, "search") in node.legal_moves()


def test_a_bot_has_no_move_after_the_end():
    with pytest.raises(gv.GamevizError, match="the game is over"):
        bot_move(gv.simulate("doubloons").end, "steady")
