import re
from collections import Counter
from functools import cache
from random import Random

import pytest

import gameviz as gv
from gameviz.engine.registry import game_ids
from gameviz.teach import practice
from gameviz.teach.course import lesson_teaching
from gameviz.teach.practice_questions import count_answer, next_question
from gameviz.teach.practice_questions.topics import question_on
from gameviz.teach.progress import Tally
from tests.teach.arithmetic import arrives_at

shipped = pytest.mark.parametrize("game", game_ids())


@cache
def questions_of(game):
    return [practice(game, seed) for seed in range(40)]


def sitting(game, answers_rightly, length):
    """How often each topic is put to a learner."""
    tally, topics = Tally(), []
    for _ in range(length):
        question = next_question(gv.games()[game], tally)
        count_answer(tally, question, answers_rightly(question.topic.id))
        topics.append(question.topic.id)
    return Counter(topics), tally


@shipped
def test_every_game_has_questions_in_plain_words(game):
    questions = [practice(game, seed) for seed in range(5)]
    assert len({question.question for question in questions}) > 3
    assert not any(re.search(r"[@*{]", question.question) for question in questions)


@shipped
def test_a_reader_who_follows_the_working_gets_the_answer_marked_right(game):
    for question in questions_of(game):
        told = [sentence.marked_up for sentence in question.check(999).working]
        number = arrives_at(question.move, told)
        assert question.check(number).right, (question, told)
        assert not question.check(number + 1).right


@pytest.mark.parametrize(
    "working",
    [
        ["She has 7 workers.", "Half: 7 ÷ 2 = **4**."],
        ["She has 7 workers.", "Half: 8 ÷ 2 = **4**."],
        ["She has 7 workers.", "Half: 7 ÷ 2 = 3.", "So **4** move."],
        ["She has 7 workers."],
    ],
)
def test_the_reader_rejects_a_false_sum_or_a_number_from_nowhere(working):
    with pytest.raises(AssertionError):
        arrives_at("", working)


@shipped
def test_no_topic_is_above_a_quarter_and_all_are_taught(game):
    counts = Counter(question.topic.id for question in questions_of(game))
    assert len(counts) >= 8 and max(counts.values()) <= 40 / 4
    found = gv.games()[game]
    assert [t.rule for t in found.quiz.topics.values() if not lesson_teaching(found, t.rule)] == []


def test_a_missed_topic_returns_more_often_but_never_above_a_quarter():
    flawless, _ = sitting("quebec", lambda topic: True, 40)
    weak, tally = sitting("quebec", lambda topic: topic != "cascade", 40)
    assert 1.5 * flawless["cascade"] <= weak["cascade"] <= 40 / 4
    assert list(tally.missed) == ["cascade"]


def test_two_right_answers_make_up_for_a_wrong_one():
    tally, question, owed = Tally(), practice("quebec", 0), []
    for right in False, None, True, True, True:
        count_answer(tally, question, right)
        owed.append(tally.missed.get(question.topic.id))
    assert owed == [2, 2, 1, None, None]


def test_without_a_quiz_the_answer_is_what_the_rules_give(doubloons):
    for question in (practice("doubloons", seed) for seed in range(20)):
        before = question.before.view
        worth = before.coins[question.seat] // 2
        if question.category == "prizes":
            pledges = [*before.sealed, question.node.move.coins]
            worth = before.prize if pledges[question.seat] == max(pledges) else 0
        assert question.check(worth).right and not question.check(worth + 1).right


def test_a_secret_that_decides_the_answer_is_laid_open(doubloons):
    for question in (practice("doubloons", seed) for seed in range(20)):
        assert question.seen_as == (None if question.category == "prizes" else question.seat)


def test_a_seed_gives_the_same_question_again(doubloons):
    assert practice("doubloons", 7).question == practice("doubloons", 7).question


def test_a_block_does_not_always_come_to_the_same_number():
    game = gv.games()["krakow"]
    topic = game.quiz.topics["block"]
    assert len({question_on(game, topic, n, Random(n)).solution[0] for n in range(5)}) > 1
