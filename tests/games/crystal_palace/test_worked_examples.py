"""The specification's worked examples, E1 to E21.

Those that a corrected rule has changed are played under version 1, which they were written for.
"""

from tests.games.crystal_palace.helpers import (
    BEFORE_INCOME,
    A,
    B,
    C,
    D,
    legal,
    loans,
    market,
    offered,
    own,
    points,
    start,
)
from tests.games.helpers import play, refused


def test_e1_tie_for_start_player():
    node = play(start(rules=1), "dice 6 4 2 1", "dice 5 5 2 1", "dice 3 2 1 1")
    assert node.state.turn_order == (B, C, A) and node.actor == B
    assert node.position()["newspapers"] == [0, 0, 1]
    assert node.position()["money"] == [27, 27, 33]


def test_e2_all_totals_equal():
    node = play(start(2, watch=B), "dice 4 3 2 1", "dice 3 3 2 2")
    assert node.actor == A
    assert node.position()["newspapers"] == [0, 1]


def test_e3_shortfall():
    short = play(start(2, money={A: 3}, newspapers={A: 2}), "dice 6 4 4 1", "dice 1 1 1 1")
    cashed = play(short, "cash 2", "loan 9")
    assert own(cashed, "money", "newspapers", "loans") == (0, 0, loans(9))
    assert cashed.state.free_spaces(A) == 9
    kept = play(short, "skip", "loan 9", "loan 8")
    assert own(kept, "money", "newspapers", "loans") == (8, 2, loans(9, 8))
    assert kept.state.free_spaces(A) == 8


def test_e4_ranking_and_declining():
    dice = [("patent", 1, A, 4), ("patent", 2, B, 5), ("patent", 3, C, 4), ("patent", 4, D, 2)]
    display = {"patents": ["PT01", "PT02", "PT03", "PT04", "PT05"]}
    node = start(4, phase="actions", placed=dice, display=display, to_move=B)
    answers = [["accept", "take PT01"], ["accept", "take PT02"], ["skip"], ["accept", "take PT03"]]
    for seat, moves in zip((B, A, C, D), answers, strict=True):
        assert node.actor == seat
        node = play(node, *moves)
    assert node.position()["patents"] == [["PT02"], ["PT01"], [], ["PT03"]]
    assert node.position()["buzz"] == [0, 1, 0, 0]
    assert node.position()["money"] == [40, 40, 40, 38]


def test_e5_gear_move_and_assistant_action_in_one_turn():
    node = start(phase="placing", market={1: B, 3: C, 4: A}, money={A: 10})
    node = play(node, "place 1 patent 3", "gear 4")
    assert market(node) == {1: B, 2: A, 3: C}
    assert own(node, "gears") == 1 + 1 and node.position()["gear_stock"] == 1
    node = node.play("market")
    assert market(node) == {1: B, 2: A, 3: C, 4: A}
    assert own(node, "money") == 8


def test_e6_empty_gear_stock():
    node = start(phase="placing", market={4: A}, gear_stock=0).play("place 1 bank 3")
    assert node.actor == B and market(node) == {4: A}


def test_e7_blow_up():
    node = start(2, phase="placing", market={1: A, 2: B, 4: A, 5: B})
    node = play(node, "place 1 patent 3", "skip", "market")
    assert market(node) == {3: A} and own(node, "money") == 40 - 2


def test_e8_flyer_and_posters():
    node = offered("times", buzz={A: 3}, money={A: 0}, energy={A: 2}, **BEFORE_INCOME)
    node = play(node, "accept", "skip", "accept")
    assert own(node, "buzz", "money", "posters") == (9, 2, ["PO2"])
    assert own(node.play("done"), "score") == 2


def test_e9_hiring_with_a_link():
    node = offered(
        "club",
        round=3,
        money={A: 10},
        gears={A: 0},
        prototypes={A: ["PT05"]},
        patents={A: ["PT06"]},
        display={"characters": ["CH06", "CH01"]},
    )
    hired = play(node, "accept", "hire CH06")
    assert own(hired, "energy", "gears", "score") == (0, 1, 8)
    # Phase 4 follows at once, with the new character's salary of £3.
    assert own(hired, "money") == 8 - 3
    assert points(hired) == {"characters": 4, "links": 4}


def test_e10_salaries():
    node = offered(
        "bank", westminster={A: 2}, money={A: 4}, characters={A: ["CH05", "CH11"]}, **BEFORE_INCOME
    )
    node = play(node, "skip", "loan 8")
    assert own(node, "money", "gears", "buzz", "score", "loans") == (8, 2, 1, 1, loans(8))


def test_e11_handing_over_an_effect():
    node = start(
        phase="building",
        round=4,
        characters={A: ["CH05", "CH06"]},
        patents={A: ["PT06", "PT27"]},
        gears={A: 2},
        money={B: 1},
    )
    node = play(node, "build PT06", "give 1", "loan 10")
    assert own(node, "score", "gears") == (13, 0)
    assert own(node, "money", "loans", seat=B) == (8, loans(10))


def test_e12_bottom_of_the_income_track():
    node = start(phase="building", patents={A: ["PT27"]}, income={A: -1}, money={A: 5}, rules=1)
    assert own(node.play("done"), "money", "income", "score") == (4, -3, -1)


def test_e13_top_of_the_income_track():
    node = offered("bank", income={A: 12}, display={"shares": ["SH03"]}, **BEFORE_INCOME)
    slot_bonus = 1
    assert own(node.play("accept"), "score", "income", "money") == (1, 15, 40 + slot_bonus + 2)


def test_e14_shipping():
    node = offered("port", 5, round=3, shipped=[{"seat": B, "value": 2}], **BEFORE_INCOME)
    node = play(node, "accept", "choose gears", "ship")
    assert own(node, "gears", "score", "active_dice") == (1 + 2, 8, 3)
    assert node.state.players[A].reserve == 2
    assert node.position()["shipped"][1] == {"seat": A, "value": 5}


def test_e15_phase_6_action_at_waterloo():
    node = offered("waterloo", market={4: A}, **BEFORE_INCOME)
    node = play(node, "accept", "choose energy_phase6")
    assert str(node.move) == "use level 4"
    assert own(node, "energy", "buzz", "newspapers") == (2, 2, 1)
    assert own(node.play("done"), "buzz") == 4


def test_e16_london_times():
    tiles = ["RS01", "RS04", "RS22", "RS26"]
    node = offered("times", round=2, research={A: tiles}, loans={A: loans(8, 9)})
    assert own(node.play("accept"), "buzz") == 4


def test_e17_objective():
    nations = ["united_kingdom", "spain", "france"]
    node = offered("port", nation=nations, westminster={A: 4}, **BEFORE_INCOME)
    node = play(node, "accept", "choose assistants", "objective", "objective")
    assert own(node, "objective", "money") == (2, 40)
    assert points(node, banked=False)["objective"] == 4
    third = start(phase="placing", nation=nations, westminster={A: 4}, objective={A: 2})
    assert refused(third.play("place 1 patent 3"), "objective") == "C8.3"


def test_e18_a_whole_phase_6():
    node = start(
        phase="building",
        patents={A: ["PT27"]},
        money={A: 2},
        buzz={A: 7},
        research={A: ["RS22", "RS38"]},
        market={4: A},
        posters={A: ["PO1"]},
    )
    node = play(node, "done", "accept")
    assert own(node, "money", "income", "buzz", "score") == (10, 4, 9, 3)


def test_e19_newspapers_and_a_new_die():
    # The action slot gives 1 newspaper, which makes 5, and the tile gives 3 more.
    node = offered(
        "museum", newspapers={A: 4}, money={A: 0}, display={"research": ["RS14", "RS01"]}
    )
    node = play(node, "accept", "take RS14")
    assert own(node, "newspapers", "money") == (6, 2) and node.position()["phase"] == "building"
    node = node.play("exchange die")
    assert own(node, "newspapers") == 2 and node.state.count(A, "dice") == 5
    while node.actor == "chance":
        node = node.play(node.step.sample(node.state, node.replay.rng))
    assert "dice 6 5 4 3 2" in legal(node) and "dice 6 5 4 3" not in legal(node)


def test_e20_repaying_at_the_last_moment():
    node = start(phase="closing", round=5, money={A: 14}, loans={A: loans(8, 10)})
    node = node.play("repay 10")
    assert own(node, "money") == 4 and refused(node, "repay 8") == "C3.7"
    end = play(node, "done", "done", "done")
    assert points(end) == {"loans": -13, "spaces": -2 * 8}


def test_e21_final_scoring():
    tiles = [f"RS{n:02}" for n in range(1, 14)]
    node = start(
        phase="closing",
        round=5,
        score=[50, 47, 40],
        market={4: A, 1: A, 3: B, 2: B},
        buzz=[20, 20, 0],
        buzz_order=[C, A, B],
        objective=[2, 1, 3],
        research=[tiles[:4], tiles[4:7], tiles[7:]],
        loans={A: [{"penalty": 8, "repaid": True}, *loans(9)]},
        money=[3, 6, 9],
        rules=1,
    )
    end = play(node, "done", "done", "done")
    columns = ("buzz rank", "market rank", "objective", "spaces", "loans")
    table = [[points(end, seat).get(key, 0) for key in columns] for seat in (A, B, C)]
    assert table == [[6, 3, 4, -8, -14], [4, 3, 1, -14, 0], [0, 0, 7, -8, 0]]
    assert end.score == (41, 41, 39) and end.winners == (B,)
