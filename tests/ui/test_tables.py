"""A table with a seat per device, each device a tab of its own."""

import re
from functools import partial
from itertools import product
from random import Random

import pytest

import gameviz as gv
from gameviz.live.tables import hall
from gameviz.live.tables.sealed import choosing_together
from gameviz.live.workspace import Workspace
from gameviz.ui.site import Site, Visitor
from tests.live.twins import any_move
from tests.ui.driving import Session

NAMES = ["Ada", "Bo", "Cleo", "Dan"]


@pytest.fixture(autouse=True)
def same_luck(monkeypatch):
    monkeypatch.setattr("gameviz.live.tables.table.new", partial(gv.new, seed=1))


def device(site, name, address):
    workspace = Workspace(site.owner.workspace.folder / "visitors" / name)
    return Session(None, address, site, Visitor(name, workspace, False, f"key-of-{name}"))


def seated(folder, game, people=4):
    """The table, and each person's tab once the game has started. The first is the host."""
    site = Site(Workspace(folder), visitors=True)
    tabs = [device(site, NAMES[0], f"page=new&game={game}").do("table", count="4")]
    tabs += [device(site, name, tabs[0].address) for name in NAMES[1:people]]
    for seat, tab in enumerate(tabs):
        tab.do("table.sit", seat, name=NAMES[seat])
    return tabs[0].do("table.start").tab.page.table, tabs


def play_until(table, reached, rng):
    """Behind the tabs' backs, which is quicker."""
    replay = table.match.replay
    with table.match._editing():
        while not reached(replay.end):
            replay.end.play(any_move(replay.end, rng))


def choose(tab):
    move = [move for move in tab.tab.page.entry.moves if not move.free][-1]
    tab.deliver(tab.message("entry.play", move))
    return move


def test_a_device_moves_for_its_own_seat_only_and_sees_its_own_hand_only(tmp_path):
    table, tabs = seated(tmp_path, "krakow")
    end = table.match.replay.end
    mover, idle = tabs[end.actor], tabs[end.actor - 1]
    assert "Your turn" in mover.tab.page.title
    assert f"Waiting for {NAMES[end.actor]}" in idle.tab.page.title
    idle.do("entry.play", end.legal_moves()[0]).do("seat", end.actor).do("branch.undo")
    assert table.match.replay.end is end
    screen = device(mover.tab.site, "Ada", f"{mover.address}&screen=1")
    for seat, hand in enumerate(end.position()["hands"]):
        for other, tab in enumerate([*tabs, screen]):
            assert {bool(re.search(rf"\b{card}\b", tab.sent)) for card in hand} == {other == seat}
            assert "key-of" not in tab.sent
    choose(mover)
    assert {tab.attributes["step"] for tab in (*tabs, screen)} == {end.number + 1}


def test_the_host_cannot_open_the_game_as_one_of_its_own(tmp_path):
    table, _ = seated(tmp_path, "krakow")
    assert not Workspace(tmp_path).entries()
    for key in table.record.key, table.record.key.replace("saved:", "saved:tables/"):
        assert "step" not in Session(tmp_path, f"replay={key}").attributes


@pytest.mark.parametrize("game", ["krakow", "alba_longa", "crystal_palace"])
def test_sealed_choices_are_made_in_any_order_and_outlast_a_restart(tmp_path, game):
    table, tabs = seated(tmp_path, game)
    play_until(table, lambda end: len(choosing_together(end)) > 1, Random(1))
    start = table.match.replay.end
    *others, last = order = list(choosing_together(start))
    chosen = {last: choose(tabs[last])}
    assert table.match.replay.end is start and "Your choice is sealed" in tabs[last].text("play")
    for tab in tabs:
        thinking = tab.text("play").partition("Still thinking")[2]
        assert [name in thinking for name in NAMES] == [seat in others for seat in range(4)]

    site = Site(Workspace(tmp_path), visitors=True)
    tabs = [device(site, name, tabs[0].address) for name in NAMES]
    chosen |= {seat: choose(tabs[seat]) for seat in reversed(others)}
    played = tabs[0].tab.page.table.match.replay[start.number + 1 :][: len(order)]
    assert [(node.seat, node.move) for node in played] == [(seat, chosen[seat]) for seat in order]


def test_a_take_back_needs_everybodys_consent(tmp_path):
    table, tabs = seated(tmp_path, "quebec")
    start = table.match.replay.end
    mover = tabs[start.actor]
    others = [tab for tab in tabs if tab is not mover]
    choose(mover)
    mover.do("play.take_back").do("branch.undo").do("table.ask_back")
    others[0].do("table.answer_back", "no")
    assert "stays as it was" in mover.text("notice")
    mover.do("table.ask_back")
    for tab in others:
        assert table.match.replay.end is not start and "asks to take back" in tab.text("play")
        tab.do("table.answer_back", "yes")
    assert table.match.replay.end is start and mover.attributes["turn"]


def test_the_host_hands_seats_on_but_no_device_gets_a_second_seats_secrets(tmp_path):
    table, (host, guest) = seated(tmp_path, "krakow", people=2)
    assert table.match.replay.bots == [None, None, "steady", "steady"]
    assert "host" in guest.do("table.bot", 0, bot0="random").text("notice")
    late = device(host.tab.site, "Eve", host.address).do("table.sit", 2, name="Eve")
    assert "step" not in late.attributes and "Eve asks" in host.text("play")
    host.do("table.latecomer", "yes/2/Eve").do("table.bot", 1, bot1="random")
    assert late.view.seat == 2 and table.match.replay.bots == [None, "random", None, "steady"]
    assert "seen its secrets" in guest.do("table.sit", 3, name="Bo").text("notice")
    assert "step" not in guest.attributes


def test_the_lobby_tells_who_plays_with_whom(tmp_path):
    site = Site(Workspace(tmp_path), visitors=True)
    host = device(site, "Ada", "page=new&game=krakow").do("table", **{"option-years": "1"})
    assert host.arg("table.start") is None
    seats = host.do("table.sit", 1, name="Ada").text("table-seats")
    # K1.1: partners sit opposite each other.
    assert re.findall(r"(\w+) team( · your partner)?", seats) == [
        *[("White", ""), ("Black", "")],
        *[("White", ""), ("Black", " · your partner")],
    ]
    assert "Ada’s table" in host.text("main") and "One year" in host.text("main")


def test_the_network_that_the_owner_chooses_is_in_everybodys_invitation(tmp_path):
    site = Site(Workspace(tmp_path), visitors=True)
    site.addresses = {"http://vpn.example/": "VPN", "http://room.example/": "Room"}
    site.address = "http://vpn.example/"
    owner = Session(None, "page=new", site).do("table")
    guest = device(site, "Bo", owner.address)
    owner.do("table.network", network="http://room.example/")
    shown = guest.do("table.network", network="http://vpn.example/").text("table-seats")
    assert "open room.example" in shown and "vpn" not in shown


def test_only_people_are_waited_for(tmp_path):
    table, (host,) = seated(tmp_path, "crystal_palace", people=1)
    play_until(table, lambda end: len(choosing_together(end)) == 4, Random(1))
    assert table.thinking() == [0] and "Your turn" in host.text("play")


def test_a_host_answers_a_latecomer_from_the_big_screen(tmp_path):
    _, (host,) = seated(tmp_path, "quebec", people=1)
    screen = device(host.tab.site, "Ada", f"{host.address}&screen=1")
    late = device(host.tab.site, "Eve", host.address).do("table.sit", 2, name="Eve")
    assert "Eve asks" in screen.text("play")
    screen.do("table.latecomer", "no/2/Eve")
    assert "not handed you" in late.text("notice")
    late.do("table.sit", 2, name="Eve")
    screen.do("table.latecomer", screen.arg("table.latecomer"))
    assert "Eve now plays" in screen.text("play") and not screen.text("notice")
    screen.do("table.hints", hints="on")
    assert late.text("notice") == "Hints are now on for everybody."


def test_the_home_page_leads_back_to_ones_own_table_also_after_a_restart(tmp_path):
    table, (host, _) = seated(tmp_path, "quebec", people=2)
    for site in host.tab.site, Site(Workspace(tmp_path), visitors=True):
        for name, page in product(["Ada", "Bo", "Eve"], ["home", "join"]):
            offered = f"code {table.record.code}" in device(site, name, f"page={page}").text("main")
            assert offered == (name != "Eve")


def test_afterwards_everybody_keeps_a_copy(tmp_path):
    table, tabs = seated(tmp_path, "krakow", people=2)
    assert "once it is over" in tabs[1].do("table.keep").text("notice")
    play_until(table, lambda end: end.actor is None, Random(1))
    for tab in tabs:
        tab.do("table.keep")
        (entry,) = tab.tab.visitor.workspace.entries()
        assert entry.scores == table.match.replay.end.score and not tab.view.filtered


def test_guessing_codes_is_barred_but_not_for_those_at_the_table(tmp_path):
    table, (host,) = seated(tmp_path, "quebec", people=1)
    tables, code = host.tab.site.hall, table.record.code
    for guess in range(hall.MOST_MISSES_IN_ALL):
        with pytest.raises(gv.GamevizError, match="no table"):
            tables.find("0000", f"guesser {guess // hall.MOST_MISSES}")
        if guess == hall.MOST_MISSES - 1:
            with pytest.raises(gv.GamevizError, match="Too many"):
                tables.find(code, "guesser 0")
            assert tables.find(code.lower(), "a friend") is table
    with pytest.raises(gv.GamevizError, match="Too many"):
        tables.find(code, "a guesser with a new cookie")
    assert tables.find(code, "key-of-Ada") is table
