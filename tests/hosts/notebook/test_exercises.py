"""A teacher sets a question from a node, and reads what the student answered."""

import panel as pn
import pytest

import gameviz as gv
from tests.hosts.notebook.driving import Browser, words


@pytest.mark.parametrize("game", ["quebec", "alba_longa", "krakow", "crystal_palace"])
def test_a_question_can_be_set_from_any_kind_of_node(game):
    replay = gv.example(game)
    kinds = {(node.by, type(node.actor), node.on_main_line): node for node in replay.nodes()}
    for node in replay.root, *kinds.values():
        step = gv.exercise(node, "What has @0 banked?", predict="score[0]")
        assert step.node.position() == node.position() and step.check(node.score[0]).right
    last = next(
        n for n in reversed(replay.main_line) if n.legal_moves()[1:] and n.actor != gv.CHANCE
    )
    good, other, *_ = last.legal_moves()
    step = gv.exercise(last, "Which move?", good=[good])
    assert step.check(good).right and not step.check(other).right


def test_a_later_cell_reads_the_answers():
    node = gv.new("quebec", seed=1).end
    step = gv.exercise(node, "Take culture.", good=["send culture"], hints=["Top right."])
    player = Browser(pn.panel(step))
    assert step.answer is None
    player.do("answer", "send religion").do("hint").do("again").do("answer", "send culture")
    assert step.answers == [("send religion", False, 0, False), ("send culture", True, 1, False)]
    assert step.answer.right


def test_show_me_is_not_the_students_answer_and_a_reload_keeps_the_place():
    node = gv.new("quebec", seed=1).end
    step = gv.exercise(node, "How many?", then=["send culture"], predict="gain(me)")
    component = pn.panel(step)
    Browser(component).do("answer", number="x").do("answer", number="4").do("show").do(
        "show"
    ).close()
    assert step.answers == [(4, False, 0, False), (0, False, 0, True)]
    assert step.answer.given == 4
    assert "The answer is 0." in words(Browser(component).shown()) and len(step.answers) == 2


def test_one_text_stands_for_a_list_and_a_choice_says_how_it_is_written():
    node = gv.new("quebec", seed=1).end
    step = gv.exercise(node, "Take culture.", good="send culture", highlight="culture")
    assert step.check("send culture").right
    with pytest.raises(gv.GamevizError, match="each choice as a dict"):
        gv.exercise(node, "Any points?", choices=["Yes", "No"])
