"""The 16 district actions, and the limits on their choices."""

import pytest

from tests.games.helpers import play, refused
from tests.games.quebec.helpers import ANN, BEN, CY, at, legal, marker, reserve, visiting, zone

CORNERS = ["place culture", "place economy", "place politics", "place religion"]


def act(site, *moves, **keys):
    return play(visiting(site, **keys), f"contribute {site}", *moves)


def turn_is_over(node):
    return node.starts_turn and node.actor == BEN


@pytest.mark.parametrize(
    ("site", "actions"),
    [
        ("F0", ["irish", "jewish", "protestant"]),
        ("G15", ["military", "municipal", "national"]),
        ("C15", ["business", "port", "rich"]),
        ("B2", ["academic", "arts", "entertainment"]),
    ],
)
def test_a_choice_district_costs_one_and_lends_the_actions_of_its_colour(site, actions):
    node = at(century=1, tiles={site: [BEN]}).play(f"contribute {site}")
    assert legal(node) == [*(f"action {action}" for action in actions), "skip"]
    assert reserve(node)[0] == 2 and turn_is_over(node.play("skip"))


def test_a_lent_action_costs_nothing_more():
    assert act("B2", "action entertainment").score[ANN] == 3
    assert refused(act("B2"), "action port") == "Q5.14"


def test_protestant_adds_to_the_citadel_and_then_to_a_corner():
    node = act("C5")
    assert legal(node) == ["place citadel", "skip"]
    node = node.play("place citadel")
    assert legal(node) == [*CORNERS, "skip"]
    node = node.play("place culture")
    assert (zone(node, "citadel")[ANN], zone(node, "culture")[ANN], reserve(node)) == (
        1,
        1,
        (1, 20),
    )


def test_protestant_with_one_worker_allows_either_step():
    assert turn_is_over(act("C5", "place citadel", supply={ANN: 0}))
    assert zone(act("C5", "skip", "place economy", supply={ANN: 0}), "economy")[ANN] == 1


def test_irish_scores_activates_and_adds_anywhere():
    node = act("C13", "activate", "place citadel")
    assert (node.score[ANN], zone(node, "citadel")[ANN], reserve(node)) == (1, 1, (2, 20))


def test_irish_scores_with_an_empty_reserve():
    node = act("C13", active=[2, 3, 3], supply={ANN: 0})
    assert node.score[ANN] == 1 and turn_is_over(node)


def test_jewish_shifts_one_or_two_which_may_include_the_new_worker():
    node = act("G9", "place citadel", zones={"citadel": [1, 0, 0], "culture": [1, 5, 0]})
    assert {"shift citadel religion 1", "shift culture citadel 1"} <= set(legal(node))
    assert refused(node, "shift culture religion 2") == "Q5.5"
    node = node.play("shift citadel religion 2")
    assert (zone(node, "citadel")[ANN], zone(node, "religion")[ANN]) == (0, 2)


@pytest.mark.parametrize(
    ("site", "zones", "rule"),
    [
        ("C7", ["economy", "religion"], "Q5.7"),
        ("F6", ["culture", "politics"], "Q5.8"),
        ("C3", ["citadel"], "Q5.9"),
    ],
)
def test_an_administration_adds_two_workers_to_one_of_its_zones(site, zones, rule):
    node = act(site)
    assert legal(node) == [*(f"place {name}" for name in zones), "skip"]
    assert refused(node, "place politics" if site != "F6" else "place citadel") == rule
    assert zone(node.play(f"place {zones[0]}"), zones[0]) == [2, 0, 0]


def test_an_administration_places_a_last_single_worker():
    node = act("C7", "place religion", supply={ANN: 0})
    assert (zone(node, "religion")[ANN], reserve(node)) == (1, (0, 0))


def test_rich_is_a_whole_start_of_a_building():
    node = act("D4", "start A9", available=["A9"], tiles={"G13": [ANN, CY, CY]})
    assert (marker(node, "G13"), zone(node, "politics"), reserve(node)[0]) == (
        (ANN, 2),
        [0, 0, 2],
        4,
    )
    assert turn_is_over(node)


def test_rich_can_end_the_century():
    node = act("D4", "start none")
    assert (node.period, node.actor) == ("Century IV", ANN)


def test_rich_lets_the_economy_leader_move_either_architect():
    node = act("D4", available=["A9"], leaders=["economy", None, None])
    assert legal(node) == ["skip", "start A9", "start A9 neutral"]


def test_business_fills_another_tile_without_its_action():
    node = act("D12", players=4, leaders=["religion", None, None, None])
    assert legal(node) == ["contribute G13", "contribute G15", "skip"]
    assert refused(node, "contribute D12") == "Q5.12"
    node = node.play("contribute G15")
    assert reserve(node) == (1, 18) and turn_is_over(node)


def test_business_needs_the_whole_cost():
    node = at(century=1, tiles={"D12": [BEN], "B6": [CY]}, supply={ANN: 1})
    assert turn_is_over(node.play("contribute D12"))


def test_port_activates_three_or_all_there_are():
    assert reserve(act("A9", "activate")) == (3, 19)
    assert reserve(act("A9", "activate", supply={ANN: 2})) == (2, 0)


@pytest.mark.parametrize(("count", "vp"), [(0, 0), (1, 1), (2, 3), (3, 4), (4, 4)])
def test_entertainment_counts_active_workers_and_academic_counts_zones(count, vp):
    node = act("A11", active=[2 + count, 3, 3])
    assert (node.score[ANN], reserve(node)[0]) == (vp, count)
    zones = dict.fromkeys(["citadel", "religion", "economy", "culture"][:count], (2, 0, 0))
    assert act("E7", zones=zones).score[ANN] == vp


def test_arts_raises_an_own_marker_without_paying_the_culture_leader():
    markers = {"D0": (ANN, 2), "D2": (ANN, 3), "E1": (BEN, 1)}
    node = act("E15", markers=markers, leaders=["culture", None, None])
    assert legal(node) == ["raise D0", "skip"]
    node = node.play("raise D0")
    assert (marker(node, "D0"), node.score[ANN]) == ((ANN, 3), 0)


def test_an_action_that_can_do_nothing_lapses_and_says_so():
    node = act("E15")
    assert turn_is_over(node) and "no marker to raise" in node.explain()[-1]
