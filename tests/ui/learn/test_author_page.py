import pytest

import gameviz as gv
from gameviz.teach.authoring.draft import Draft
from gameviz.teach.authoring.shelf import Shelf
from tests.ui.learn.helpers import User


@pytest.fixture
def author(site, doubloons, tmp_path):
    node = gv.new("doubloons", 2, luck="manual").root.play("roll 5")
    user = User(site, f"page=author&lesson={Draft.begin(Shelf(tmp_path), node).key}")
    return write(user, ask="Well?")


def write(author, **fields):
    return author.do("edit", **fields)


def saved(author):
    assert "Saved" in author.do("save").notice
    return author.page.draft.shelf.lesson(author.page.draft.key).steps[0]


def test_a_lesson_without_an_answer_is_not_saved(author):
    assert "no right answer yet" in author.do("save").notice
    assert not author.page.draft.shelf.is_saved(author.page.draft.key)


def test_a_suggested_goal_accepts_other_moves(author):
    author.do("record", "good").move("pledge 3").do("done")
    assert "uses rule D2" in author.sheet
    assert saved(author.do("when.add", "goal", condition="fired('D2')")).check("pledge 5").right


def test_a_prediction_is_worked_out_by_the_engine(author):
    author.do("kind", kind="number").do("record", "then").move("pledge 1").move("pledge 2")
    assert saved(author.do("done").do("ask_for", condition="gain(1)")).solution == [5]
    assert saved(author.do("kind", kind="choice")).solution == ["Ben"]


def test_a_forbidden_move_is_recorded_by_trying_it(author):
    author.do("kind", kind="forbidden").do("record", "forbidden")
    assert "is allowed" in author.do("entry.spot", "coins1").notice
    assert saved(author.do("entry.spot", "coins8")).solution == ["pledge 8"]


def test_a_learner_who_is_not_to_move_watches_until_then(author):
    step = saved(author.do("seat", seat="1").do("record", "good").move("pledge 3").do("done"))
    assert (step.opening.actor, step.node.actor) == (0, 1)


def test_typing_is_undone_a_field_at_a_time(author):
    for text in "H", "He", "Hello":
        write(author, title=text)
    step = author.do("undo").page.step
    assert (step.file.title, step.file.ask) == ("", "Well?")


def test_a_lesson_file_is_uploaded_only_if_it_is_sound(site, doubloons, tmp_path):
    shelf, text = Shelf(tmp_path), gv.lessons("doubloons")[0].text
    with pytest.raises(gv.GamevizError, match=r"mine\.toml, line \d+: Step 2"):
        shelf.receive(text.replace('"pledge 9"', '"pledge 1"').encode(), "mine.toml")
    assert shelf.listing() == []
    shelf.receive(text.encode(), "mine.toml")
    assert "Bidding in the dark" in User(site, "page=learn").sent


def test_eight_learners_are_counted_and_a_visitor_cannot_copy_the_answers(site, doubloons):
    site.visitors = True
    teacher = User(site, "page=learn").do("share.teach", "doubloons:01-bidding").do("step", 3)
    code = teacher.page.code
    learners = [User(site, f"page=class&code={code}", site.admit("", "")) for _ in range(8)]
    for learner, coins in zip(learners, [2, 2, 2, 2, 2, 3, 3, 0], strict=True):
        learner.move(f"pledge {coins}")
    assert [count.learners for count in teacher.page.room.counts(2)] == [5, 2, 1]
    assert "8 first answers" in teacher.sheet
    visitor = User(site, "page=learn", site.admit("", ""))
    assert "error" in visitor.do("copy", f"shared:{code}").notice
