from base64 import b64decode, b64encode

import pytest

import gameviz as gv
from gameviz.live.workspace import Workspace
from gameviz.record.components.files import kept_components
from tests.ui.driving import Session


def upload(session, text):
    message = {"do": "upload", "name": "mine.toml", "file": b64encode(text.encode()).decode()}
    session._take(session.tab.handle(message))


def put(session, path, value):
    return session.do("form.set", f"value/{path}", **{f"value/{path}": str(value)})


def add(session, path, choice):
    return session.do("form.add", f"value/{path}", **{f"value/{path}+": f'"{choice}"'})


def position_page(folder, game, **fields):
    return Session(folder, f"page=record&game={game}").do("start", "position", **fields)


def test_the_component_file_is_downloaded_edited_uploaded_and_used(doubloons, tmp_path):
    session = Session(tmp_path, "page=record&game=doubloons").do("download")
    text = b64decode(session.frame["download"]["content"]).decode()
    upload(session, text.replace("purse = 6", "purse = 8"))
    upload(session, text.replace("purse = 6", "prse = 9"))
    assert "prse: there is no such key. Did you mean “purse”?" in session.text("main")
    assert "mine.toml, line" in session.text("main")
    session.do("start", "setup", own="on", count="2", name0="Ann", title="Friday")
    replay = session.cursor.replay
    assert (replay.players, replay.title, len(replay)) == (["Ann", "Player 2"], "Friday", 0)
    assert replay.end.position()["coins"] == [8, 8]


def test_an_upload_can_be_taken_back(doubloons, tmp_path):
    session = Session(tmp_path, "page=record&game=doubloons")
    upload(session, "purse = 8")
    upload(session, "rounds = 1")
    session.do("take_back")
    assert kept_components(tmp_path, doubloons) == {"purse": 8}


def test_the_position_form_is_a_score_calculator(tmp_path):
    session = position_page(tmp_path, "krakow")
    for seat, colour in enumerate(["green", "blue", "yellow", "red"]):
        put(
            put(session, f"identities/{seat}", f'"{colour}"'), f"score/{seat}", 6 if seat % 2 else 9
        )
    for colour, cards, points in ("green", 5, 6), ("blue", 3, 3), ("yellow", 4, 5), ("red", 4, 7):
        add(session, "ledger", colour)
        put(put(session, f"ledger/{colour}/count", cards), f"ledger/{colour}/points", points)
    # The worked example of a final score in the rules.
    assert session.text("scores").endswith("Total 15 7 14 13")


def test_a_position_that_does_not_add_up_is_named_in_the_forms_words(tmp_path):
    session = put(position_page(tmp_path, "alba_longa", name0="Ann"), "cities/0/silver", -1)
    assert "Cities · Ann · Silver: expected a whole number of at least 0" in session.text("main")
    assert "Silver" in session.do("record").text("notice")
    put(session, "cities/0/silver", 12)
    again = Session(tmp_path, session.address).do("record")
    assert again.node.position()["cities"][0]["silver"] == 12
    assert again.cursor.replay.luck == "manual"


@pytest.mark.parametrize("game", gv.games())
def test_every_game_can_be_recorded_from_the_form_as_it_opens(game, tmp_path):
    session = position_page(tmp_path, game).do("record")
    assert session.cursor.replay.start_position is not None
    assert session.tab.page.side == "record"


@pytest.mark.parametrize("game", gv.games())
def test_a_position_copied_from_a_game_shows_whole_and_leaves_that_game_alone(game, tmp_path):
    replay = gv.simulate(game, bots="steady", seed=2)
    node = next(n for n in replay[len(replay) * 2 // 3 :] if n.starts_turn)
    key = Workspace(tmp_path).keep(replay).key
    session = Session(tmp_path, f"page=position&replay=saved:{key}&move={node.number}")
    editor = session.tab.page.editor
    fields = [editor.root]
    for field in fields:
        fields += field.parts
        editor._open |= {field.path, f"{field.path}+rare"}
    put(session.do("all_values"), "to_move", node.actor)
    assert session.node.position() == node.position()
    assert all(field.path in session.regions["form"] for field in fields[1:] if field.single)
    assert len(Workspace(tmp_path).open(key).replay) == len(replay)


def test_the_turn_follows_the_start_player_where_the_rules_tie_them(tmp_path):
    session = position_page(tmp_path, "crystal_palace")
    for seat in range(4):
        assert put(session, "watch", seat).node.actor == seat
    put(session, "to_move", 0)
    assert "Player 4 is to move, not Player 1" in session.text("main")


def test_a_supply_follows_from_the_pieces_that_are_set_up(tmp_path):
    session = add(position_page(tmp_path, "quebec"), "markers", "C5")
    before = session.node.position()["passive"]
    put(session, "zones/religion/0", 4)
    assert session.node.position()["passive"] == [before[0] - 4, *before[1:]]


def test_an_emptied_field_no_longer_counts(tmp_path):
    session = put(position_page(tmp_path, "alba_longa"), "cities/0/monuments", 3)
    assert put(session, "cities/0/monuments", "").node.position()["cities"][0]["monuments"] == 0
