"""Shortened names can still be told apart."""

import pytest

import gameviz as gv
from gameviz.draw import layouts, svg
from gameviz.draw.lettering import lines_of
from gameviz.draw.names import short_names
from gameviz.engine.picture import Lens
from gameviz.ui.markup import player_name

UNNAMED = [f"Player {number}" for number in range(1, 6)]


@pytest.mark.parametrize("names", [UNNAMED, ["Anna Smith", "Anna Jones", "Anna", "Christopher"]])
@pytest.mark.parametrize("width", [30, 41, 60])
def test_shortened_names_fit_and_differ(names, width):
    short = short_names(names, 12, width)
    assert len(set(short)) == len(names)
    assert all(svg.text_width(name, 12) <= width for name in short)


def test_a_name_with_room_stays_whole_and_one_unlike_the_others_loses_its_end():
    assert short_names(UNNAMED, 12, 99) == UNNAMED
    assert short_names(["Christopher", "Ann"], 12, 45) == ["Chris…", "Ann"]


def test_both_parts_of_a_name_stay_text():
    assert "<b>" not in player_name(["<b>one<b>", "<b>two<b>"], 0)


@pytest.mark.parametrize("game", gv.games().values(), ids=gv.games())
def test_a_board_tells_players_apart_whose_names_differ_only_at_the_end(game):
    names = [f"Wolfgang Amadeus Wolkenstein {n}" for n in range(1, max(game.players) + 1)]
    view = gv.new(game.id, names, seed=1).end.view(None)
    board = layouts.board_of(game.picture, view, Lens(names))
    for drawing in layouts.desktop(board), layouts.phone(board):
        shown = [line.words for line in lines_of(drawing.backdrop + drawing.pieces)]
        assert not [words for words in shown if words.startswith("Wo") and words.endswith("…")]
