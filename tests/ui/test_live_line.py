"""A game being played has one live line, which looking back, leaving and failures leave whole."""

import re
from concurrent.futures import Future, ThreadPoolExecutor

import pytest

import gameviz as gv
from gameviz.live import bot_turns
from gameviz.live.workspace import Workspace
from gameviz.ui.site import Site
from tests.live.test_many_tabs import FailingStore
from tests.ui.driving import Session


@pytest.fixture(autouse=True)
def _quick_bots(monkeypatch):
    monkeypatch.setenv("GAMEVIZ_BOT_PAUSE", "0")


def against_bots(folder, game):
    replay = gv.new(game, 4, seed=2)
    replay.bots[1:] = ["random"] * 3
    return wait_for_turn(Session.of(folder, replay, "&play=1"))


def wait_for_turn(tab):
    while tab.node.actor != 0:
        tab.do("tick")
    return tab


def play_on(tab, moves):
    until = tab.node.number + moves
    while tab.node.number < until:
        move = next(move for move in tab.node.legal_moves() if not move.free)
        wait_for_turn(tab.do("entry.play", move))
    return tab


def resumed(folder):
    """By the button in the list of games, on a server that has been started anew."""
    (address,) = re.findall(r'href="([^"]*)">Resume', Session(folder, "page=games").regions["main"])
    return Session(folder, address.replace("&amp;", "&"))


def moves_to(node):
    return [str(each.move) for each in node.path()]


def test_resume_returns_to_the_end_of_a_game_whose_dice_were_rolled_again(tmp_path):
    tab = against_bots(tmp_path, "alba_longa")
    while not tab.tab.page.window.may_roll_again:
        play_on(tab, 1)
    rolled = tab.node
    while tab.node is rolled:  # The same dice may come up again.
        tab.do("roll")
    play_on(wait_for_turn(tab), 20)
    assert moves_to(resumed(tmp_path).node) == moves_to(tab.node)
    assert rolled.replay.holds(rolled) and not rolled.on_main_line


def test_a_take_back_from_the_past_takes_the_latest_turn_and_can_be_undone(tmp_path):
    tab = play_on(against_bots(tmp_path, "quebec"), 30)
    replay, end = tab.node.replay, tab.node
    turn = next(node for node in reversed(end.path()[:-1]) if node.actor == 0 and node.starts_turn)
    tab.do("step.number", 12).do("branch.note", note="Kept").do("step.number", 10)
    assert tab.do("play.take_back").node is turn is replay.end
    assert "Kept" in [node.note for node in resumed(tmp_path).node.path()]
    assert moves_to(tab.do("branch.undo").node) == moves_to(end)


def test_a_what_if_offers_no_take_back_of_the_game_itself(tmp_path):
    tab = play_on(against_bots(tmp_path, "quebec"), 20)
    assert tab.arg("play.take_back")
    start = next(
        node for node in tab.node.path() if len(node.legal_moves()) > 9 and node.actor == 0
    )
    other = next(move for move in start.legal_moves() if move != start.children[0].move)
    tab.do("step.number", start.number).do("entry.play", other)
    assert not tab.node.on_main_line and tab.arg("play.take_back") is None


def test_the_past_says_so_and_a_move_there_is_a_what_if(tmp_path):
    tab = play_on(against_bots(tmp_path, "quebec"), 20)
    end = tab.node
    tab.do("step.move", -1)
    assert f"Move {tab.node.number} of {end.number}" in tab.text("banner")
    assert tab.arg("play.hurry") is None, "no bot seems to be thinking"
    assert tab.do("another").node.actor == 0
    other = next(move for move in tab.node.legal_moves() if move != tab.node.children[0].move)
    tried = tab.do("entry.play", other).do("tick").node
    assert not tried.on_main_line and not tried.children and end.replay.end is end
    assert moves_to(resumed(tmp_path).node) == moves_to(end)
    assert tab.do("branch.leave").node is end


def test_a_seats_note_stays_on_its_screen(tmp_path):
    tab = against_bots(tmp_path, "krakow").do("branch.note", note="Keep the red")
    assert "Keep the red" in tab.do("step.move", -1).do("step.move", 1).text("note")
    assert "Keep the red" in resumed(tmp_path).text("note")


def test_strict_play_is_still_on_after_resume(tmp_path):
    tab = against_bots(tmp_path, "krakow")
    assert resumed(tmp_path).view.aids
    tab.do("scores.aids", "off")
    assert not resumed(tmp_path).view.aids


def test_trying_an_option_does_not_play_it(tmp_path):
    tab = against_bots(tmp_path, "quebec").do("side", "options")
    end = tab.node
    tab.do("options.try", tab.arg("options.try"))
    assert not tab.text("notice") and end.replay.end is end
    tab.tab.close()


def test_two_servers_on_one_folder_lose_none_of_each_others_notes(tmp_path):
    first = Session.of(tmp_path, gv.simulate("quebec", ["random"] * 3, seed=1))
    tabs = {3: first, 30: Session(tmp_path, first.address)}

    def write(start):
        for number in range(start, start + 10):
            tabs[start].do("step.number", number).do("branch.note", note=f"Note {number}")

    with ThreadPoolExecutor() as pool:
        list(pool.map(write, tabs))
    (file,) = tmp_path.glob("*.jsonl")
    assert sum(bool(node.note) for node in gv.load(file)) == 20


def test_work_that_a_full_disk_holds_up_is_not_left_unasked_and_is_saved_later(tmp_path):
    store = FailingStore(tmp_path)
    site = Site(Workspace(tmp_path, store))
    key = site.owner.workspace.keep(gv.new("quebec", 3, seed=1)).key
    tab = Session(tmp_path, f"replay=saved:{key}", site)
    store.full = True
    page = tab.do("branch.note", note="Precious").tab.page
    assert tab.do("go", "?page=games").tab.page is page
    assert tab.arg("leave_unsaved") is not None
    store.full = False
    assert tab.do("close").do("tick").do("go", "?page=games").tab.page is not page
    assert "Precious" in (tmp_path / f"{key}.jsonl").read_text()


def test_a_bot_that_fails_is_not_asked_again_until_the_user_says_so(tmp_path, monkeypatch):
    tab, asked = against_bots(tmp_path, "quebec"), []

    def fail(*arguments):
        asked.append(Future())
        asked[-1].set_exception(gv.GamevizError("The worker died."))
        return asked[-1]

    with monkeypatch.context() as patch:
        patch.setattr(bot_turns, "bot_move_later", fail)
        while tab.node.actor == 0:
            tab.do("entry.play", tab.node.legal_moves()[0])
        for _ in range(5):
            tab.do("tick")
    assert len(asked) == 1 and "The worker died." in tab.text("play")
    stuck = tab.node
    assert wait_for_turn(tab.do("play.hurry")).node.number > stuck.number
