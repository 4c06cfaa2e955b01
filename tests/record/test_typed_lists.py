"""However people write a list down, it reads as the clean one does, or they are told why not."""

import csv
import datetime
import io
import zipfile
from pathlib import Path

import openpyxl
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import gameviz as gv
from gameviz.record.formats.files import ReplayWarning, dumps, loads
from gameviz.record.formats.move_list import write_csv, write_text
from gameviz.record.formats.move_list.workbook import write_workbook
from tests.record.samples import MOVES, SCORE, annotated, moves_of
from tests.record.test_damaged_files import damaged, survives

pytestmark = pytest.mark.usefixtures("doubloons")
NAMES = {0: "Zoë", 1: "Ben", "chance": "chance"}
DAY = datetime.date(2025, 3, 14)
SHEETS = Path(__file__).parent / "sheets"


def typed(line="{n}. {who}: {move}", players="Players: Zoë, Ben", above="", between="", below=""):
    rows = [line.format(n=n, who=NAMES[seat], move=move) for n, (seat, move) in enumerate(MOVES, 1)]
    return "\n".join(["Game: doubloons", players, above, *rows[:3], between, *rows[3:], below])


def clean(text):
    replay = loads(text)
    assert (moves_of(replay), replay.players, replay.warnings) == (MOVES, ["Zoë", "Ben"], [])
    return replay


NUMBERS = [
    "", "{n}. ", "{n}.", "{n} ", "{n} - ", "{n}-", "{n} – ", "({n}) ", "[{n}] ", "{n}) ", "{n}.) ",
    "#{n} ", "{n}:", "{n}\t", "1.{n} ", "Move {n}: ", "No. {n}. ", "{n}th ", "a) ", "iv. ", "• ",
    "\uf0b7\t", "- ", "* {n}. ", "– ", "19:3{n} ", "[19:3{n}] ", "  {n}\xa0: ", "{n};", "{n}．",
]  # fmt: skip
WHO = [
    "", "{who}: ", "{who}:", "{who}\xa0: ", "{who}\u202f:\xa0", "{who}—", "{who} – ", "{who} - ",
    "{who}-", "{who} ", "{who}, ", "{who}\t", "{who} > ", "{who} → ", "{who} | ", "**{who}**: ",
    "**{who}:** ", "“{who}”: ", "[{who}] ", "{who} (red): ", "{who}：", '"{who}";',
]  # fmt: skip
QUOTES = ["{move}", "“{move}”", "'{move}'", "„{move}“", "«\xa0{move}\xa0»", "`{move}`", "{move}."]


@settings(max_examples=150)
@given(st.sampled_from(NUMBERS), st.sampled_from(WHO), st.sampled_from(QUOTES))
def test_any_way_of_numbering_naming_and_quoting(number, who, move):
    clean(typed(number + who + move))


@pytest.mark.parametrize(
    "players",
    [
        "Players: Zoë / Ben", "Players: Zoë (red), Ben (blue)", "Player: Zoë, Ben",
        "Players\xa0: Zoë | Ben", "Players – Zoë – Ben", "Players: “Zoë”, “Ben”",
        "Players: 1. Zoë 2. Ben", "Players (in turn order): Zoë and Ben.", "Players: Zoë + Ben",
        "Player 1: Zoë\nPlayer 2: Ben", "Player: Zoë\nPlayer: Ben", "Players:\n1. Zoë\n2. Ben",
        "Players:\n• Zoë (red, host)\n• Ben", "**Players:** Zoë (red) Ben (blue)",
        "Players: Zoe\u0308 , Ben", "Players Zoë, Ben",
    ],
)  # fmt: skip
def test_any_way_of_listing_the_players(players):
    clean(typed(players=players))


def test_accents_dashes_and_names_after_the_move():
    clean(typed("{move} ({who})"))
    clean(typed().replace("Zoë:", "Zoe:"))
    assert loads("Game: doubloons\nPlayers: A, B\nroll 1\ncorrect B points –2").end.score == (0, -2)


def test_what_is_no_move_is_kept_as_a_note():
    above = "Location: the club\nPlayed with the new dice\nYear 1 – spring"
    below = "Final score:\n1. Ben 6\n2. Zoë 5\nThanks, all!"
    text = typed(players="Table: 3\nPlayers: Zoë (red), Ben", above=above, below=below)
    replay = clean(text.replace("pledge 3", "pledge 3 (at last)") + "\nDate: 14 March 2025")
    for kept in "Table: 3", "Zoë (red)", "the club", "new dice", "1. Ben 6", "Thanks":
        assert kept in replay.root.note
    assert (replay[6].note, replay.date) == ("at last", DAY)
    assert clean(typed(between="Score: 4 to 0\n2nd round"))[3].note == "Score: 4 to 0"
    clean(typed(below="Zoë: 5\nBen: 6\nBen wins!"))


@pytest.mark.parametrize(
    ("change", "told"),
    [
        ({"below": "Result: Zoë 5, Ben 7"}, "Ben scored 7, but its moves give 6"),
        ({"above": "Date: 03/04/2025"}, "2025-03-04 or 2025-04-03"),
        ({"above": "Variant: summary"}, "Options: reading=summary"),
        ({"below": "plgd 3"}, "Line 14 is no move"),
    ],
)
def test_what_is_in_doubt_gives_a_warning(change, told):
    replay = loads(typed(**change))
    assert moves_of(replay) == MOVES and told in " ".join(replay.warnings)


@pytest.mark.parametrize("line", ["plgd 3", "Zoë: hm", "4. what", "Reading: summary"])
def test_no_garbled_line_between_moves_is_passed_over(line):
    with pytest.raises(gv.ReplayError) as caught:
        loads(typed(between=line))
    assert caught.value.line == 7


@pytest.mark.parametrize(
    "date",
    [
        "2025-03-14",
        "14.3.25",
        "Friday, 14th March 2025",
        "Mar 14, 2025 19:30",
        "3/14/2025",
        "45730",
    ],
)
def test_a_date_in_any_plain_form(date):
    assert clean(typed(above=f"Date: {date}")).date == DAY


@pytest.mark.parametrize(
    ("name", "encoding"),
    [("Paweł", "cp1250"), ("Łucja", "cp1250"), ("Hélène", "cp1252"), ("Ольга", "cp1251")],
)
def test_a_guessed_encoding_is_told_and_a_given_one_is_used(tmp_path, name, encoding):
    (path := tmp_path / "game.txt").write_bytes(typed().replace("Zoë", name).encode(encoding))
    with pytest.warns(ReplayWarning, match=f"Windows-{encoding[2:]}, which gives “{name}”"):
        assert gv.load(path).players[0] == name
    assert not gv.load(path, encoding=encoding).warnings


def test_an_encoding_that_is_never_guessed_can_be_given():
    assert loads(typed().encode("mac_roman"), encoding="mac_roman").players[0] == "Zoë"
    with pytest.raises(gv.ReplayError, match="no encoding called 'base64'"):
        loads(typed().encode(), encoding="base64")


@pytest.mark.parametrize("path", sorted(SHEETS.glob("*-*.*")), ids=lambda path: path.name)
def test_sheets_saved_by_libreoffice(path):
    """`typed` was made in the sheet, and `exported` is our CSV, opened and saved again.

    The German locale has semicolons and Windows-1252, and opens our CSV as one column.
    """
    replay = loads(path.read_bytes())
    assert (moves_of(replay), replay.end.score, replay.players) == (MOVES, SCORE, ["Zoë", "Ben"])
    assert (replay.title, replay.date) == ("Our Friday game", DAY)
    assert replay[2].note.replace("; ", ";") == 'Bold;"too" bold,\nsays Ben'
    assert len(replay.warnings) == path.name.endswith("de.csv")


def test_a_fault_in_a_sheet_is_named_by_its_row():
    text = (SHEETS / "typed-en.csv").read_text("utf-8").replace("pledge 3", "pledge 30")
    with pytest.raises(gv.ReplayError, match=r"^row 12 \(line 13\)"):
        loads(text)
    book = openpyxl.load_workbook(SHEETS / "typed-en.xlsx", data_only=True)
    book.active["C12"] = "pledge 30"
    book.create_sheet("Costs")["A1"] = "Pizza"
    book.save(out := io.BytesIO())
    with pytest.raises(gv.ReplayError, match=r"^row 12: ") as caught:
        loads(out.getvalue())
    assert "not “Costs”" in caught.value.replay.warnings[0]


def test_columns_may_come_in_any_order():
    replay = loads(typed(above="About: Close, and fun"))
    rows = [row[::-1] for row in csv.reader(write_csv(replay).splitlines())]
    csv.writer(out := io.StringIO()).writerows(rows)
    assert dumps(loads(out.getvalue())) == dumps(replay)


def test_a_column_that_is_not_read_is_named():
    replay = loads("Game,doubloons\nPlayers,A,B\nplayer,move,Clock\n,roll 4,0:10\nA,pledge 1,0:30")
    assert len(replay) == 2 and ["Column 3" in told for told in replay.warnings] == [True]


def test_our_workbook_comes_back_and_has_no_formula():
    replay = loads(typed())
    replay[1].note, replay.date = "=1+1", DAY
    data = write_workbook(replay)
    assert dumps(loads(data)) == dumps(replay)
    assert openpyxl.load_workbook(io.BytesIO(data)).active["G2"].data_type == "s"


def repacked(change):
    with zipfile.ZipFile(SHEETS / "typed-en.xlsx") as old:
        with zipfile.ZipFile(out := io.BytesIO(), "w", zipfile.ZIP_DEFLATED) as new:
            for name in old.namelist():
                new.writestr(name, change(name, old.read(name)))
        return out.getvalue()


@pytest.mark.parametrize(
    ("old", "new"),
    [(b"Ben", b"B" * 3_000_000), (b"</sheetData>", b" " * 10_000_000 + b"</sheetData>")],
    ids=["a text that many cells share", "a large part"],
)
def test_a_small_workbook_may_not_unpack_beyond_the_limit(old, new):
    data = repacked(lambda name, part: part.replace(b">" + old, b">" + new, 1))
    with pytest.raises(gv.ReplayError, match="Unpacked"):
        loads(data)


@settings(max_examples=25)
@given(st.data())
def test_a_workbook_corrupted_anywhere(data):
    part = data.draw(st.sampled_from(["xl/worksheets/sheet1.xml", "xl/sharedStrings.xml", ""]))
    book = repacked(lambda name, text: damaged(text, data.draw) if name == part else text)
    survives(book if part else damaged(book, data.draw))


@settings(max_examples=100)
@given(st.data())
def test_typed_lists_and_sheets_corrupted_anywhere(data):
    chatty = typed(
        "({n}) {who}—“{move}”", "Players: Zoë (a) / Ben", "Date: 1.2.25", "", "Result: 5"
    )
    files = [chatty.encode(), *(path.read_bytes() for path in sorted(SHEETS.glob("*.csv")))]
    survives(damaged(data.draw(st.sampled_from(files)), data.draw))


@pytest.mark.parametrize("write", [write_text, write_csv, dumps])
def test_a_saved_file_that_loses_any_move_to_a_cut_says_so(write):
    whole = loads(annotated())
    text = write(whole)
    for size in range(len(text)):
        try:
            replay = loads(text[:size])
        except gv.ReplayError:
            continue
        assert replay.warnings or write(replay) == text, text[:size]


@pytest.mark.parametrize("write", [write_text, write_csv])
def test_half_a_last_move_never_ends_a_game(write):
    text = write(gv.load(Path(__file__).parents[1] / "frozen/format-1/krakow/moves.txt"))
    with pytest.raises(gv.ReplayError, match="cut off") as caught:
        loads(text[: text.rindex(" market 4")])
    assert len(caught.value.replay) == 272


def test_a_saved_list_may_be_edited_by_hand():
    lines = write_text(loads(typed())).splitlines()
    assert not loads("\n".join(line for line in lines if not line.startswith("9."))).warnings
    assert len(loads("\n".join(lines[:-3]))) == 8


def test_a_lesson_is_not_taken_for_a_list():
    lesson = Path(__file__).parents[1] / "frozen/format-1/quebec/lesson-01-first-building.toml"
    with pytest.raises(gv.ReplayError, match="a lesson"):
        gv.load(lesson)


OPENING = ["first Ann", "weather wet", "Ann: skip", "Ben: skip", "Cy: skip", "Ann: court"]
OPENING += ["roll 2 1 4 3", "Ann: take white 4"]
NAMED = "Game: Alba Longa\nPlayers: Ann, Ben, Cy\n"


def each(form):
    return "\n".join(form.format(n=n, move=move) for n, move in enumerate(OPENING, 1))


@pytest.mark.parametrize(
    "text",
    [
        NAMED + each("- [x] {move}"),
        NAMED + each("{n}\ufe0f\u20e3 {move}"),
        NAMED + each("[19:3{n}, 14/03/2025] {move}"),
        NAMED + each("3/14/25, 7:3{n}\u202fPM - {move}"),
        NAMED + each("{move}").replace(": take", " takes").replace(": skip", " passes"),
        NAMED + each("{move}").replace("2 1 4 3", "2-1-4-3"),
        "Game: Alba Longa\nPlayers:\n- Ann\n- Ben\n- Cy\n" + each("{move}"),
        "Game;alba_longa\nPlayers;Ann, Ben, Cy\nNo;Move\n" + each("{n};{move}"),
    ],
)
def test_lists_from_chats_and_note_apps_read_as_the_clean_one(tmp_path, text):
    (file := tmp_path / "list.txt").write_text(text, "utf-8")
    replay = gv.load(file)
    assert list(replay.players) == ["Ann", "Ben", "Cy"] and not replay.root.note
    assert [str(node.move) for node in replay[7:]] == ["roll 2 1 4 3", "take white 4"]


@pytest.mark.parametrize("line", ["Ann: skip; Ben: skip", "1. Ann: skip  2. Ben: skip"])
def test_several_moves_on_a_line_are_named_as_the_cause(tmp_path, line):
    (file := tmp_path / "list.txt").write_text(f"{NAMED}first Ann\nweather wet\n{line}", "utf-8")
    with pytest.raises(gv.ReplayError, match=r"line 5.*several moves"):
        gv.load(file)
