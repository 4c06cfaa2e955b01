"""A game's texts can be reworded, or translated, without changing any result."""

from dataclasses import replace

import pytest

import gameviz as gv
from doubloons.game import Doubloons
from gameviz.analysis.playouts import Playouts
from gameviz.analysis.whatif.comparison import counterpart
from gameviz.engine import Game, Stage
from gameviz.record.formats.files import dumps, loads
from gameviz.testing import check_game
from tests.analysis.helpers import GAMES, moves_of


def reword(monkeypatch, game):
    """Make all the texts of a game read the same, so that none tells two things apart."""

    def same(*_):
        return "Something"

    kind = type(gv.games()[game])
    for event in kind.words.narration.table:
        monkeypatch.setitem(kind.words.narration.table, event, same)
    words = replace(kind.words, status=same, prompt=same, label=same, detail=same)
    monkeypatch.setattr(kind, "words", words)
    monkeypatch.setattr(kind, "period", same)
    monkeypatch.setattr(kind, "categories", dict.fromkeys(kind.categories, "Something"))


def results(game):
    replay = gv.example(game)
    found = {"file": dumps(replay)}
    turns = [node for node in replay if node.starts_turn and node.legal_moves()[1:]]
    for node in turns[:: len(turns) // 3]:
        other = next(move for move in node.legal_moves() if move != node.children[0].move)
        end = gv.carry_on(node.add(other), bots="steady", seed=1).end
        found["what-if", node.number] = moves_of(end)
        found["same place", node.number] = [counterpart(n, end).number for n in replay[::20]]
        to_round_end = Playouts(type(replay.game), node.state, None, "steady", "1", rounds=1)
        found["playout", node.number] = to_round_end.run([other], range(1))
    return found


@pytest.mark.parametrize("game", GAMES)
def test_rewording_every_caption_changes_no_result(game, monkeypatch):
    expected = results(game)
    reword(monkeypatch, game)
    assert gv.example(game).end.period == "Something"
    assert results(game) == expected


def test_a_move_list_may_name_the_rounds_as_before_the_rewording(monkeypatch):
    reword(monkeypatch, "quebec")
    moves = moves_of(gv.example("quebec")[5])
    players = ", ".join(gv.example("quebec").players)
    text = "\n".join(["Game: quebec", f"Players: {players}", *moves[:2], "Century I", *moves[2:]])
    assert moves_of(loads(text).end) == moves


@pytest.mark.parametrize(
    ("game", "rounds"),
    [("quebec", range(1, 5)), ("krakow", range(1, 11)), ("crystal_palace", range(6))],
)
def test_rounds_are_counted_through_the_game(game, rounds):
    assert list(dict.fromkeys(node.stage.round for node in gv.example(game))) == list(rounds)


class OnlyCaptions(Doubloons):
    """A game as they were written before `Game.stage`."""

    stage = Game.stage
    folder = Doubloons().folder


def test_a_game_without_stages_gets_them_from_its_captions():
    game = OnlyCaptions()
    late = {"round": 3, "prize": 2, "coins": [1, 1], "sealed": [], "score": [0, 0], "to_move": 0}
    assert gv.new(game, position=late).root.stage == Stage(3, "Auction 3 of 3")
    assert list(dict.fromkeys(node.stage.round for node in gv.simulate(game, seed=1))) == [1, 2, 3]


def test_conformance_refuses_rounds_that_go_back(doubloons, monkeypatch):
    monkeypatch.setattr(Doubloons, "stage", lambda self, state: Stage(state.round % 2))
    with pytest.raises(AssertionError, match="a round comes back"):
        check_game(doubloons, 2)
