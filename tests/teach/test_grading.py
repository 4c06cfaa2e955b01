import pytest

import gameviz as gv
from gameviz.teach import LessonError, Outcome, exercise
from tests.teach.helpers import auction, lesson_of, step_of

pytestmark = pytest.mark.usefixtures("doubloons")

WIN = 'goal = "gain(me) == 5"\nreplies = ["pledge 2"]\ngood = ["pledge 3"]\n'


def moves(verdict):
    return [str(node.move) for node in verdict.nodes]


def test_any_move_that_meets_the_goal_counts():
    step = step_of(WIN)
    assert [n for n in range(7) if step.check(f"pledge {n}").right] == [3, 4, 5, 6]


def test_a_legal_wrong_move_is_played_out():
    verdict = step_of(WIN).check("pledge 1")
    assert verdict.outcome is Outcome.WRONG
    assert moves(verdict)[:2] == ["pledge 1", "pledge 2"]
    assert "Ben scores 5 VP for the prize. [D3]" in verdict.working


@pytest.mark.parametrize(("move", "rule"), [("pledge 7", "D2"), ("correct 0 points 5", "T1")])
def test_an_illegal_move_gets_its_rule(move, rule):
    verdict = step_of(WIN).check(move)
    assert (verdict.outcome, verdict.refusal.rule, verdict.nodes) == (Outcome.ILLEGAL, rule, [])


def test_a_foreseen_mistake_has_its_own_words_and_refutation():
    wrong = 'wrong = [{ move = "pledge 2", say = "@1 tops it.", then = ["pledge 4"] }]'
    verdict = step_of(WIN + wrong).check("PLEDGE  2")
    assert (str(verdict), moves(verdict)) == ("Not quite. Ben tops it.", ["pledge 2", "pledge 4"])


def test_a_goal_may_take_several_turns():
    step = step_of(
        'goal = "gain(me) == 9"\nturns = 2\nreplies = ["pledge 1", "roll 4", "pledge 2"]\n'
        'good = [{ move = ["pledge 2", "pledge 3"] }]'
    )
    assert step.check("pledge 3").outcome is Outcome.UNFINISHED
    assert step.check("pledge 3", "pledge 3").right
    assert step.check("pledge 4", "pledge 2").outcome is Outcome.WRONG


def test_with_until_the_goal_is_tested_only_then():
    step = step_of(
        'goal = "coins[me] >= 4"\nuntil = "round == 2"\nreplies = ["pledge 0"]\ngood = ["pledge 2"]'
    )
    # A pledge is paid at the reveal, so the purse is still full just after the move.
    assert [n for n in range(7) if step.check(f"pledge {n}").right] == [0, 1, 2]


def test_a_named_mistake_beats_a_pattern():
    step = step_of('good = ["pledge *"]\nwrong = ["pledge 0"]')
    assert step.solution == ["pledge 1"]
    assert [n for n in range(7) if not step.check(f"pledge {n}").right] == [0]


def test_any_move_refused_by_the_same_rule_is_the_forbidden_one():
    step = step_of('forbidden = "pledge 9"')
    assert step.check("pledge 7").right
    assert step.check("pledge 6").outcome is Outcome.WRONG
    assert step.check("dance").outcome is Outcome.ILLEGAL


def test_a_wrong_prediction_does_not_show_the_result():
    step = step_of('then = ["pledge 2", "pledge 1"]\npredict = "gain(0)"')
    assert moves(step.check(4)) == []
    assert moves(step.check("5")) == ["pledge 2", "pledge 1"]
    with pytest.raises(gv.GamevizError, match="whole number"):
        step.check("five")


def test_the_working_keeps_the_other_seats_secrets():
    lesson = lesson_of(auction('players = 3\ngood = ["pledge 1"]\nthen = ["pledge 4"]'))
    assert lesson.steps[0].check("pledge 1").working[-1] == "Ben pledges in secret. [D2]"


def test_a_step_goes_on_from_the_first_good_answer():
    lesson = lesson_of(auction(WIN), 'text = "."', 'text = "."\nposition.coins.1 = 9')
    assert lesson.steps[1].node.position()["coins"] == [3, 4]
    assert lesson.steps[2].node.position()["coins"] == [3, 9]
    assert lesson.steps[2].node.score == (5, 0)


def test_rules_are_those_that_the_learner_sees_happen():
    unseen = 'moves = ["roll 5", "pledge 1", "pledge 2"]\ntext = "."\nrule = "D4"'
    assert lesson_of(unseen).rules == set()
    assert lesson_of(auction('forbidden = "pledge 9"')).rules == {"D2"}
    assert lesson_of(auction(WIN)).rules == {"D2", "D3"}
    assert lesson_of('watch = ["until over"]\ntext = "."').rules == {"D1", "D2", "D3", "D4"}


def test_an_exercise_is_checked_and_leaves_its_game_alone():
    replay = gv.new("doubloons", 2, luck="manual")
    node = replay.root.play("roll 3")
    question = exercise(node, "What does @1 win?", then=["pledge 0", "pledge 1"], predict="gain(1)")
    assert (question.question, question.solution) == ("What does Ben win?", [3])
    assert question.check(3) and not question.check(2)
    assert len(replay) == 1
    with pytest.raises(LessonError, match="not allowed"):
        exercise(node, "?", good=["pledge 8"])


def test_an_exercise_takes_the_moves_that_a_node_lists(doubloons):
    node = gv.new("doubloons", 2, seed=1).end
    low, high, *_ = node.legal_moves()
    question = exercise(node, "Pledge nothing.", good=[low], wrong=[{"move": high, "say": "No."}])
    assert question.check(low).right and not question.check(high).right


def test_a_choice_is_marked_by_its_id_whatever_it_reads():
    choices = 'choices = [{ text = "Same" }, { text = "Same", when = "true" }]'
    step = step_of(choices)
    assert [step.check(id).right for id in step.options] == [False, True]
    assert step.check(*step.model_answer).right


def test_a_free_action_is_not_told_what_was_wrong_with_another_move():
    step = gv.lessons("crystal_palace")[2].steps[0]
    assert "You may decline" in step.check("skip").say
    assert "free action" in step.check("borrow").say
