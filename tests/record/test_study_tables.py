"""`events()` and `holdings()`, for one game and for a folder."""

from functools import cache, reduce

import pandas as pd
import pytest

import gameviz as gv
from gameviz.record.formats.files import ReplayWarning

GAMES = ["quebec", "alba_longa", "krakow", "crystal_palace"]
example = cache(gv.example)


@cache
def events(name, seat=None):
    return example(name).events(seat)


@pytest.mark.parametrize(
    ("game", "kind"),
    list(zip(GAMES, ["GoesFirst", "Started", "SeasonOpened", "StarterDrawn"], strict=True)),
)
def test_the_starter_is_the_seat_that_the_games_own_event_names(game, kind):
    table = events(game)
    assert table[table.kind == kind].seat.iloc[0] == example(game).starter
    played = gv.simulate_many(game, 3, "random", seed=4, jobs=1, progress=False)
    again = (gv.simulate(game, "random", seed=seed) for seed in played.seed)
    assert played.starter.tolist() == [replay.starter for replay in again]


def test_district_actions_are_a_column():
    """Q4.8: helping a rival earns the action of the site's district, which the narration names."""
    gained = events("quebec").query("kind == 'ActionGained'")
    assert len(gained) > 20
    for row in gained.itertuples():
        told = " ".join(example("quebec")[row.number].explain()).lower()
        assert f"earns the {row.action} action" in told


@pytest.mark.parametrize("game", GAMES)
def test_columns_and_their_types_do_not_depend_on_what_happened(game):
    whole, unplayed = events(game), gv.new(game, seed=1).events()
    assert whole.dtypes.equals(unplayed.dtypes)
    assert [str(whole[name].dtype) for name in ("number", "round", "seat")] == [
        *("int64", "int64", "Int64")
    ]
    assert whole["round"].is_monotonic_increasing
    loose = whole.select_dtypes("object", exclude="string").drop(
        columns=["kind", "rule", "cards", "source_printed"], errors="ignore"
    )
    assert all(isinstance(cell, tuple | dict) for name in loose for cell in loose[name].dropna())


def test_a_field_never_takes_the_place_of_a_shared_column():
    weather = events("alba_longa").query("kind == 'WeatherShown'")
    assert weather.event_kind.iloc[0] == "moderate"  # The file's second move.


def test_a_seat_gets_no_card_that_was_dealt_to_another():
    dealt = events("krakow", "Ben").query("kind == 'Dealt'")
    known = {row.seat for row in dealt.itertuples() if any(row.cards)}
    assert known == {1} and set(dealt.seat) == {0, 1, 2, 3}
    assert events("krakow", 1).colours.dropna().iloc[0] == (None, "red", None, None)


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.parametrize("seat", [None, 1])
def test_holdings_are_those_of_the_position(game, seat):
    replay = gv.new(game, seed=3)
    for _ in range(25):
        replay.end.play(replay.end.legal_moves()[-1])
    table = replay.holdings(seat)
    assert str(table.amount.dtype) == "Int64" and table.good.nunique() > 3
    assert not table.duplicated(["number", "seat", "good"]).any()
    position = replay.end.position(seat)
    for row in table[table.number == len(replay)].itertuples():
        keys = row.good.split(".")
        if keys[0] in position:
            held = reduce(dict.get, keys, position)[row.seat]
        else:
            held = reduce(dict.get, keys, position["cities"][row.seat])
        assert row.amount == (len(held) if isinstance(held, list) else held), row


def test_a_folder_gives_any_table_for_any_seat(tmp_path):
    for name, players in ("a", ["Ann", "Ben", "Cy"]), ("b", ["Eve", "Ann"]), ("c", ["Eve", "Cy"]):
        gv.new("quebec", players, seed=1).save(tmp_path / f"{name}.jsonl")
    with pytest.warns(ReplayWarning, match="Left out c.jsonl: There is no seat 'Ann'"):
        table = gv.load_folder(tmp_path, "events", seat="Ann")
    assert table.file.unique().tolist() == ["a.jsonl", "b.jsonl"]
    own = table[table.file == "b.jsonl"].drop(columns=["file", "game", "title"])
    pd.testing.assert_frame_equal(
        own.reset_index(drop=True), gv.load(tmp_path / "b.jsonl").events()
    )
    assert gv.load_folder(tmp_path, "holdings").file.nunique() == 3
    assert gv.load_folder(tmp_path).query("started").groupby("file").seat.nunique().eq(1).all()


def test_an_empty_folder_and_an_unknown_table(tmp_path):
    assert "amount" in gv.load_folder(tmp_path, "holdings")
    with pytest.raises(gv.GamevizError, match=r"no table 'money'.*“holdings”"):
        gv.load_folder(tmp_path, "money")
