"""An upload loses nothing, gains no made-up luck, and is not listed once for each try."""

import pytest

import gameviz as gv
from gameviz.live.workspace import Workspace
from gameviz.record import editing
from gameviz.record.formats.files import dumps, loads
from tests.record.samples import MOVES, annotated, moves_of
from tests.record.test_typed_lists import typed
from tests.ui.driving import Session

pytestmark = pytest.mark.usefixtures("doubloons")


@pytest.fixture
def workspace(tmp_path):
    return Workspace(tmp_path)


@pytest.mark.parametrize("text", [typed(), typed("{move}"), annotated()])
def test_the_moves_after_a_bad_one_wait_and_play_once_it_is_mended(workspace, text):
    key = workspace.receive(text.replace("pledge 3", "pledge 30").encode(), "a.txt").key
    replay = workspace.open(key).replay
    assert (len(replay), editing.conflict_at(replay.end).waiting) == (5, 4)
    assert [entry.on_hold for entry in workspace.entries()] == [4]
    editing.replace_conflict(replay.end, "pledge 3")
    assert moves_of(replay) == MOVES
    assert len(list(replay.nodes())) == len(list(loads(text).nodes()))


def test_a_branch_does_not_take_the_place_of_a_main_line_on_hold(workspace):
    replay = workspace.receive(annotated().replace("pledge 2", "x").encode(), "a").replay
    assert (len(replay), len(replay.end.unplayed)) == (1, 11)


def test_a_new_try_replaces_an_untouched_one_but_never_work_or_another_game(workspace):
    def upload(old, new):
        return workspace.receive(typed().replace(old, new).encode(), "a.txt")

    worked_on = upload("roll 1", "roll 10")
    worked_on.replay.end.note = "Ask Ben."
    worked_on.save()
    other = workspace.receive(typed("{move}0").encode(), "a.txt")
    upload("pledge 2", "pledge 20"), upload("pledge 3", "pledge 30")
    good = upload("", "")
    assert {entry.key for entry in workspace.entries()} == {worked_on.key, other.key, good.key}


@pytest.mark.parametrize("end", [-9, 10], ids=["inside a line", "after the main line"])
def test_a_cut_file_is_never_listed_as_healthy(tmp_path, end):
    text = dumps(loads(annotated()))
    cut = text[:end] if end < 0 else "".join(text.splitlines(keepends=True)[:end])
    key = Workspace(tmp_path).receive(cut.encode(), "a.jsonl").key
    assert "cut" in Workspace(tmp_path).open(key).notice
    assert "cut" in Session(tmp_path, "page=games").text("main")


def test_luck_after_a_typed_list_is_asked_for_or_marked(workspace):
    start = "Game: doubloons\nPlayers: A, B\nroll 4\npledge 1"
    asked = workspace.open(workspace.receive(start.encode(), "a").key).replay
    assert editing.enter(asked.end, "pledge 2").line()[-1].actor == "chance"
    assert loads(start).end.play("pledge 2").invented
    assert not gv.new("doubloons", 2).end.invented


def test_a_pasted_list_opens_at_its_conflict(tmp_path):
    session = Session(tmp_path, "page=games").do("paste")
    session.do("read", list="Shopping: milk")
    assert "names its game" in session.text("notice") and "milk" in session.text("dialog")
    session.do("read", list=typed().replace("pledge 3", "pledge 30"))
    assert "Move 6 no longer fits" in session.text("panel") and not session.text("dialog")
    assert "4 moves on hold" in Session(tmp_path, "page=games").text("main")
