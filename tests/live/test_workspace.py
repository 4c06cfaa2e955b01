import errno
import os

import pytest

import gameviz as gv
from gameviz.live.workspace import Workspace
from gameviz.record.formats.files import dumps


@pytest.fixture
def workspace(tmp_path):
    return Workspace(tmp_path / "games")


@pytest.fixture
def kept(workspace, doubloons):
    return workspace.keep(gv.new("doubloons", ["Zoë", "Ben"], seed=1, title="Friday night"))


def file_of(document):
    return document.workspace.folder / f"{document.key}.jsonl"


def test_the_folder_comes_from_the_argument_or_else_the_environment(tmp_path, monkeypatch):
    monkeypatch.setenv("GAMEVIZ_WORKSPACE", str(tmp_path / "set"))
    assert Workspace().folder == tmp_path / "set"
    assert Workspace(tmp_path).folder == tmp_path
    assert Workspace().entries() == []


def test_a_saved_move_and_note_are_there_for_the_next_server(workspace, kept):
    kept.replay.end.play("pledge 2").note = "Bold."
    assert kept.save() is None
    end = Workspace(workspace.folder).open(kept.key).replay.end
    assert (str(end.move), end.note) == ("pledge 2", "Bold.")


def test_entries_describe_games_newest_first_and_can_be_searched(workspace, kept):
    kept.replay.end.play("pledge 2")
    kept.replay[1].play("pledge 3")
    kept.save()
    os.utime(file_of(kept), (1e9, 1e9))
    newer = workspace.keep(gv.new("doubloons", 3))
    assert [entry.key for entry in workspace.entries()] == [newer.key, kept.key]
    (entry,) = workspace.entries("ZOE friday")
    assert (entry.title, entry.game, entry.players) == ("Friday night", "doubloons", ("Zoë", "Ben"))
    assert (entry.moves, entry.branches, entry.finished, entry.fault) == (2, 1, False, "")


def test_listing_reads_only_the_files_that_changed(workspace, kept, monkeypatch):
    other = workspace.keep(gv.new("doubloons", 3))
    file_of(other).write_text(dumps(other.replay).replace("Ann", "Anna"))
    read, reading = [], workspace.store.read
    monkeypatch.setattr(workspace.store, "read", lambda name: read.append(name) or reading(name))
    assert len(workspace.entries("anna")) == len(workspace.entries("anna")) == 1
    assert set(read) == {file_of(other).name}


def test_two_tabs_never_overwrite_each_other(workspace, kept):
    first, second = workspace.open(kept.key), workspace.open(kept.key)
    first.replay.end.play("pledge 1")
    assert first.save() is None
    assert second.save() is None, "looking at a game is no conflict"
    second.replay.end.play("pledge 5")
    assert "another tab" in second.save()
    second.replay.end.note = "Mine."
    assert second.save() is None
    ends = [workspace.open(tab.key).replay.end for tab in (first, second)]
    assert [str(end.move) for end in ends] == ["pledge 1", "pledge 5"]


def test_a_faulty_file_opens_as_far_as_it_is_good_and_is_never_overwritten(workspace, kept):
    path = file_of(kept)
    path.write_text(faulty := path.read_text() + '{"seat": 0, "mo')
    document = workspace.open(kept.key)
    assert "line 3" in document.notice and "cut off" in workspace.entries()[0].fault
    document.replay.end.play("pledge 1")
    assert "new copy" in document.save()
    with pytest.raises(gv.GamevizError, match="faulty"):
        workspace.rename(kept.key, "Mended")
    assert path.read_text() == faulty and len(workspace.open(document.key).replay) == 2


def test_a_foreign_file_is_listed_with_its_fault(workspace, kept):
    (workspace.folder / "photo.jsonl").write_bytes(b"\x89PNG\0\0")
    assert "not a text file" in workspace.entries("photo")[0].fault


def test_a_full_disk_is_reported_and_leaves_the_last_good_file(workspace, kept, monkeypatch):
    def full(_):
        raise OSError(errno.ENOSPC, "No space left on device")

    before = file_of(kept).read_bytes()
    kept.replay.end.play("pledge 1")
    with monkeypatch.context() as patch, pytest.raises(gv.GamevizError, match="disk is full"):
        patch.setattr(os, "fsync", full)
        kept.save()
    assert [path.read_bytes() for path in workspace.folder.iterdir() if path.is_file()] == [before]
    assert kept.save() is None and len(workspace.open(kept.key).replay) == 2


def test_a_game_is_renamed_deleted_and_restored(workspace, kept):
    workspace.rename(kept.key, "../../Saturday")
    workspace.delete(kept.key)
    assert workspace.entries() == []
    workspace.restore(kept.key)
    assert [(e.key, e.title) for e in workspace.entries()] == [(kept.key, "../../Saturday")]


def test_work_on_a_game_that_another_tab_deleted_is_kept(workspace, kept):
    workspace.delete(kept.key)
    kept.replay.end.play("pledge 1")
    assert "deleted" in kept.save()
    assert [entry.moves for entry in workspace.entries()] == [2]


def test_a_draft_gets_a_file_only_once_it_is_changed(workspace, doubloons):
    draft = workspace.draft(gv.new("doubloons", 2))
    assert draft.save() is None and workspace.entries() == []
    draft.replay.end.note = "Hm."
    assert draft.save() is None and [entry.key for entry in workspace.entries()] == [draft.key]


def test_an_upload_is_kept_under_a_key_that_owes_nothing_to_its_name(workspace, doubloons):
    typed = b"Game: doubloons\nPlayers: Ann, Ben\nroll 3\npledge 9\n"
    document = workspace.receive(typed, "../../evil.txt")
    assert document.notice.startswith("evil.txt, line 4") and "evil" not in document.key
    assert [entry.moves for entry in workspace.entries()] == [1]


def test_no_key_reaches_a_file_outside(workspace, kept, tmp_path):
    outside = tmp_path / "outside.jsonl"
    kept.replay.save(outside)
    (workspace.folder / "link.jsonl").symlink_to(outside)
    for key in "../outside", str(tmp_path / "outside"), "..\\outside", "link", "", "\0", "x" * 999:
        for act in workspace.open, workspace.delete, workspace.restore:
            with pytest.raises(gv.GamevizError, match="has no"):
                act(key)
    assert outside.exists() and [entry.key for entry in workspace.entries()] == [kept.key]
