import pytest

from gameviz.engine.registry import game_ids
from gameviz.teach import practice


@pytest.mark.parametrize("game", game_ids())
def test_questions_are_marked_and_show_their_working(game):
    questions = [practice(game, seed) for seed in range(10)]
    for question in questions:
        (points,) = question.solution
        assert question.check(points).right
        assert not question.check(points + 1).right
        assert question.check(points + 1).working
        assert "@" not in question.question
        assert f" {abs(points)} " not in question.move
    assert len({(q.node, q.stage, q.seat, q.category) for q in questions}) == 10


def test_the_answer_is_what_the_rules_give(doubloons):
    for question in (practice("doubloons", seed) for seed in range(20)):
        before = question.before.view
        worth = before.coins[question.seat] // 2
        if question.category == "prizes":
            pledges = [*before.sealed, question.node.move.coins]
            worth = before.prize if pledges[question.seat] == max(pledges) else 0
        assert question.solution == [worth]


def test_a_secret_that_decides_the_answer_is_laid_open(doubloons):
    for question in (practice("doubloons", seed) for seed in range(20)):
        assert question.seen_as == (None if question.category == "prizes" else question.seat)


def test_a_seed_gives_the_same_question_again(doubloons):
    assert practice("doubloons", 7).question == practice("doubloons", 7).question
