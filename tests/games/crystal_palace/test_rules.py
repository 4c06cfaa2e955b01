"""Rules that no worked example shows."""

import pytest

import gameviz as gv
from tests.games.crystal_palace.helpers import (
    BEFORE_INCOME,
    GAME,
    A,
    B,
    C,
    legal,
    loans,
    market,
    offered,
    own,
    points,
    start,
)
from tests.games.helpers import play, refused

TEN_TILES = [f"RS{n:02}" for n in range(1, 11)]


def free(node):
    return [str(move) for move in node.legal_moves() if move.free]


@pytest.mark.parametrize(
    ("players", "sizes"),
    [(2, [3, 3, 2, 3]), (3, [4, 4, 3, 4]), (4, [5, 5, 3, 5]), (5, [6, 5, 3, 6])],
)
def test_setup_stocks_the_displays_and_the_players(players, sizes):
    position = gv.new(GAME, players, seed=players).end.position()
    assert [len(cards) for cards in position["display"].values()] == sizes
    assert position["money"] == [40] * players and position["active_dice"] == [4] * players
    assert position["times"][0] == "TM0" and {key[2] for key in position["times"]} == {*"01234"}
    assert len(position["flyers"]) == 8


def test_nations_are_picked_in_turn_order_and_a_board_goes_with_both_sides():
    node = start(phase="setup", nation=["", "", ""], watch=C, to_move=C).play("nation France")
    assert node.actor == A and refused(node, "nation belgium") == "C2.3"
    node = play(node, "nation united kingdom", "nation italy")
    assert node.position()["nation"] == ["united_kingdom", "italy", "france"]
    assert node.actor == A and "dice 6 4 2 1" in legal(node)


@pytest.mark.parametrize("text", ["dice 1 2 4 6", "DICE 4,6,1,2", "dice 6-4-2-1"])
def test_dice_may_be_written_in_any_order(text):
    assert str(start().read(text)) == "dice 6 4 2 1"


@pytest.mark.parametrize("text", ["dice 6 4 2", "dice 6 4 2 1 1", "dice 7 4 2 1", "dice 0 1 1 1"])
def test_every_active_die_is_set_from_1_to_6(text):
    assert refused(start(), text) == "C5.1"


def test_everybody_on_the_lowest_total_gains_a_newspaper():
    node = play(start(), "dice 1 1 1 1", "dice 2 1 1 1", "dice 1 1 1 1")
    assert node.position()["newspapers"] == [1, 0, 1]


def test_the_consolation_newspaper_can_help_to_pay():
    node = play(start(2, money={A: 3}), "dice 1 1 1 1", "dice 2 2 2 2", "cash 1")
    assert own(node, "money", "loans") == (0, [])


def test_a_die_bought_before_setting_is_set_at_once():
    node = start(newspapers={A: 4}).play("exchange die")
    assert node.actor == A and "dice 1 1 1 1 1" in legal(node)


@pytest.mark.parametrize(
    ("good", "key", "price"), [("money", "money", 1), ("energy", "energy", 2), ("gear", "gears", 2)]
)
def test_newspapers_buy_goods(good, key, price):
    node = start(newspapers={A: price})
    assert own(node.play(f"exchange {good}"), key, "newspapers") == (own(node, key) + 1, 0)
    assert refused(start(newspapers={A: price - 1}), f"exchange {good}") == "C4.2"


def test_no_die_is_gained_from_an_empty_reserve():
    node = offered("port", active_dice={A: 6}, newspapers={A: 4}).play("accept")
    assert refused(node, "exchange die") == "C4.3"
    assert legal(node) == ["choose assistants", "choose gears"]


def test_a_loan_by_choice_uses_no_turn_and_needs_a_free_space():
    node = play(start(research={A: TEN_TILES[:9]}), "borrow", "loan 8")
    assert node.actor == A and own(node, "money") == 50
    assert refused(node, "borrow") == "C3.6"


def test_a_forced_loan_needs_no_space_and_no_tile():
    all_loans = loans(*[8, 9, 10] * 10)
    node = start(2, money={A: 0}, research={A: TEN_TILES}, loans={B: all_loans})
    node = play(node, "dice 2 2 2 2", "dice 1 1 1 1")
    assert own(node, "money", "loans") == (2, loans(10))
    assert points(node, banked=False) == {"loans": -10}


def test_loans_wait_for_a_window_but_newspapers_do_not():
    node = start(phase="placing", newspapers={A: 2}, loans={A: loans(9)})
    assert {"borrow", "repay 9", "exchange gear"} <= set(free(node))
    follow_up = node.play("place 1 patent 3")
    assert free(follow_up) == ["exchange money", "exchange energy", "exchange gear"]
    assert refused(follow_up, "borrow") == refused(follow_up, "repay 9") == "C3.8"


@pytest.mark.parametrize(
    ("move", "rule"),
    [
        ("place 6 bank 1", "C5.6"),
        ("place 1 bank 1", "C6.2"),
        ("place 3 bank 3", "C6.2"),
        ("place 3 bank 4", "C7.1"),
        ("pass", "C6.1"),
    ],
)
def test_a_bad_placement_gets_its_rule(move, rule):
    node = start(phase="placing", dice={A: [3]}, placed=[("bank", 3, B, 1)])
    assert refused(node, move) == rule


@pytest.mark.parametrize("text", ["place 3 club", "place 3 5 2", "place 3 Reform Club 2"])
def test_a_location_goes_by_word_number_or_title(text):
    assert str(start(phase="placing", dice={A: [3]}).read(text)) == "place 3 club 2"


def test_a_fee_is_paid_on_placing_even_by_a_loan():
    node = play(start(phase="placing", dice={A: [3]}, money={A: 0}), "place 3 museum 1", "loan 8")
    assert own(node, "money") == 9


def test_dice_that_fit_nowhere_stay_idle():
    last_slots = {"patent": 3, "museum": 2, "bank": 2, "westminster": 2}
    last_slots |= {"club": 3, "times": 2, "port": 3, "waterloo": 3}
    placed = [(site, slot, n % 2, 1) for n, (site, slot) in enumerate(last_slots.items())]
    node = start(2, phase="placing", placed=placed, active_dice=[5, 6], dice={B: [6, 6]})
    assert legal(node) == ["done"] and free(node) == ["borrow"]
    node = node.play("done").play("place 6 bank 1")
    assert node.actor == B and own(node, "idle")


def test_a_die_is_crowded_out_unless_a_better_one_declines():
    dice = [("westminster", 1, A, 3), ("westminster", 2, B, 3)]
    node = start(phase="actions", placed=dice, patents={C: ["PT27"]})
    assert node.play("accept").position()["westminster"] == [1, 0, 0]
    assert play(node, "skip", "accept").position()["westminster"] == [0, 1, 0]


def test_an_option_is_taken_once_a_round():
    node = start(phase="actions", placed=[("waterloo", 1, A, 3), ("waterloo", 3, B, 1)])
    node = play(node, "accept", "choose energy", "accept")
    assert refused(node, "choose energy") == "C7.19" and refused(node, "skip") == "C7.8"


def test_hiring_is_compulsory_only_with_the_resources_in_hand():
    given = {"display": {"characters": ["CH02"]}, "newspapers": {A: 2}}
    assert refused(offered("club", **given).play("accept"), "skip") == "C7.8"
    lacking = offered("club", gears={A: 0}, **given).play("accept")
    assert legal(lacking) == ["skip"] and refused(lacking, "hire CH02") == "C3.1"
    assert legal(lacking.play("exchange gear")) == ["hire CH02"]


def test_a_full_board_takes_no_tile_but_the_slot_pays():
    given = {"research": {A: TEN_TILES}, "display": {"research": ["RS20"]}}
    node = offered("museum", **given, **BEFORE_INCOME).play("accept")
    assert own(node, "research", "newspapers") == (TEN_TILES, 1)


def test_three_berths_serve_the_whole_game():
    shipped = [{"seat": seat, "value": 1} for seat in (B, B, C)]
    node = offered("port", shipped=shipped, **BEFORE_INCOME)
    assert play(node, "accept", "choose gears").position()["phase"] == "building"


def test_an_assistant_with_no_empty_level_below_goes_home_with_its_gear():
    node = start(phase="placing", market={1: B, 2: A, 3: A}).play("place 1 bank 3")
    assert refused(node, "gear 2") == refused(node, "gear 1") == "C9.5"
    node = node.play("gear 3")
    assert market(node) == {1: B, 2: A} and own(node, "gears") == 2


def test_only_five_assistants_can_enter_the_market():
    node = start(4, phase="placing", market=dict.fromkeys(range(1, 6), A), gear_stock=0)
    assert refused(node.add("place 1 patent 4"), "market") == "C9.2"


def test_tracks_end():
    node = offered("westminster", westminster={A: 6}, buzz={A: 36}, **BEFORE_INCOME)
    assert own(play(node, "accept", "pick 2"), "westminster", "buzz", "score") == (6, 36, 0)


def test_whoever_came_first_stays_ahead_on_the_buzz_track():
    node = offered("patent", buzz=[6, 7, 0], **BEFORE_INCOME).play("accept")
    ranks = [points(node, seat, banked=False).get("buzz rank") for seat in (A, B, C)]
    assert ranks == [4, 6, None]


def test_a_trade_is_offered_only_if_newspapers_could_pay_for_it():
    given = {"characters": {A: ["CH12"]}, "gears": {A: 0}, **BEFORE_INCOME}
    assert offered("bank", **given).play("skip").actor == B
    node = offered("bank", newspapers={A: 2}, **given).play("skip")
    assert refused(node, "accept") == "C3.1"
    assert own(play(node, "exchange gear", "accept"), "score") == 3


def test_an_effect_per_counter_stops_at_its_limit():
    given = {"characters": {A: ["CH14"]}, "research": {A: TEN_TILES[:6]}, **BEFORE_INCOME}
    salary = 3
    assert own(offered("bank", **given).play("skip"), "money") == 40 - salary + 4


def test_a_loss_of_resources_stops_at_nothing():
    node = start(phase="building", patents={A: ["PT28", "PT27"]}, gears=[2, 0, 1])
    assert own(play(node, "build PT28", "give 1"), "gears", "money", seat=B) == (0, 39)


def test_two_builds_end_the_turn_and_the_effect_cannot_be_dropped():
    patents = {A: ["PT01", "PT18", "PT06"]}
    node = start(phase="building", patents=patents, energy={A: 9}, gears={A: 9}, newspapers={A: 4})
    assert refused(node, "build PT02") == "C16.1"
    assert refused(node.play("build PT01"), "skip") == "C16.3"
    node = play(node, "build PT01", "keep", "build PT18", "keep")
    assert refused(node, "build PT06") == "C16.1"


def test_phase_7_slides_the_market_and_renews_everything():
    node = start(
        phase="building",
        patents={A: ["PT27"]},
        market={1: A, 3: B},
        gear_stock=0,
        waiting_dice={A: 1},
        display={"shares": ["SH01"]},
    ).play("done")
    position = node.position()
    assert market(node) == {2: B} and position["gear_stock"] == 2
    assert position["active_dice"] == [5, 4, 4] and position["discarded"]["shares"] == ["SH01"]
    node = play(node, "deal 1 2 3 4", "deal rs01 rs02 rs03 rs04")
    assert refused(node, "deal SH01 SH02 SH03") == refused(node, "deal SH02 SH03") == "C18.3"


class TestTheSummaryReading:
    def test_paying_the_last_pound_forces_a_loan(self):
        moves = "dice 2 2 2 2", "dice 1 1 1 1"
        assert own(play(start(2, money={A: 8}), *moves), "money", "loans") == (0, [])
        node = play(start(2, "summary", money={A: 8}), *moves, "loan 9")
        assert own(node, "money", "loans") == (10, loans(9))

    def test_nobody_borrows_by_choice(self):
        assert refused(start(reading="summary"), "borrow") == "C3.6"

    def test_the_market_slides_in_round_5_too(self):
        given = {"phase": "building", "round": 5, "patents": {A: ["PT27"]}, "market": {1: A, 3: B}}
        assert market(start(**given).play("done")) == {1: A, 3: B}
        assert market(start(reading="summary", **given).play("done")) == {2: B}

    def test_buzz_ranks_from_space_0_in_turn_order(self):
        node = start(4, "summary", buzz={A: 1}, watch=C)
        ranks = [points(node, seat, banked=False).get("buzz rank") for seat in range(4)]
        assert ranks == [6, None, 4, 2]


def test_in_the_summarys_reading_borrowing_is_refused_for_that_reason_at_any_decision():
    node = start(reading="summary", phase="placing").play("place 1 patent 3")
    assert refused(node, "borrow") == "C3.6"
