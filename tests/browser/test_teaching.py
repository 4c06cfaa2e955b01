"""A teacher prepares a lesson, and teaches it to a class on their phones."""

import pytest
from playwright.sync_api import expect

import gameviz as gv
from gameviz.teach.authoring.lesson_file import dumps, header_for, start_at
from gameviz.teach.lesson.format import from_data
from tests.browser.learning import fill, make_move, outcome, sees, watch

PHONE = {"width": 390, "height": 844, "has_touch": True}


@pytest.fixture
def place():
    """The first turn from move 34 on of an example game, and three ways to play it."""
    node = next(n for n in gv.example("quebec")[34:] if n.starts_turn)
    moves = [str(move) for move in node.legal_moves() if move.words[0] == "start"]
    return node, moves[:3]


def test_a_teacher_makes_a_lesson_from_a_reviewed_game(server, browse, place):
    node, (best, also_good, tempting) = place
    teacher = browse(f"{server.url}?replay=example:quebec&move={node.number}&side=teach")
    teacher.page.get_by_label("The learner plays").select_option(str(node.actor))
    teacher.button("Start a lesson here")
    fill(teacher, "Title of the lesson", "Where <b>next</b>?")
    fill(teacher, "Question", "Where should your architect go?")
    for move in best, also_good:
        make_move(teacher.button("Play a good answer"), node, move).button("Done")
    make_move(teacher.button("Play a mistake"), node, tempting)
    after = node.play(tempting)
    refutation = after.play(after.legal_moves()[0])
    make_move(teacher, after, after.legal_moves()[0]).button("Done")
    teacher.page.locator("[name=wrong-0]").fill("Nobody will help you there.")
    fill(teacher, "Hints", "Think of the colour.")
    teacher.button("Highlight pieces").spot("religion").button("Done")

    teacher.click('[data-do=remove][data-arg="good-1"]')
    assert teacher.page.locator(".line.right").count() == 1
    teacher.click(".notice [data-do=undo]")
    assert teacher.page.locator(".line.right").count() == 2

    assert outcome(make_move(teacher.button("Preview"), node, best)) == "right"
    teacher.button("Back to the editor").button("Save").button("Share")
    saved = max((server.workspace / "lessons").iterdir(), key=lambda path: path.stat().st_mtime)
    assert gv.load_lesson(saved).steps[0].highlights == {"religion": ""}

    learner = browse(teacher.text(".shared-link"))
    assert learner.step == node.number
    assert learner.text("h1") == "Where <b>next</b>?"
    for secret in "Nobody will help", "Think of the colour":
        assert secret not in learner.html() + learner.page.content() + str(learner.received)
    assert outcome(watch(make_move(learner, node, tempting))) == "wrong"
    assert learner.step == refutation.number
    assert "Nobody will help you there." in learner.text(".feedback")
    assert "Think of the colour." in learner.button("Hint").text(".feedback")
    assert outcome(make_move(learner.button("Try again"), node, also_good)) == "right"


def test_a_class_answers_on_phones_and_is_called_back(serve, browse, place):
    node, (best, _, tempting) = place
    question = {"title": "Choose", "ask": "Where?", "good": [best], "offer": [best, tempting]}
    steps = [start_at(node) | question, {"title": "Afterwards", "text": "That is all."}]
    server = serve("--visitors")
    (server.workspace / "lessons").mkdir()
    lesson = dumps(from_data(header_for(node, "Club night") | {"steps": steps}))
    (server.workspace / "lessons" / "club.toml").write_text(lesson)

    teacher = browse(f"{server.owner_url}&page=learn")
    teacher.button("Share").button("Teach it to a class").button("Invite")
    address = teacher.text(".shared-link")
    assert "owner" not in address
    teacher.press("Escape")
    phones = [browse(address, **PHONE) for _ in range(4)]
    sees(teacher, "4 learners")
    assert phones[0].page.evaluate("document.documentElement.scrollWidth") <= 390

    for phone, move in zip(phones, [best, tempting, tempting], strict=False):
        make_move(phone, node, move)
    sees(teacher, "3 first answers")
    assert teacher.page.locator(".count b").all_inner_texts() == ["2", "1"]
    assert [outcome(phone) for phone in (phones[0], phones[2], phones[3])] == ["right", "wrong", ""]
    assert teacher.step == phones[3].step == node.number

    # A locked phone drops its connection, and loads the page again.
    phones[0].page.close()
    phones[0] = browse(address, beside=phones[0])
    assert outcome(phones[0]) == "right"

    phones[1].button("Explore from here")
    sees(teacher, "1 on their own")
    make_move(teacher.button("Explore from here"), node, tempting)
    side_line = f'.gv[data-line=branch][data-step="{node.play(tempting).number}"]'
    phones[3].page.locator(side_line).wait_for()
    teacher.button("Back to the lesson").button("Skip this question")
    sees(phones[3], "Afterwards")
    assert phones[1].root.get_attribute("data-lesson-step") == "1"
    teacher.button("Call everyone back")
    for phone in phones:
        sees(phone, "Afterwards")

    visitor = phones[3]
    assert "Only the teacher" in visitor.open(teacher.page.url).text(".notice")
    for page in "lesson&lesson=own:club", "author&lesson=club":
        assert "no such lesson" in visitor.open(f"{server.url}?page={page}").text(".notice")


def test_two_tabs_edit_one_lesson_with_a_goal_and_a_tip(server, browse, place):
    node, (best, _, _) = place
    steps = [start_at(node) | {"ask": "Where?", "good": [best]}, {"text": "Go on.", "coach": True}]
    file = server.workspace / "lessons" / "both.toml"
    file.parent.mkdir(exist_ok=True)
    file.write_text(dumps(from_data(header_for(node, "Both") | {"steps": steps})))
    first = browse(f"{server.url}?page=author&lesson=both")
    second = browse(f"{server.url}?page=author&lesson=both&step=2", beside=first)

    first.page.get_by_label("Heading").press_sequentially("Typed quickly")
    first.settle().page.get_by_label("Add a condition").select_option(label="Points if scored now")
    fill(first, "Points if scored now: value", "0")
    fill(second.button("Add a coach’s tip"), "The coach says", "Mind the zones.")
    second.page.get_by_label("Add a condition").select_option(label="The decision at hand")
    sees(second.settle().button("Save"), "Saved. It is under")
    goal, coached = (step.file for step in gv.load_lesson(file).steps)
    assert (goal.title, goal.goal) == ("Typed quickly", "if_scored(me) >= 0")
    assert [(tip.say, tip.when.split()[0]) for tip in coached.tips] == [
        ("Mind the zones.", "deciding")
    ]

    fill(second.button("Step 1"), "Heading", "From the other tab")
    expect(first.page.get_by_label("Heading")).to_have_value("From the other tab")
