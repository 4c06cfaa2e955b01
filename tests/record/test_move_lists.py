import csv
import io

import pytest
from hypothesis import given
from hypothesis import strategies as st

import gameviz as gv
from doubloons.rules import Pledge
from gameviz.record.formats.files import ReplayWarning, dumps, loads
from gameviz.record.formats.move_list import write_csv, write_text
from gameviz.testing.conformance import random_game
from tests.record.samples import MOVES, SCORE, annotated, moves_of

pytestmark = pytest.mark.usefixtures("doubloons")
both = pytest.mark.parametrize("write", [write_text, write_csv])

TYPED = """\
Our Friday game
===============
GAME: Doubloons
Date: 3 May
players: Zoë; Ben
Reading: Summary

# Game: a close one
1. roll 4
2) ZOË: Pledge 2   # a bold start
3 ben pledge 1

- Chance: ROLL 6
zoë - pledge 0
6\tBen\tpledge 3\t\t
// the last
7;chance;roll 1
pledge  1.
#9 Ben, pledge 1
"""
SHEET = """\
Our Friday game;;;
Game;doubloons;;
Players;Zoë;Ben;
;;;
No.;Player;Move;Comments
1;;Roll 4;
2;zoë;Pledge 2;a bold start
3;BEN;pledge 1;
;;;
# second auction;;;
4;Chance;roll 6;
5;Zoë ;pledge 0
6;Ben;" pledge 3";
7;;roll 1;
#REF!;Zoë;pledge 1;
9;Ben;pledge 1;
"""


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp1252"])
@pytest.mark.parametrize("text", [TYPED, SHEET, SHEET.replace(";", "\t"), SHEET.replace(";", ",")])
def test_a_list_is_read_as_people_write_it(text, encoding):
    replay = loads(text.replace("\n", "\r\n").encode(encoding))
    assert (moves_of(replay), replay.end.score) == (MOVES, SCORE)
    assert (replay.players, replay.title) == (["Zoë", "Ben"], "Our Friday game")
    assert replay[2].note == "a bold start"
    assert replay.options["reading"] == ("summary" if text == TYPED else "standard")


@pytest.mark.parametrize(
    ("text", "old", "new", "line", "good", "cause"),
    [
        (TYPED, "ben pledge 1", "ben pleddge 1", 11, 2, "Did you mean “pledge 1”"),
        (TYPED, "3 ben", "3 Zoë", 11, 2, "it is the turn of Ben"),
        (TYPED, "ZOË:", "Bob:", 10, 1, "no player called “Bob”"),
        (TYPED, "// the last", "Title: late", 16, 6, "above the first move"),
        (TYPED, "Doubloons", "Chess", 3, None, "no game called"),
        (TYPED, "Zoë; Ben", "Zoë", 5, None, "takes 2, 3 or 4 players"),
        (TYPED, "Date: 3 May", "Options: speed=2", 4, None, "no option 'speed'"),
        (SHEET, "3;BEN;pledge 1;", "3;BEN;;pledge 1", 8, 2, "nothing in the move column"),
        (SHEET, "3;BEN;pledge 1;", "3,BEN,pledge 1", 8, 2, "nothing in the move column"),
        (SHEET, "bold start", "bold; start", 7, 1, "too many cells"),
        (SHEET, 'pledge 3"', "pledge 3", 13, 5, "not closed"),
        (SHEET, "Comments", "Move", 5, 0, "Two columns"),
    ],
)
def test_a_mistake_is_named_by_line_and_no_move_is_skipped(text, old, new, line, good, cause):
    with pytest.raises(gv.ReplayError) as caught:
        loads(text.replace(old, new))
    fault = caught.value
    assert cause in fault.cause and fault.line == line
    assert fault.replay is None if good is None else moves_of(fault.replay) == MOVES[:good]


def test_the_game_may_come_from_the_files_name_and_the_players_from_the_moves(tmp_path):
    path = tmp_path / "Doubloons 2.csv"
    loads(annotated()).moves().to_csv(path)
    with pytest.warns(ReplayWarning, match="The seats are Zoë and Ben"):
        assert moves_of(gv.load(path)) == MOVES


def test_settings_may_be_comments_and_a_first_move_is_never_taken_for_a_title():
    commented = "# game: doubloons\n# players: Ann, Ben\nplayer,move\n,roll 4\n"
    assert moves_of(loads(commented)) == MOVES[:1]
    bare_moves = "1. roll 4\nZoë: pledge 2\nBen: pledge 1\n"
    assert moves_of(loads(bare_moves, "doubloons.txt")) == MOVES[:3]


def test_a_name_may_stand_for_a_seat_number():
    replay = loads("Game: doubloons\nPlayers: Ann, Ben Li\nroll 1\ncorrect Ben Li points 3")
    assert replay.end.score == (0, 3)


@pytest.mark.parametrize("forced", ["", "pledge 0\n"])
def test_forced_moves_may_be_left_out_even_before_the_same_move(forced, monkeypatch):
    monkeypatch.setattr(Pledge, "main", False)
    monkeypatch.setattr(Pledge, "secret", False)
    broke = "Game: doubloons\nPlayers: Ann, Ben\nroll 1\npledge 6\npledge 0\nroll 2\n"
    replay = loads(f"{broke}{forced}pledge 0\nroll 3\n")
    assert [node.by for node in replay[5:]] == ["forced", None, None, "forced"]


@both
@pytest.mark.parametrize("game", gv.games().values(), ids=lambda game: game.id)
def test_a_whole_game_comes_back_from_its_list_in_any_letter_case(write, game):
    replay = random_game(game, game.players[-1], {}, seed=3)
    assert dumps(loads(write(replay))) == dumps(replay)
    chosen = [line for line in write(replay).upper().splitlines() if "FORCED" not in line]
    assert moves_of(loads("\n".join(chosen))) == moves_of(replay)


@both
def test_the_whole_header_travels_in_a_list(write):
    position = loads(annotated())[4].position()
    replay = gv.new("doubloons", position=position, components={"rounds": 4}, luck="manual")
    replay.bots, replay.view, replay.root.note = [None, "steady"], 0, 'Two\n"lines"'
    assert dumps(loads(write(replay))) == dumps(replay)


@both
@pytest.mark.parametrize(
    "names",
    [["A, B", "#1: x"], ["chance", "Game"], ["1", "0"], ["ann", "ANN"], ["=1+1", "pledge"]],
)
def test_awkward_names_come_back(write, names):
    replay = gv.new("doubloons", names, seed=1)
    replay.end.play("pledge 1").play("pledge 2")
    assert dumps(loads(write(replay))) == dumps(replay)


@given(st.text("=+-@'\"; ,\ta\n", min_size=1).map(lambda text: text + "x"))
def test_no_cell_becomes_a_formula_with_any_separator_and_the_note_comes_back(note):
    replay = gv.new("doubloons", ["=cmd()", "@Ben"], title="+1")
    replay.end.play("pledge 1").note = note
    text = write_csv(replay)
    for separator in ",;\t":
        rows = csv.reader(io.StringIO(text), delimiter=separator)
        assert not [cell for row in rows for cell in row if cell.startswith(tuple("=+-@"))]
    assert loads(text).end.note == note.strip() or loads(text).end.note == note


@pytest.mark.parametrize(
    ("written", "names"),
    [
        ("Zoë, Ben and Cy", ["Zoë", "Ben", "Cy"]),
        ("Zoë, Ben, and Cy", ["Zoë", "Ben", "Cy"]),
        ("Mary Ann & Andy", ["Mary Ann", "Andy"]),
        ("Zoë vs. Ben", ["Zoë", "Ben"]),
        ('Zoë, "Ben and Jo"', ["Zoë", "Ben and Jo"]),
        ("Zoë; Ben and Jo", ["Zoë", "Ben and Jo"]),
    ],
)
def test_players_may_be_listed_as_in_a_sentence(written, names):
    assert loads(f"Game: doubloons\nPlayers: {written}\nroll 4").players == names


@both
def test_a_name_with_an_and_in_it_stays_one_player(write):
    names = ["Zoë", "Ben and Jo"]
    assert loads(write(gv.new("doubloons", names))).players == names


def test_players_may_be_counted():
    assert loads("Game: doubloons\nPlayers: 3\nroll 4\npledge 1").players == ["Ann", "Ben", "Cy"]
    with pytest.raises(gv.ReplayError, match="does not name its players"):
        loads("Game: doubloons\nPlayers: 3\nroll 4\nZoë: pledge 1\nBen: pledge 1")


def test_a_fault_tells_that_the_seats_were_guessed():
    with pytest.raises(gv.ReplayError, match="The seats are Zoë and Ben"):
        loads("Game: doubloons\nroll 4\nZoë: pledge 1\nBen: pledge 1\nroll 2\nBen: pledge 1")


@pytest.mark.parametrize(
    "text",
    [
        "Reading: summary\nGame: doubloons\nPlayers: A, B\nroll 4",
        "Doubloons night\nPlayers: A, B\nReading: summary\nroll 4",
        "Game;doubloons\nPlayers;A;B\nplayer;move;Reading\n;roll 4;summary",
    ],
)
def test_an_option_counts_wherever_the_header_has_it(text):
    assert loads(text).options["reading"] == "summary"


def test_a_misspelled_option_above_a_table_is_not_passed_over():
    with pytest.raises(gv.ReplayError, match=r"line 3.*Did you mean “reading”"):
        loads("Game;doubloons\nPlayers;A;B\nRaeding;summary\nplayer;move\n;roll 4")


def test_headings_and_invisible_characters_are_passed_over():
    text = TYPED.replace("1. roll 4", "Moves:\n== Round 1 ==\n1. roll\u200b 4\xa0(user)\xa0")
    assert moves_of(loads(text.replace("- Chance", "ROUND II:\n- Chance"))) == MOVES


@pytest.mark.parametrize(("ending", "kind"), [(".html", "a web page"), (".svg", "a picture")])
def test_an_export_that_cannot_be_read_back_is_named_for_what_it_is(tmp_path, ending, kind):
    gv.export(loads(TYPED), path := tmp_path / f"game{ending}")
    with pytest.raises(gv.ReplayError, match=kind):
        gv.load(path)
