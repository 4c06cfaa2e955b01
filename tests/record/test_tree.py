"""The move tree and its tables, on the tiny example game."""

from copy import deepcopy

import pytest

import gameviz as gv
from gameviz.record.seat_export import seat_replay

MOVES = "roll 5, pledge 3, pledge 2, roll 2, pledge 0, pledge 1, roll 6, pledge 1, pledge 1"


@pytest.fixture
def game(doubloons):
    """Ann wins the 5 and Ben the 2; the 6 is tied. Each has 2 coins left."""
    replay = gv.new(doubloons, ["Ann", "Ben"], luck="manual")
    for move in MOVES.split(", "):
        replay.end.play(move)
    replay.luck = "auto"
    return replay


def test_a_finished_game_has_its_winner_and_a_ledger_that_adds_up(game):
    assert (len(game), game.end.actor, game.end.winners, game[3].winners) == (9, None, (0,), None)
    assert game.ledger().groupby("seat")["points"].sum().tolist() == [6, 3]
    with pytest.raises(gv.IllegalMove, match="over"):
        game.end.play("pledge 0")


def test_scores_keep_banked_points_apart_from_those_if_scored_now(game):
    rows = game[3].scores().values.tolist()
    assert rows == [
        [0, "prizes", 5, True, "D3"],
        [0, "coins", 1, False, "D4"],
        [1, "coins", 2, False, "D4"],
    ]


def test_play_follows_the_recorded_move_past_chance(game):
    assert game[2].play("PLEDGE 2") is game[4] and len(game[2].children) == 1


def test_a_branch_keeps_the_game_and_meets_the_same_luck(game):
    branch = game[2].play("pledge 4")
    assert [str(node.move) for node in game[1:]] == MOVES.split(", ")
    assert (str(branch.move), branch.score) == ("roll 2", (0, 5))
    nested = branch.play("pledge 1").parent.play("pledge 2")
    assert nested.address == "5-3.1-5.1" and game.at(nested.address) is nested


def test_promoting_and_deleting_are_undone_in_order(game):
    end, branch = game.end, game[2].play("pledge 4")
    game.promote(branch)
    game.delete(game[2].children[1])
    assert game.end is branch and not game.holds(end)
    game.undo()
    game.undo()
    assert game.end is end and game.holds(branch) and game.undoable is None


def test_numbers_from_a_table_serve_as_seeds_counts_and_seats(game):
    two = game.ledger()["points"].iloc[1]
    assert gv.new("doubloons", two, seed=two).end.move == gv.new("doubloons", 2, seed=2).end.move
    assert game[two].position(seat=two - 1)["sealed"] == [None]


def test_a_deep_copy_is_a_game_of_its_own(game):
    copy = deepcopy(game)
    copy.delete(copy[5])
    assert (len(copy), len(game), copy.end.position()) == (4, 9, game[4].position())


def test_a_seats_tables_hide_sealed_moves_and_notes(game):
    game[2].note = "Three!"
    moves = game.moves(seat="ben")
    assert moves["move"].tolist()[1:3] == ["pledge ?", "pledge 2"] and not any(moves["note"])
    assert game[2].position(gv.SPECTATOR)["sealed"] == [None]


def test_a_seats_export_gains_reveals_and_nothing_else(game):
    game.title = game[2].note = "Three!"
    game[1].play("pledge 6")
    copy = seat_replay(game, 1)
    assert [str(node.move) for node in copy[2:5]] == ["pledge ?", "pledge 2", "reveal 0 3"]
    assert not copy.title and not any(node.note or node.children[1:] for node in copy.nodes())
    asked = seat_replay(game, 0, notes=True, branches=True)
    assert asked[2].note == "Three!" and str(asked[1].children[1].move) == "pledge 6"


def test_branches_that_look_alike_to_a_seat_keep_their_own_notes(game):
    game[2].note, game[1].play("pledge 6").note = "Played", "Tried"
    copy = seat_replay(game, 1, notes=True, branches=True)
    assert [child.note for child in copy[1].children] == ["Played", "Tried"]


@pytest.mark.parametrize(
    ("call", "cause"),
    [
        (lambda: gv.new("go"), "no game called"),
        (lambda: gv.new("doubloons", 9), "2, 3 or 4 players"),
        (lambda: gv.new("doubloons", "Ann"), "list of names"),
        (lambda: gv.new("doubloons", ["Ann", "Ann"]), "Two players"),
        (lambda: gv.new("doubloons", colour="red"), "no option 'colour'"),
        (lambda: gv.new("doubloons", reading="mine"), "standard, summary"),
        (lambda: gv.new("doubloons", 2, position={"to_move": 5}), "to_move"),
        (lambda: gv.new("doubloons", position={"to_move": 0, "score": [0, 0]}), "missing"),
        (lambda: gv.new("doubloons")[7], "no move 7"),
        (lambda: gv.new("doubloons").at("1-1.9"), "no move"),
        (lambda: gv.new("doubloons").end.position(seat=8), "no seat 8"),
        (lambda: gv.example("go"), "no example"),
    ],
)
def test_a_mistake_is_a_gameviz_error_that_names_the_cause(doubloons, call, cause):
    with pytest.raises(gv.GamevizError, match=cause):
        call()
