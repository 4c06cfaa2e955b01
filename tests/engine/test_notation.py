import pickle

import pytest

import gameviz as gv
from gameviz.engine.words import does, plain


@pytest.fixture
def node(doubloons):
    return gv.new(doubloons, 2, luck="manual").end.play("roll 4")


@pytest.mark.parametrize("typed", ["pledge 2", " PLEDGE   2 ", "Pledge, 2", "pledge\u200b 2"])
def test_a_move_is_read_whatever_its_case_and_spacing(node, typed):
    assert str(node.read(typed)) == "pledge 2"


def test_a_refusal_has_its_rule_and_survives_a_process_boundary(node):
    with pytest.raises(gv.IllegalMove, match="more coins than you have") as caught:
        node.play("pledge 7")
    assert pickle.loads(pickle.dumps(caught.value)).rule == "D2"
    assert not node.children


def test_a_mistyped_move_gets_the_nearest_legal_ones(node):
    with pytest.raises(gv.IllegalMove) as caught:
        node.play("plegde 2")
    assert caught.value.suggestions[0] == "pledge 2"


def test_a_correction_is_a_move_that_is_never_offered(node):
    after = node.play("correct 1 points -2").play("correct 0 coins 3")
    assert after.actor == node.actor and after.position()["coins"] == [9, 6]
    assert after.replay.ledger()[["category", "points", "rule"]].values.tolist() == [
        ["correction", -2, "T1"],
        ["correction", 0, "T1"],
    ]
    assert all(move.verb == "pledge" for move in after.legal_moves())


@pytest.mark.parametrize(
    "typed", ["correct", "correct 2 points 1", "correct 0 rum 1", "correct 0 coins -7"]
)
def test_an_impossible_correction_is_refused(node, typed):
    with pytest.raises(gv.IllegalMove) as caught:
        node.play(typed)
    assert caught.value.rule == "T1"


def test_a_name_is_never_read_as_markup():
    assert plain("**@0** beats @1", ["@1", "**"]) == "@1 beats **"


@pytest.mark.parametrize(
    ("label", "told"),
    [("Pay £2", "pays £2"), ("Pass", "passes"), ("Try it", "tries it"), ("Skip: no", "skips: no")],
)
def test_a_label_goes_into_the_third_person(label, told):
    assert does(label) == told
