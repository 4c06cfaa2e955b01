"""Sentences that a newcomer must be able to take at their word."""

import gameviz as gv
from gameviz.ui.pages.home.previews import previews
from tests.games.crystal_palace.helpers import BEFORE_INCOME, GAME, A, B, offered, start
from tests.games.helpers import play


def told(node):
    return " ".join(sentence.text for sentence in node.explain())


def test_a_die_gained_in_the_last_round_is_not_promised_for_the_next():
    def gained(round):
        return told(play(offered("port", round=round, **BEFORE_INCOME), "accept", "choose die"))

    assert "from the next round on" in gained(4)
    assert "next round" not in gained(5) and "last round" in gained(5)


def test_a_loss_that_takes_nothing_names_what_is_lacking():
    card = {"name": "Leak", "vp": [0, 0, 0], "effect": "gear -1, money -1"}
    given = {"patents": {A: ["PT31"], B: ["PT27"]}, "gears": {A: 0}}
    node = start(phase="building", components={"patents": {"PT31": card}}, **given)
    story = told(play(node, "build PT31", "keep"))
    assert "has no gears to lose to Leak. Ann pays £1 for Leak." in story


def test_a_die_beyond_the_action_slots_is_told_what_it_can_hope_for():
    node = start(phase="placing", placed=[("westminster", 1, B, 6)], dice=[[1], [1], [1]])
    story = told(node.play("place 1 westminster 2"))
    assert "ranks second so far. It will act only if a better die declines." in story
    assert "top hat gives an assistant action" in story


def test_the_times_counts_resources_together_and_tells_the_buzz_once():
    story = told(offered("times", **BEFORE_INCOME).play("accept"))
    assert "has 2 resources (energy plus gears)" in story and story.count("4 buzz") == 1


def test_steps_on_the_income_track_cannot_be_taken_for_money():
    story = told(start(phase="building", patents={A: ["PT27"]}).play("done"))
    assert "Ann receives £6 of income. Ann drops 3 steps on the income track" in story


def test_the_home_page_shows_the_example_that_follows_the_corrected_rules():
    shown = gv.example(next(preview.name for preview in previews() if preview.game is GAME))
    assert shown.setup.rules_version == 2 and sum(bool(node.note) for node in shown.nodes()) > 10
    assert gv.example("crystal_palace").setup.rules_version == 1
