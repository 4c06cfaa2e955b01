"""Several tabs and servers edit one lesson, and nothing that was typed is lost in silence."""

import re
from html import unescape

import pytest

import gameviz as gv
from gameviz.engine.registry import game_ids
from gameviz.live.workspace import Workspace
from gameviz.teach.authoring.clauses import Clause, read
from gameviz.teach.authoring.subjects import Purpose, subjects
from gameviz.teach.lesson.conditions import Scope
from gameviz.ui.site import Site
from tests.ui.learn.helpers import User


def editor(site, step):
    return User(site, f"page=author&lesson=club&step={step}")


def seen(user, name):
    """What the browser would send along with the field as it stands on the page."""
    return re.search(f'name="{name}"[^>]*data-at="([^"]*)"', user.sheet)[1]


def type_in(user, name, text, at=None):
    return user.do("edit", name, at or seen(user, name), **{name: text})


def steps(shelf):
    return shelf.latest("club").file.steps


@pytest.fixture(params=["one server", "two servers"])
def second_site(request, site, tmp_path):
    return site if request.param == "one server" else Site(Workspace(tmp_path))


def test_edits_of_different_steps_are_both_saved(site, second_site, shelf):
    first, second = editor(site, 1), editor(second_site, 2)
    type_in(first, "title", "Hello")
    type_in(second, "title", "Outbid")
    assert "Saved" in first.do("save").notice and "Saved" in second.do("save").notice
    assert [step.title for step in shelf.lesson("club").steps] == ["Hello", "Outbid", "Play"]


def test_a_text_that_was_changed_elsewhere_is_not_written_over(site, second_site, shelf):
    first, second = editor(site, 1), editor(second_site, 1)
    before = seen(second, "title")
    type_in(first, "title", "Mine")
    assert "“Yours”" in type_in(second, "title", "Yours", before).notice
    assert steps(shelf)[0].title == "Mine" and 'value="Mine"' in second.sheet


def test_a_text_reaches_its_step_after_the_steps_were_numbered_anew(site, second_site, shelf):
    first, second = editor(site, 1), editor(second_site, 2)
    before = seen(second, "title")
    first.do("add_step", "same")
    type_in(second, "title", "Outbid", before)
    assert [step.title for step in steps(shelf)] == ["Welcome", "", "Outbid", "Play"]


def test_the_other_tab_shows_a_change_at_once(site, shelf):
    first, second = editor(site, 1), editor(site, 1)
    type_in(first, "title", "Hello")
    assert 'value="Hello"' in second.sheet
    first.do("delete_step")
    assert "deleted elsewhere" in second.notice and 'value="Bid"' in second.sheet


def test_undo_takes_back_only_the_tabs_own_change(site, shelf):
    first, second = editor(site, 1), editor(site, 2)
    type_in(first, "title", "Hello")
    type_in(second, "title", "Outbid")
    first.do("undo")
    assert [step.title for step in steps(shelf)] == ["Welcome", "Outbid", "Play"]


def test_a_double_click_deletes_one_answer_and_one_step(site, shelf):
    user = editor(site, 2)
    at = seen(user, "good-0")
    user.do("remove", "good-0", at).do("remove", "good-0", at)
    assert [answer.say for answer in steps(shelf)[1].good_answers] == ["Bolder."]
    user.do("delete_step", at="2").do("delete_step", at="2")
    assert [step.title for step in steps(shelf)] == ["Welcome", "Play"]


def test_a_change_of_kind_says_what_it_deletes_and_can_be_undone(site, shelf):
    user, before = editor(site, 2), steps(shelf)
    notice = user.do("kind", kind="number").notice
    assert "the good answers and the mistakes" in notice and 'data-do="undo"' in notice
    assert "Too timid." in user.do("undo").sheet and steps(shelf) == before


def test_a_goal_is_put_together_from_lists(site, shelf):
    user = editor(site, 2)
    (offered,) = re.findall(r'<option value="([^"]*)">The learner’s kind of move<', user.sheet)
    user.do("when.add", "goal", condition=unescape(offered)).do("remove", "wrong-0")
    user.do("when.add", "goal", condition="gain(me) >= 0")
    user.do("when.change", "goal 1", relation="gain(me) <= VALUE", value="9")
    assert "Saved" in user.do("save").notice
    step = shelf.lesson("club").steps[1]
    assert step.file.goal == "played('pledge*', me) and gain(me) <= 9"
    assert step.check("pledge 1").right


def test_a_formula_that_cannot_be_worked_out_is_refused(site, shelf):
    assert "treasure" in editor(site, 2).do("when.formula", "goal", formula="treasure > 1").notice
    assert not shelf.has_draft("club")


def test_a_tip_from_the_editor_is_given_when_its_condition_holds(site, shelf):
    user = editor(site, 3).do("when.add_tip", 0)
    assert "Write what the coach says" in user.do("save").notice
    type_in(user, "tip-0", "Second auction!").do("when.cite", "tip-0", rule="D2")
    assert "Saved" in user.do("when.add", "tip-0", condition="round == 2").do("save").notice
    learner = User(site, "page=coach&lesson=own:club")
    assert "Second auction!" not in learner.sheet
    assert "Second auction!" in learner.move("pledge 1").do("reel.end").sheet


@pytest.mark.parametrize("game", game_ids())
def test_every_condition_on_offer_can_be_worked_out_and_reads_as_words(game):
    step = gv.lessons(game)[-1].steps[-1]
    for purpose, seen_as in (Purpose.GOAL, None), (Purpose.TIP, step.seat):
        scope = Scope(step.node, step.node, step.seat, seen_as)
        about = subjects(step.node, step.seat, purpose)
        for subject in about:
            formula = Clause.true_in(scope, subject).formula
            assert scope.holds(formula) in (True, False)
            assert [clause.subject for clause in read(formula, about)] == [subject]
