import pytest

import gameviz as gv
from gameviz.engine.registry import game_ids
from gameviz.teach import Kind
from gameviz.teach.lesson.grading import candidate
from gameviz.ui.device import Device
from tests.ui.learn.helpers import User

BIDDING = "page=lesson&lesson=doubloons:1"

pytestmark = pytest.mark.usefixtures("doubloons")


def give(user, answer):
    """Only by what the page offers: a button, the board, the list of moves or a number."""
    page, before = user.page, user.page.sitting
    if not page.step.kind.takes_moves:
        user.do("answer", answer)
        return
    move = candidate(page.node, answer)
    if f'data-do="answer" data-arg="{move}"' in user.sheet:
        user.do("answer", move)
        return
    for spot in page.view.game.picture.clicks(page.view.state, move):
        user.do("entry.spot", spot)
    listed = move in page.entry.moves and "only-refusals" not in user.sheet
    if page.sitting is before and (listed or move in page.entry.menu):
        user.do("entry.play", move)


@pytest.mark.parametrize("game", game_ids())
def test_every_lesson_can_be_finished_on_its_page(site, game):
    for number, lesson in enumerate(gv.lessons(game), 1):
        user = User(site, f"page=lesson&lesson={game}:{number}")
        for step in lesson.steps:
            for answer in step.solution:
                give(user.do("reel.end"), str(answer))
            assert user.page.sitting.passed, (lesson, step)
            user.do("reel.end").do("next")
        assert ("Lesson complete" in user.sheet) != lesson.coached
    assert f"{number - 1} of {number} done" in User(site, f"page=learn&game={game}").sent


def test_nothing_of_an_answer_is_sent_before_it_is_given(site):
    user = User(site, f"{BIDDING}&step=3")
    for text in "One more than", "both pay for nothing", "Five points", "gain(", "pledges 3":
        assert text not in user.sent
    assert "One more than" in user.do("hint").sheet
    assert "both pay for nothing" in user.move("pledge 2").sheet
    assert "Five points" not in user.sent


def test_an_illegal_move_gets_its_rule_and_the_step_stays_open(site):
    user = User(site, f"{BIDDING}&step=3").do("entry.spot", "coins9")
    assert "more coins than you have" in user.sheet
    assert 'data-arg="D2"' in user.sheet
    assert user.do("entry.spot", "coins4").page.sitting.passed


def test_a_prediction_resolves_scene_by_scene(site):
    user = User(site, f"{BIDDING}&step=5").do("answer", number="5")
    assert "The auction" not in user.regions["story"]
    assert "The auction" in user.do("reel.by", 1).regions["story"]
    assert "coins left" not in user.regions["story"]
    assert "coins left" in user.do("reel.by", 1).regions["story"]


def test_a_new_tab_resumes_and_skipped_steps_are_not_done(site):
    User(site, BIDDING).do("next").do("show").do("next").do("next")
    user = User(site, BIDDING)
    assert (user.page.step.index, user.page.marker.mark.passed) == (3, {0, 1})
    assert user.do("previous").page.step.kind is Kind.GOAL


def test_a_solved_step_is_not_asked_again_after_going_back_to_a_skipped_one(site):
    User(site, f"{BIDDING}&step=2").do("next").move("pledge 4")
    user = User(site, f"{BIDDING}&step=2")
    assert not user.page.sitting.passed
    assert user.do("show").do("next").page.sitting.passed
    assert "Answer again" in user.sheet and not user.do("again").page.sitting.passed


def test_the_coached_game_is_kept_and_finishes_the_lesson(site):
    user = User(site, f"{BIDDING}&step=7").do("coach").move("pledge 2")
    user = User(site, "page=coach&lesson=doubloons:01-bidding")
    assert user.page.node.position()["coins"][0] == 4
    user.do("restart").do("resume").do("advise")
    assert "would play this" in user.sheet
    assert "The game is over" in user.move("pledge 0").move("pledge 0").do("reel.end").sheet
    assert "1 of 1 done" in User(site, "page=learn&game=doubloons").sent
    assert user.do("review").page.window._cursor.replay.end.actor is None


def test_practice_keeps_its_tally_and_its_question(site):
    user = User(site, "page=practice&game=doubloons")
    assert "The answer is" not in user.sent
    assert "Right." in user.do("answer", number=str(user.page.question.solution[0])).sheet
    assert "1 of 2 right" in user.do("next").do("answer", number="99").sheet
    question = user.do("next").page.question
    assert User(site, "page=practice&game=doubloons").page.question == question


@pytest.mark.parametrize(
    "address",
    ["lesson", "lesson&lesson=doubloons:9", "class&code=x", "author&lesson=x", "practice&game=x"],
)
def test_an_address_that_names_nothing_says_so(site, address):
    assert "error" in User(site, f"page={address}").notice


def test_a_phone_is_told_to_tap_and_a_laptop_to_click(site):
    user = User(site, "page=lesson&lesson=quebec:1")
    assert "Click the purple tile" in user.sheet
    assert "Tap the purple tile" in user.do("device", "390").sheet


def test_only_the_words_for_a_mouse_are_changed():
    text = "Point at it, then click by clicking. Who gets that point at the end? Clickety."
    tapped = "Tap it, then tap by tapping. Who gets that point at the end? Clickety."
    assert Device(touch=True).worded(text) == tapped
