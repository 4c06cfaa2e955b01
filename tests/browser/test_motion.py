"""Steps painted ahead, sliding pieces, and drawing on the board."""

import re

import pytest
from playwright.sync_api import expect

import gameviz as gv
from gameviz.live.workspace import Workspace
from gameviz.record.annotations import Mark, MarkColour

# What is on screen in the same instant as the key press, before Python can have answered.
AT_ONCE = """(root, key) => {
  root.dispatchEvent(new KeyboardEvent("keydown", { key, bubbles: true, composed: true }));
  const trails = root.querySelectorAll(":not([data-spare]) > * > .trail").length;
  const sliding = root.getAnimations({ subtree: true }).some((one) => one.playState === "running");
  return [Number(root.dataset.step), sliding, trails > 0];
}"""


# The page's markup without what the browser adds: spare sheets, trails and ids.
SHOWN = """async (root) => {
  const slides = root.getAnimations({ subtree: true });
  await Promise.all(slides.map((each) => each.playState === "running" && each.finished));
  await new Promise(requestAnimationFrame);
  const copy = root.querySelector(".viewer").cloneNode(true);
  for (const added of copy.querySelectorAll("[data-spare], .trails")) added.remove();
  const spelt = (node) => {
    if (!node.attributes) return node.data.trim();
    const attributes = [...node.attributes].filter(({ name }) => name !== "id");
    const words = attributes.map(({ name, value }) => `${name}=${value}`).sort();
    return [node.nodeName, words, [...node.childNodes].map(spelt).filter(Boolean)];
  };
  return spelt(copy);
}"""
NEVER_ASK_AHEAD = """() => {
  const { send } = WebSocket.prototype;
  WebSocket.prototype.send = function (message) {
    if (!String(message).includes("ahead")) send.call(this, message);
  };
}"""
READY = '[data-spare="ready"]'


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


def test_a_piece_slides_although_a_phones_column_is_rearranged(server, browse):
    replay = gv.example("alba_longa")
    node = next(node for node in replay[1:] if node.move.verb == "farm" and node.move.workers)
    tab = browse(f"{server.url}?replay=example:alba_longa&move={node.number - 1}", 390, 844)
    layout = tab.page.locator(":not([data-spare]) > * > [data-layout]")
    before = layout.get_attribute("data-layout")
    tab.press("ArrowRight")
    assert layout.get_attribute("data-layout") != before
    assert tab.page.locator(":not([data-spare]) > * > .trail").count()


@pytest.mark.parametrize("game", ["quebec", "alba_longa", "krakow", "crystal_palace"])
def test_prepared_steps_leave_the_page_as_it_opens_at_that_move(server, browse, game):
    stepper, opener = (browse(f"{server.url}?replay=example:{game}&move=58") for _ in range(2))
    for keys in ["ArrowRight"] * 7, ["ArrowLeft", "ArrowLeft", "ArrowRight", "ArrowLeft"]:
        for key in keys:
            stepper.page.evaluate("new Promise((done) => setTimeout(done, 80))")
            stepper.press(key)
        assert stepper.page.locator("[data-spare]").count(), "the steps were prepared"
        opener.open(stepper.page.url)
        assert stepper.root.evaluate(SHOWN) == opener.root.evaluate(SHOWN)


def test_spare_sheets_do_not_outlast_the_view_that_they_were_drawn_for(server, browse):
    tab = browse(f"{server.url}?replay=example:krakow&move=60")
    expect(tab.page.locator(READY)).to_have_count(2)
    in_hand = [card for hand in gv.example("krakow")[60].state.hands for card in hand]
    held = tab.page.locator(", ".join(f'[data-piece="card-{card}"]' for card in in_hand))
    assert held.count()
    # They go even if the new view's next steps never come.
    tab.page.evaluate(NEVER_ASK_AHEAD)
    tab.button("Spectator")
    expect(held).to_have_count(0)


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
