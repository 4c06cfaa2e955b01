"""What holds for every game's course."""

import pytest

import gameviz as gv
from gameviz.engine.registry import game_ids
from gameviz.teach import Kind, common_rules
from gameviz.teach.coached_game import CoachedGame
from gameviz.teach.lesson.checking import faults

pytestmark = pytest.mark.parametrize("game", game_ids())


def test_it_has_eight_lessons_and_then_a_coached_game(game):
    *lessons, last = gv.lessons(game)
    assert len(lessons) >= 8
    assert last.coached
    assert len({lesson.title for lesson in [*lessons, last]}) == len(lessons) + 1


def test_most_steps_ask_the_learner_to_act(game):
    kinds = [step.kind for lesson in gv.lessons(game) for step in lesson.steps]
    assert kinds.count(Kind.TELL) < len(kinds) / 2


def test_every_lesson_is_solved_and_each_wrong_answer_refused(game):
    for lesson in gv.lessons(game):
        assert [str(fault) for fault in faults(lesson)] == []
        for step in lesson.steps:
            if step.kind.asks:
                assert step.check(*step.solution).right, (lesson, step)
            for answer in step.file.wrong_answers:
                given = step.proven(answer, right=False)[0] if answer.moves else [answer.number]
                assert not step.check(*given).right, (lesson, step, answer)
            if step.kind is Kind.NUMBER:
                assert not step.check(step.solution[0] + 1).right, (lesson, step)


def test_it_exercises_nine_in_ten_of_the_common_rules(game):
    common = set(common_rules(game))
    missing = common.difference(*(lesson.rules for lesson in gv.lessons(game)))
    assert len(missing) <= len(common) / 10, sorted(missing)


def test_the_coached_game_can_be_played_to_its_end_on_advice(game):
    coached = CoachedGame(gv.lessons(game)[-1].steps[-1])
    tips = []
    while coached.node.actor is not None:
        tips += coached.tips()
        coached.play(str(coached.advice()))
    assert len(tips) >= 3
    assert len({tip.say for tip in tips}) == len(tips)
