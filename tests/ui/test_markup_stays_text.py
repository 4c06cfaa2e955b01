import pytest

import gameviz as gv
from gameviz.hosts.export import render
from gameviz.live.workspace import Workspace
from gameviz.ui.site import Site
from gameviz.ui.tab import Tab
from tests.ui.hostile import marked_up_branch


@pytest.mark.parametrize("game", gv.games())
def test_no_pane_of_any_game_holds_a_users_markup(game, tmp_path):
    branch = marked_up_branch(game)
    workspace = Workspace(tmp_path)
    tab = Tab(Site(workspace))
    tab.open(f"replay=saved:{workspace.keep(branch.replay).key}&move={branch.address}")
    actions = [("about", ""), ("describe", ""), ("scores.why", "total//0"), ("list_moves", "")]
    actions += [("side", panel.name) for panel in tab.page.panels]
    actions += [("seat", "1"), ("go", "page=home"), ("go", "page=games")]
    frames = [tab.frame(), *(tab.handle({"do": do, "arg": arg}) for do, arg in actions)]
    shown = "".join(html for frame in frames for html in frame["regions"].values())
    for markup in shown, render(branch.replay, ".svg").decode():
        assert "&lt;img id=planted" in markup and "<img id=planted" not in markup
