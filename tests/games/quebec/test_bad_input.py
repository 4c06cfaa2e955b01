"""Positions and components that the game cannot use are refused, with the cause."""

from random import Random

import pytest

import gameviz as gv
from gameviz.games.quebec import GAME
from tests.games.helpers import spoiled
from tests.games.quebec.helpers import ANN, BEN, position

JUNK = [None, -1, 0, 3, 7, 10**30, 1.5, "", "C5", "neutral", "removed", [], [0], {}, {"x": 1}, True]


def work(architect, *spots):
    return {"architect": architect, "spots": list(spots)}


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ({"active": [4, 3, 3]}, "Seat 0 has 26 workers instead of 25"),
        ({"active": [3, 3]}, "active has 2 entries"),
        ({"passive": [-1, 22, 22]}, "passive"),
        ({"available": ["D6"]}, "'D6', which is no site"),
        ({"available": ["C5"], "markers": {"C5": {"seat": 0, "stars": 1}}}, "C5 is listed more"),
        ({"markers": {"C5": {"seat": 3, "stars": 1}}}, "no seat 3"),
        ({"markers": {"C5": {"seat": 0, "stars": 4}}}, "markers.C5.stars"),
        ({"under_construction": {"C5": work(ANN), "D8": work(ANN)}}, "stands on 2 tiles"),
        ({"under_construction": {"F0": work(ANN, BEN, BEN, BEN, BEN)}}, "F0.spots"),
        ({"under_construction": {"C5": work("neutral")}}, "nobody holds the economy leader"),
        ({"leaders": ["culture", "culture", None]}, "2 players hold the culture leader"),
        ({"leaders": ["religion", None, None]}, "religion leader is not used"),
        ({"zones": {"citadel": [0, 0, 0]}}, "zones lack religion"),
        ({"tiles": {"C5": 1}}, "tiles lack A9"),
        ({"available": ["C3", "D0", "D2"]}, "No deal has so many tiles"),
        ({"events": ["1603"]}, "mode full_events"),
        ({"race": [0]}, "only if its card is revealed"),
        ({"centuri": 2}, "no such key"),
    ],
)
def test_a_faulty_position_says_what_is_wrong(change, cause):
    with pytest.raises(gv.PositionError, match=cause):
        gv.new("quebec", 3, position=position() | change)


def test_passive_workers_left_unsaid_are_all_the_others():
    start = position(zones={"culture": [5, 0, 0]}, tiles={"B6": [ANN, BEN]}) | {"passive": None}
    assert gv.new("quebec", position=start).end.position()["passive"] == [17, 19, 22]
    with pytest.raises(gv.PositionError, match="Seat 0 has 26 workers"):
        gv.new("quebec", position=start | {"active": [21, 3, 3]})


def test_tiles_must_fit_the_box_and_the_century():
    start = gv.new("quebec", 3, seed=1).end.position()
    with pytest.raises(gv.PositionError, match="cannot be available in century 2"):
        gv.new("quebec", position=start | {"century": 2})
    with pytest.raises(gv.PositionError, match="religion sites need 4 / 2 / 3 / 2"):
        gv.new("quebec", position=start | {"tiles": dict.fromkeys(start["tiles"], 1)})


def playable(**arguments):
    """Whether a game is accepted. One that is must play to its end and be drawn."""
    try:
        replay = gv.simulate("quebec", "steady", players=5, seed=1, mode="full_events", **arguments)
    except (gv.PositionError, gv.ComponentError):
        return False
    assert replay.end.winners and not GAME.faults(replay.end.state) and replay.end.svg()
    return True


def test_junk_in_a_position_is_refused_or_playable():
    start = next(n for n in gv.example("quebec-events")[230:] if n.starts_turn).position()
    rng = Random(1)
    assert {playable(position=spoiled(start, JUNK, rng)) for _ in range(150)} == {True, False}


def test_junk_in_the_components_is_refused_or_playable():
    rng = Random(1)
    assert {playable(components=spoiled(GAME.values.tree, JUNK, rng)) for _ in range(120)} == {
        True,
        False,
    }


@pytest.mark.parametrize(
    ("change", "key"),
    [
        ({"tiles": {"culture": [3, 3, 3, 3]}}, "tiles.culture"),
        ({"costs": {"port": "removed"}}, "costs.port"),
        ({"costs": {"harbour": 2}}, "costs.harbour"),
        ({"active_at_start": 21}, "active_at_start"),
        ({"events": {"1603": {"century": 2}}}, "events.1603"),
        ({"events": dict.fromkeys(["1955", "1917", "2008", "2001"], "removed")}, "events"),
    ],
)
def test_a_faulty_component_is_named(change, key):
    with pytest.raises(gv.ComponentError) as error:
        gv.new("quebec", components=change)
    assert error.value.key == key


def test_the_owners_values_are_played_and_shown():
    card = {"century": 1, "name": "A great fire", "effect": "largest_group", "amount": 11}
    cards = dict.fromkeys(["1603", "1682", "1663", "1665"], "removed") | {"1700": card}
    changes = {"activation": 5, "events": cards}
    node = gv.new("quebec", seed=1, mode="full_events", components=changes).end
    assert "11 VP at the end" in node.drawing().spots["goal"].tip
    seat = node.actor
    assert node.play(node.legal_moves()[0]).state.active[seat] == 3 + 5
