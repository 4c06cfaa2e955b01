"""Each point on which the German summary is taken at its word."""

import pytest

from gameviz.games.quebec import GAME
from tests.games.quebec.helpers import ANN, BEN, at, legal, reserve, scored


@pytest.mark.parametrize("players", [2, 3])
def test_all_five_leaders_are_laid_out(players):
    assert "leader religion" in legal(at(players=players, century=1, reading="summary"))


@pytest.mark.parametrize(
    ("reading", "period"), [("standard", "Century I"), ("summary", "Century II")]
)
def test_the_century_ends_with_the_turn_in_which_a_player_runs_out(reading, period):
    node = at(century=1, active=[1, 3, 3], supply={ANN: 0}, reading=reading).play("send culture")
    assert (node.period, node.actor) == (period, BEN)


def test_nobody_must_place_an_architect():
    assert "send culture" in legal(at(century=2, available=["A9"], reading="summary"))


def test_the_move_that_ends_a_century_activates_three():
    node = at(century=1, reading="summary").play("start none")
    assert (reserve(node), node.actor) == ((6, 19), ANN)


@pytest.mark.parametrize(("reading", "promised"), [("standard", False), ("summary", True)])
def test_the_list_of_moves_says_whether_ending_the_century_activates(reading, promised):
    node = at(century=1, reading=reading)
    ending = next(move for move in node.legal_moves() if str(move) == "start none")
    assert ("ctivates 3 workers" in GAME.words.detail(node.state, ending)) == promised


def test_an_event_does_not_change_what_ending_the_century_activates():
    node = at(century=3, events=["1603", "1812"], reading="summary").add("start none")
    assert reserve(node) == (6, 19)


def test_the_cascade_has_no_cap():
    vp, active = scored(1, {"economy": [0, 14, 0], "culture": [0, 7, 0]}, reading="summary")
    assert (vp[BEN], active[BEN]) == (14 + 14, 7)


def test_the_family_game_scores_only_the_corners_and_keeps_its_cap():
    zones = {"citadel": [0, 4, 0], "economy": [0, 14, 0]}
    assert scored(1, zones, reading="summary", mode="family")[0] == [0, 14 + 5, 0]
