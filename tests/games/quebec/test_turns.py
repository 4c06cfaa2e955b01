"""Setup, the main actions, and the passing of centuries."""

from collections import Counter

import pytest

import gameviz as gv
from gameviz.games.quebec.components.board import COLOUR, DISTRICTS, NEIGHBOURS
from tests.games.helpers import play, refused
from tests.games.quebec.helpers import ANN, BEN, CY, at, legal, marker, reserve, zone


def test_the_board_has_44_sites_and_79_adjacent_pairs():
    assert (len(NEIGHBOURS), sum(map(len, NEIGHBOURS.values()))) == (44, 2 * 79)


@pytest.mark.parametrize("seed", range(5))
def test_a_deal_has_the_mix_of_the_box_and_no_century_twice_in_a_district(seed):
    tiles = gv.new("quebec", seed=seed).end.position()["tiles"]
    mix = Counter((COLOUR[site], century) for site, century in tiles.items())
    assert [mix["religion", century] for century in (1, 2, 3, 4)] == [4, 2, 3, 2]
    assert set(Counter(tiles.values()).values()) == {11}
    assert all(len({tiles[site] for site in d.sites}) == len(d.sites) for d in DISTRICTS)


def test_a_deal_is_entered_in_any_grouping_and_must_have_the_right_mix():
    digits = "".join(gv.new("quebec", seed=1)[1].move.words[1:])
    root = gv.new("quebec", luck="manual").root
    assert legal(root.play("tiles " + " ".join(digits))) == [f"first {seat}" for seat in range(4)]
    assert (refused(root, "tiles " + "1" * 44), refused(root, "tiles 12")) == ("Q2.6", "Q3.1")


@pytest.mark.parametrize(("players", "passive"), [(2, 22), (3, 22), (4, 19), (5, 17)])
def test_the_number_of_workers_depends_on_the_players(players, passive):
    assert reserve(gv.new("quebec", players).end) == (3, passive)


@pytest.mark.parametrize(
    ("move", "rule"),
    [
        ("pass", "Q4.2"),
        ("start B6", "Q4.4"),
        ("start D0", "Q2.7"),
        ("start none", "Q4.6"),
        ("start A9 neutral", "Q6.5"),
        ("contribute A9", "Q4.7"),
        ("contribute B6", "Q4.7"),
        ("contribute F0", "Q4.7"),
        ("send citadel", "Q4.9"),
        ("leader religion", "Q3.4"),
        ("leader culture", "Q6.1"),
    ],
)
def test_a_forbidden_move_gets_its_rule(move, rule):
    node = at(
        tiles={"F0": [ANN, BEN, BEN, CY], "B6": [BEN]},
        available=["A9"],
        markers={"D0": (CY, 1)},
        active=[2, 3, 3],
        leaders=[None, "culture", None],
    )
    assert refused(node, move) == rule


def test_sending_takes_an_active_worker():
    node = at(century=1, active=[1, 0, 0]).play("send economy")
    assert (zone(node, "economy"), reserve(node)) == ([1, 0, 0], (0, 24))
    assert refused(node, "send economy") == "Q4.9"


def test_an_option_lets_a_worker_be_sent_to_the_citadel():
    assert zone(at(century=1, send_to_citadel=True).play("send citadel"), "citadel") == [1, 0, 0]


def test_a_full_tile_waits_for_its_architect_and_an_empty_one_gets_no_marker():
    node = at(tiles={"F0": [ANN, BEN, BEN], "F2": [BEN]}, available=["A9", "B6"])
    node = node.play("contribute F0")
    assert "F0" in node.position()["under_construction"]
    node = node.play("start A9")
    assert marker(node, "F2") is None and refused(node, "start F2") == "Q2.7"


def test_an_idle_architect_must_be_placed_from_the_second_century_on():
    assert legal(at(century=2, available=["A9"])) == ["start A9"]
    assert refused(at(century=2, available=["A9"]), "leader culture") == "Q4.3"
    assert "send culture" in legal(at(century=1, available=["A9"]))


def test_taking_the_last_tile_does_not_end_the_century():
    node = at(century=1, available=["A9"]).play("start A9")
    assert node.period == "Century I" and "start none" in legal(node)


def test_a_new_century_closes_unstarted_tiles_and_keeps_those_under_architects():
    node = at(century=1, available=["A9"], tiles={"C5": [BEN, CY]}, to_move=CY, **out_of_workers())
    node = node.play("send culture")
    now = node.position()
    assert (now["century"], node.actor, len(now["available"])) == (2, ANN, 11)
    assert refused(node, "start A9") == "Q2.7"
    assert now["under_construction"] == {"C5": {"architect": BEN, "spots": [CY]}}
    assert node.score[CY] == 1


def out_of_workers():
    return {"active": [0, 3, 3], "supply": {ANN: 0}}


def test_a_century_ends_at_once_if_its_first_player_has_every_worker_on_tiles():
    start = gv.new("quebec", 3, seed=1, components={"workers": {"3": 3}}).end.position()
    site = next(
        site for site in start["available"] if site in ("A9", "B6", "B8", "G9", "G11", "H8")
    )
    start["available"].remove(site)
    start |= {"under_construction": {site: {"architect": BEN, "spots": [ANN]}}, "to_move": ANN}
    start["active"][ANN] = 0
    end = gv.new("quebec", position=start, components={"workers": {"3": 3}}).end
    assert (end.actor, end.period, end.score) == (None, "Century IV", (3, 1, 1))


def test_tied_players_share_the_win():
    assert at(century=4, score=[7, 3, 7]).play("start none").winners == (ANN, CY)


def test_a_correction_moves_workers_to_or_from_the_supply():
    node = play(at(century=1), "correct 1 active 2", "correct 1 citadel 4")
    assert (reserve(node, BEN), zone(node, "citadel")) == ((5, 16), [0, 4, 0])
    assert refused(node, "correct 1 religion -1") == refused(node, "correct 1 active 17") == "T1"
