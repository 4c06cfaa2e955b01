from base64 import b64encode

import pytest

import gameviz as gv
from gameviz.record.components.cards import card_tables
from gameviz.record.components.decks import Deck
from gameviz.record.components.files import keep_components, kept_components
from tests.ui.driving import Session

KRAKOW = gv.games()["krakow"]
WATCH = KRAKOW.values.get("cards.R12") | {"name": "Night Watch", "strength": 4}
SHARES = "page=cards&game=crystal_palace&table=shares"


def shares(folder):
    return kept_components(folder, gv.games()["crystal_palace"]).get("shares", {})


def type_in(session, row, column, text):
    edition, cell = session.arg("cell").partition("/")[0], f"{row}/{column}"
    return session.do("cell", f"{edition}/{cell}", **{cell: text})


def upload(session, text):
    message = {"do": "upload", "name": "mine.toml", "file": b64encode(text.encode()).decode()}
    return session.deliver(message)


@pytest.mark.parametrize("game", gv.games().values(), ids=str)
def test_every_deck_can_be_written_as_a_table_and_pasted_back(game):
    for table in card_tables(game):
        deck = Deck(game, table, {})
        rows = [[column.title for column in deck.columns], *map(deck.row, deck.shipped)]
        pasted = deck.pasted("\r\n".join("\t".join(reversed(row)) for row in rows))
        values = game.values.changed(deck.with_rows(pasted, []))
        assert values.typed(game.components_type) == game.values.typed(game.components_type)
        assert not values.is_stand_in(table)


def test_cards_are_pasted_changed_and_deleted(tmp_path):
    session = Session(tmp_path, SHARES).do("paste", pasted="VP;Income\n1;5\n\n2;4\n").do("save")
    assert shares(tmp_path) == {"SH16": {"income": 5, "vp": 1}, "SH17": {"income": 4, "vp": 2}}
    type_in(session, 1, 1, "3")
    session = Session(tmp_path, SHARES)
    assert "Not saved yet" in session.text("main")
    first = session.arg("delete")
    session.do("delete", first).do("delete", first).do("save")
    assert shares(tmp_path) == {"SH17": {"income": 4, "vp": 3}}
    session.do("take_back")
    assert set(shares(tmp_path)) == {"SH16", "SH17"}


def test_a_whole_deck_takes_the_place_of_ours(tmp_path):
    session = Session(tmp_path, SHARES).do("paste", pasted="3\t1\n" * 20).do("only_mine")
    assert "New games have 20 cards" in session.do("save").text("main")
    assert "New games have 35 cards" in session.do("only_mine").do("save").text("main")


@pytest.mark.parametrize(
    ("pasted", "cause"),
    [
        ("Incme steps\tVP\n1\t2", "There is no column “Incme steps”. Did you mean “Income steps”?"),
        ("1\t2\tA1\tspare", "Pasted card 1: “spare” is in no column."),
        ("1\t2\n<b>x\t2", "Row 2, Income steps: “<b>x” is not a whole number."),
        ("1\t", "Row 1, VP: this cell is empty."),
        ("1\t2\n99999\t2", "Row 2, Income steps: expected"),
        ("1\t2\tA\n1\t2\tA", "Rows 1 and 2 have the same id"),
    ],
)
def test_a_fault_in_a_table_is_named_and_nothing_is_saved(tmp_path, pasted, cause):
    session = Session(tmp_path, SHARES).do("paste", pasted=pasted)
    if "Not saved yet" in session.text("main"):
        session.do("save")
    assert cause in session.text("main")
    assert not shares(tmp_path) and "<b>x" not in session.sent


def test_saving_keeps_a_card_that_a_game_has_added_meanwhile(tmp_path):
    session = Session(tmp_path, "page=cards&game=krakow").do("copy", ours="G01")
    keep_components(tmp_path, KRAKOW, {"cards": {"R15": WATCH}})
    type_in(session, 0, 0, "Real card").do("save")
    cards = kept_components(tmp_path, KRAKOW)["cards"]
    assert (cards["R15"], cards["G01"]["name"]) == (WATCH, "Real card")


def test_an_uploaded_file_leaves_the_cards_that_were_added_in_games(tmp_path):
    keep_components(tmp_path, KRAKOW, {"cards": {"R15": WATCH}})
    session = upload(Session(tmp_path, "page=record&game=krakow"), "cards.G01.strength = 3")
    assert kept_components(tmp_path, KRAKOW)["cards"] == {"G01": {"strength": 3}, "R15": WATCH}
    assert "1 card of yours" in session.text("notice")
