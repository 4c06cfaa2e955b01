"""The five leaders, and their two-player versions."""

import pytest

from tests.games.helpers import play, refused
from tests.games.quebec.helpers import ANN, BEN, CY, at, legal, marker, points, reserve, zone

ECONOMIST = ["economy", None, None]


def on_display(node):
    return [move.split()[1] for move in legal(node) if move.startswith("leader")]


@pytest.mark.parametrize("players", [2, 3, 4, 5])
def test_the_religion_leader_needs_four_players(players):
    leaders = ["citadel", "culture", "economy", "politics"] + ["religion"] * (players > 3)
    assert on_display(at(players=players, century=1)) == leaders


def test_the_family_game_has_no_leaders():
    assert refused(at(century=1, mode="family"), "leader culture") == "Q1.1"


def test_later_takers_activate_more_and_nobody_takes_two():
    node = play(at(century=1), "leader culture", "leader politics", "leader economy")
    assert node.state.active == [3, 4, 5]
    assert refused(node, "leader citadel") == "Q6.1"
    assert node.play("start none").position()["leaders"] == [None] * 3


def test_the_religion_leader_gets_the_action_of_an_own_tile():
    node = at(players=4, tiles={"A11": [ANN]}, leaders=["religion", None, None, None])
    assert node.play("contribute A11").score[ANN] == 1


def test_the_politics_leader_chooses_a_corner_only_for_own_workers():
    node = at(tiles={"C5": [ANN, BEN, CY]}, available=["A9"], leaders=[None, None, "politics"])
    node = node.play("start A9")
    assert (node.actor, refused(node, "place citadel")) == (CY, "Q6.4")
    node = node.play("place economy")
    assert (zone(node, "religion"), zone(node, "economy")) == ([0, 2, 0], [0, 0, 2])
    assert (marker(node, "C5"), node.actor) == ((ANN, 2), BEN)


def test_the_politics_leader_applies_to_the_neutral_architect_at_the_end_of_a_century():
    node = at(century=1, tiles={"C5": ["neutral", BEN]}, leaders=["economy", "politics", None])
    node = play(node, "start none", "place culture")
    assert (marker(node, "C5"), node.score[BEN], reserve(node, BEN)[0]) == ((ANN, 1), 2, 4)


def test_the_neutral_architect_builds_for_its_holder_and_gives_only_rivals_an_action():
    tiles = {"G13": [ANN], "G15": [BEN], "F0": [CY], "A11": ["neutral"]}
    node = at(tiles=tiles, available=["A9"], leaders=ECONOMIST)
    node = play(node, "contribute A11", "contribute A11", "send culture", "start A9 neutral")
    assert (node.score, marker(node, "A11"), reserve(node)[0]) == ((0, 1, 0), (ANN, 2), 4)
    assert node.position()["under_construction"]["G13"]["architect"] == ANN


def test_the_neutral_architect_ends_a_century_only_from_a_tile_and_the_next_seat_begins():
    assert refused(at(tiles={"G13": [ANN]}, leaders=ECONOMIST), "start none neutral") == "Q6.5"
    node = at(tiles={"G13": [ANN], "F0": ["neutral"]}, leaders=ECONOMIST).play("start none neutral")
    assert (node.period, node.actor) == ("Century IV", BEN)
    assert list(node.position()["under_construction"]) == ["G13"]


@pytest.mark.parametrize(
    ("players", "vp"), [(2, [0, 1, 2, 3]), (3, [0, 1, 2, 3]), (4, [0, 2, 3, 4])]
)
def test_the_culture_leader_pays_by_stars_also_when_the_century_ends(players, vp):
    leaders = ["culture"] + [None] * (players - 1)
    for stars in range(4):
        node = at(players=players, tiles={"F0": [ANN] + [BEN] * stars}, leaders=leaders)
        assert points(node.play("start none"), "Q6.6")[ANN] == vp[stars]


def test_the_citadel_leader_places_what_there_is():
    node = at(century=1, active=[1, 3, 3], zones={"culture": [23, 0, 0]}).play("leader citadel")
    assert (zone(node, "citadel")[ANN], reserve(node)) == (2, (0, 0))


def test_for_two_the_politics_leader_fills_a_pair_of_zones():
    node = at(players=2, century=1).play("leader politics")
    assert legal(node) == ["split politics 2 culture 2", "split religion 2 economy 2"]
    node = node.play("split religion 2 economy 2")
    assert (zone(node, "religion"), zone(node, "economy"), reserve(node)) == (
        [2, 0],
        [2, 0],
        (3, 18),
    )


def test_for_two_a_short_reserve_is_divided_freely():
    node = at(players=2, century=1, supply={ANN: 0}).play("leader politics")
    assert legal(node)[:2] == ["split politics 1 culture 2", "split politics 2 culture 1"]
    assert refused(node, "split politics 1 culture 1") == "Q11.4"


def test_for_two_the_politics_leader_has_no_say_in_completions():
    node = at(players=2, tiles={"C5": [ANN, BEN]}, available=["A9"], leaders=[None, "politics"])
    assert zone(node.play("start A9"), "religion") == [0, 2]


def test_for_two_the_economy_leader_starts_a_tile_and_may_fill_a_spot():
    node = at(players=2, century=1, available=["A9", "A11"], tiles={"F0": [BEN]})
    node = play(node, "leader economy", "start A11 neutral")
    assert legal(node) == ["contribute A11", "skip"]
    node = node.play("contribute A11")
    assert (reserve(node), node.score, node.actor) == ((3, 20), (0, 0), BEN)


def test_for_two_the_economy_leader_without_a_tile_just_gets_the_architect():
    node = at(players=2, century=1).play("leader economy")
    assert node.actor == BEN and not node.position()["under_construction"]


def test_two_players_are_told_that_it_is_a_house_variant():
    for players, told in ((2, True), (3, False)):
        replay = at(players=players).replay
        assert ("house variant" in replay.game.stand_in_notice(replay.setup)) == told
