"""Files written by each released format still open whole. Never regenerate `frozen/`."""

import json
import shutil
from pathlib import Path

import msgspec
import pytest

import gameviz as gv
from gameviz.analysis.review.saving import saved_review
from gameviz.live import backup
from gameviz.live.workspace import Workspace
from gameviz.record.formats.files import dumps, loads
from gameviz.record.store import FolderStore
from gameviz.teach import check_lesson
from gameviz.teach.progress import Progress, progress_in
from gameviz.ui.pages.learn.courses import course_of
from gameviz.ui.site import Site

FOLDERS = sorted((Path(__file__).parent / "frozen").glob("format-*"))

# A changed score is told by a warning.
pytestmark = pytest.mark.filterwarnings("error::UserWarning")


def expectations(folder):
    return json.loads((folder / "expected.json").read_bytes())


def details(replay):
    nodes, seats = list(replay.nodes()), (None, *range(len(replay.players)))
    reviews = [review for seat in seats if (review := saved_review(replay, seat))]
    return {
        "date": replay.date and str(replay.date),
        "strict": replay.strict,
        "marks": sum(len(node.marks) for node in nodes),
        "seats' notes": [note for node in nodes for note in node.seat_notes.values()],
        "on hold": len(replay.end.unplayed),
        "graded turns": max((len(review.turns) for review in reviews), default=0),
    }


def each(kind):
    cases = [
        pytest.param(folder / name, expected, id=f"{folder.name}/{name}")
        for folder in FOLDERS
        for name, expected in expectations(folder).get(kind, {}).items()
    ]
    return pytest.mark.parametrize(("path", "expected"), cases)


@each("replays")
def test_a_replay_opens_with_all_its_moves_and_its_score(path, expected):
    replay = loads(dumps(gv.load(path)))
    nodes = list(replay.nodes())
    assert expected == {
        "moves": len(nodes) - 1,
        "notes": sum(bool(node.note) for node in nodes),
        "score": list(replay.end.score),
        "winners": list(replay.end.winners or ()),
    }
    assert dumps(replay).count('"x-') == path.read_bytes().count(b'"x-')


@each("details")
def test_a_replay_keeps_its_date_marks_review_and_moves_on_hold(path, expected):
    assert details(loads(dumps(gv.load(path)))) == expected


@each("lessons")
def test_a_lesson_opens_and_its_answers_hold(path, expected):
    lesson = gv.load_lesson(path)
    assert {"title": lesson.title, "steps": len(lesson.steps)} == expected
    assert check_lesson(path) == []


@each("components")
def test_a_component_file_gives_the_owners_value(path, expected):
    values = gv.new(path.name, components=path / "components.toml").setup.values
    assert values.get(expected["key"]) == expected["value"]
    assert not values.is_stand_in(expected["key"])


@pytest.mark.parametrize("folder", FOLDERS, ids=lambda folder: folder.name)
def test_progress_is_kept(folder, tmp_path):
    shutil.copytree(folder / "progress", tmp_path / "progress")
    progress = progress_in(tmp_path).read()
    assert course_of(gv.games()["quebec"], progress).done == 1
    assert progress.practice["quebec"].right == 2


@pytest.mark.parametrize("folder", FOLDERS[1:], ids=lambda folder: folder.name)
def test_a_table_seats_its_devices_again(folder, tmp_path):
    shutil.copytree(folder / "tables", tmp_path / "tables")
    (file,) = (tmp_path / "tables" / "seats").glob("*.json")
    table = Site(Workspace(tmp_path)).hall.find(file.stem, "key-of-Bo")
    assert table.knows("key-of-Bo") and table.match.replay.players[:2] == ["Ada", "Bo"]


@pytest.mark.parametrize("folder", FOLDERS[1:], ids=lambda folder: folder.name)
def test_a_backup_is_restored(folder, tmp_path):
    restored = backup.restore(FolderStore(tmp_path), (folder / "backup.zip").read_bytes())
    assert gv.load(tmp_path / "game.jsonl").game.id == "quebec"
    assert msgspec.json.decode(restored.progress, type=Progress).practice["quebec"].right == 2
