import json
import os
import pickle
from importlib.resources import files

import jsonschema
import pytest
from hypothesis import given
from hypothesis import strategies as st

import gameviz as gv
from gameviz.record.examples import example_files
from gameviz.record.formats.files import ReplayWarning, dumps, loads
from gameviz.record.formats.lines import json_schema
from tests.record.samples import LINES, MOVES, SCORE, annotated, jsonl, moves_of

pytestmark = pytest.mark.usefixtures("doubloons")


def fault_of(text):
    with pytest.raises(gv.ReplayError) as caught:
        loads(text, "game.jsonl")
    return caught.value


def tree_of(replay):
    return [(n.address, str(n.move), n.by, n.name, n.note, n.extra) for n in replay.nodes()]


def test_a_file_loads_with_its_branches_notes_and_the_users_keys():
    replay = loads(dumps(loads(annotated())))
    assert (moves_of(replay), replay.end.score, replay.title) == (MOVES, SCORE, "Friday")
    branch = replay[1].children[1]
    assert (branch.name, [str(n.move) for n in branch.children]) == (
        "All in",
        ["pledge 0", "pledge 6"],
    )
    assert replay.extra == {"x-club": "Meeples"}
    assert replay[2].extra == {"x-clock": {"left": [1, 2.5]}}


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ('{"seat": 1, "move": "pledge 7"}', "more coins than you have. (rule D2)"),
        ('{"seat": 1, "move": "pldge 1"}', "Did you mean “pledge 1”"),
        ('{"seat": 0, "move": "pledge 1"}', "given to Zoë (seat 0), but it is the turn of Ben"),
        ('{"seat": 7, "move": "pledge 1"}', "seat 7"),
        ('{"seat": "Ben", "move": "pledge 1"}', 'a number from 0 or "chance"'),
        ('{"seat": true, "move": "pledge 1"}', 'a number from 0 or "chance"'),
        ('{"seat": 1}', "missing for “move”"),
        ('{"seat": 1, "move": 1}', "At “move”: expected text"),
        ('{"seat": 1, "move": "pledge 1", "notes": "x"}', "Did you mean “note”?"),
        ('{"seat": 1, "move": "pledge 1", "move": "pledge 2"}', "given twice"),
        ('{"seat": 1, "move": "pledge 1", "after": "later"}', "no line above has that id"),
        ('{"seat": 1, "move": "pledge 1", "id": "start"}', "is taken"),
        ('{"seat": 1, "move": "pledge 1", "scores": [1]}', "a number for each player"),
        ('{"seat": 1, "move": "pledge 1", "x-a": NaN}', "not a number"),
        ('{"seat": 1, "move": "pledge 1", "note": "\\ud83d"}', "half of a character"),
        ('{"seat": 1, "move": "pledge 1"', "closing } is missing"),
        ("{“seat”: 1}", "straight double quotes"),
        ("[1, 2]", "must be a table"),
        (jsonl().strip(), "A second header"),
    ],
)
def test_a_faulty_line_is_named_with_its_cause_and_the_good_part_is_kept(line, cause):
    fault = fault_of(jsonl(*LINES[:2]) + line + "\n" + json.dumps(LINES[3]) + "\n")
    assert str(fault).startswith("game.jsonl, line 4: ") and cause in str(fault)
    assert (fault.line, moves_of(fault.replay)) == (4, MOVES[:2])


@pytest.mark.parametrize(
    ("header", "cause"),
    [
        ({"gameviz": 3, "anything": "new"}, "format version 3"),
        ({"rules": 9}, "version 9 of the rules"),
        ({"game": "chess"}, "no game called 'chess'"),
        ({"players": ["Solo"]}, "takes 2, 3 or 4 players"),
        ({"players": ["Ann", "Ann"]}, "Two players"),
        ({"options": {"speed": 1}}, "no option 'speed'"),
        ({"bots": ["steady"]}, "an entry for each player"),
        ({"view": 5}, "no seat 5"),
        ({"components": {"purse": 99}}, "purse"),
        ({"position": {"to_move": 0}}, "score"),
    ],
)
def test_a_faulty_header_leaves_no_game(header, cause):
    fault = fault_of(jsonl(*LINES, **header))
    assert (fault.line, fault.replay) == (1, None) and cause in fault.cause


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (b"", "empty"),
        (b"\xef\xbb\xbf \r\n", "empty"),
        (bytes(range(256)), "not a text file"),
        (b"PK\x03\x04", "save it as .xlsx"),
        (b'{"cells": []}', "not a gameviz replay"),
        (b"[]", "not a gameviz replay"),
        (b'[Event "Casual"]\n\n1. e4 e5', "not a gameviz replay"),
        (b"Dear diary,\ntoday it rained.\n", "not a gameviz replay"),
    ],
)
def test_empty_binary_and_foreign_files_get_a_plain_message(data, cause):
    assert cause in fault_of(data).cause


def test_a_missing_file_or_a_folder_is_named(tmp_path):
    for path, cause in (tmp_path / "gone.jsonl", "no such file"), (tmp_path, "a folder"):
        with pytest.raises(gv.ReplayError, match=cause):
            gv.load(path)


def pretty(text):
    return "\n".join(json.dumps(json.loads(line), indent=2) for line in text.splitlines())


@pytest.mark.parametrize(
    "resave",
    [
        lambda text: text.encode("utf-8-sig"),
        lambda text: text.replace("\n", "\r\n").encode("cp1252"),
        lambda text: text.replace("\n", "\r").encode(),
        lambda text: text.replace("\n", "\r\n\r\n").encode("utf-16"),
        lambda text: text.encode("utf-16-be"),
        lambda text: text.encode("utf-16-le"),
        lambda text: text.encode("utf-32"),
        lambda text: text.rstrip(),
        pretty,
        lambda text: json.dumps([json.loads(line) for line in text.splitlines()], indent="\t"),
    ],
)
def test_however_an_editor_saved_it_the_game_is_the_same(resave):
    assert dumps(loads(resave(annotated()))) == dumps(loads(annotated()))


def test_a_fault_in_a_pretty_printed_file_has_the_line_where_its_move_starts():
    text = pretty(jsonl(LINES[0], {"seat": 0, "move": "pledge 9"}))
    assert text.splitlines()[fault_of(text).line + 1].strip() == '"move": "pledge 9"'


def test_a_byte_of_another_encoding_is_not_guessed_at():
    data = annotated().encode().replace(b"All in", b"All \xe9n")
    fault = fault_of(data)
    assert (fault.line, len(fault.replay)) == (11, 9) and "encoding" in fault.cause


def test_the_limits_are_named_before_any_move_is_played():
    illegal = '{"seat":0,"move":"x"}\n'
    assert "100,000 moves" in fault_of(jsonl() + illegal * 100_001).cause
    assert "10 MB" in fault_of(jsonl() + " " * 10_000_000).cause
    for depth in 60, 100_000:
        deep = '{"seat": "chance", "move": "roll 1", "x-a": ' + "[" * depth + "]" * depth + "}"
        assert "nested deeper than the limit" in fault_of(jsonl() + deep).cause


def test_branches_nest_deeper_than_python_recurses():
    replay = gv.new("doubloons", 2, seed=1)
    node = replay.end
    for _ in range(2_000):
        node.add("correct 0 points 1")
        node = node.add("correct 1 points 1")
    loaded = loads(dumps(replay))
    assert loaded.at(node.address).score == (0, 2_000)


def test_changed_scores_are_told_with_the_place_and_the_amount(tmp_path):
    path = tmp_path / "old.jsonl"
    path.write_text(dumps(loads(jsonl(*LINES))).replace("[4, 6]", "[4, 8]"), "utf-8")
    with pytest.warns(
        ReplayWarning, match=r"move 6 \(Auction 2, line 7\).*Ben now has 6 instead of 8 \(−2\)"
    ):
        assert gv.load(path).end.score == SCORE


def test_ids_never_collide():
    replay = loads(annotated())
    replay[4].add("pledge 1")
    replay[2].id, replay[3].id, replay[5].id = "first", "start", "m2"
    assert tree_of(loads(dumps(replay))) == tree_of(replay)


def test_lines_after_a_conflict_are_kept_unplayed_with_their_branches():
    replay = loads(annotated())
    replay[2].unplayed = waiting = (
        {"seat": 1, "move": "pledge 9", "id": "w", "note": "Too much.", "x-a": None},
        {"seat": "chance", "move": "roll 2"},
        {"seat": "chance", "move": "roll 3", "after": "w", "name": "Luckier"},
        {"seat": 1, "move": "pledge 8", "after": "start"},
    )
    loaded = loads(dumps(replay))
    assert loaded[2].unplayed == waiting and tree_of(loaded) == tree_of(replay)


@pytest.mark.parametrize(
    "spoil",
    [
        lambda replay: setattr(replay.end, "note", "x" * 10_000_000),
        lambda replay: setattr(replay.end, "extra", {"clock": 1}),
        lambda replay: replay.extra.update({"x-a": float("nan")}),
        lambda replay: replay.extra.update({"x-a": object()}),
        lambda replay: replay.players.__setitem__(0, "Ben"),
    ],
)
def test_what_would_not_load_again_is_not_saved(spoil, tmp_path):
    replay, path = loads(annotated()), tmp_path / "game.jsonl"
    replay.save(path)
    spoil(replay)
    with pytest.raises(gv.GamevizError, match="cannot be saved"):
        replay.save(path)
    assert tree_of(gv.load(path)) == tree_of(loads(annotated()))


def test_the_good_part_of_a_faulty_file_cannot_replace_it(tmp_path):
    path = tmp_path / "cut.jsonl"
    path.write_bytes(cut := annotated().encode()[:-9])
    with pytest.raises(gv.ReplayError, match="cut off") as caught:
        gv.load(path)
    with pytest.raises(gv.GamevizError, match="another name"):
        caught.value.replay.save(path)
    assert path.read_bytes() == cut
    assert pickle.loads(pickle.dumps(gv.ReplayError("Bad.", "f", 3))).line == 3


def test_saving_keeps_a_files_permissions_and_links(tmp_path):
    real, link = tmp_path / "real.jsonl", tmp_path / "link.jsonl"
    real.touch(0o640)
    link.symlink_to(real)
    loads(annotated()).save(link)
    assert link.is_symlink() and len(gv.load(real)) == 9 and os.stat(real).st_mode & 0o777 == 0o640


def test_the_shipped_schema_is_current_and_holds_for_every_example():
    schema = json.loads((files("gameviz.record") / "replay.schema.json").read_text("utf-8"))
    assert schema == json_schema()
    validator = jsonschema.Draft202012Validator(schema)
    for text in [annotated(), *(path.read_text("utf-8") for path in example_files().values())]:
        for line in text.splitlines():
            validator.validate(json.loads(line))
    assert not validator.is_valid({"seat": 0, "move": "skip", "notes": ""})


def test_a_file_cut_anywhere_gives_the_moves_before_the_cut():
    data = annotated().encode()
    whole = tree_of(loads(data))
    for size in range(len(data)):
        complete = data[:size].count(b"\n") + (data[size : size + 1] == b"\n")
        try:
            replay = loads(data[:size])
        except gv.ReplayError as fault:
            assert size == 0 or fault.line in (complete + 1, None)
            replay = fault.replay
        else:
            assert b"\n" in data[size - 1 : size + 1], "a cut inside a line went unnoticed"
        assert (tree_of(replay) if replay else []) == whole[:complete]


@given(st.text())
def test_any_text_in_a_note_or_a_title_survives(text):
    replay = gv.new("doubloons", 2, title=text)
    replay.end.note = text
    saved = dumps(replay)
    assert len(saved.splitlines()) == 2
    assert loads(saved.encode()).end.note == loads(saved).title == text
