import os
import subprocess
import sys
import threading

import pytest

import gameviz as gv
from gameviz.live.store import FolderStore
from gameviz.live.workspace import Workspace

# The format's example game is not installed, so another process plays a shipped one.
ADD_NOTES = """
import sys
from gameviz.live.workspace import Workspace
document = Workspace(sys.argv[1]).open(sys.argv[2])
print(flush=True)
for _ in range(20):
    with document.locked():
        if document.outdated():
            document.reload()
        document.replay.root.note += "p"
        document.write_back()
"""


@pytest.fixture
def store(tmp_path):
    return FolderStore(tmp_path / "store")


@pytest.fixture
def document(tmp_path, doubloons):
    return Workspace(tmp_path).keep(gv.new("doubloons", 2, seed=1))


def test_files_are_written_listed_renamed_and_deleted(store):
    assert store.stamps() == {} and store.stamp("a") is None
    store.write("lessons/a", b"one")
    store.write("lessons/b", b"three")
    with pytest.raises(FileExistsError):
        store.rename("lessons/a", "lessons/b")
    store.rename("lessons/a", "a")
    assert store.stamps("lessons") == {"b": store.stamp("lessons/b")}
    assert (store.read("a"), store.stamps()["a"].size) == (b"one", 3)
    store.delete("a")
    with pytest.raises(FileNotFoundError):
        store.read("a")


@pytest.mark.parametrize("name", ["../outside", "/outside", "a/../../outside", "", "a\0"])
def test_no_name_leads_outside(store, name):
    with pytest.raises(FileNotFoundError):
        store.write(name, b"")


def test_what_a_killed_write_left_is_cleared_away_but_not_a_write_under_way(store):
    store.write("a", b"")
    old, new = (store.folder / f".gameviz-{letter * 12}.tmp" for letter in "ab")
    old.touch(), new.touch(), os.utime(old, (1e9, 1e9))
    assert list(store.stamps()) == ["a"]
    assert (old.exists(), new.exists()) == (False, True)


def test_threads_and_processes_lose_none_of_each_others_changes(tmp_path):
    key = Workspace(tmp_path).keep(gv.new("quebec", 3, seed=1)).key

    def add_notes():
        document = Workspace(tmp_path).open(key)
        for _ in range(20):
            with document.locked(), document.locked():
                if document.outdated():
                    document.reload()
                document.replay.root.note += "t"
                document.write_back()

    command = [sys.executable, "-c", ADD_NOTES, str(tmp_path), key]
    with subprocess.Popen(command, stdout=subprocess.PIPE) as process:
        process.stdout.readline()
        thread = threading.Thread(target=add_notes)
        thread.start(), add_notes(), thread.join()
    assert sorted(Workspace(tmp_path).open(key).replay.root.note) == ["p"] * 20 + ["t"] * 40


def test_writing_back_brings_a_deleted_game_back_under_its_key(document):
    document.workspace.delete(document.key)
    assert not document.outdated()
    document.replay.end.play("pledge 1")
    document.write_back()
    assert [(e.key, e.moves) for e in document.workspace.entries()] == [(document.key, 2)]


def test_writing_back_keeps_a_copy_of_a_faulty_file(document, tmp_path):
    path = tmp_path / f"{document.key}.jsonl"
    path.write_bytes(faulty := path.read_bytes() + b'{"seat": 0, "mo')
    assert document.outdated()
    document.reload().end.play("pledge 1")
    document.write_back()
    assert len(gv.load(path)) == 2 and not document.outdated()
    assert [copy.read_bytes() for copy in (tmp_path / ".trash").iterdir()] == [faulty]


@pytest.mark.parametrize(
    "name", ["friday 19:30.jsonl", "SATURDAY.JSONL", "Zoe\u0301's.jsonl", "a.jsonl.jsonl"]
)
def test_a_game_under_any_name_is_listed_and_saved_in_place(name, tmp_path, doubloons):
    gv.new("doubloons", 2).save(tmp_path / name)
    workspace = Workspace(tmp_path)
    (entry,) = workspace.entries()
    workspace.rename(entry.key, "Found")
    workspace.delete(entry.key)
    workspace.restore(entry.key)
    assert gv.load(tmp_path / name).title == "Found"
