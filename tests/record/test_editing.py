from collections import Counter
from random import Random

import pytest

import gameviz as gv
from gameviz.record import editing

MOVES = ["roll 4", "pledge 2", "pledge 1", "roll 5", "pledge 3", "pledge 4", "roll 1", "pledge 1"]


@pytest.fixture
def replay(doubloons):
    replay = gv.new("doubloons", ["Ann", "Ben"], luck="manual")
    for move in MOVES:
        editing.enter(replay.end, move)
    return replay


def moves(replay):
    return [str(node.move) for node in replay[1:]]


def tree(replay):
    return [(n.address, str(n.move), n.note, n.name, n.unplayed) for n in replay.nodes()]


def test_a_replaced_move_keeps_the_later_moves_with_their_notes_and_branches(replay):
    replay[2].note, replay[6].note = "Too low?", "Bold."
    replay[4].play("pledge 0").name = "Saving up"
    node = editing.replace(replay[2], "pledge 0")
    assert node is replay[2]
    assert moves(replay) == ["roll 4", "pledge 0", *MOVES[2:]]
    assert replay.end.score == (0, 9)
    assert (replay[2].note, replay[6].note) == ("Too low?", "Bold.")
    assert replay.at("5-5.1").name == "Saving up"
    assert editing.first_conflict(replay) is None


def test_the_first_conflict_is_named_and_all_after_it_waits(replay):
    editing.replace(replay[2], "pledge 4")
    conflict = editing.first_conflict(replay)
    assert (conflict.node.number, conflict.waiting, conflict.error.rule) == (4, 4, "D2")
    assert str(conflict).startswith("Move 5: “pledge 3” is not allowed")
    assert [line["move"] for line in replay.end.unplayed] == MOVES[4:]


@pytest.mark.parametrize(
    ("fix", "length"),
    [
        (lambda replay: editing.replace(replay[2], "pledge 1"), 8),
        (lambda replay: editing.replace_conflict(replay.end, "pledge 1"), 8),
        (lambda replay: editing.enter(replay.end, "correct 0 coins 2"), 9),
        (lambda replay: editing.change_components(replay.end, {"purse": 8}), 8),
    ],
)
def test_waiting_moves_are_played_after_a_fix(replay, fix, length):
    replay[7].note = "The last prize."
    editing.replace(replay[2], "pledge 4")
    fix(replay)
    assert len(replay) == length
    assert moves(replay)[-3:] == MOVES[-3:]
    assert replay[-2].note == "The last prize."
    assert editing.first_conflict(replay) is None


def test_a_branch_never_takes_the_place_of_a_line_that_waits(replay):
    replay[4].play("pledge 0").play("pledge 2")
    replay[5].play("pledge 5").note = "All in."
    before = tree(replay)
    editing.replace(replay[2], "pledge 4")
    assert len(replay) == 4
    editing.replace(replay[2], "pledge 2")
    assert tree(replay) == before


def test_waiting_moves_survive_saving(replay, tmp_path):
    replay[4].play("pledge 0").name = "Saving up"
    replay[5].play("pledge 5").note = "All in."
    before = tree(replay)
    editing.replace(replay[2], "pledge 4")
    replay.save(tmp_path / "game.jsonl")
    loaded = gv.load(tmp_path / "game.jsonl")
    editing.replace(loaded[2], "pledge 2")
    assert tree(loaded) == before


def test_a_move_is_never_given_to_another_player(replay):
    editing.remove(replay[2])
    assert "a move by Ben" in editing.first_conflict(replay).error.reason
    editing.enter(replay.end, "pledge 2")
    assert moves(replay) == MOVES


def test_a_move_can_be_inserted_and_removed(replay):
    editing.insert(replay[5], "correct 1 points 3").note = "Ben found a coin."
    assert (len(replay), replay.end.score) == (9, (4, 8))
    editing.remove(replay[5])
    assert moves(replay) == MOVES
    assert replay[5].note == "Ben found a coin."


def test_an_illegal_replacement_changes_nothing(replay):
    before, version = tree(replay), replay.version
    with pytest.raises(gv.IllegalMove):
        editing.replace(replay[2], "pledge 9")
    with pytest.raises(gv.ComponentError):
        editing.change_components(replay.end, {"purse": 99})
    assert (tree(replay), replay.version) == (before, version)


def test_every_edit_can_be_undone(replay):
    edits = [
        lambda: editing.replace(replay[2], "pledge 4"),
        lambda: editing.remove_conflict(replay.end),
        lambda: editing.change_components(replay.end, {"purse": 5}),
        lambda: editing.discard_waiting(replay.end),
        lambda: editing.insert(replay[2], "correct 0 points 1"),
        lambda: editing.remove(replay[1]),
    ]
    trees = []
    for edit in edits:
        trees.append(tree(replay))
        edit()
    for before in reversed(trees):
        replay.undo()
        assert tree(replay) == before
    assert replay.setup.values.changes == {}


def test_watchers_hear_of_an_edit_once_when_it_is_whole(replay):
    lengths = []
    replay.watchers.append(lambda: lengths.append(len(replay)))
    editing.replace(replay[2], "pledge 1")
    editing.change_components(replay.end, {"purse": 7})
    assert lengths == [8, 8]


def test_changed_components_show_in_the_rules_and_lose_their_label(replay):
    assert "6 (stand-in)" in replay.rules["D2"].text
    node = editing.change_components(replay[3], {"purse": 7})
    assert node is replay[3]
    assert replay.rules["D2"].text == "Pledge any of your 7 coins, in secret."
    assert node.position()["coins"] == [5, 6]


def test_a_reveal_goes_once_the_sealed_choice_is_filled_in(doubloons):
    replay = gv.new("doubloons", 2, luck="manual")
    assert editing.not_noted(replay.end) is None
    editing.enter(replay.end, "roll 4")
    assert str(editing.not_noted(replay.end)) == "pledge ?"
    for move in ["pledge ?", "pledge 1", "reveal 0 2", "roll 5"]:
        editing.enter(replay.end, move)
    editing.replace(replay[2], "pledge 3")
    assert editing.first_conflict(replay).error.move == "reveal 0 2"
    editing.replace(replay[2], "pledge 2")
    assert moves(replay) == MOVES[:4]


def chosen(replay):
    """The moves that somebody entered, played or waiting."""
    played = [str(n.move) for n in replay[1:] if n.by != "forced"]
    return played + [line["move"] for line in replay.end.unplayed if line.get("by") != "forced"]


@pytest.mark.parametrize("game", gv.games())
def test_any_replacement_loses_nothing_and_putting_it_back_restores_the_game(game):
    replay, rng = gv.simulate(game, bots="steady", seed=1), Random(1)
    replay.luck = "manual"
    original, score = moves(replay), replay.end.score
    for _ in range(8):
        node = rng.choice([n for n in replay[1:] if len(n.parent.legal_moves()) > 1])
        other = rng.choice([move for move in node.parent.legal_moves() if move != node.move])
        later = [str(n.move) for n in node.onward() if n.by != "forced"]
        new = editing.replace(node, other)
        assert not Counter(later) - Counter([*moves(replay), *chosen(replay)])
        editing.replace(new, original[node.number - 1])
        assert (moves(replay), replay.end.score) == (original, score)


def test_a_forced_move_goes_with_its_cause_and_comes_back_with_it():
    replay = gv.simulate("alba_longa", bots="steady", seed=1)
    # After an offering, a city that has no faith left can only decline the blessing.
    forced = next(n for n in replay if n.by == "forced" and str(n.parent.move) == "offer")
    number, original = forced.number, moves(replay)
    forced.note = "No choice."
    editing.replace(forced.parent, "skip")
    assert moves(replay)[number - 2 : number] == ["skip", original[number]]
    assert replay[number].note == "No choice."
    editing.replace(replay[number - 1], "offer")
    assert moves(replay) == original
    assert replay[number].by == "forced"
