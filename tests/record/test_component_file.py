import json
import tomllib

import pytest
from typer.testing import CliRunner

import gameviz as gv
from gameviz.cli import build
from gameviz.record.components.cards import card_tables, free_id
from gameviz.record.components.files import (
    components_text,
    keep_components,
    kept_components,
    parse_components,
    read_components,
)
from gameviz.record.components.toml_lines import key_lines


@pytest.fixture
def text(doubloons):
    return components_text(doubloons)


def line_of(text, words):
    return next(n for n, line in enumerate(text.splitlines(), 1) if words in line)


def test_the_owners_values_are_used_and_travel_inside_the_replay(text, tmp_path):
    path = tmp_path / "mine.toml"
    path.write_text(text.replace("purse = 6", "purse = 8"))
    gv.new("doubloons", 2, components=path).save(tmp_path / "game.jsonl")
    path.unlink()
    replay = gv.load(tmp_path / "game.jsonl")
    assert replay.end.position()["coins"] == [8, 8]
    assert replay.rules["D2"].text == "Pledge any of your 8 coins, in secret."


@pytest.mark.parametrize(
    "edit",
    [
        lambda text: text.replace("confirmed = []", 'confirmed = ["purse"]'),
        lambda text: text.replace("[stand_in]\n#", "#"),
        lambda text: "purse = 6",
    ],
)
def test_a_stand_in_that_happens_to_be_right_can_be_confirmed(doubloons, text, edit):
    changes = parse_components(doubloons, edit(text))
    assert not doubloons.values.changed(changes).is_stand_in()
    assert parse_components(doubloons, components_text(doubloons, changes)) == {"purse": 6}


@pytest.mark.parametrize(
    ("old", "new", "key", "words"),
    [
        ("purse = 6", "prse = 6", "prse", "Did you mean “purse”?"),
        ("purse = 6", "purse = 60", "purse", "at most 9"),
        ("purse = 6", 'purse = "six"', "purse", "expected a whole number, got text"),
        ("purse = 6", "purse = six", "purse", "needs quotes"),
        ("purse = 6", "purse = 6.0", "purse", "whole number"),
        ("[stand_in]\n#", "[stand_ins]\n#", "stand_ins", "Did you mean “stand_in”?"),
        ("confirmed = []", 'confirmed = ["purs"]', "owner.confirmed", "Did you mean “purse”?"),
        ('game = "doubloons"', 'game = "chess"', "owner.game", "is for chess"),
    ],
)
def test_a_mistake_is_named_by_key_and_line(doubloons, text, old, new, key, words):
    edited = text.replace(old, new)
    with pytest.raises(gv.ComponentError) as caught:
        parse_components(doubloons, edited, "mine.toml")
    line = line_of(edited, new.split("\n")[0])
    assert str(caught.value).startswith(f"mine.toml, line {line}: {key}: ")
    assert words in str(caught.value)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
def test_any_encoding_gives_the_same_values(doubloons, text, encoding):
    edited = text.replace("purse = 6", "purse = 8  # Québec’s box").replace("\n", "\r\n")
    assert parse_components(doubloons, edited.encode(encoding)) == {"purse": 8}


@pytest.mark.parametrize(
    "data",
    [b"", b"\x89PNG\r\n\x1a\n\0\0", b"a = " + b"[" * 9000, b"a." * 900 + b"a = 1", b"#" * 2**20],
    ids=["empty", "binary", "nested", "dotted", "huge"],
)
def test_a_file_that_is_no_component_file_is_refused(doubloons, data):
    with pytest.raises(gv.ComponentError, match=r"^x\.toml"):
        parse_components(doubloons, data, "x.toml")


def test_a_missing_file_is_named(doubloons, tmp_path):
    with pytest.raises(gv.ComponentError, match=r"none\.toml: It cannot be read"):
        read_components(doubloons, tmp_path / "none.toml")


def test_values_are_kept_for_the_next_game(doubloons, tmp_path):
    assert kept_components(tmp_path, doubloons) == {}
    keep_components(tmp_path, doubloons, {"purse": 6, "rounds": 2})
    assert kept_components(tmp_path, doubloons) == {"purse": 6, "rounds": 2}


def test_the_command_writes_comments_and_spares_an_edited_file(doubloons, tmp_path):
    path, runner = tmp_path / "mine.toml", CliRunner()
    assert runner.invoke(build(), ["components", "doubloons", "-o", str(path)]).exit_code == 0
    assert "# Coins that each captain starts with." in path.read_text()
    path.write_text(edited := path.read_text().replace("purse = 6", "purse = 8"))
    again = runner.invoke(build(), ["components", "doubloons", "-o", str(path)])
    assert "--force" in str(again.exception)
    assert path.read_text() == edited
    checked = runner.invoke(build(), ["components", "doubloons", "--check", str(path)])
    assert "No stand-ins are left." in checked.output


def test_keys_are_found_past_strings_comments_and_long_lists():
    text = (
        'a = """x\n[no]\nb = 1"""  # [ =\nc = [\n  [1],\n  { d = "]" },\n]\n'
        "[[e]]\nf = 1\n[[e]]\n'g.h'.i = 2\n[e.j]\n"
    )
    assert tomllib.loads(text)
    lines = key_lines(text)
    assert ("no",) not in lines
    wanted = [("c",), ("e", "0", "f"), ("e", "1", "g.h", "i"), ("e", "1", "j")]
    assert [lines[keys] for keys in wanted] == [4, 9, 11, 12]


@pytest.mark.parametrize("game", gv.games().values(), ids=gv.games())
def test_every_games_file_reads_back_unchanged_and_can_be_confirmed_whole(game):
    text = components_text(game)
    assert parse_components(game, text) == {}
    everything = json.dumps(list(game.values.stand_ins))
    changes = parse_components(game, text.replace("confirmed = []", f"confirmed = {everything}"))
    assert not game.values.changed(changes).is_stand_in()
    assert game.values.changed(changes).tree == game.values.tree
    assert parse_components(game, components_text(game, changes)) == changes


@pytest.mark.parametrize("game", gv.games().values(), ids=gv.games())
def test_changed_added_and_removed_cards_survive_a_download_and_an_upload(game):
    table = max(card_tables(game), key=lambda name: len(game.values.get(name)))
    cards = game.values.get(table)
    *_, (changed, card), (removed, _) = cards.items()
    field = "name" if "name" in card else next(iter(card))
    value = 'Ours, née "theirs"' if field == "name" else card[field] + 1
    entries = {changed: {field: value}, removed: "removed", free_id(cards, card): cards[removed]}
    changes = {table: entries}
    assert parse_components(game, components_text(game, changes)) == changes


def test_a_mistake_in_a_card_is_named_by_its_own_line():
    game = gv.games()["krakow"]
    text = components_text(game, {"cards": {"R03": {"strength": 77}}})
    with pytest.raises(gv.ComponentError) as caught:
        parse_components(game, text)
    assert (caught.value.key, caught.value.line) == ("cards.R03.strength", line_of(text, "= 77"))
