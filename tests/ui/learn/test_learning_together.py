"""A class whose lesson is edited, and a learner with two tabs."""

import pytest

from gameviz.live.workspace import Workspace
from gameviz.teach.progress import Bookmark, SavedGame, progress_in
from gameviz.ui.site import Site
from tests.ui.learn.helpers import User

COACH = "page=coach&lesson=own:club"


@pytest.fixture
def teacher(site, shelf):
    return User(site, "page=learn").do("share.teach", "own:club").do("step", 2)


def learner(teacher, who):
    return User(teacher.tab.site, f"page=class&code={teacher.page.code}&me={who}")


def tally(teacher):
    return [(c.learners, c.right) for c in teacher.page.room.counts(teacher.page.step.index)]


def test_a_typo_fix_keeps_the_class_where_it_is(site, teacher):
    ann = learner(teacher, "ann").move("pledge 3")
    User(site, "page=author&lesson=club&step=2").do("edit", ask="What do you pledge?").do("save")
    for user in teacher, ann, learner(teacher, "ann"):
        assert user.page.step.index == 1 and "What do you pledge?" in user.sheet
    assert tally(teacher) == [(1, True)] and ann.page.sitting.passed


def test_a_step_added_to_the_file_keeps_the_class_at_its_question(shelf, teacher):
    learner(teacher, "ann").move("pledge 0")
    more = '[[steps]]\ntext = "One more thing."\n\n[[steps]]\ntitle = "Bid"'
    shelf.publish("club", shelf.latest("club").text.replace('[[steps]]\ntitle = "Bid"', more))
    assert learner(teacher, "ben").page.step.index == teacher.page.step.index == 2
    assert tally(teacher) == [(1, False)]


def test_calling_back_leaves_alone_a_learner_who_never_left(teacher):
    ann, ben = learner(teacher, "ann").move("pledge 3"), learner(teacher, "ben").do("step", 1)
    teacher.do("call_back")
    assert ann.page.sitting.answer == ("pledge 3",) and ben.page.step.index == 1


def test_two_tabs_play_one_coached_game(site, shelf):
    first, second = User(site, COACH), User(site, COACH)
    first.move("pledge 1")
    second.move("pledge 2")
    for user in first, second, User(site, COACH):
        game = user.page.game
        assert [str(n.children[0].move) for n in game.decisions[:-1]] == ["pledge 1", "pledge 2"]


@pytest.mark.parametrize("action", ["entry.play", "take_back", "restart"])
@pytest.mark.parametrize("servers", [1, 2])
def test_a_click_on_a_coached_game_that_has_moved_on_is_refused(site, shelf, action, servers):
    other = site if servers == 1 else Site(Workspace(shelf.folder))
    first, second = User(site, COACH), User(other, COACH)
    at = second.page.attributes()["at"]
    played = first.move("pledge 1").page.game.moves
    assert "moved on" in second.do(action, "pledge 2", at).notice
    assert second.page.game.moves == User(site, COACH).page.game.moves == played


def test_a_double_click_on_new_game_can_still_be_undone(site, shelf):
    user = User(site, COACH).move("pledge 1")
    at, played = user.page.attributes()["at"], user.page.game.moves
    assert "resume" in user.do("restart", at=at).do("restart", at=at).notice
    assert user.do("resume").page.game.moves == played


def test_each_coached_step_keeps_its_own_game(tmp_path):
    with progress_in(tmp_path).changing() as progress:
        mark = progress.lessons["two"] = Bookmark()
        mark.keep_game("1", SavedGame(("pledge 1",)))
        mark.keep_game("2", SavedGame(("pledge 2",), 1))
    mark = progress_in(tmp_path).read().lessons["two"]
    assert [mark.game_of(id) for id in "123"] == [(("pledge 1",), 0), (("pledge 2",), 1), ((), 0)]


def test_practice_counts_the_answers_of_both_tabs(site, tmp_path):
    for user in [User(site, "page=practice&game=quebec") for _ in range(2)]:
        user.do("show")
    assert progress_in(tmp_path).read().practice["quebec"].asked == 2


def test_the_class_sees_what_the_teacher_draws(teacher):
    ann = learner(teacher, "ann")
    start, end = list(teacher.page.board.drawing.spots)[:2]
    teacher.do("pen.draw", start=start, end=end)
    assert "data-arrow" in ann.page.board.regions()["marks"]
    teacher.do("pen.clear")
    assert "data-arrow" not in ann.page.board.regions()["marks"]
