"""Uploads, exports and long lists are made off the tab's own turn, once, and end with it."""

from base64 import b64decode, b64encode
from concurrent.futures import Future

import pytest

import gameviz as gv
from gameviz.live.runner import Runner
from gameviz.live.runner.turns import carry_out
from gameviz.live.workspace import Workspace
from gameviz.record.formats.files import dumps, loads
from gameviz.ui.pages.viewer.downloads import FORMATS
from gameviz.ui.site import Site
from tests.ui.driving import Session


class Held(Runner):
    """A host with no threads or processes, whose work is done when the test says so."""

    def __init__(self):
        super().__init__(1)
        self.here, self.sent, self.killed = [], [], 0

    def run_here(self, task):
        self.here.append(task)

    def new_worker(self):
        return self

    def run(self, call):
        self.sent.append((call, future := Future()))
        return future

    def kill(self):
        self.killed += 1

    def drive(self, job):
        raise AssertionError("nothing is analysed here")

    def call_later(self, seconds, call):
        call()

    def work(self):
        while self.here:
            carry_out(self.here.pop(0))
        while self.sent:
            call, future = self.sent.pop(0)
            future.set_result(call())


class Impatient(Session):
    patient = False

    def __init__(self, folder, address):
        site = Site(Workspace(folder))
        site.runner = self.runner = Held()
        super().__init__(folder, address, site)

    def upload(self, data, name="mine.jsonl"):
        self._take(
            self.tab.handle({"do": "upload", "name": name, "file": b64encode(data).decode()})
        )

    def work(self):
        self.runner.work()
        return self.do("tick")


@pytest.fixture(autouse=True)
def messages_at_once(monkeypatch):
    monkeypatch.setattr("gameviz.ui.waiting.QUICK_SECONDS", -1)


@pytest.fixture
def short():
    replay = gv.new("quebec", seed=1)
    replay.end.play(replay.end.legal_moves()[0])
    return replay


def viewer(folder, replay):
    return Impatient(folder, f"replay=saved:{Workspace(folder).keep(replay).key}")


@pytest.mark.parametrize("extension", FORMATS)
def test_two_clicks_make_one_export_in_a_worker(tmp_path, short, extension):
    session = viewer(tmp_path, short).do("export.save", extension).do("export.save", extension)
    assert len(session.runner.here) == 1 and f"Making quebec{extension}" in session.text("notice")
    session.work().do("export.save", extension)
    assert (len(session.runner.here), len(session.runner.sent)) == (0, 1)
    assert "download" not in session.frame and session.frame["wake"]
    assert session.work().frame["download"]["name"] == f"quebec{extension}"
    assert session.frame["wake"] is None and not session.text("notice")


def test_two_exports_that_end_together_both_arrive(tmp_path, short):
    session = viewer(tmp_path, short).do("export.save", ".jsonl").do("export.save", ".txt")
    files = [session.work().frame.get("download") for _ in range(4)]
    texts = [b64decode(file["content"]) for file in files if file]
    assert [len(loads(text)) for text in texts] == [len(short)] * 2


@pytest.mark.parametrize("leave", ["close", "go", "cancel"])
def test_an_export_ends_with_its_page(tmp_path, short, leave):
    session = viewer(tmp_path, short).do("export.save", ".html").work()
    if leave == "close":
        session.tab.close()
    elif leave == "go":
        assert "was stopped" in session.do("go", "?page=games").text("notice")
    else:
        assert not session.do("stop_waiting", *session.tab.waits).text("notice")
    assert session.runner.killed == 1


def test_an_upload_is_checked_once_and_then_opens(tmp_path, short):
    session = Impatient(tmp_path, "page=home")
    for _ in range(2):
        session.upload(dumps(short).encode())
    assert "Checking mine.jsonl" in session.text("notice") and not list(tmp_path.glob("*.jsonl"))
    assert "replay=saved" in session.work().frame["push"]
    assert len(list(tmp_path.glob("*.jsonl"))) == 1 and not session.text("notice")


@pytest.mark.parametrize("page", ["", "page=watch&"])
def test_a_large_game_is_read_off_the_tabs_turn_and_once_for_all_tabs(tmp_path, short, page):
    (tmp_path / "large.jsonl").write_text(dumps(short).ljust(300_000), "utf-8")
    session = Impatient(tmp_path, f"{page}replay=saved:large&move=3")
    assert "Setting up the game" in session.text("main") and "move=3" in session.address
    assert session.work().attributes["step"] == 3
    assert not session.tab.site.matches.slow_to_open(Workspace(tmp_path), "saved:large")


def test_a_position_is_taken_from_a_large_game_off_the_tabs_turn(tmp_path, short):
    (tmp_path / "large.jsonl").write_text(dumps(short).ljust(300_000), "utf-8")
    session = Impatient(tmp_path, "page=position&replay=saved:large&move=3")
    assert "Setting up the game" in session.text("main")
    assert "Banked" in session.work().text("scores")


def test_a_large_upload_is_not_read_again_to_be_shown(tmp_path, short, monkeypatch):
    monkeypatch.setattr(Workspace, "open", None)
    session = Impatient(tmp_path, "page=home")
    session.upload(dumps(short).encode())
    assert "step" in session.work().attributes


def test_a_large_file_that_is_no_game_says_why(tmp_path):
    (tmp_path / "large.jsonl").write_bytes(b"\x89PNG\0" * 60_000)
    said = Impatient(tmp_path, "replay=saved:large").work().text("main")
    assert "This game cannot be opened" in said and "not a text file" in said


def test_a_refused_upload_says_why(tmp_path):
    session = Impatient(tmp_path, "page=home")
    session.upload(b"\x89PNG\0")
    assert "not a text file" in session.work().text("notice") and not session.tab.waits


def test_the_home_page_reads_three_games_and_the_list_the_rest_in_the_background(tmp_path):
    text = dumps(gv.example("quebec")).ljust(20_000)
    for number in range(9):
        (tmp_path / f"game{number}.jsonl").write_text(text, "utf-8")
    session = Impatient(tmp_path, "page=home")
    assert len(session.tab.page.workspace.unread()) == 6 and not session.tab.waits
    assert "Reading 6 games" in session.do("go", "?page=games").text("main")
    assert session.regions["main"].count('data-key="game') == 3
    assert session.work().regions["main"].count('data-key="game') == 9
    assert "Reading" not in session.text("main") and not session.tab.waits
