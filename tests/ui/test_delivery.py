"""A message that is sent again is acted on once, or else the user is told."""

from gameviz.live.workspace import Workspace
from gameviz.ui.page import Page
from gameviz.ui.site import Site
from gameviz.ui.tab import Tab


class Recorder(Page):
    def __init__(self, tab):
        super().__init__(tab)
        self.requests = []

    def do_add(self, request):
        self.requests.append((request.id, request.at))


def open_tab(site):
    tab = Tab(site)
    tab.page = Recorder(tab)
    return tab


def after_reload(site, message, **details):
    tab = open_tab(site)
    unsent = {"message": message, "kind": "press", "fits": True, "label": "Add a step"} | details
    dialog = tab.handle({"do": "hello", "unsent": [unsent]})["regions"]["dialog"]
    return tab.page.requests, dialog


def test_a_message_is_acted_on_once_by_all_tabs_of_a_site(tmp_path):
    site, message = Site(Workspace(tmp_path)), {"do": "add", "id": "a-1", "at": "n7"}
    tab = open_tab(site)
    tab.handle(message)
    again = tab.handle(message)
    assert tab.page.requests == [("a-1", "n7")]
    assert again["ack"] == "a-1" and "shell" in again["regions"], "its answer may have been lost"
    assert after_reload(site, message, fits=False) == ([], "")


def test_a_click_sent_just_before_a_restart_is_repeated_only_if_it_names_its_position(tmp_path):
    site = Site(Workspace(tmp_path))
    done, dialog = after_reload(site, {"do": "add", "id": "a-1"}, sent_to="an earlier run")
    assert not done and "Add a step" in dialog and "Check whether it was done" in dialog
    placed = {"do": "add", "id": "a-2", "at": "n7"}
    assert after_reload(site, placed, sent_to="an earlier run") == ([("a-2", "n7")], "")
    run = open_tab(site).frame()["run"]
    assert after_reload(site, {"do": "add", "id": "a-3"}, sent_to=run) == ([("a-3", "")], "")


def test_a_view_that_missed_nothing_is_not_sent_everything_again(tmp_path):
    tab = open_tab(Site(Workspace(tmp_path)))
    seen = str(tab.frame()["number"])
    assert not tab.handle({"do": "hello", "arg": seen})["regions"]
    assert "shell" in tab.handle({"do": "hello", "arg": seen})["regions"]
