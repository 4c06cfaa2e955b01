"""Viewers in a real JupyterLab."""

from playwright.sync_api import expect

from tests.browser.driving import Driver
from tests.browser.lab import Lab

CELLS = [
    "import gameviz as gv",
    "one = gv.Viewer(gv.new('quebec', 3, seed=1)); one",
    "two = gv.Viewer(gv.example('quebec')); two",
    "print(one.node.move, '/', two.node.number)",
    "two.node = two.replay[100]",
]


def test_two_viewers_are_live_independent_and_offline(chromium, tmp_path):
    context = chromium.new_context(viewport={"width": 1440, "height": 1000})
    context.set_default_timeout(90_000)
    with Lab(tmp_path, CELLS) as lab, context:
        tab = lab.run(Driver(context), 3)
        one, two = tab.page.locator(".gv").nth(0), tab.page.locator(".gv").nth(1)
        one.locator('.spots [data-move="send religion"]').click()
        expect(one).to_have_attribute("data-step", "3", timeout=30_000)
        expect(lab.run_cell(tab, 3)).to_contain_text("send religion / 2")

        lab.run_cell(tab, 4)
        expect(two).to_have_attribute("data-step", "100", timeout=30_000)
        two.locator(".narration").click(position={"x": 3, "y": 3})
        cell = "jupyterapp.shell.currentWidget.content.activeCellIndex"
        active = tab.page.evaluate(cell)
        tab.page.keyboard.press("Home")
        tab.page.keyboard.press("ArrowRight")
        expect(two).to_have_attribute("data-step", "1", timeout=30_000)
        assert one.get_attribute("data-step") == "3" and tab.page.evaluate(cell) == active
        assert not tab.problems
