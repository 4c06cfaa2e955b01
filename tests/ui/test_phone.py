"""A phone: taps select, buttons confirm, and every legal move is within a finger's reach."""

import re

import pytest

import gameviz as gv
from gameviz.draw.canvas import FINGER
from gameviz.live.cursor import Cursor
from gameviz.live.window import Window
from gameviz.teach import lessons
from gameviz.ui.device import Device
from gameviz.ui.page import Request
from gameviz.ui.panes.board import Board
from gameviz.ui.panes.entry import Entry
from gameviz.ui.panes.phone_column import GLANCE, in_view, place_of, stretch_of, tappable
from tests.ui.driving import Session
from tests.whole_games import TABLES, decisions, one_of_each_kind, whole_game


def phone(folder, address):
    return Session(folder, address).do("device", 390)


@pytest.mark.parametrize(("game", "players"), TABLES)
def test_every_legal_move_of_a_whole_game_can_be_tapped_on_the_narrowest_phone(game, players):
    replay = whole_game(game, players)
    cursor, made, tried = Cursor(replay), [], set()
    entry = Entry(window := Window(cursor), made.append, Device(360, touch=True))
    board = Board(window, entry)

    def within_reach(key):
        spot = board.drawing.spots.get(key)
        large = spot is not None and min(spot.width, spot.height) > FINGER - 0.1
        return large and key in tappable(board.drawing, entry.targets())

    for node in decisions(replay):
        cursor.node, cursor.seat = node, node.actor
        entry.update()
        for move, clicks in entry.moves.items():
            # A move without clicks is in the list, or in a picker.
            if not clicks or (type(node.step), clicks) in tried:
                continue
            tried.add((type(node.step), clicks))
            entry.do_close(Request())
            entry.do_open(Request())
            for key in clicks:
                where = f"{key} for “{move}” after move {node.number}"
                if move.free and not within_reach(key):
                    entry.do_open(Request(place_of(board.drawing, key).area))
                assert within_reach(key) and (move.free or in_view(board.drawing, key)), where
                entry.do_spot(Request(key))
            assert move in entry.menu
    assert tried and not made


@pytest.mark.parametrize(("game", "players"), TABLES)
def test_all_the_targets_of_a_decision_fit_on_a_phones_screen_together(game, players):
    # A screen of 844 px, less the top bar, the scores, two lines of narration, the prompt and tabs.
    room = 844 - 44 - 36 - 47 - 57 - 47
    replay = whole_game(game, players)
    window = Window(cursor := Cursor(replay))
    board = Board(window, entry := Entry(window, print, Device(360, touch=True)))
    for node in one_of_each_kind(replay):
        cursor.node, cursor.seat = node, node.actor
        entry.update()
        keys = [key for move, clicks in entry.moves.items() if not move.free for key in clicks]
        top, bottom = stretch_of(board.drawing, keys)
        assert bottom - top <= room, f"{type(node.step).__name__} after move {node.number}"


@pytest.mark.parametrize("game", gv.games())
def test_a_lesson_shows_the_pieces_that_it_mentions(game):
    steps = [step for lesson in lessons(game)[:4] for step in lesson.steps if step.highlights]
    for step in steps:
        window = Window(Cursor(step.node, seat=step.seat))
        board = Board(window, Entry(window, print, Device(382, touch=True)))
        board.mentioned = step.highlights.keys
        hidden = [key for key in step.highlights if not in_view(board.drawing, key)]
        assert not hidden, f"{step.lesson.name}, step {step.index + 1}"
    assert steps


def test_a_card_on_the_table_and_a_district_that_a_lesson_names_are_seen_together():
    step = lessons("krakow")[7].steps[1]
    window = Window(Cursor(step.node, seat=step.seat))
    board = Board(window, Entry(window, print, Device(382, touch=True)))
    board.mentioned = step.highlights.keys
    top, bottom = stretch_of(board.drawing, step.highlights)
    assert len(step.highlights) == 2 and bottom - top <= 844 - 270


def test_the_die_and_the_slot_that_a_lesson_names_are_seen_together():
    step = lessons("crystal_palace")[1].steps[0]
    window = Window(Cursor(step.node, seat=step.seat))
    board = Board(window, Entry(window, print, Device(360, touch=True)))
    top, bottom = stretch_of(board.drawing, step.highlights)
    assert bottom - top > GLANCE, "they are usually far apart"
    board.mentioned = step.highlights.keys
    top, bottom = stretch_of(board.drawing, step.highlights)
    assert bottom - top <= GLANCE and all(in_view(board.drawing, key) for key in step.highlights)


def test_a_sheet_says_whose_a_tiles_action_is_and_names_a_cards_power_once(tmp_path):
    user = phone(tmp_path, "replay=example:quebec&move=132").do("entry.spot", "B6")
    assert "Helping a rival Activate" in user.text("board-menu")
    user = phone(tmp_path, "replay=example:krakow&move=242")
    sheets = [
        user.do("entry.spot", card).text("board-menu") for card in user.tab.page.entry.targets()
    ]
    assert {sheet.count("Block") for sheet in sheets} == {0, 1}
    assert {sheet.count("Special") for sheet in sheets} == {0, 1}


def test_a_tap_says_what_the_move_would_do_and_a_button_makes_it(tmp_path):
    user = phone(tmp_path, "replay=example:quebec&move=2").do("entry.spot", "economy")
    assert user.node.number == 2 and "Economy" in user.text("board-menu")
    assert 'data-move="send economy"' in user.regions["board-menu"]
    assert not user.do("entry.spot", "economy").regions["board-menu"]
    user.do("entry.spot", "economy").do("entry.play", "send economy")
    assert str(user.node.move) == "send economy"


def test_a_tap_on_what_cannot_be_chosen_reads_it_before_any_refusal(tmp_path):
    user = phone(tmp_path, "replay=example:quebec&move=2").do("entry.spot", "citadel")
    assert "Citadel" in user.text("board-menu") and "Q4.9" not in user.text("decision")
    assert "Try to choose it" in user.text("board-menu")
    assert "Q4.9" in user.do("entry.attempt", "citadel").text("decision")


def test_a_location_opens_with_its_cards_and_the_die_stays_in_the_hand(tmp_path):
    user = phone(tmp_path, "replay=example:crystal_palace&move=202")
    die = next(iter(user.tab.page.entry.targets()))
    sheet = user.do("entry.spot", die).do("entry.spot", "patent").text("board-menu")
    assert re.search(r"Fog Harvester Gain 2 income\. Cost 1 energy and 1 gear", sheet)
    assert "Fog Harvester" in user.do("entry.open", "patent").text("pieces")
    assert user.tab.page.entry.selected == (die,)


def test_a_recorded_game_shows_targets_only_when_the_user_reaches_for_a_move(tmp_path):
    user = Session(tmp_path, "replay=example:quebec&move=3")
    assert "dasharray" not in user.regions["marks"]
    assert re.search(r'data-move="send economy" data-would="Send', user.regions["spots"])
    assert "dasharray" in user.do("another").regions["marks"]
    assert "dasharray" not in user.do("step.move", 1).regions["marks"]


def test_a_recording_goes_on_after_a_look_at_the_scores(tmp_path):
    user = phone(tmp_path, "replay=example:quebec&move=2&side=record")
    assert user.do("screen", "scores").tab.page.side == ""
    assert user.do("screen", "board").tab.page.side == "record"


@pytest.mark.parametrize(("game", "leading"), [("crystal_palace", "banked"), ("quebec", "total")])
def test_the_banked_score_leads_where_scoring_now_would_baffle(tmp_path, game, leading):
    table = Session(tmp_path, f"replay=example:{game}&move=30").regions["scores"]
    assert re.findall(r'class="(\w+) leading"', table) == [leading]


def test_a_player_who_opens_more_is_given_no_advice_until_asking(tmp_path):
    replay = gv.new("quebec", seed=1)
    replay.bots = [None if seat == replay.end.actor else "steady" for seat in range(4)]
    session = Session.of(tmp_path, replay, "&play=1").do("device", 390).do("screen", "more")
    assert "Tutor: off" in session.text("tools") and "side=options" not in session.address
    assert "Why A?" in session.do("side", "options").text("panel")
