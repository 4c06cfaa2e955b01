"""Files written by each released format still open whole. Never regenerate `frozen/`."""

import json
import shutil
from pathlib import Path

import pytest

import gameviz as gv
from gameviz.record.formats.files import dumps, loads
from gameviz.teach import check_lesson
from gameviz.teach.progress import progress_in
from gameviz.ui.pages.learn.courses import course_of

FOLDERS = sorted((Path(__file__).parent / "frozen").glob("format-*"))

# A changed score is told by a warning.
pytestmark = pytest.mark.filterwarnings("error::UserWarning")


def each(kind):
    cases = [
        pytest.param(folder / name, expected, id=f"{folder.name}/{name}")
        for folder in FOLDERS
        for name, expected in json.loads((folder / "expected.json").read_bytes())[kind].items()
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
        "winners": list(replay.end.winners),
    }
    assert dumps(replay).count('"x-') == path.read_text("utf-8").count('"x-')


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
