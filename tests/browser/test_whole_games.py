"""Each kind of decision in a whole game can be read, and made, on a phone and on a laptop.

That every other legal move of these games can be reached is shown in tests/ui/test_phone.py.
"""

from pathlib import Path

import pytest
from playwright.sync_api import expect

import gameviz as gv
from gameviz.live.workspace import Workspace
from tests.browser.learning import watch
from tests.whole_games import TABLES, one_of_each_kind, whole_game

AUDIT = Path(__file__).with_name("legibility.js").read_text("utf-8").partition("\n")[2]
SCREENS = {
    "phone": {"width": 390, "height": 844, "has_touch": True},
    "laptop": {"width": 1366, "height": 768},
}
# It runs inside the browser, which is several times cheaper than a round trip for each press.
WALK = Path(__file__).with_name("walk.js").read_text("utf-8").partition("\n")[2]
WALK = WALK.replace("AUDIT", AUDIT)


@pytest.mark.parametrize("screen", SCREENS)
@pytest.mark.parametrize(("game", "players"), TABLES)
def test_a_whole_game_can_be_read_and_played(server, browse, game, players, screen):
    replay, finger = whole_game(game, players), 44 if screen == "phone" else 0
    address = f"{server.url}?replay=saved:{Workspace(server.workspace).keep(replay).key}"
    tab, faults = browse(address, reduced_motion="reduce", **SCREENS[screen]), {}
    tab.page.evaluate("document.fonts.ready")

    def note(place, found):
        faults.update({fault: place for fault in found if fault not in faults})

    for node in one_of_each_kind(replay):
        move = node.children[0].move
        spots = replay.game.picture.clicks(node.state, move)
        note(node.number, tab.root.evaluate(WALK, [node.number, spots, str(move), finger]))
    note("the end", tab.root.evaluate(WALK, [len(replay), [], None, finger]))
    for name in ("scores", "moves", "more", "board") if finger else ():
        tab.click(f'[data-do="screen"][data-arg="{name}"]')
        note(name, tab.root.evaluate(AUDIT, finger))
    if scored := next((node for node in reversed(replay[-40:]) if node.scenes()), None):
        note(scored.number, tab.root.evaluate(WALK, [scored.number, [], None, finger]))
        note("a scoring", tab.button("Step by step").root.evaluate(AUDIT, finger))
    assert not faults, "\n".join(f"{place}: {fault}" for fault, place in faults.items())


@pytest.mark.parametrize("game", gv.games())
def test_the_other_pages_with_a_board_can_be_read_on_the_narrowest_phone(server, browse, game):
    tab = watch(browse(f"{server.url}?page=lesson&lesson={game}:2", 360, 740, has_touch=True))
    assert not tab.root.evaluate(AUDIT, 44)
    tab.open(f"{server.url}?page=record&game={game}")
    assert not tab.root.evaluate(AUDIT, 44)
    tab.button("Start from the setup")
    assert not tab.root.evaluate(AUDIT, 44)
    tab.open(f"{server.url}?page=watch&replay=example:{game}&move=100")
    assert not tab.root.evaluate(AUDIT, 44)
    tab.page.set_viewport_size(SCREENS["laptop"])
    tab.page.locator(".gv[data-device=touch]").wait_for()
    assert not tab.root.evaluate(AUDIT, 0)


def test_a_phones_other_screens_show_the_move_at_hand_the_chances_and_a_branch(server, browse):
    tab = browse(f"{server.url}?replay=example:quebec&move=132", 360, 740, has_touch=True)
    assert not tab.page.locator(".win-bar").is_visible()
    assert tab.click('[data-do="screen"][data-arg="scores"]').page.locator(".win-bar").is_visible()
    tab.click('[data-do="screen"][data-arg="moves"]')
    expect(tab.page.locator("[data-row][aria-current]")).to_be_in_viewport(ratio=1, timeout=60_000)
    assert tab.click('[data-do="screen"][data-arg="more"]').page.locator("#other-line").is_visible()
    assert not tab.root.evaluate(AUDIT, 44)


def test_unnamed_players_can_be_told_apart_on_the_narrowest_phone(server, browse):
    replay = gv.simulate("quebec", players=[f"Player {number}" for number in range(1, 6)], seed=1)
    key = Workspace(server.workspace).keep(replay).key
    address = f"{server.url}?replay=saved:{key}&move={len(replay)}"
    tab = browse(address, 360, 740, has_touch=True).click('[data-do="screen"][data-arg="scores"]')
    for place in ".seat-strip", ".scores thead":
        for number in "12345":
            ending = tab.page.locator(f"{place} .alike").get_by_text(number, exact=True)
            expect(ending).to_be_in_viewport(ratio=0.95)


def test_the_walk_notices_a_move_that_cannot_be_reached(server, browse):
    tab = browse(f"{server.url}?replay=example:quebec&move=2", **SCREENS["laptop"])
    tab.root.evaluate("""(root) => root.insertAdjacentHTML("beforeend",
      `<div style="position: fixed; inset: 0; z-index: 99"></div>`)""")
    faults = tab.root.evaluate(WALK, [2, ["economy"], "send economy", 0])
    assert {"economy is covered", "economy cannot be reached"} <= set(faults)


def test_the_audit_notices_each_kind_of_fault(server, browse):
    tab = browse(f"{server.url}?replay=example:quebec&move=20", **SCREENS["phone"])
    tab.root.evaluate("""(root) => root.insertAdjacentHTML("beforeend", `
      <p style="font-size: 11px">tiny</p>
      <p style="width: 20px; overflow: hidden">Unbreakable</p>
      <p>one<span style="margin-left: -12px">two</span></p>
      <button style="width: 60px; height: 40px">low</button>
      <svg width="99" height="30"><text y="20">Temple</text>
        <g data-gain><rect width="99" height="30"/><text x="70" y="20">+3</text></g></svg>`)""")
    assert set(tab.root.evaluate(AUDIT, 44)) == {
        "“tiny” is 11.0 px",
        "“Unbreakable” is clipped",
        "“one” overlaps “two”",
        "“+3” covers “Temple”",
        "“low” is 60 × 40 px",
    }
