import pytest

import gameviz as gv
from gameviz.teach.classroom import Count, Room, Share, Sharing
from gameviz.teach.step_progress import StepProgress


@pytest.fixture
def room(bidding):
    room = Room(bidding)
    room.lead(StepProgress(bidding.steps[2]))
    return room


def answer(room, who, text):
    room.work(who, room.seen_by(who).give(text))


def test_a_learners_answer_moves_no_other_board(room):
    answer(room, "a", "pledge 3")
    assert room.seen_by("a").passed
    assert room.seen_by("b").answer == room.sitting.answer == ()


def test_first_answers_are_counted_however_they_are_spelled(room):
    for who, text in [("a", "pledge 2"), ("b", "PLEDGE 2"), ("c", "pledge 4"), ("a", "pledge 3")]:
        answer(room, who, text)
    room.work("d", room.seen_by("d").show_me())
    assert room.counts(2) == [Count("Pledge 2 coins", 2, False), Count("Pledge 4 coins", 1, True)]
    assert room.solved(2) == 2


def test_those_who_answered_follow_on_and_explorers_are_called_back(room, bidding):
    answer(room, "a", "pledge 3")
    room.work("b", room.sitting.explore(room.sitting.step.node))
    room.lead(StepProgress(bidding.steps[3]))
    assert [room.seen_by(who).step.index for who in "ab"] == [3, 2]
    room.call_back()
    assert room.seen_by("b") is room.sitting


def test_a_side_line_does_not_offer_another_seats_secret_choice(room):
    side = room.sitting.explore(room.sitting.step.node).side_move("pledge 1")
    assert side.to_move is None
    assert side.side_move(None).to_move.position()["round"] == 2


def test_a_link_outlives_a_restart_until_it_is_withdrawn(tmp_path):
    code = Sharing(tmp_path).share(Share("owner", "own:x"))
    assert Sharing(tmp_path).find(code).lesson == "own:x"
    Sharing(tmp_path).withdraw(code)
    with pytest.raises(gv.GamevizError, match="Nothing is shared"):
        Sharing(tmp_path).find(code)
