import pytest

import gameviz as gv
from gameviz.record.seat_export import seat_replay
from tests.analysis.helpers import HERE


@pytest.mark.parametrize(
    ("call", "cause"),
    [
        (lambda game: gv.rank("game.jsonl"), "Give a replay"),
        (lambda game: gv.review("game.jsonl"), "Give a replay"),
        (lambda game: gv.carry_on(None), "Give a replay"),
        (lambda game: gv.carry_on(game, source=5), "Give a replay"),
        (lambda game: gv.rank(game, moves="pledge 1"), "a list of moves"),
        (lambda game: gv.rank(game, executor=2), "executor"),
        (lambda game: gv.simulate_many("doubloons", 1, out=5), "name of a file"),
        (lambda game: gv.review(seat_replay(game, 0), seat=1), "another seat"),
    ],
)
def test_a_wrong_argument_is_named(doubloons, call, cause):
    with pytest.raises(gv.GamevizError, match=cause):
        call(gv.new("doubloons", 2, seed=1))


def test_a_replay_stands_for_its_end(doubloons):
    played = gv.simulate("doubloons", players=2, seed=1)
    blank = gv.new("doubloons", 2, luck="manual")
    assert gv.carry_on(blank, source=played).end.score == played.end.score
    begun = gv.new("doubloons", 2, seed=1)
    assert gv.rank(begun, playouts=4, executor=HERE).best.move in begun.end.legal_moves()
