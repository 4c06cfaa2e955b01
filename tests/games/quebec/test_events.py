"""The event cards. Those that change the scoring of the zones are also worked examples."""

import pytest

import gameviz as gv
from tests.games.helpers import play, refused
from tests.games.quebec.helpers import (
    ANN,
    BEN,
    CY,
    at,
    legal,
    marker,
    points,
    reserve,
    scored,
    visiting,
    zone,
)


def owned(seat, stars, *sites):
    return dict.fromkeys(sites, (seat, stars))


def test_a_card_of_its_century_is_drawn_when_each_century_begins():
    replay = gv.simulate("quebec", bots=["random"] * 3, seed=2, mode="full_events")
    draws = [node for node in replay if node.key and node.key.startswith("event")]
    assert [node.period for node in draws] == [f"Century {n}" for n in ("I", "II", "III", "IV")]
    assert legal(draws[0].parent) == ["event 1603", "event 1663", "event 1665", "event 1682"]
    assert refused(draws[1].parent, "event 1603") == "Q10.1"


def test_a_card_lapses_with_its_century():
    assert "leader culture" in legal(visiting("C5", events=["1763", "1812"]))


def test_1603_pays_the_largest_group_and_nobody_without_a_marker():
    markers = owned(ANN, 1, "D0", "D2") | owned(BEN, 3, "C15", "G13", "A9")
    assert points(at(century=4, markers=markers, events=["1603"]).play("start none"), "Q10.5") == [
        8,
        0,
        0,
    ]
    assert points(at(century=4, events=["1603"]).play("start none"), "Q10.5") == [0, 0, 0]


@pytest.mark.parametrize(
    ("year", "rule", "markers"),
    [
        ("1682", "Q10.6", owned(ANN, 1, "A11", "E7")),
        ("1663", "Q10.7", owned(ANN, 1, "A11", "C5", "D8", "E5", "D0", "D2")),
        ("1665", "Q10.8", owned(ANN, 3, "C5", "D0", "D4")),
    ],
)
def test_a_race_is_won_by_the_marker_that_meets_its_condition(year, rule, markers):
    for site, vp in (("B2", 8), ("F0", 0)):
        node = at(century=4, markers=markers, tiles={site: [ANN, BEN, BEN, CY]}, events=[year])
        assert points(node.play("start none"), rule) == [vp, 0, 0]


@pytest.mark.parametrize(("earlier", "vp"), [([BEN], 4), ([BEN, CY], 0), ([ANN], 0)])
def test_a_race_pays_the_second_less_and_nobody_twice(earlier, vp):
    markers = owned(ANN, 1, "A11", "E7")
    node = at(century=4, markers=markers, tiles={"B2": [ANN, BEN]}, events=["1682"], race=earlier)
    assert points(node.play("start none"), "Q10.6")[ANN] == vp


def test_a_raised_marker_and_the_neutral_architects_last_tile_count_for_a_race():
    markers = owned(ANN, 3, "C5", "D0", "D4")
    node = visiting("E15", markers=markers | owned(ANN, 2, "B2"), events=["1665"])
    assert play(node, "contribute E15", "raise B2").score[ANN] == 8
    tiles, leaders = {"B2": ["neutral", BEN, BEN, BEN]}, ["economy", None, None]
    node = at(markers=markers, tiles=tiles, leaders=leaders, events=["1665"])
    assert points(node.play("start none"), "Q10.8")[ANN] == 8


def test_1759_keeps_its_cap():
    for reading in ("standard", "summary"):
        vp, _ = scored(2, {"citadel": [12, 0, 0]}, events=["1759"], reading=reading)
        assert vp[ANN] == 12 + 5 + 2 + 1


@pytest.mark.parametrize(("spots", "placed", "vp"), [(1, None, 0), (2, (ANN, 2), 2)])
def test_1775_denies_a_one_star_marker(spots, placed, vp):
    tiles, leaders = {"C5": [ANN] + [BEN] * spots}, ["culture", None, None]
    node = at(century=2, tiles=tiles, available=["A9"], leaders=leaders, events=["1775"])
    node = node.play("start A9")
    assert (marker(node, "C5"), node.score[ANN], zone(node, "religion")[BEN]) == (
        placed,
        vp,
        2 * spots,
    )


def test_1756_takes_away_only_the_activation_for_a_leader():
    node = visiting("C5", century=2, leaders=[None, "culture", "economy"], events=["1756-1763"])
    node = node.play("leader citadel")
    assert (reserve(node), zone(node, "citadel")[ANN]) == ((3, 19), 3)


def test_1763_forbids_leaders():
    assert refused(visiting("C5", century=2, events=["1763"]), "leader culture") == "Q10.12"


@pytest.mark.parametrize(("year", "workers"), [("1800-1830", 4), ("1812", 2)])
def test_two_cards_change_what_a_new_building_activates_but_not_the_port(year, workers):
    node = visiting("B6", available=["A9"], events=[year])
    assert reserve(node.play("start A9"))[0] == 3 + workers
    assert reserve(play(node, "contribute B6", "activate"))[0] == 3
    rich = visiting("D4", available=["A9"], events=[year])
    assert reserve(play(rich, "contribute D4", "start A9"))[0] == 1 + workers


def test_1871_limits_active_workers_after_the_last_zone():
    node = at(zones={"politics": [0, 6, 0]}, active=[7, 2, 1], events=["1871"]).play("start none")
    assert (node.state.active, node.state.passive) == ([3, 3, 1], [22, 22, 24])


def test_2008_also_bars_the_return_from_the_last_zone():
    assert scored(4, {"economy": [6, 0, 0]}, events=["2008"]) == ([6, 0, 0], [0, 0, 0])
