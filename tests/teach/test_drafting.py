import pytest

import gameviz as gv
from gameviz.teach import LessonError
from gameviz.teach.authoring.draft import Draft, Role
from gameviz.teach.authoring.shelf import Shelf
from gameviz.teach.progress import Bookmark, progress_in


@pytest.fixture
def draft(doubloons, tmp_path):
    node = gv.new("doubloons", 2, luck="manual").root.play("roll 5")
    return Draft.begin(Shelf(tmp_path), node)


def record(draft, role, slot, *moves):
    first = draft.lesson.steps[0].node
    draft.record(0, role, slot, first, draft.lesson.steps[0].director.play(first, moves))


def test_played_lines_become_answers_and_refutations(draft, tmp_path):
    record(draft, Role.GOOD, 0, "pledge 3")
    record(draft, Role.GOOD, 1, "pledge 4")
    record(draft, Role.WRONG, 0, "pledge 1", "pledge 2")
    with pytest.raises(LessonError, match="needs a question"):
        draft.save()
    with draft.editing() as file:
        file.steps[0].ask = "What do you pledge?"
    draft.save()
    (step,) = gv.load_lesson(tmp_path / "lessons" / f"{draft.key}.toml").steps
    assert [n for n in range(7) if step.check(f"pledge {n}").right] == [3, 4]
    assert step.check("pledge 1").end.score == (0, 5)


def test_deleting_a_step_leaves_the_next_in_place_and_can_be_undone(draft):
    record(draft, Role.GOOD, 0, "pledge 3", "pledge 2")
    draft.add_step(0, same_place=False)
    before = draft.lesson.text
    draft.delete_step(0)
    assert [step.node.score for step in draft.lesson.steps] == [(5, 0)]
    draft.undo()
    assert draft.lesson.text == Draft(draft.shelf, draft.key).lesson.text == before


def test_a_deleted_lesson_can_be_brought_back(draft):
    shelf = draft.shelf
    shelf.delete(draft.key)
    assert shelf.listing() == []
    shelf.restore(draft.key)
    assert shelf.listing() == [draft.key]


def test_a_key_names_nothing_outside_the_shelf(draft):
    with pytest.raises(gv.GamevizError, match="no lesson called"):
        draft.shelf.lesson(f"../drafts/{draft.key}")


def test_damaged_progress_is_set_aside(tmp_path):
    stored = progress_in(tmp_path)
    with stored.changing() as progress:
        progress.lessons["a"] = Bookmark(step=3)
    assert progress_in(tmp_path).read().lessons["a"].step == 3
    stored.path.write_text("{ cut off")
    assert stored.read().lessons == {}
    assert [path.read_text() for path in stored.path.parent.iterdir()] == ["{ cut off"]
