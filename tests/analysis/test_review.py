import pytest

import gameviz as gv
from gameviz.record.formats.files import dumps
from gameviz.record.seat_export import seat_replay
from tests.analysis.helpers import HERE, auctions, last_auction

pytestmark = pytest.mark.usefixtures("doubloons")


def finished(move, **position):
    replay = last_auction(**position)
    replay.end.play(move)
    return replay


def test_a_planted_blunder_is_found_with_its_better_move_and_reason():
    replay = finished("pledge 0", coins=[0, 3], score=[5, 0], prize=5, sealed=[0])
    before = dumps(replay)
    review = gv.review(replay, executor=HERE)
    [mistake] = review.mistakes
    assert (mistake.node, mistake.seat, str(mistake.better)) == (replay[1], 1, "pledge 1")
    assert mistake.lead == (5, 5, 5) and mistake.win.mean == 1
    assert [(r.label, r.change.mean) for r in mistake.reasons] == [("Prizes", 5)]
    assert list(review.win_chances().win) == [0.5, 0.5, 1, 0]
    assert dumps(replay) == before
    [branch] = review.add_branches()
    assert branch.winners == (1,) and branch.name and replay.end.winners == (0,)


@pytest.mark.parametrize("move", ["pledge 1", "pledge 2"])
def test_none_is_found_among_equal_options(move):
    review = gv.review(finished(move, coins=[0, 4], score=[0, 0], prize=5, sealed=[0]))
    assert not review.mistakes and review.frame().empty
    assert "None found" in repr(review)


@pytest.mark.parametrize("move", ["pledge 2", "pledge 3"])
def test_noise_does_not_pass_for_a_mistake(move):
    # Ann has sealed 0, 1 or 2. Pledging 2 then leads by 3, 4 or 1, and pledging 3 by 2, 3 or 3:
    # the same on average, but almost never in a sample.
    replay = finished(move, coins=[2, 4], score=[0, 0], prize=3, sealed=[1])
    assert not any(gv.review(replay, seed=seed, executor=HERE).mistakes for seed in range(6))


def test_luck_is_kept_apart_from_mistakes():
    # Ben spends all he has at once, so the later prizes are Ann's, and sixes are her good luck.
    replay = auctions(
        *("roll 1", "pledge 0", "pledge 6"),
        *("roll 6", "pledge 1", "pledge 0"),
        *("roll 6", "pledge 1", "pledge 0"),
    )
    review = gv.review(replay, executor=HERE)
    assert [mistake.node.number for mistake in review.mistakes][:1] == [3]
    lucky = {s.node.number: s.lead.mean * (1 if s.seat == 0 else -1) for s in review.luck}
    assert lucky[4] > 0 and lucky[7] > 0
    assert set(review.frame().kind) == {"mistake", "luck"}


def test_a_seats_review_is_the_same_as_that_of_its_export():
    replay = auctions("roll 6", "pledge 0", "pledge 0", "roll 1", "pledge 5")
    whole, export = (gv.review(game, 1, executor=HERE) for game in (replay, seat_replay(replay, 1)))
    assert {mistake.seat for mistake in whole.mistakes} == {1}
    assert whole.win_chances().win.iloc[-1] == export.win_chances().win.iloc[-1]
    assert [m.better for m in whole.mistakes] == [m.better for m in export.mistakes]


def test_a_game_with_no_moves_has_a_review_too():
    review = gv.review(auctions(), executor=HERE)
    assert len(review.chances) == 1 and review.largest_swing is None


@pytest.mark.parametrize(
    ("arguments", "message"), [({"seat": 5}, "no seat"), ({"effort": 0}, "effort")]
)
def test_bad_arguments_are_explained(arguments, message):
    with pytest.raises(gv.GamevizError, match=message):
        gv.review(auctions(), **arguments)
