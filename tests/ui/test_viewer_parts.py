"""The viewer's behaviour, through the actions that a browser sends."""

import re
from html import unescape
from random import Random

import pytest

import gameviz as gv
from gameviz.live.node_ids import node_id
from gameviz.live.workspace import Workspace
from gameviz.ui.site import Site
from tests.ui.driving import Session


@pytest.fixture(autouse=True)
def _quick_bots(monkeypatch):
    monkeypatch.setenv("GAMEVIZ_BOT_PAUSE", "0")


@pytest.fixture
def auction(doubloons):
    """Ann takes a prize of 5 for 3 coins; then a 2 is rolled and Ann pledges 1."""
    replay = gv.new(doubloons, ["Ann", "Ben"], luck="manual")
    for move in ("roll 5", "pledge 3", "pledge 2", "roll 2", "pledge 1"):
        replay.end.play(move)
    replay.luck = "auto"
    return replay


def test_a_number_is_explained_by_its_moves_and_rules(tmp_path, auction):
    tab = Session.of(tmp_path, auction, "&move=3").do("scores.why", "total//0")
    assert "Ann · Total: 6" in tab.text("why")
    assert "Move 3 Ann scores 5 VP for the prize. D3" in tab.text("why")
    assert "If now Ann scores 1 VP for coins left. D4" in tab.text("why")
    assert "Prizes 5 +5 – If scored now +1 −2 +2 −1" in tab.text("scores")


def test_branches_are_named_promoted_and_deleted_with_undo(tmp_path, auction):
    tab = Session.of(tmp_path, auction, "&move=2").do("entry.spot", "coins6")
    replay, branch = tab.cursor.replay, tab.node.path()[3]
    assert str(replay[3].move) == "pledge 2" and not branch.on_main_line
    for typed in ("A", "All in"):
        tab.do("branch.name", node_id(branch), name=typed)
    assert tab.do("branch.promote").cursor.replay[3] is branch
    assert not tab.do("branch.undo").node.on_main_line
    assert not replay.holds(tab.do("branch.delete") and branch)
    tab.do("branch.undo")
    [entry] = Workspace(tmp_path).entries()
    assert Workspace(tmp_path).open(entry.key).replay[2].children[1].name == "All in"


def test_a_refused_click_names_its_rule_and_changes_nothing(tmp_path, auction):
    tab = Session.of(tmp_path, auction, "&move=1").do("entry.spot", "coins9")
    assert "cannot pledge more coins than you have. D2" in tab.text("decision")
    assert tab.node.number == 1 and len(tab.node.children) == 1


def test_a_seat_is_sent_no_secret_note_or_later_move(tmp_path, auction):
    auction[2].note = "Ann bids three"
    auction[1].play("pledge 4")
    tab = Session.of(tmp_path, auction, "&move=2&seat=1").do("moves.filter", "notes")
    tab.do("moves.filter", "all").do("describe").do("about").do("branch.next")
    assert "Ann pledges in secret" in tab.text("moves")
    assert not re.search(r"pledges [0-9]|bids three|die shows 2", tab.sent)
    tab.do("branch.note", note="Mine")
    assert tab.node.note == "Ann bids three" and tab.node.seat_notes == {1: "Mine"}
    assert "bids three" not in tab.sent


def test_people_at_one_screen_pass_the_device(tmp_path, doubloons):
    tab = Session.of(tmp_path, gv.new(doubloons, ["Ann", "Ben"], seed=1), "&play=1")
    assert "Pass the device to Ann" in tab.text("curtain")
    assert tab.do("entry.play", "pledge 4").node.number == 1
    tab.do("play.lift").do("entry.play", "pledge 4")
    assert "Pass the device to Ben" in tab.text("curtain") and tab.node.number == 2
    tab.do("seat", "").do("play.lift")
    assert tab.view.seat == 1 and "pledges 4" not in tab.sent


def test_a_game_from_the_table_is_resumed_in_record_mode_without_a_curtain(tmp_path, auction):
    auction.luck = "manual"
    tab = Session.of(tmp_path, auction, "&play=1")
    assert tab.tab.page.side == "record" and tab.node is tab.cursor.replay.end
    assert not tab.text("curtain")


def test_taking_back_a_turn_takes_back_the_bots_replies(tmp_path):
    tab = Session(tmp_path, "page=new&game=quebec").do("start", count="3")
    while tab.node.actor != 0:
        tab.do("tick")
    turn = tab.node
    tab.do("entry.play", "send religion")
    while tab.node.actor != 0:
        tab.do("tick")
    assert tab.node.number >= turn.number + 3
    assert tab.do("play.take_back").node is turn is turn.replay.end


def test_a_scoring_is_stepped_through_zone_by_zone(tmp_path):
    scoring = next(node for node in gv.example("quebec") if node.period == "Century II")
    tab = Session(tmp_path, f"replay=example:quebec&move={scoring.number}")
    tab.do("narration.scene", 1)
    told = []
    while tab.view.scene:
        told.append(tab.view.scene.title.lower())
        assert f"Total {tab.view.scene.state.score[0]} " in tab.text("scores")
        assert tab.node.number == scoring.number
        tab.do("step.move", 1)
    zones = re.findall("citadel|religion|politics|economy|culture", " ".join(told))
    assert zones == ["citadel", "religion", "politics", "economy", "culture"]


def test_a_roll_is_made_again_or_set_by_hand_as_a_branch(tmp_path):
    roll = next(node for node in gv.example("alba_longa") if str(node.move).startswith("roll"))
    tab = Session(tmp_path, f"replay=example:alba_longa&move={roll.number}")
    assert "Roll again" in tab.text("tools")
    tab.do("set_dice").do("entry.confirm", n0="4", n1="4", n2="4", n3="4")
    assert str(tab.node.path()[roll.number].move) == "roll 4 4 4 4"
    assert tab.cursor.replay[roll.number].move == roll.move


@pytest.mark.parametrize(
    "address",
    ["replay=saved:../x", "replay=example:nope", "replay=file", "page=nope", "page=new&game=go"],
)
def test_a_bad_address_gives_a_message_on_the_home_page(tmp_path, address):
    tab = Session(tmp_path, address)
    assert "no " in tab.text("notice") and "Learn the game" in tab.text("main")


def test_a_visitor_cannot_open_the_owners_games(tmp_path, auction):
    site = Site(Workspace(tmp_path), visitors=True)
    key = site.owner.workspace.keep(auction).key
    assert site.admit(site.token, "") is site.owner
    visitor = site.admit("guess", "..")
    assert not visitor.is_owner and not visitor.workspace.entries()
    with pytest.raises(gv.GamevizError):
        visitor.workspace.open(key)


def test_the_list_of_games_searches_renames_and_deletes_with_undo(tmp_path, auction):
    key = Workspace(tmp_path).keep(auction).key
    tab = Session(tmp_path, "page=games").do("rename", key, title="Friday")
    assert "Friday" in tab.text("main")
    assert "No game fits" in tab.do("search", search="monday").text("main")
    assert "Friday" not in tab.do("search", search="").do("delete", key).text("main")
    assert "Friday" in tab.do("restore", key).text("main")


@pytest.mark.parametrize("game", gv.games())
def test_a_whole_game_is_played_with_what_the_page_offers(tmp_path, game):
    """At random, with every target, button and picker; no click may fail or lead nowhere."""
    tab, rng = Session(tmp_path, f"page=new&game={game}").do("start", count="2"), Random(1)
    tab.tab.page._match._autosave = (
        None  # Saving is tested elsewhere, and is most of the time here.
    )
    for _ in range(6000):
        if tab.node.actor is None:
            break
        if tab.node.actor != 0:
            tab.do("tick")
            continue
        shown = tab.regions["spots"] + tab.regions["board-menu"] + tab.regions["decision"]
        offered = re.findall(
            r'data-do="(entry.spot)" data-arg="([^"]*)"[^>]* class="target"', shown
        )
        offered += re.findall(r'data-do="(entry.play|entry.list)" data-arg="([^"]*)"', shown)
        offered += [("entry.confirm", "")] * ("entry.confirm" in shown)
        action, arg = rng.choice(offered)
        picked = dict(re.findall(r'name="(n\d)"[^>]* value="(\d+)"(?: checked| aria)', shown))
        tab.do(action, unescape(arg), **picked)
        assert not tab.tab.page.entry.refusals and not tab.text("notice")
    assert "The game is over" in tab.text("decision")


@pytest.mark.parametrize(("move", "stacked"), [(130, False), (229, True)])
def test_a_change_goes_under_a_number_that_leaves_it_no_room(tmp_path, move, stacked):
    scores = Session(tmp_path, f"replay=example:quebec&move={move}").regions["scores"]
    assert ('class="banked long"' in scores) == stacked
