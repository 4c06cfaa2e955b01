"""Positions and components that make no game are refused with their cause."""

from random import Random

import pytest

import gameviz as gv
from gameviz.engine.components import leaves_of
from gameviz.engine.playout import play_out, policy_named
from gameviz.games.alba_longa import GAME
from gameviz.testing.showing import check_picture
from tests.games.alba_longa.helpers import at, city
from tests.games.helpers import accepted, nested

JUNK = (0, 1, 10, 1000, -1, "x", [], [0], [3, 3])


@pytest.mark.parametrize(
    ("first", "changes", "cause"),
    [
        (city(22), {}, "population must be from 0 to 21"),
        (city(quarry=7), {}, "room for only 6"),
        (city(fields=1), {}, "outside the harvest"),
        (city(withdrawn=True), {}, "is out"),
        (city(heroes_used=[4, 4]), {}, "not in the set"),
        (city(heroes_used=[0, 1, 2, 3, 4]), {}, "every hero"),
        (city(slaves=1), {}, "only with spoils"),
        (city(quarry=1), {"phase": "selling"}, "nobody is at work"),
        (city(), {"phase": "soldiers"}, "phase"),
        (city(), {"stalls": [0]}, "4 stalls"),
        (city(), {"year": 8}, "only 7 years"),
        (city(), {"start_player": 3}, "start player"),
        (city(adjustment=10**30), {}, "adjustment"),
        (city(), {"assisi_heroes_used": [2]}, "neutral city is not in this game"),
        (city(), {"piety": 0}, "planning bonuses"),
        (city(), {"year": 2, "past_weather": [{"kind": "dry", "price": 2}]}, "price"),
    ],
)
def test_an_impossible_position_names_its_fault(first, changes, cause):
    with pytest.raises(gv.PositionError, match=cause):
        at(first, city(), city(), **changes)


def test_a_position_from_the_middle_of_a_court_is_refused():
    rolled = at(city(), city(), city()).play("court").play("roll 1 2 3 4")
    with pytest.raises(gv.PositionError, match="phase"):
        gv.new("alba_longa", position=rolled.position())


def test_any_changed_component_is_refused_or_makes_a_game_that_ends():
    paths = [path.split(".") for path, _ in leaves_of(GAME.values.tree)]
    cases = [{"components": nested(keys, value)} for keys in paths for value in JUNK]
    nodes = accepted(GAME, cases, players=2, seed=1, planning_bonuses=True, spoils_of_war=True)
    assert len(nodes) > 100
    rng = Random(0)
    for node in nodes:
        state = node.state.copy()
        play_out(state, [policy_named(GAME, name) for name in ("steady", "random")], rng)
        assert not GAME.faults(state), node.replay.setup.values.changes
    for node in nodes[::8]:
        check_picture(node)


def test_an_owner_can_add_and_remove_blessings():
    changes = {"blessings": {"wheat": "removed", "feast": {"count": 1, "wheat": 5, "silver": 1}}}
    node = at(city(faith=9), city(), city(), season="harvest", components=changes)
    for move in (*["withdraw"] * 3, "price 2", "offer", "bless"):
        node = node.play(move)
    assert "blessing wheat" not in map(str, node.legal_moves())
    assert "5 wheat and 1 silver" in node.add("blessing feast").explain()[0]


def test_a_stand_in_loses_its_label_when_the_owner_enters_the_number():
    def tip(components):
        return at(*[city()] * 3, components=components).drawing().spots["quarry0"].tip

    assert "Room for 6 (stand-in)." in tip(None)
    assert "Room for 8." in tip({"capacity": {"quarry": 8}})


def test_a_position_needs_no_score_and_its_cities_say_how_many_play():
    given = gv.new("alba_longa", players=3, seed=1).end.position()
    del given["score"]
    assert len(gv.new("alba_longa", position=given).players) == 3
    assert len(gv.simulate("alba_longa", "steady", position=given, seed=1).players) == 3
