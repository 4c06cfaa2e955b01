"""A worked example of each rule that version 2 corrects, under both versions."""

import pytest

import gameviz as gv
from tests.games.crystal_palace.helpers import (
    BEFORE_INCOME,
    A,
    B,
    C,
    legal,
    loans,
    offered,
    own,
    points,
    start,
)
from tests.games.helpers import play, refused

TILES = [f"RS{n:02}" for n in range(1, 11)]


def both(in_version_1, in_version_2):
    return pytest.mark.parametrize(("rules", "expected"), [(1, in_version_1), (2, in_version_2)])


def ending(rules, players=2, **given):
    node = start(players, phase="closing", round=5, rules=rules, **given)
    while node.actor is not None:
        node = node.play("done")
    return node


class TestLeftovers:
    # £16 + 2 energy + 1 gear + 1 newspaper make £20, which covers two of four empty spaces.
    HELD = {"money": {A: 16}, "energy": {A: 2}, "newspapers": {A: 1}, "research": {A: TILES[:6]}}

    @both(-8, -4)
    def test_each_full_ten_pounds_covers_a_space(self, rules, expected):
        assert points(ending(rules, **self.HELD)) == {"spaces": expected}

    @both(-8, -6)
    def test_nineteen_pounds_cover_only_one(self, rules, expected):
        assert points(ending(rules, **self.HELD | {"money": {A: 15}})) == {"spaces": expected}

    @both(-2, 0)
    def test_money_beyond_the_empty_spaces_scores_nothing(self, rules, expected):
        assert ending(rules, money={A: 99}, research={A: TILES[:9]}).score[A] == expected

    @both(-8, -8)
    def test_the_summarys_reading_leaves_them_worthless(self, rules, expected):
        assert points(ending(rules, reading="summary", **self.HELD))["spaces"] == expected

    @both(-8, -4)
    def test_if_scored_now_counts_them_and_takes_nothing_away(self, rules, expected):
        node = start(rules=rules, **self.HELD)
        assert points(node, banked=False) == {"spaces": expected}
        assert own(node, "money", "energy") == (16, 2)

    @both("C3.7", "C3.7")
    def test_they_come_too_late_to_repay_a_loan(self, rules, expected):
        given = {"money": {A: 9}, "energy": {A: 5}, "loans": {A: loans(10)}}
        assert (
            refused(start(phase="closing", round=5, rules=rules, **given), "repay 10") == expected
        )


class TestATiedGame:
    @both((A,), (A, B))
    def test_with_more_money(self, rules, expected):
        assert ending(rules, money=[1, 0]).winners == expected

    @both((B,), (A, B))
    def test_with_fewer_loans(self, rules, expected):
        # A loan of 8 covers a space of 2, so it costs 6.
        assert ending(rules, score=[6, 0], money=[0, 0], loans={A: loans(8)}).winners == expected


class TestATieForStartPlayer:
    """A started the last round, so the house rule asks B first, then C, then A."""

    @both(B, A)
    def test_the_highest_die(self, rules, expected):
        node = play(start(rules=rules), "dice 6 4 2 1", "dice 5 5 2 1", "dice 3 2 1 1")
        assert node.position()["watch"] == node.actor == expected

    @both(B, C)
    def test_the_next_highest_die(self, rules, expected):
        node = play(start(rules=rules), "dice 5 3 3 2", "dice 5 4 2 2", "dice 5 4 3 1")
        assert node.actor == expected

    @both(B, A)
    def test_more_dice_do_not_help(self, rules, expected):
        node = start(2, rules=rules, active_dice={B: 5})
        assert play(node, "dice 3 3 2 2", "dice 3 2 2 2 1").actor == expected

    @both(B, C)
    def test_a_complete_tie_goes_clockwise_among_those_still_tied(self, rules, expected):
        node = play(start(rules=rules), "dice 6 4 2 1", "dice 5 5 2 1", "dice 6 4 2 1")
        assert node.actor == expected


class TestADieWithoutAnAction:
    """Westminster has one action slot, for A's 3 or B's 1."""

    def queue(self, rules):
        dice = [("westminster", 1, A, 3), ("westminster", 2, B, 1)]
        return start(phase="actions", placed=dice, rules=rules, **BEFORE_INCOME)

    @both(40, 41)
    def test_crowded_out(self, rules, expected):
        assert own(self.queue(rules).play("accept"), "money", seat=B) == expected

    @both([40, 40, 40], [40, 40, 40])
    def test_declining(self, rules, expected):
        assert play(self.queue(rules), "skip", "skip").position()["money"] == expected


class TestNewspapersForIncome:
    def test_version_1_refuses(self):
        assert refused(start(rules=1, newspapers={A: 3}), "exchange income") == "C4.2"

    def test_three_buy_a_step(self):
        node = start(newspapers={A: 5}).play("exchange income")
        assert own(node, "newspapers", "income") == (2, 7)
        assert refused(node, "exchange income") == "C4.2"

    def test_at_the_top_of_the_track_the_step_gives_a_pound(self):
        node = start(newspapers={A: 3}, income={A: 15}).play("exchange income")
        assert own(node, "income", "money") == (15, 41)

    @both(B, A)
    def test_an_empty_building_turn_waits_for_that_exchange(self, rules, expected):
        node = start(phase="building", rules=rules, newspapers={A: 3}, **BEFORE_INCOME)
        assert node.actor == expected


class TestBelowTheIncomeTrack:
    """On −2, a player pays £2, and then two of the three steps down do not fit."""

    def payday(self, rules, money):
        given = {"patents": {A: ["PT27"]}, "income": {A: -2}, "money": {A: money}}
        return start(phase="building", rules=rules, **given).play("done")

    @both((7, -3, -2), (5, -3, 0))
    def test_each_step_is_paid_for(self, rules, expected):
        assert own(self.payday(rules, 9), "money", "income", "score") == expected

    def test_the_payment_can_force_a_loan(self):
        assert own(self.payday(2, 3).play("loan 8"), "money", "loans") == (9, loans(8))


@pytest.mark.parametrize(
    ("rules", "moves", "expected"),
    [(1, [], (1, 1, 6)), (2, ["pick 1"], (0, 2, 6)), (2, ["pick 2"], (0, 1, 8))],
)
def test_a_step_beyond_the_top_of_westminster(rules, moves, expected):
    given = {"westminster": {A: 6}, "buzz": {A: 6}, **BEFORE_INCOME}
    node = play(offered("westminster", players=2, rules=rules, **given), "accept", *moves)
    assert own(node, "score", "energy", "buzz") == expected


class TestDrawingBlindAtTheMuseum:
    def museum(self, rules=2, display=("RS22",), **given):
        given |= {"display": {"research": list(display)}, **BEFORE_INCOME}
        return offered("museum", rules=rules, **given).play("accept")

    def test_version_1_refuses(self):
        assert refused(self.museum(1, ["RS22", "RS23"]), "take blind") == "C7.11"

    def test_the_tile_comes_from_the_stack_and_works_at_once(self):
        node = self.museum().play("take blind")
        assert refused(node, "draw RS22") == "C20.4"
        node = node.play("draw RS01")
        assert own(node, "research", "money") == (["RS01"], 46)
        assert node.position()["display"]["research"] == ["RS22"]

    def test_an_empty_stack_cannot_be_drawn_from(self):
        rest = [f"RS{n:02}" for n in range(3, 46)]
        node = self.museum(display=["RS01", "RS02"], discarded={"research": rest})
        assert refused(node, "take blind") == "C7.11"

    def test_it_needs_a_free_space(self):
        assert self.museum(research={A: TILES}).actor == B


@pytest.mark.parametrize(
    ("rules", "moves", "money"),
    [
        (1, ["pick 2", "objective", "market"], 40),
        (2, ["objective", "market"], 39),
        (2, ["market", "objective"], 40),
    ],
)
def test_the_ports_first_assistant_action_is_the_free_one(rules, moves, money):
    node = offered("port", rules=rules, characters={A: ["CH29"]}, **BEFORE_INCOME)
    node = play(node, "accept", "choose assistants", *moves)
    assert own(node, "money", "objective") == (money, 1)


class TestThePocketWatch:
    """An owner's cards give it. A builds one of them, and then B may build the other."""

    CARD = {"name": "Chronometer", "vp": [0, 0, 0], "effect": "watch +1"}

    def taken(self, side):
        cards = {"patents": {"PT31": self.CARD, "PT32": self.CARD}}
        held = {"patents": {A: ["PT31"], B: ["PT32"]}, "income": [0, 0, 0]}
        return play(start(phase="building", components=cards, **held), "build PT31", "keep", side)

    def test_one_side_scores_at_once(self):
        assert own(self.taken("pick 1").play("done"), "score", "money") == (2, 40)

    def test_the_other_pays_in_phase_6(self):
        assert own(self.taken("pick 2").play("done"), "score", "money") == (0, 43)

    def test_another_card_takes_it_away(self):
        node = play(self.taken("pick 2"), "build PT32", "keep", "pick 2")
        assert node.position()["money"] == [40, 43, 40]
        assert (node.position()["pocket_watch"], node.position()["watch"]) == (B, A)

    def test_a_position_keeps_it(self):
        node = start(phase="building", pocket_watch=C, watch_pays=True, **BEFORE_INCOME)
        assert node.play("done").position()["money"] == [46, 46, 49]

    @pytest.mark.parametrize("rules", [1, 2])
    def test_nobody_starts_with_it(self, rules):
        node = gv.new("crystal_palace", 3, rules=rules, luck="manual").end.play("first 1")
        assert "start player" in node.explain()[0].text and "watch" not in node.explain()[0].text
        assert (node.position()["watch"], node.position()["pocket_watch"]) == (B, None)


class TestPassing:
    @both("C6.1", "C6.1")
    def test_it_is_off_by_default(self, rules, expected):
        assert refused(start(phase="placing", rules=rules), "pass") == expected

    def test_version_1_has_no_such_option(self):
        with pytest.raises(gv.GamevizError, match="Version 1 of the rules has no passing"):
            gv.new("crystal_palace", rules=1, passing=True)

    def test_a_player_who_passes_places_no_more_dice_that_round(self):
        node = play(start(2, phase="placing", passing=True), "pass", "place 1 bank 2")
        assert node.actor == B and own(node, "money") == 40
        node = play(node, "pass", "skip")
        assert node.position()["round"] == 2 and node.position()["idle"] == [False, False]
        assert node.position()["active_dice"] == [4, 4]


class TestTheLastPoundInTheSummarysReading:
    def bill(self, rules, money):
        """A has three newspapers, and must pay £3 of negative income."""
        given = {"money": {A: money}, "newspapers": {A: 3}, "income": {A: -3}}
        node = start(2, "summary", rules=rules, phase="building", patents={A: ["PT27"]}, **given)
        return node.play("done")

    @both(("chance", A), (A, A))
    def test_who_is_offered_to_cash_in(self, rules, expected):
        assert (self.bill(rules, 3).actor, self.bill(rules, 2).actor) == expected

    def test_a_newspaper_spares_the_loan(self):
        node = start(2, "summary", money={A: 8}, newspapers={A: 3})
        node = play(node, "dice 2 2 2 2", "dice 1 1 1 1")
        assert legal(node) == ["cash 1", "cash 2", "cash 3", "skip"]
        assert own(node.play("cash 1"), "money", "loans") == (1, [])
        assert own(play(node, "skip", "loan 9"), "money", "loans") == (10, loans(9))

    def test_version_1_stops_an_empty_building_turn_instead(self):
        given = {"money": {A: 2}, "income": {A: -2}, "newspapers": {A: 1}}
        node = start(reading="summary", phase="building", rules=1, **given)
        assert own(node.play("exchange money"), "money", "loans") == (1, [])
