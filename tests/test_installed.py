"""The product as a user installs it: outside the checkout, and with a game of their own."""

import json
import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from gameviz.record.examples import example_files

ROOT = Path(__file__).parent.parent

TOUR = """
import json, sys, gameviz as gv
from gameviz.record.examples import example_files, shipped
from gameviz.live.workspace import Workspace
from gameviz.ui.site import Site
from gameviz.ui.tab import Tab

addresses = [f"replay=example:{name}" for name in example_files()]
for game in gv.games():
    addresses += [f"page={page}&game={game}" for page in ("new", "learn", "rules", "record")]
    addresses += [f"page=lesson&lesson={game}:{n + 1}" for n in range(len(gv.lessons(game)))]
notices = {}
for address in addresses:
    tab = Tab(Site(Workspace("workspace")))
    tab.open(address)
    notices[address] = tab.frame()["regions"]["notice"]
notebooks = sorted(path.name for path in shipped("notebooks").glob("*.ipynb"))
print(json.dumps({"from": gv.__file__, "notices": notices, "notebooks": notebooks}))
"""

PLUG_IN = """
import gameviz as gv, gameviz.testing, doubloons
from gameviz.live.workspace import Workspace
from gameviz.ui.site import Site
from gameviz.ui.tab import Tab

game = gv.games()["doubloons"]
for players, options in gameviz.testing.option_mixes(game):
    gameviz.testing.check_game(game, players, options)
tab = Tab(Site(Workspace("workspace")))
tab.open("page=home")
assert "Doubloons" in tab.frame()["regions"]["main"]
tab.go(page="new", game="doubloons")
assert 'data-move="pledge 2"' in tab.handle({"do": "start"})["regions"]["spots"]
print(doubloons.__file__)
"""


def install(source, target):
    """The libraries come from the running environment; only `source` is built."""
    pip = [sys.executable, "-m", "pip", "install", "--quiet", "--no-deps", "--no-build-isolation"]
    subprocess.run([*pip, "--no-index", "--target", target, source], check=True)


def run(code, site, folder):
    environment = os.environ | {"PYTHONPATH": str(site)}
    done = subprocess.run(
        [sys.executable, "-c", code], cwd=folder, env=environment, capture_output=True, text=True
    )
    assert done.returncode == 0, done.stderr
    return done.stdout


def as_wheel(folder):
    pip = [sys.executable, "-m", "pip", "wheel", "--quiet", "--no-deps", "--no-build-isolation"]
    subprocess.run([*pip, "--no-index", "--wheel-dir", folder, ROOT], check=True)
    return next(folder.glob("*.whl"))


def as_git_url(folder):
    if not (ROOT / ".git").exists() or not shutil.which("git"):
        pytest.skip("this is no git checkout")
    return f"git+{ROOT.as_uri()}"


@pytest.mark.parametrize("packaged", [as_wheel, as_git_url])
def test_an_installed_copy_has_every_game_example_lesson_and_notebook(tmp_path, packaged):
    install(packaged(tmp_path), tmp_path / "site")
    found = json.loads(run(TOUR, tmp_path / "site", tmp_path))
    assert Path(found["from"]).is_relative_to(tmp_path / "site")
    assert {f"replay=example:{name}" for name in example_files()} < found["notices"].keys()
    assert sum("lesson=" in address for address in found["notices"]) >= 4 * 8
    assert not any(found["notices"].values())
    assert found["notebooks"] == sorted(path.name for path in ROOT.glob("notebooks/*.ipynb"))


def test_a_strangers_game_plugs_in_as_a_package_of_its_own(tmp_path):
    install(ROOT / "docs" / "example-game", tmp_path / "site")
    assert run(PLUG_IN, tmp_path / "site", tmp_path).startswith(str(tmp_path / "site"))
