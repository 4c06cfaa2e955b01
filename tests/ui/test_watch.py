"""Watch: captions at reading pace, and no secret on the projector."""

import pytest

import gameviz as gv
from gameviz.engine.seats import SPECTATOR
from gameviz.ui.panes import captions
from tests.ui.driving import Session

QUEBEC = "page=watch&replay=example:quebec"


def test_it_opens_with_an_introduction_and_then_plays_without_targets(tmp_path):
    user = Session(tmp_path, QUEBEC)
    start = user.node.number
    assert "How it is won" in user.text("introduction") and user.frame["wake"] is None
    user.do("begin").do("begin")
    assert not user.text("introduction") and user.node.number == start + 1
    assert "data-move" not in user.regions["spots"]


def test_autoplay_waits_long_enough_to_read(tmp_path):
    user = Session(tmp_path, f"{QUEBEC}&move=85").do("captions.autoplay")
    # At least as long as reading takes at 250 words a minute.
    assert user.frame["wake"] > len(user.text("caption").split()) * 60 / 250


def test_autoplay_pauses_on_a_note_and_goes_on_when_asked(tmp_path, monkeypatch):
    monkeypatch.setattr(captions.Caption, "seconds", 0)
    noted = next(node for node in gv.example("quebec")[5:] if node.note)
    user = Session(tmp_path, f"{QUEBEC}&move={noted.number - 3}").do("captions.autoplay")
    for _ in range(12):
        user.do("tick")
    assert user.node.number == noted.number and noted.note in user.text("caption")
    assert user.frame["wake"] is None and "Paused on a note" in user.text("remote")
    assert user.do("captions.autoplay").node.number > noted.number


def test_a_scoring_is_gone_through_in_both_directions_and_no_sentence_is_lost(tmp_path):
    node = gv.example("quebec")[70]
    user, shown = Session(tmp_path, f"{QUEBEC}&move=69"), []
    while user.do("captions.by", 1).node.number <= 70:
        shown.append(user.text("caption"))
    said = " ".join(shown).replace(" ’", "’")
    assert all(scene.title in said for scene in node.scenes())
    assert all(sentence.text in said for sentence in node.tell(node.facts(None), None))
    assert [user.do("captions.by", -1).text("caption") for _ in shown] == shown[::-1]


def test_the_inspector_shows_the_place_of_the_move_or_what_is_clicked(tmp_path):
    user = Session(tmp_path, "page=watch&replay=example:crystal_palace&move=203")
    assert "Patent Office" in user.text("inspector") and "Fog Harvester" in user.text("inspector")
    assert user.do("entry.spot", "bank").text("inspector").startswith("Bank of England")
    assert user.node.number == 203


@pytest.mark.parametrize("more", ["", "&seat=0", "&seat=1&move=12"])
def test_a_game_in_play_is_watched_as_a_spectator(tmp_path, more):
    replay = gv.new("krakow", 4, seed=1)
    replay.bots = [None, "steady", "steady", "steady"]
    while len(replay) < 14:
        replay.end.play(replay.end.legal_moves()[0])
    assert Session.of(tmp_path, replay, f"&page=watch{more}").view.seat == SPECTATOR


def test_the_projector_button_and_leaving_keep_the_move(tmp_path):
    user = Session(tmp_path, "replay=example:quebec&move=40&seat=1").do("watch")
    assert (user.node.number, user.view.seat) == (40, 1) and not user.text("introduction")
    number = user.do("captions.round", 1).node.number
    assert user.do("leave").node.number == number and "Move" in user.text("counter")


def test_a_teacher_presents_in_it_also_after_a_reload(tmp_path):
    user = Session(tmp_path, "page=learn&game=quebec").do("share.teach", "quebec:1").do("present")
    again = Session(tmp_path, user.frame["address"], site=user.tab.site)
    assert 'class="watch teaching"' in again.regions["main"] and "Invite" in again.text("sheet")
    assert 'class="theatre"' in again.do("present").regions["main"]


def test_a_click_on_a_player_shows_that_hand_large_as_the_inspector_says(tmp_path):
    user = Session(tmp_path, "page=watch&replay=example:krakow&move=30")
    assert "Ben’s hand" not in user.text("pieces")
    assert "Ben’s hand" in user.do("entry.spot", "seat1").text("pieces")
    assert "Ben’s hand" not in user.do("entry.spot", "seat1").text("pieces")
