"""`gv.panes` as Panel objects."""

import gc
import re

import numpy as np
import panel as pn
import pytest
from bokeh.events import Tap

import gameviz as gv
from tests.hosts.notebook.driving import Browser, words

PANES = [getattr(gv.panes, name) for name in gv.panes.__all__]


@pytest.fixture
def replay():
    return gv.example("quebec")


def test_panes_and_a_widget_stay_in_step_in_both_directions(replay):
    slider = pn.widgets.IntSlider(end=len(replay), value=70)
    cursor = gv.Cursor(replay, move=slider)
    browsers = [Browser(pane(cursor)) for pane in PANES]
    assert {browser.step for browser in browsers} == {70}
    slider.value = 41
    assert {browser.step for browser in browsers} == {41}
    for number, browser in enumerate(browsers, 10):
        browser.do(
            "step.to", browser.component._tabs[browser.view].page.window.id_of(replay[number])
        )
        assert {each.step for each in browsers} == {cursor.move} == {slider.value} != {41}


def test_the_board_makes_a_what_if_and_explains_a_refusal(replay):
    pane = gv.panes.Board(replay, move=np.int64(40))
    board = Browser(pane)
    assert "Q4.9" not in board.shown()
    assert "Q4.9" in words(board.do("entry.spot", "citadel").shown())
    board.do("entry.spot", "culture")
    assert str(pane.cursor.node.move) == "send culture" and not pane.cursor.node.on_main_line
    assert board.do("branch.leave").step == 40


@pytest.mark.parametrize("pane", PANES)
def test_no_control_of_a_pane_is_dead(pane, replay):
    browser = Browser(pane(replay[69].play("send culture")))
    page = browser.component._tabs[browser.view].page
    owners = {part.name: [part] for part in page.parts} | {"": [page, page.tab]}
    # The stylesheet hides "another", which needs the board on the same page.
    actions = set(re.findall(r'data-(?:do|change|click)="([^"]+)"', browser.shown())) - {"another"}
    assert actions
    for action in actions | {key.action for key in page.keys().values()}:
        name, _, verb = action.rpartition(".")
        assert any(hasattr(owner, f"do_{verb}") for owner in owners[name]), action


def test_a_pane_takes_panels_sizes_references_and_another_cursor(replay):
    width = pn.widgets.IntSlider(start=200, end=900, value=300)
    pane = gv.panes.Scores(replay, width=width)
    width.value = 500
    browser = Browser(pane)
    assert (browser.root.width, pane.sizing_mode) == (500, None)
    assert gv.panes.Scores(replay).sizing_mode == "stretch_width"
    pane.cursor = gv.Cursor(gv.new("krakow", ["Eve", "Fay", "Gus", "Hal"], seed=1))
    assert "Fay" in browser.shown()
    with pytest.raises(gv.GamevizError, match="no setting called 'mvoe'"):
        gv.panes.Board(replay, mvoe=3)


def test_one_pane_can_be_shown_twice_and_a_closed_view_leaves_nothing(replay):
    pane = gv.panes.Stepper(replay, move=40)
    first, second = Browser(pane), Browser(pane)
    first.do("step.move", 1).close()
    pane.cursor.move = 50
    assert (first.step, second.step) == (41, 50)
    second.close()
    assert not pane._tabs


def test_showing_a_viewer_again_and_again_leaks_no_watcher(replay):
    viewer = gv.Viewer(replay)
    Browser(pn.panel(viewer)).close()
    gc.collect()
    before = len(replay.watchers)
    for _ in range(3):
        viewer._repr_mimebundle_()
        Browser(pn.panel(viewer)).close()
        gv.Viewer(replay)._repr_mimebundle_()
    gc.collect()
    assert len(replay.watchers) == before


def test_the_timelines_figure_follows_the_cursor_and_keeps_its_styles(replay):
    cursor = gv.Cursor(replay, move=70)
    figure = gv.panes.Timeline(cursor).figure(height=111)
    line = figure.select_one("seat0")
    line.glyph.line_color = "red"
    gc.collect()
    cursor.move = 100
    assert (figure.select_one("cursor").location, figure.height) == (100, 111)
    final = replay.end.score
    assert line.data_source.data["lead"][-1] == pytest.approx(final[0] - sum(final) / 4)
    figure._trigger_event(Tap(figure, x=39.8))
    assert cursor.move == 40
    cursor.replay = gv.new("quebec", ["Eve", "Fay"], seed=1)
    assert [item.label.value for item in figure.legend.items] == ["Eve", "Fay"]
    assert (
        line.glyph.line_color == "red" and not figure.select_one("seat3").data_source.data["move"]
    )


def test_a_seats_figure_ends_at_its_move():
    figure = gv.panes.Timeline(gv.example("krakow"), move=60, seat=0).figure()
    assert max(figure.select_one("seat0").data_source.data["move"]) <= 60
