"""Refusals, options and the rules that no worked example reaches."""

from collections import Counter
from math import comb
from random import Random

import pytest

import gameviz as gv
from gameviz.games.krakow import GAME
from gameviz.record import scoring
from tests.games.helpers import play, refusal
from tests.games.krakow.helpers import (
    IDENTITIES,
    cubes,
    deck,
    final,
    gold_phase,
    hand_sizes,
    ledger,
    real_card,
    rules,
    start,
    trick,
)

SUMMARY = {"reading": "summary"}


def test_the_deck_follows_one_pattern_round_the_colours():
    cards = start().state.config.cards
    assert list(cards) == deck()
    circle = ["green", "blue", "red", "yellow"]
    for key, card in cards.items():
        model, turn = cards[f"G{key[1:]}"], circle.index(card.colour)
        for step in range(4):
            lead = circle[(turn + step) % 4]
            assert card.support[lead] == model.support[circle[step]]
            assert card.opposition[lead] == model.opposition[circle[step]]
        assert card.points == (2 if card.strength >= 6 or card.special else 1)


@pytest.mark.parametrize("years", [1, 2, 3])
def test_a_year_has_28_intrigues(years):
    replay = gv.simulate("krakow", bots=["random"] * 4, seed=1, years=years)
    assert sum(str(node.move).startswith("play") for node in replay) == years * 28 * 4


def test_any_card_in_hand_is_legal_and_nothing_else():
    node = gv.new("krakow", seed=2).end
    hand = node.state.hands[node.actor]
    assert [str(move) for move in node.legal_moves()] == [f"play {key}" for key in hand]
    others = node.state.hands[node.actor - 1][0], node.state.unplaced()[0]
    assert len({refusal(node, f"play {key}").reason for key in others}) == 1, "it tells no place"
    assert refusal(node, "pass").rule == "K5.3"
    assert refusal(node, "play ?").rule == "K5.2"


def test_a_card_can_be_played_by_name():
    assert str(start().play("Play crane FUND").move) == "play G11"


def test_a_special_may_be_declined_and_is_skipped_without_a_target():
    assert trick(0, "G06 B10 B04 Y03").actor == 2
    node = trick(0, "G06 B10 B04 Y03", black={"slums": {"fame": 1}})
    assert [str(move) for move in node.legal_moves()] == ["remove slums fame", "skip"]
    assert refusal(node, "remove churches fame").rule == "K8.4"
    assert refusal(node, "remove slums power").rule == "K2.2"
    assert "slums-fame" in cubes(node.play("skip"))
    assert "slums-fame" not in cubes(node.play("remove slums fame"))


def test_a_special_is_used_in_a_seasons_last_intrigue_too():
    node = trick(0, "G06 B10 B04 Y03", intrigue=7, black={"slums": {"fame": 1}})
    assert node.state.season == "spring" and node.actor == 0


def test_only_an_opponent_with_a_spare_card_can_be_named():
    hands = [["?"] * 9, ["?"] * 7, ["?"] * 9, ["?"] * 8]
    node = trick(2, "Y07 G10 Y08 R03", hands=hands)
    assert [str(move) for move in node.legal_moves()] == ["name 3", "skip"]
    assert refusal(node, "name 0").rule == refusal(node, "name 1").rule == "K8.7"
    assert refusal(node.play("name 3"), "skip").rule == "K8.7"


def test_an_empty_stock_is_made_anew_from_the_discards():
    pile = deck("G") + deck("Y", range(1, 7))
    node = trick(3, "R07 B03 R08 Y14", season="winter", success_pile=pile).play("draw")
    drawn = [key for key in node.state.hands[3] if key]
    assert drawn[0] in ("B03", "R08", "Y14")
    assert (node.state.stock_size, node.state.discard_size) == (2, 0)


def test_of_two_block_cards_the_first_blocks():
    second = {"cards": {"R15": real_card(colour="red", function="block")}}
    node = trick(0, "G14 R15 G08 R01", components=second)
    assert node.actor == 1 and node.state.chests == [0, 1, 0, 0] and "K7.6" in rules(node)


def test_every_allocation_is_listed_and_equally_likely():
    node = gold_phase(chests=[2, 0, 0, 0])
    legal = node.legal_moves()
    assert len(legal) == comb(2 + 5, 5)
    rng = Random(0)
    drawn = Counter(node.step.sample(node.state, rng) for _ in range(100 * len(legal)))
    assert set(drawn) == set(legal) and 60 < min(drawn.values()) <= max(drawn.values()) < 140


def test_gold_is_sealed_until_all_have_chosen_and_never_saved():
    node = gold_phase(2, chests=[3, 1, 0, 0]).play("gold 1 Market, 1 castle")
    assert str(node.move) == "gold castle 1 market 1"
    assert not cubes(node) and node.state.chests == [3, 1, 0, 0]
    assert node.play("skip").state.chests == [0] * 4


def test_the_success_pile_returns_each_year_but_the_ledger_stays():
    standard = gold_phase(2, success_pile=["G14"]).play("gold none")
    summary = gold_phase(2, SUMMARY, success_pile=["G14"]).play("gold none")
    assert (standard.state.success_pile, standard.state.stock_size) == ([], 20)
    assert (summary.state.success_pile, summary.state.stock_size) == (["G14"], 19)
    assert ledger(standard) == ledger(summary) == {"green": (1, 2)}


def test_in_the_summarys_reading_any_enemy_card_may_block():
    node = trick(0, "G14 R10", options=SUMMARY)
    assert node.actor == 1 and [str(move) for move in node.legal_moves()] == ["block", "skip"]
    blocked = play(node, "block", "play G08", "play R12")
    assert blocked.actor == 1 and cubes(blocked)["castle-power"] == (0, 2)
    assert ledger(play(node, "skip", "play G08", "play B06")) == {"green": (1, 2)}


def test_in_the_summarys_reading_the_penalty_compares_whole_scores():
    # As E20, where green is behind red on faction points, but ahead by 17 to 13 in all.
    node = final(IDENTITIES, [9, 6, 9, 6], [5, 3, 4, 4], [6, 3, 5, 7], reading="summary")
    assert node.score == (17, 7, 14, 11)


def test_the_yearly_tally_is_announced_and_is_no_memory_aid():
    def open_tables(tally):
        node = gold_phase(2, {"faction_tally": tally}, success_pile=["G14"]).play("gold none")
        node = play(node, *(node.legal_moves()[:1]))
        tables = GAME.words.outlook(node.view(gv.SPECTATOR))
        return [table for table in tables if not table.aid and "Colour" in table.columns]

    assert not open_tables("end")
    assert open_tables("yearly")[0].rows[0].cells == ("Green", "?", "1", "2")


def test_if_scored_now_ties_a_colour_only_to_a_known_identity():
    node = start(
        identities=IDENTITIES, success_pile=["G14", "G09", "R09"], white={"castle": {"fame": 1}}
    )
    everything, own = (scoring.breakdown(node, seat).if_scored for seat in (None, 3))
    assert everything[0, "faction"] == 3 and everything[0, "bonus"] == 2
    assert (own[3, "faction"], own[3, "penalty"], own[0, "districts"]) == (1, -2, 3)
    assert own[0, "faction"] is own[0, "bonus"] is own[1, "penalty"] is None
    rows = GAME.words.outlook(node.view(3))[0].rows
    assert rows[0].cells == ("Green", "?", "2", "3", "+2", "–")
    assert rows[2].cells == ("Red", "@3", "1", "1", "–", "−2")


def test_if_scored_now_adds_up_to_the_final_score_all_through_the_last_scoring():
    end = gv.simulate("krakow", bots=["steady"] * 4, seed=4, years=1).end
    for scene in end.scenes():
        total = scene.state.score[:]
        for fact in gv.engine.flow.scored_now(GAME, scene.state):
            total[fact.award.seat] += fact.award.points
        assert tuple(total) == end.score, scene.title


def test_a_branch_keeps_the_recorded_deal_as_far_as_it_can():
    node = start(to_move=1, intrigue=7, luck="manual")
    recorded = play(node, "play R12", "play B04", "play Y09", "play B10")
    assert "R12" not in recorded.state.success_pile
    recorded.add("deal 0 R12 " + " ".join(deck("G", range(1, 9))))
    node.replay.luck = "auto"
    branch = play(node, "play R12", "play B03", "play B09", "play Y04")
    assert "R12" in branch.state.success_pile and hand_sizes(branch) == [9] * 4
    assert set(branch.state.hands[0]) > set(deck("G", range(1, 9)))


def test_after_a_block_no_sum_is_told():
    node = trick(3, "Y13 B01 G04")
    assert rules(node) == ["K7.4"]
    assert "sum" not in str(node.explain()[0])
