import pytest

import gameviz as gv
from gameviz.teach import LessonError, check_lesson, position_toml
from gameviz.teach.authoring.lesson_file import dumps
from gameviz.teach.lesson.format import parse
from tests.teach.helpers import HEAD, auction, faults_of, lesson_of

pytestmark = pytest.mark.usefixtures("doubloons")

WIN = 'goal = "gain(me) == 5"\nreplies = ["pledge 2"]\n'


# The step's header is line 5, and these keys start on line 8.
@pytest.mark.parametrize(
    ("keys", "line", "cause"),
    [
        ('good = ["pledge 8"]', 8, "more coins than you have"),
        (WIN + 'good = ["pledge 2"]', 10, "does not solve"),
        (WIN + 'good = ["pledge 3"]\nwrong = ["pledge 4"]', 11, "solves the step"),
        (WIN, 5, "needs a good answer"),
        ('good = ["pledge 1"]\n[[steps.wrong]]\nmove = "pledge 2"\nthen = ["pledge 9"]', 9, "D2"),
        ('good = ["pledge 1"]\nwrong = ["plegde 2"]', 9, "no move here"),
        ('good = ["pledge 1"]\nseat = 1', 5, "is not to move"),
        ('good = ["pledge 1"]\nseat = 7', 9, "no seat 7"),
        ('forbidden = "pledge 1"', 8, "is allowed"),
        ('predict = "prize"\nanswer = 4', 9, "makes it 5, not 4"),
        ('predict = "coins"', 8, "no whole number"),
        ('choices = [{ text = "a", when = "over" }]', 8, "None of the choices"),
        ('predict = "1"\nforbidden = "pledge 9"', 5, "mixes"),
        ('predict = "1"\nhighlight = ["prise"]', 9, "prize"),
        ('predict = "1"\ntext = "{wallet}"', 9, "no component value"),
        ('predict = "1"\nrule = "D9"', 9, "no rule"),
        ('predict = "1"\nhint = "x"', 9, "no such key"),
        ('predict = "1"\nreplies = ["auto"]', 9, "means nothing"),
        ('predict = "1"\nposition.coins.0 = 12', 9, "does not add up"),
        ('predict = "1"\nfrom = "nowhere"', 9, "no start"),
        ('predict = "1"\nwatch = ["pledge 1", "pledge 1", "roll 7"]', 9, "entry 3"),
        ('predict = "1"\nwatch = ["@1 pledge 1"]', 9, "not that seat's move"),
        ("predict = ", 8, "not valid TOML"),
    ],
)
def test_a_fault_is_named_with_its_line(keys, line, cause):
    error = faults_of(auction(keys))[0]
    assert (error.source, error.line) == ("test.toml", line)
    assert cause in error.cause


def test_a_mistake_from_which_the_goal_can_be_reached_is_no_mistake():
    keys = (
        'goal = "gain(me) >= 4"\nturns = 2\nreplies = ["pledge 1", "roll 4", "pledge 0"]\n'
        'good = ["pledge 2"]\nwrong = ["pledge 0"]'
    )
    assert "still reach the goal: pledge 0, pledge 1" in faults_of(auction(keys))[0].cause


def test_starts_cannot_go_round_in_a_circle():
    head = 'starts.a.from = "b"\nstarts.b.from = "a"\n'
    assert "begins from itself" in faults_of('from = "a"\ntext = "."', head=head)[0].cause


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (b"", "empty"),
        (b"\x89PNG", "picture"),
        (b"title = 'x'", "lesson = 1"),
        (b"lesson = 2", "newer gameviz"),
        (HEAD.replace("doubloons", "chess").encode() + b"[[steps]]", "no game called"),
    ],
)
def test_a_file_that_is_no_lesson_says_why(tmp_path, content, cause):
    (path := tmp_path / "x.toml").write_bytes(content)
    assert cause in check_lesson(path)[0].cause
    with pytest.raises(LessonError, match=r"x\.toml"):
        gv.load_lesson(path)


def test_a_lesson_is_written_as_it_was_read(bidding):
    assert parse(dumps(bidding.file)) == bidding.file
    odd = lesson_of('text = "\\"\\"\\" \\\\ \\n \\u007f é 🎲"\nhighlight = { "a b" = "c" }').file
    assert parse(dumps(odd)) == odd


def test_a_position_can_be_pasted_as_a_start():
    node = gv.new("doubloons", 2, seed=3).end.play("pledge 4")
    lesson = lesson_of('from = "base"\ntext = "."', head=position_toml(node))
    assert lesson.steps[0].node.position() == node.position()


def test_any_character_of_a_text_survives_being_written():
    file = lesson_of('text = "x"').file
    file.steps[0].text = "".join(map(chr, range(160))) + "'''\"\"\""
    assert parse(dumps(file)) == file


def test_steps_have_distinct_ids_even_if_one_was_pasted_twice():
    lesson = lesson_of('text = "a"', 'id = "x"\ntext = "b"', 'id = "x"\ntext = "c"', 'text = "d"')
    assert [step.id for step in lesson.steps] == ["1", "x", "x-2", "4"]


@pytest.mark.parametrize(
    "step",
    [
        'from = "new"\ntext = "x"\nmoves = ["until over"]',
        'from = "new"\nask = "?"\npredict = "sum(if_scored(a) for a in [0, 0, 0, 0, 0, 0, 0, 0])"',
    ],
)
def test_checking_stops_at_the_limit_on_a_lessons_work(step, monkeypatch):
    monkeypatch.setattr("gameviz.teach.lesson.work.MOST_WORK", 500)
    assert faults_of(step) == []
    (fault,) = faults_of(*[step] * 200)
    assert "more work than the limit of 500 moves" in fault.cause
    assert fault.line < 200
