"""Programs written for version 1.0 keep working.

The files beside this one are copies from that release, and are never edited: the manual's
examples, the notebooks (which pytest runs by itself) and the example game. `names.txt` lists each
module outside `ui` and `cli` with its public functions and classes.
"""

import os
import runpy
import shlex
import subprocess
import sys
from importlib import import_module
from pathlib import Path

import pytest
from typer.main import get_command

import gameviz as gv
from gameviz.cli import build

HERE = Path(__file__).parent


def lines(name):
    return (HERE / name).read_text("utf-8").splitlines()


def test_every_module_keeps_its_path_and_its_names():
    missing = []
    for path, *names in map(str.split, lines("names.txt")):
        try:
            module = import_module(path)
        except ImportError as error:
            missing.append(f"{path} ({error})")
        else:
            missing += [f"{path}.{name}" for name in names if not hasattr(module, name)]
    assert not missing, "\n".join(missing)


@pytest.mark.parametrize("page", sorted(HERE.glob("manual/*.py")), ids=lambda page: page.stem)
def test_the_manuals_examples_run(page, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("GAMEVIZ_WORKSPACE", str(tmp_path))
    runpy.run_path(str(page))


@pytest.mark.parametrize("line", lines("manual/commands.txt"))
def test_the_manuals_commands_are_understood(line, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    for file in "friday.jsonl", "mine.toml":
        Path(file).touch()
    _, name, *words = shlex.split(line)
    get_command(build()).commands[name].make_context(name, words)


USE_THE_GAME = """
import runpy, doubloons, gameviz as gv

assert "stage" not in vars(type(doubloons.GAME))
runpy.run_path("{folder}/adding_a_game.py")

replay = gv.simulate("doubloons", seed=1)
assert sorted({{node.stage.round for node in replay}}) == [1, 2, 3]
turn = next(node for node in replay if node.starts_turn)
other = next(move for move in turn.legal_moves() if move != turn.children[0].move)
what_if = gv.carry_on(turn.play(other), bots="steady", seed=1)
assert what_if.finished and what_if.counts["carried"]
assert len(gv.compare(replay, what_if.end).boards()) == 2
assert gv.lessons("doubloons")[0].steps
assert gv.Viewer(replay, node=3).node is replay[3]
gv.export(replay, "game.html")
"""


def test_the_example_game_plugs_in(tmp_path):
    # It needs a process of its own, since today's example game has the same name.
    installed = tmp_path / "doubloons-1.0.dist-info"
    installed.mkdir()
    (installed / "METADATA").write_text("Name: doubloons\nVersion: 1.0\n")
    (installed / "entry_points.txt").write_text("[gameviz.games]\ndoubloons = doubloons:GAME\n")
    folder = HERE / "example-game"
    path = os.pathsep.join(map(str, [folder, tmp_path, Path(gv.__file__).parent.parent]))
    done = subprocess.run(
        [sys.executable, "-c", USE_THE_GAME.format(folder=folder.as_posix())],
        cwd=tmp_path,
        env=os.environ | {"PYTHONPATH": path, "GAMEVIZ_WORKSPACE": str(tmp_path)},
        capture_output=True,
        text=True,
    )
    assert done.returncode == 0, done.stderr
    assert "Doubloons" in (tmp_path / "game.html").read_text("utf-8")
