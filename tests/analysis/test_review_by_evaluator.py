from functools import cache

import pytest

import gameviz as gv
from gameviz.analysis.review.grades import TurnGrade
from gameviz.analysis.review.practice import habits, own_mistakes
from gameviz.analysis.review.retry import Grade, Retry
from gameviz.analysis.review.reviewer import Reviewer, Tutor
from gameviz.analysis.review.saving import save_review, saved_review
from gameviz.record.formats.files import dumps, loads
from gameviz.record.seat_export import seat_replay
from tests.analysis import endgames
from tests.analysis.helpers import HERE, bot_game


@cache
def bens_review():
    """Of the Québec example's moves 178 to 195, in which its move 184 is the seventh."""
    whole = gv.example("quebec")
    replay = gv.new("quebec", position=whole[177].position())
    for node in whole[178:196]:
        replay.end.add(node.move)
    return gv.review(replay, "Ben", executor=HERE)


def last_chances(review):
    return [win.mean for win in review.chances[-1].wins]


def missed_win():
    node, _ = endgames.quebec()
    node.play("send politics")
    save_review(gv.review(node, effort=0.2, executor=HERE))
    return node.replay


def test_the_misplaced_worker_of_the_example_is_found_and_explained():
    review = bens_review()
    [mistake] = [m for m in review.mistakes if m.node.number == 7]
    assert str(mistake.better) == "send culture" and mistake.spots[1][-1] == "culture"
    assert mistake.explanation.sentences[0].rule == "Q8.4"
    assert review.grades[mistake.node] == mistake.grade
    losses = [m.win.mean for m in review.mistakes]
    assert losses == sorted(losses, reverse=True) and min(losses) >= 0.06
    [ben] = review.players
    assert sum(ben.turns.values()) == len(review.turns) == review.summary().iloc[0, 2:7].sum()
    assert ben.turns[TurnGrade.BLUNDER] == sum(loss >= 0.15 for loss in losses)


def test_the_chart_of_every_move_comes_before_any_other_work():
    replay = gv.example("quebec")
    first = next(Reviewer(replay, executor="not used yet").run()).result
    assert [point.node for point in first.chances] == list(replay.main_line)
    with pytest.raises(gv.GamevizError, match="not finished"):
        save_review(first)


def test_a_tutor_judges_the_last_turn_alone():
    *_, (_, review) = Tutor(gv.example("quebec")[184], executor=HERE).run()
    assert [m.node.number for m in review.mistakes] == [184] and len(review.turns) == 1


def test_a_saved_review_comes_back_whole_for_its_own_viewpoint_only():
    review = bens_review()
    save_review(review)
    again = loads(dumps(review.end.replay))
    assert repr(saved_review(again, "Ben")) == repr(review)
    assert saved_review(again) is saved_review(again, "Ann") is None
    again.delete(again[12])
    assert saved_review(again, "Ben") is None


@pytest.mark.parametrize(
    "damage",
    [{"format": 9}, {"turns": [[99, 0.5]]}, {"chances": [[0, [7, 0, 0]]]}, {"luck_totals": "x"}],
)
def test_a_damaged_review_counts_as_none(damage):
    replay = missed_win()
    assert saved_review(replay) is not None
    replay.review = {"all": replay.review["all"] | damage}
    assert saved_review(replay) is None


def test_own_mistakes_become_exercises_and_habits():
    games = [missed_win() for _ in range(3)]
    games[2].bots[0] = "steady"
    mistakes = own_mistakes(games)
    assert [m.node.replay for m in mistakes] == games[:2] and not own_mistakes(games, "Ben")
    [habit] = habits(mistakes)
    assert habit.topic.id == "winning" and not habits(mistakes[:1])
    for move, grade in ("send culture", Grade.GOOD), ("send religion", Grade.POOR):
        retry = Retry(mistakes[0], mistakes[0].before.read(move))
        *_, (_, advice) = retry.run(HERE)
        assert retry.mark(advice).grade == grade


@pytest.mark.parametrize("game", ["alba_longa", "krakow", "crystal_palace"])
def test_a_seats_review_is_the_same_without_the_secrets(game):
    replay = bot_game(game)
    hidden = [n for n in replay if isinstance(n.actor, int) and n.view(n.actor) != n.state]
    last = next(node for node in hidden if node.number > 20)
    seat, export = last.actor, seat_replay(replay, last.actor, until=last)
    replay.delete(last.children[0])
    whole, known = (gv.review(each, seat, effort=0.1, executor=HERE) for each in (replay, export))
    assert export.end.state != replay.end.state and whole.turns
    assert last_chances(whole) == pytest.approx(last_chances(known), abs=1e-4)
    assert [turn.loss for turn in whole.turns] == [turn.loss for turn in known.turns]
    assert [m.explanation for m in whole.mistakes] == [m.explanation for m in known.mistakes]
    assert whole.luck_totals == pytest.approx(known.luck_totals, abs=1e-3)
