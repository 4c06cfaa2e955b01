"""Viewers, panes and exercises in a real JupyterLab and Notebook 7, offline."""

import json

import pytest
from playwright.sync_api import expect

from tests.browser.driving import Driver
from tests.browser.lab import Lab

SLOW = {"timeout": 60_000}
NEEDS_KERNEL = "Its controls need a running kernel"
# Bokeh's output_notebook() asks for a script by a wrong path, Jupyter logs messages for a page
# that has been reloaded, and Notebook 7 fails to read one of its own settings.
THEIRS = ("es-module-shims", "Comm not found", "reading 'schema'")
CELLS = [
    "import gameviz as gv, panel as pn",
    "one = gv.Viewer(gv.new('quebec', 3, seed=1)); one",
    "two = gv.Viewer(gv.example('quebec')); two",
    "print(one.node.move, '/', two.node.number)",
    "two.node = two.replay[100]",
    "from bokeh.io import output_notebook; from bokeh.resources import INLINE\n"
    "output_notebook(INLINE, hide_banner=True)",
]
PANES = [
    "import gameviz as gv, panel as pn\n"
    "replay = gv.example('quebec')\n"
    "slider = pn.widgets.IntSlider(end=len(replay), value=70)\n"
    "cursor = gv.Cursor(replay, move=slider)\n"
    "figure = gv.panes.Timeline(cursor).figure()\n"
    "pn.Column(slider, pn.Row(gv.panes.Board(cursor), gv.panes.Scores(cursor)), figure)",
    "gv.panes.Stepper(cursor, width=300)",
    "question = gv.exercise(replay[40], 'How many?', then=['send culture'], predict='gain(me)')\n"
    "question",
    "print(slider.value, question.answers)",
]


@pytest.fixture
def tab(chromium):
    with chromium.new_context(viewport={"width": 1440, "height": 1000}) as context:
        context.set_default_timeout(90_000)
        yield Driver(context)


def our_problems(tab):
    return [problem for problem in tab.problems if not any(map(problem.__contains__, THEIRS))]


def at_step(output, number):
    expect(output.locator(".gv").first).to_have_attribute("data-step", str(number), **SLOW)


def test_viewers_are_live_and_survive_whatever_befalls_a_notebook(tab, tmp_path):
    with Lab(tmp_path, CELLS) as lab:
        lab.run(tab, 0).page.evaluate("jupyterapp.commands.execute('notebook:run-all-cells')")
        one, two = lab.output(tab, 1), lab.output(tab, 2)
        at_step(two, 100)
        one.locator('.spots [data-move="send religion"]').click()
        at_step(one, 3)
        expect(lab.run_cell(tab, 3)).to_contain_text("send religion / 100")

        two.locator(".narration").click(position={"x": 3, "y": 3})
        cell = "jupyterapp.shell.currentWidget.content.activeCellIndex"
        active = tab.page.evaluate(cell)
        tab.page.keyboard.press("Home")
        tab.page.keyboard.press("ArrowRight")
        at_step(two, 1)
        at_step(one, 3)
        assert tab.page.evaluate(cell) == active

        # No output depends on the first one, nor on what Bokeh has done to the page.
        lab.command(tab, "notebook:clear-cell-output", 1)
        lab.reload(tab)
        at_step(two, 1)
        at_step(lab.run_cell(tab, 1), 2)
        saved = json.loads((tmp_path / "a.ipynb").read_bytes())["cells"]
        assert len(json.dumps(saved[2])) < 300_000

        lab.restart(tab)
        expect(two.get_by_text(NEEDS_KERNEL)).to_be_visible(**SLOW)
        expect(two.get_by_role("img", name="Québec after move")).to_be_visible()
        assert not two.locator(".gv").count()
        lab.run_cell(tab, 0)
        at_step(lab.run_cell(tab, 2), 2)
        assert not our_problems(tab)


def test_panes_widgets_and_exercises_in_notebook_7(tab, tmp_path):
    with Lab(tmp_path, PANES, notebook7=True) as lab:
        lab.run(tab, 3)
        layout, stepper, exercise = (lab.output(tab, number) for number in range(3))
        at_step(layout, 70)
        stepper.get_by_label("To the start").click()
        at_step(layout, 0)
        tab.page.wait_for_function(
            "Bokeh.documents.some((d) => d.get_model_by_name('cursor')?.location === 0)"
        )
        layout.get_by_role("slider").press("ArrowRight")
        at_step(stepper, 1)

        exercise.get_by_label("Your answer").fill("4")
        exercise.get_by_role("button", name="Check").click()
        expect(exercise.get_by_text("Not 4.")).to_be_visible(**SLOW)
        expect(lab.run_cell(tab, 3)).to_contain_text("1 [GivenAnswer(given=4, right=False")
        assert not our_problems(tab)
