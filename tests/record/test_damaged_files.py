"""However a file is damaged, loading gives a game or a ReplayError, and nothing else."""

import json
from functools import cache

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import gameviz as gv
from gameviz.record.formats.files import dumps, loads
from gameviz.record.formats.move_list import write_csv, write_text
from gameviz.testing.conformance import random_game
from tests.record.samples import annotated

pytestmark = pytest.mark.usefixtures("doubloons")
games = pytest.mark.parametrize("game", gv.games().values(), ids=lambda game: game.id)
SCRAPS = st.binary(max_size=4) | st.text('{}[]",:;#\n\t\\ -019?e', max_size=4).map(str.encode)
VALUES = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | st.text(max_size=5),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(st.text(max_size=3), inner),
    max_leaves=4,
)


def survives(data):
    """The game or its good part is sound enough to be saved and shown."""
    try:
        replay = loads(data, "damaged")
    except gv.ReplayError as fault:
        assert str(fault).startswith("damaged") and fault.cause
        assert fault.replay is None or fault.line
        replay = fault.replay
    if replay is not None:
        assert len(loads(dumps(replay))) == len(replay) and replay.end.prompt()


def damaged(data, draw):
    for _ in range(draw(st.integers(1, 3))):
        at = draw(st.integers(0, len(data)))
        gone = draw(st.sampled_from([0, 1, 5, 60, len(data)]))
        data = data[:at] + draw(SCRAPS) + data[at + gone :]
    return data


@cache
def opening(game):
    return "\n".join(dumps(random_game(game, game.players[0], {}, 1)).splitlines()[:40]).encode()


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16"])
@pytest.mark.parametrize("write", [dumps, write_text, write_csv])
@settings(max_examples=80)
@given(data=st.data())
def test_any_format_cut_and_corrupted_anywhere(write, encoding, data):
    survives(damaged(write(loads(annotated())).encode(encoding), data.draw))


@games
@given(data=st.data())
def test_each_games_moves_cut_and_corrupted_anywhere(game, data):
    assert len(loads(opening(game))) == opening(game).count(b"\n")
    survives(damaged(opening(game), data.draw))


@settings(max_examples=150)
@given(st.data())
def test_any_value_under_any_key(data):
    lines = [json.loads(line) for line in annotated().splitlines()]
    assert loads("\n".join(map(json.dumps, lines))).end.number
    index = data.draw(st.sampled_from([0, 0, 1, 5, 11]))
    more = "options bots luck view position components" if index == 0 else "after scores unplayed"
    lines[index][data.draw(st.sampled_from([*lines[index], *more.split()]))] = data.draw(VALUES)
    survives("\n".join(map(json.dumps, lines)))
