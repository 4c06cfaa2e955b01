"""The 26 worked examples. Lists read Ann, Ben, Cy."""

from tests.games.helpers import play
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

X1 = {
    "citadel": [4, 1, 0],
    "religion": [3, 4, 0],
    "politics": [0, 2, 3],
    "economy": [0, 0, 2],
    "culture": [0, 1, 2],
}


def buildings(mode="full", **stars):
    """What these markers of Ann's score at the end."""
    markers = {site: (ANN, count) for site, count in stars.items()}
    return points(at(century=4, markers=markers, mode=mode).play("start none"), "Q9.4", "Q9.5")[ANN]


def test_x1_a_cascade_takes_a_majority():
    assert scored(1, X1) == ([11, 8, 9], [0, 0, 1])


def test_x2_the_same_workers_in_century_three():
    assert scored(3, X1) == ([10, 10, 9], [0, 2, 0])


def test_x3_every_tied_player_cascades():
    zones = {
        "citadel": [5, 5, 2],
        "politics": [1, 2, 4],
        "economy": [2, 0, 0],
        "culture": [0, 3, 0],
        "religion": [0, 1, 3],
    }
    assert scored(2, zones) == ([11, 18, 12], [0, 1, 1])


def test_x4_the_cap():
    zones = {
        "religion": [12, 3, 0],
        "politics": [0, 5, 4],
        "economy": [0, 0, 3],
        "culture": [0, 0, 11],
    }
    assert scored(1, zones) == ([19, 10, 19], [0, 0, 5])


def test_x5_single_workers_and_empty_zones():
    zones = {"citadel": [1, 1, 0], "religion": [0, 0, 1], "economy": [3, 3, 0]}
    assert scored(4, zones) == ([4, 4, 1], [1, 1, 0])


def test_x6_family_game():
    zones = {
        "citadel": [3, 0, 1],
        "religion": [12, 3, 0],
        "politics": [4, 4, 1],
        "economy": [0, 0, 1],
        "culture": [0, 7, 6],
    }
    assert scored(1, zones, mode="family") == ([27, 19, 9], [0, 0, 0])


def test_x7_event_1759():
    zones = {"citadel": [6, 4, 3], "politics": [0, 2, 2]}
    assert scored(2, zones, events=["1759"]) == ([9, 11, 6], [0, 0, 0])


def test_x8_event_1917():
    zones = {"citadel": [4, 2, 0], "culture": [2, 3, 0], "politics": [0, 0, 2]}
    assert scored(4, zones, events=["1917"]) == ([6, 4, 0], [0, 0, 0])


def test_x9_event_2008():
    zones = {
        "citadel": [6, 2, 0],
        "culture": [1, 4, 0],
        "religion": [1, 1, 0],
        "politics": [1, 1, 0],
        "economy": [0, 1, 0],
    }
    assert scored(4, zones, events=["2008"]) == ([9, 13, 0], [0, 1, 0])


def test_x10_event_2001():
    zones = {
        "citadel": [4, 0, 0],
        "culture": [0, 4, 0],
        "religion": [0, 1, 0],
        "economy": [0, 0, 5],
    }
    assert scored(4, zones, events=["2001"]) == ([4, 7, 5], [0, 0, 2])


def test_x11_event_1955():
    zones = {"citadel": [1, 2, 0], "culture": [1, 0, 0]}
    zones |= dict.fromkeys(("religion", "politics", "economy"), (1, 1, 0))
    assert scored(4, zones, events=["1955"]) == ([10, 6, 0], [0, 0, 0])


def test_x12_two_groups():
    stars = {"B2": 3, "B4": 2, "C5": 1, "G13": 3, "G15": 2}
    assert (buildings(**stars), buildings("family", **stars)) == (15, 11)


def test_x13_value_counts_not_size():
    stars = {"D0": 1, "D2": 1, "E1": 1, "F0": 1, "C15": 3}
    assert buildings(**stars) == 10
    markers = {site: (ANN, count) for site, count in stars.items()}
    markers |= dict.fromkeys(("G9", "G11", "G13", "G15"), (BEN, 1))
    end = at(century=4, markers=markers, events=["1603"]).play("start none")
    assert points(end, "Q10.5") == [8, 8, 0]  # Ann ties with a group of four.


def test_x14_the_main_group_is_not_a_choice():
    assert buildings(D0=1, D2=1, E1=1, F0=1, F2=1, F4=1, G3=1, C15=3) == 10


def test_x15_tie_for_main_group():
    assert buildings(B2=2, B4=2, G13=3) == 10


def test_x16_a_hub_does_not_connect():
    assert buildings(C5=3, D8=3, E5=2) == 11


def test_x17_a_whole_ending():
    end = at(
        century=4,
        zones={"economy": [4, 1, 0]},
        active=[3, 1, 0],
        tiles={"B6": [BEN, ANN, CY], "F0": [CY, BEN, BEN]},
        markers={"B2": (ANN, 3), "B4": (ANN, 2), "G13": (ANN, 2), "H6": (BEN, 3)},
    ).play("start none")
    by_step = [points(end, rule) for rule in ("Q8.2", "Q9.2", "Q9.3", "Q9.5")]
    assert by_step == [[4, 1, 0], [3, 2, 3], [2, 0, 0], [11, 6, 0]]
    assert (end.score, end.winners) == ((20, 9, 3), (ANN,))


def on_c5(passive, **keys):
    tiles = {"C5": [ANN, BEN, BEN, ANN]}
    return at(tiles=tiles, available=["A9"], active=[1, 3, 3], supply={ANN: passive}, **keys)


def test_x18_completion_with_a_short_supply():
    node = on_c5(passive=2).play("start A9")
    assert (zone(node, "religion"), marker(node, "C5")) == ([2, 4, 0], (ANN, 3))
    assert (reserve(node), node.score) == ((3, 0), (0, 0, 0))


def test_x19_completion_with_leaders():
    node = on_c5(passive=10, leaders=["culture", "politics", None]).play("start A9")
    assert node.actor == BEN
    node = node.play("place culture")
    assert (zone(node, "culture"), zone(node, "religion")) == ([0, 4, 0], [2, 0, 0])
    assert (node.score, reserve(node)) == ((3, 0, 0), (4, 7))


def test_x20_reserve_spills_into_active_workers():
    node = play(visiting("C7", active=[4, 3, 3], supply={ANN: 1}), "contribute C7", "place economy")
    assert (zone(node, "economy"), reserve(node)) == ([2, 0, 0], (1, 0))


def test_x21_business_district():
    tiles = {"G13": [ANN], "D12": [BEN], "B6": [CY]}
    node = at(tiles=tiles, active=[4, 3, 3], supply={ANN: 1})
    node = play(node, "contribute D12", "contribute B6")
    assert (reserve(node), node.actor, node.starts_turn) == ((0, 0), BEN, True)
    node = node.play("send culture")
    assert (node.period, node.actor) == ("Century III", CY)
    node = node.play("send culture")
    assert (node.period, node.actor) == ("Century IV", ANN)


def test_x22_entertainment_district():
    assert visiting("A11", active=[4, 3, 3]).play("contribute A11").score[ANN] == 3
    assert at(tiles={"A11": [ANN]}, active=[4, 3, 3]).play("contribute A11").score[ANN] == 0


def test_x23_citadel_leader():
    leaders = [None, "culture", "politics", None]
    node = at(players=4, century=1, leaders=leaders, active=[2] * 4, zones={"culture": [16] * 4})
    assert reserve(node) == (2, 4)
    node = node.play("leader citadel")
    assert (zone(node, "citadel"), reserve(node)) == ([3, 0, 0, 0], (3, 0))


def test_x24_ending_a_century_with_the_architect():
    node = at(century=1, tiles={"C5": [ANN, BEN]}, active=[1, 3, 3]).play("start none")
    assert (marker(node, "C5"), node.score, reserve(node)[0]) == ((ANN, 1), (0, 3, 0), 1)
    assert node.actor == ANN and all(move.startswith("start") for move in legal(node))
    assert reserve(node.play(legal(node)[0]))[0] == 4


def test_x25_the_neutral_architect_at_the_end_of_a_century():
    node = at(
        players=4,
        century=2,
        leaders=["economy", None, None, None],
        tiles={"C7": ["neutral", ANN, BEN]},
        zones={"politics": [1, 2, 0, 0]},
    ).play("start none")
    assert (marker(node, "C7"), node.score) == ((ANN, 2), (3, 7, 0, 0))
    assert node.state.active == [3, 3, 3, 3]


def test_x26_event_1867():
    node = at(players=4, century=2, events=["1763"], score=[40, 35, 35, 20], active=[0] * 4)
    assert node.add("start none").play("event 1867").state.active == [1, 2, 2, 4]
