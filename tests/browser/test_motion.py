"""Steps painted ahead, sliding pieces, and drawing on the board."""

import re

import pytest

import gameviz as gv
from gameviz.live.workspace import Workspace
from gameviz.record.annotations import Mark, MarkColour

# What is on screen in the same instant as the key press, before Python can have answered.
AT_ONCE = """(root, key) => {
  root.dispatchEvent(new KeyboardEvent("keydown", { key, bubbles: true, composed: true }));
  const trails = root.querySelectorAll(".trails > path").length;
  return [Number(root.dataset.step), root.getAnimations({ subtree: true }).length > 0, trails > 0];
}"""


def sending_a_worker(replay):
    return next(node for node in replay[1:] if node.move.verb == "contribute")


@pytest.mark.parametrize("motion", ["no-preference", "reduce"])
def test_a_step_is_painted_at_once_and_its_piece_slides_both_ways(server, browse, motion):
    number = sending_a_worker(gv.example("quebec")).number
    tab = browse(f"{server.url}?replay=example:quebec&move={number}", reduced_motion=motion)
    slides = motion != "reduce"
    while not any(re.search(r'"more\\*": false', str(message)) for message in tab.received):
        tab.page.wait_for_timeout(50)
    for key, step in ("ArrowLeft", number - 1), ("ArrowRight", number):
        assert tab.root.evaluate(AT_ONCE, key) == [step, slides, True]
        assert tab.settle().step == step


def test_arrows_and_rings_are_drawn_saved_and_rubbed_out(server, browse):
    document = Workspace(server.workspace).keep(gv.new("quebec", seed=1))
    tab = browse(f"{server.url}?replay=saved:{document.key}")

    def drag(start, end, button):
        for spot, act in (start, tab.page.mouse.down), (end, tab.page.mouse.up):
            tab.page.locator(f'.spots [data-arg="{spot}"]').hover()
            act(button=button)
        tab.settle()
        return document.workspace.open(document.key).replay.end.marks

    arrow, ring = Mark("citadel", "economy"), Mark("culture", None, MarkColour.GREEN)
    assert drag("citadel", "economy", "right") == (arrow,)
    assert tab.page.locator("[data-arrow]").count() == 1
    tab.button("Draw on the board")
    assert drag("culture", "culture", "left") == (arrow, ring), "and no worker is sent there"
    assert drag("citadel", "economy", "left") == (ring,)
    tab.button("Rub out")
    assert not document.workspace.open(document.key).replay.end.marks
