"""Downloading all of one's work, and restoring it."""

import io
from base64 import b64decode, b64encode
from zipfile import ZIP_DEFLATED, ZipFile

import pytest

import gameviz as gv
from gameviz.live import backup
from gameviz.live.workspace import Workspace
from gameviz.record.components.files import keep_components, kept_components
from gameviz.record.limits import MOST_BYTES
from gameviz.teach.authoring.shelf import Shelf
from gameviz.teach.progress import Bookmark, progress_in
from tests.ui.driving import Session


def download(folder):
    return b64decode(
        Session(folder, "page=games").do("backup.download").frame["download"]["content"]
    )


def restore(folder, content):
    session = Session(folder, "page=games")
    session._take(session.tab.handle({"do": "backup.restore", "file": b64encode(content).decode()}))
    return session.text("notice")


def zipped(files):
    packed = io.BytesIO()
    with ZipFile(packed, "w", ZIP_DEFLATED) as archive:
        for name, content in files.items():
            archive.writestr(name, content)
    return packed.getvalue()


def passed(folder, steps):
    with progress_in(folder).changing() as progress:
        progress.lessons["quebec:one"] = Bookmark(passed=steps)


def test_everything_comes_back_and_nothing_is_written_over(tmp_path, doubloons):
    old, new = tmp_path / "old", tmp_path / "new"
    replay = gv.simulate(doubloons, "random", seed=1)
    key = Workspace(old).keep(replay).key
    Shelf(old).publish("mine", gv.lessons(doubloons)[0].text)
    keep_components(old, doubloons, {"purse": 8})
    passed(old, {0, 1})
    passed(new, {4})
    (old / "owner.key").write_text("not work")
    content = download(old)
    assert "owner.key" not in ZipFile(io.BytesIO(content)).namelist()

    assert "Games added: 1. Lessons added: 1." in restore(new, content)
    assert kept_components(new, doubloons) == {"purse": 8} and Shelf(new).listing() == ["mine"]
    assert progress_in(new).read().lessons["quebec:one"].passed == {0, 1, 4}

    Workspace(new).rename(key, "Changed since")
    assert "as a copy" in restore(new, content)
    assert "Games added: 0. Lessons added: 0." in restore(new, content)
    assert len(Workspace(new).entries()) == 2
    assert Workspace(new).open(key).replay.title == "Changed since"


def test_only_work_is_restored(tmp_path):
    names = "../out.jsonl", "/top.jsonl", "visitors/a/b.jsonl", ".trash/a.jsonl", "lessons/a.py"
    restore(tmp_path / "work", zipped(dict.fromkeys([backup.MARKER, *names], "x")))
    assert not [path for path in tmp_path.rglob("*") if path.is_file()]


@pytest.mark.parametrize(
    ("files", "cause"),
    [
        (None, "not a backup"),
        ({"a.jsonl": ""}, "not a backup"),
        ({backup.MARKER: "", "a.jsonl": "", "b.jsonl": bytes(MOST_BYTES + 2)}, "more than"),
    ],
)
def test_what_is_no_backup_changes_nothing(tmp_path, files, cause):
    assert cause in restore(tmp_path, zipped(files) if files else b"text")
    assert not Workspace(tmp_path).entries()
