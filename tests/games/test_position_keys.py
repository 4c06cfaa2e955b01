"""In every game, a position with a key that it cannot have is refused, at any depth."""

from copy import deepcopy

import pytest

import gameviz as gv
from doubloons import GAME as DOUBLOONS

GAMES = [*gv.games().values(), DOUBLOONS]


def tables(value, path=()):
    """Each table that has keys, with its path. Of a list, the first entry that has any."""
    if isinstance(value, dict) and value:
        yield path, value
        for key, item in value.items():
            yield from tables(item, (*path, key))
    elif isinstance(value, list):
        found = (list(tables(item, (*path, index))) for index, item in enumerate(value))
        yield from next(filter(None, found), ())


def misspelt(position, path, key):
    position = table = deepcopy(position)
    for step in path:
        table = table[step]
    table[key + "x"] = table.pop(key)
    return position


@pytest.mark.parametrize("game", GAMES, ids=lambda game: game.id)
def test_a_misspelt_key_is_named_with_the_nearest_known_one(game, doubloons):
    replay = gv.simulate(game, ["steady"] * 4, seed=1)
    turns = [node for node in replay if node.starts_turn]
    position = turns[len(turns) // 2].position()
    assert gv.new(game, position=position).root.position() == position
    for path, table in tables(position):
        for key in table:
            with pytest.raises(gv.PositionError) as error:
                gv.new(game, 4, position=misspelt(position, path, key))
            assert f"“{key}x”. The nearest is “{key}”." in str(error.value)
            assert ".".join(map(str, path)) in str(error.value)


@pytest.mark.parametrize("key", ["zzz", "", 7, None, "x" * 999], ids=lambda key: repr(key)[:9])
def test_a_key_like_no_other_is_refused_briefly(key, doubloons):
    position = gv.new(doubloons, seed=1).end.position() | {key: 1}
    with pytest.raises(gv.PositionError, match="no such key") as error:
        gv.new(doubloons, position=position)
    assert len(str(error.value)) < 150
