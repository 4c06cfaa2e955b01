"""Positions, components and corrections that do not add up are refused by name."""

from random import Random

import pytest

import gameviz as gv
from gameviz.engine import ComponentError, PositionError
from gameviz.engine.components import leaves_of
from gameviz.engine.playout import play_out, policy_named, random_policy
from gameviz.testing.showing import check_picture, check_words
from tests.games.crystal_palace.helpers import GAME, A, B, loans, own, position, start
from tests.games.helpers import accepted, nested, play, refused, spoiled

JUNK = [None, -1, 0, 1, 5, 99, 10**9, "", "x", "PT01", True, [], [0], [[]], ["x"], {}, "removed"]


@pytest.mark.parametrize(
    ("changes", "cause"),
    [
        ({"money": [1, 2]}, "money has 2 entries"),
        ({"money": {A: -1}}, "money"),
        ({"patents": {A: ["PT01"], B: ["PT01"]}}, "PT01 is in 2 places"),
        ({"characters": {A: ["PT01"]}}, "no 'PT01' among the characters"),
        ({"nation": {B: "belgium"}}, "same board"),
        ({"newspapers": {A: 7}}, "newspapers 7"),
        ({"posters": {A: ["PO2"]}}, "buzz 0, outside 9"),
        ({"active_dice": {A: 6}, "waiting_dice": {A: 1}}, "at most 6 dice"),
        ({"market": dict.fromkeys(range(1, 7), A)}, "blown up"),
        ({"loans": {A: loans(7)}}, "penalty of 7"),
        ({"phase": "income"}, "starts in the phase"),
        ({"phase": "placing", "placed": [("bank", 1, A, 1)]}, "below the minimum"),
        ({"phase": "actions", "placed": [("bank", 1, B, 6)]}, "seat 1 is to move"),
        ({"to_move": B}, "have set their dice"),
        ({"round": 6}, "only 5 rounds"),
    ],
)
def test_a_bad_position_names_its_fault(changes, cause):
    with pytest.raises(PositionError, match=cause):
        gv.new(GAME, position=position(**changes))


def play_on(node, rng):
    """Whatever was accepted can be shown, and played to the end."""
    check_words(node)
    check_picture(node)
    state = node.state.copy()
    policies = [policy_named(GAME, "steady"), *[random_policy] * 4]
    play_out(state, policies, rng)
    assert not GAME.faults(state)


def test_a_mutated_position_is_refused_or_playable():
    rng = Random(1)
    turns = [node for node in gv.simulate(GAME, ["random"] * 3, seed=1) if node.starts_turn]
    cases = [{"position": spoiled(rng.choice(turns).position(), JUNK, rng)} for _ in range(250)]
    for node in accepted(GAME, cases, players=3, seed=1):
        play_on(node, rng)


def test_mutated_components_are_refused_or_playable():
    rng = Random(2)
    tables = {}
    for path, _ in leaves_of(GAME.values.tree):
        tables.setdefault(path.split(".")[0], []).append(path.split("."))
    cases = []
    for _ in range(150):
        keys = rng.choice(rng.choice(list(tables.values())))
        keys = keys[: rng.randint(max(1, len(keys) - 1), len(keys))]
        cases.append({"components": nested(keys, rng.choice(JUNK))})
    for node in accepted(GAME, cases, players=3, seed=1):
        play_on(node, rng)


@pytest.mark.parametrize(
    ("changes", "cause"),
    [
        ({"patents": {"PT01": {"effect": "luck +1"}}}, "PT01.effect: “luck” cannot be gained"),
        ({"patents": {"PT01": {"effect": "buzz -1"}}}, "can only be gained"),
        ({"patents": {"PT01": {"effect": "choose (vp +1"}}}, "in brackets"),
        ({"patents": {"PT01": {"effect": "vp per hat max 2"}}}, "no counter"),
        ({"patents": {"PT01": {"effect": "trade (vp 1) for (gear +1)"}}}, "no price"),
        ({"patents": {"PT01": {"vp": [1, 2]}}}, "one for each year"),
        ({"research": {"RS22": {"effect": "phase6_action +1"}}}, "without end"),
        ({"characters": {"CH01": {"links": ["PT99"]}}}, "no patent PT99"),
        ({"characters": {"CH01": {"salary": "E"}}}, "A, B, C or D"),
        ({"shares": {"PT01": {"income": 1, "vp": 1}}}, "has this id"),
        ({"flyers": {"FL01": "removed", "FL02": "removed"}}, "too few blue flyers"),
        ({"posters": {"PO1": {"space": 2}}}, "more than one"),
    ],
)
def test_bad_components_name_their_fault(changes, cause):
    with pytest.raises(ComponentError, match=cause):
        gv.new(GAME, components=changes)


def test_an_owners_card_plays_and_reads_from_its_data_alone():
    effect = "choose (vp per prototypes max 5, money +1) or (trade (gear 1) for (buzz +1))"
    card = {"name": "Steam Hat", "vp": [3, 2, 1], "cost": {"money": 7}, "effect": effect}
    changes = {"patents": {"PT31": card, "PT02": "removed"}}
    node = start(components=changes, phase="building", patents={A: ["PT31", "PT27"]})
    tip = node.drawing().spots["PT31"].tip
    assert "Steam Hat" in tip and "pay 1 gear to gain 1 buzz" in tip and "Stand-in" not in tip
    assert own(play(node, "build pt31", "keep", "pick 1"), "score", "money") == (3 + 1, 40 - 7 + 1)


def test_a_short_stack_deals_what_it_has():
    few = {"shares": {f"SH{n:02}": "removed" for n in range(5, 16)}}
    replay = gv.simulate(GAME, ["steady"] * 3, components=few, seed=1)
    deals = [node.move.cards for node in replay if node.key and node.key.endswith("shares")]
    assert [len(cards) for cards in deals] == [3, 1]


def test_a_correction_moves_a_marker_without_its_bonuses_and_keeps_it_on_its_track():
    node = start()
    assert own(node.play("correct 0 buzz 7"), "buzz", "money", "newspapers") == (7, 40, 0)
    assert own(node.play("correct 1 money -2"), "money", seat=B) == 38
    assert refused(node, "correct 0 money -41") == refused(node, "correct 0 income 10") == "T1"


def test_a_misspelt_key_of_a_position_is_refused():
    with pytest.raises(gv.GamevizError, match="newspaper"):
        gv.new(GAME, position=position() | {"newspaper": [1, 0, 0]})


def test_in_setup_the_next_to_pick_a_nation_must_be_the_one_to_move():
    with pytest.raises(gv.GamevizError, match="seat 1 is to move, not seat 2"):
        start(phase="setup", nation=["france", "", ""], to_move=2)
    assert start(phase="setup", to_move=2).position()["phase"] == "setting"
