import pytest

import gameviz as gv
from gameviz.live.workspace import Workspace
from gameviz.ui.export import render
from gameviz.ui.site import Site
from gameviz.ui.tab import Tab
from tests.ui.hostile import marked_up_branch

PLANTED, AS_TEXT = "<img id=planted", "&lt;img id=planted"


@pytest.mark.parametrize("game", gv.games())
def test_no_pane_of_any_game_holds_a_users_markup(game, tmp_path):
    branch = marked_up_branch(game)
    workspace = Workspace(tmp_path)
    tab = Tab(Site(workspace))
    tab.open(f"replay=saved:{workspace.keep(branch.replay).key}&move={branch.address}")
    tab.frame()

    def shown(action, arg=""):
        """The regions that the action changes. It must be known, and must change some."""
        regions = tab.handle({"do": action, "arg": arg})["regions"]
        assert "error" not in regions.get("notice", ""), regions["notice"]
        assert regions, f"{action} {arg} changed nothing"
        html = "".join(regions.values())
        assert PLANTED not in html
        return html

    assert AS_TEXT in shown("hello")
    assert AS_TEXT in shown("describe") + shown("about")
    assert AS_TEXT in shown("scores.why", "total//0")
    shown("list_moves")
    for panel in tab.page.panels:
        if panel.offered():
            shown("side", panel.name)
    shown("seat", "1")
    assert AS_TEXT in shown("go", "page=home")
    assert AS_TEXT in shown("go", "page=games")
    picture = render(branch.replay, ".svg").decode()
    assert AS_TEXT in picture and PLANTED not in picture
