"""A game's date, its report, a seat's exports, and the results of all games."""

from base64 import b64decode

import pytest

import gameviz as gv
from gameviz.live.results import results_of
from gameviz.live.workspace import Workspace
from gameviz.record.formats.files import loads
from tests.record.samples import LINES, annotated, jsonl
from tests.ui.driving import Session

pytestmark = pytest.mark.usefixtures("doubloons")


def downloaded(session):
    return b64decode(session.frame["download"]["content"])


def test_the_date_is_set_in_the_viewer_or_in_the_list(tmp_path):
    session = Session.of(tmp_path, loads(annotated())).do("about").do("date", date="2025-03-14")
    assert "year-month-day" in session.do("date", date="soon").text("notice")
    games = Session(tmp_path, "page=games")
    assert "14 Mar 2025" in games.text("main")
    [entry] = Workspace(tmp_path).entries("2025")
    assert "1 Feb 2024" in games.do("rename", entry.key, title="A", date="2024-02-01").text("main")


def test_results_count_finished_games_by_person_and_keep_bots_apart(tmp_path):
    workspace = Workspace(tmp_path)
    for text in (
        jsonl(
            *LINES
        ),  # The first seat has 4 for a prize and 1 for coins, the second 6 and the win.
        jsonl(*LINES, players=["Ben", "Zoe\u0308 "]),
        jsonl(*LINES, bots=[None, "steady"]),
        jsonl(*LINES[:4]),
    ):
        workspace.keep(loads(text))
    [results] = results_of(workspace.entries())
    rows = [(t.name, t.bot, t.plays, t.wins, t.points) for t in results.players]
    assert rows == [("Zoë", False, 3, 1, 16), ("Ben", False, 2, 1, 11), ("Ben", True, 1, 1, 6)]
    assert sorted(results.players[0].by_category.values()) == [2, 14]
    assert "Zoë 3 1 5.3 Ben 2 1 5.5 Ben (bot) 1 1 6" in Session(tmp_path, "page=games").text("main")


def test_the_list_grows_a_page_at_a_time(tmp_path):
    for number in range(25):
        (tmp_path / f"{number}.jsonl").write_text(jsonl(), "utf-8")
    session = Session(tmp_path, "page=games")
    assert "5 older games" in session.text("main")
    assert session.do("more").regions["main"].count('<li class="game-row" data-key') == 25


def test_a_seat_exports_notes_and_branches_on_request_but_not_during_play(tmp_path):
    replay = gv.example("krakow")
    replay[1].note = "Green, as ever."
    session = Session.of(tmp_path, replay, "&seat=0&move=20")
    assert b"as ever" not in downloaded(session.do("export.save", ".jsonl"))
    assert b"as ever" in downloaded(session.do("export.save", ".jsonl", notes="on"))
    replay.delete(replay[21])
    replay.bots = [None, "steady", "steady", "steady"]
    session = Session.of(tmp_path, replay)
    assert "With branches" not in session.text("header")
    assert b"as ever" not in downloaded(session.do("export.save", ".jsonl", notes="on"))


def test_the_report_opens_from_the_list_and_is_saved(tmp_path):
    session = Session.of(tmp_path, gv.example("alba_longa"), "&report=1")
    assert "Save as a picture" in session.text("dialog")
    assert b"Ann wins" in downloaded(session.do("export.save_report", ".html"))
    assert session.frame["download"]["name"].endswith("-report.html")
