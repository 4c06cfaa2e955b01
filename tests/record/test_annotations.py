import datetime
import json

import pytest

import gameviz as gv
from gameviz.record import editing
from gameviz.record.annotations import Mark, MarkColour
from gameviz.record.formats.files import dumps, loads
from gameviz.record.seat_export import seat_replay
from tests.record.samples import LINES, MOVES, annotated, jsonl, moves_of

pytestmark = pytest.mark.usefixtures("doubloons")

ARROW, RING = Mark("purse", "prize", MarkColour.RED), Mark("prize")


@pytest.fixture
def game():
    replay = loads(jsonl(*LINES))
    for node in replay.root, replay[3]:
        replay.annotate(node, note="For all", marks=[RING])
        replay.annotate(node, note="Zoë’s plan", name="Bluff", marks=[ARROW], seat="Zoë")
        replay.annotate(node, note="Ben’s plan", seat=1)
    return replay


def test_each_seat_has_its_own_note_name_and_marks_in_the_file(game):
    loaded = loads(dumps(game))
    for node in loaded.root, loaded[3]:
        assert (node.note, node.name, node.marks) == ("For all", "", (RING,))
        assert node.seat_notes == {0: "Zoë’s plan", 1: "Ben’s plan"}
        assert (node.seat_names, node.seat_marks) == ({0: "Bluff"}, {0: (ARROW,)})


def test_an_annotation_is_undone_by_itself(game):
    game.annotate(game[3], note="", seat=1)
    assert (game[3].seat_notes, game.undo_count) == ({0: "Zoë’s plan"}, 7)
    game.undo()
    assert (game[3].seat_notes[1], game.undo_count) == ("Ben’s plan", 6)


def test_a_seats_export_has_nothing_of_another_seat_and_no_review(game):
    game.review = {"mistake": "Ben’s plan"}
    text = dumps(seat_replay(game, 0, notes=True, branches=True))
    assert text.count("Zoë’s plan") == 2 and "Ben’s plan" not in text
    assert "plan" not in dumps(seat_replay(game, 0))


def test_annotations_survive_edits_and_being_on_hold(game):
    before = game[3].annotations
    editing.remove(game[1])
    loaded = loads(dumps(game))
    assert len(loaded) == 0
    editing.enter(loaded.root, "roll 4")
    assert loaded[3].annotations == before


@pytest.mark.parametrize("marks", [["prize"], [Mark("")], [Mark("a", "b", "pink")], 3])
def test_what_is_no_mark_is_refused(game, marks):
    with pytest.raises(gv.GamevizError, match="marks"):
        game.annotate(game.end, marks=marks)


def test_a_note_of_a_seat_that_the_game_lacks_is_a_fault():
    with pytest.raises(gv.ReplayError, match="line 2: There is no seat 5"):
        loads(jsonl(LINES[0] | {"seats": {"5": {"note": "Hm."}}}))


def test_the_details_of_a_game_are_saved_and_can_be_undone(game):
    game.amend(date="2025-03-14", strict=True, review={"moves": (3, 5)})
    loaded = loads(dumps(game))
    assert (loaded.date, loaded.strict) == (datetime.date(2025, 3, 14), True)
    assert loaded.review == {"moves": [3, 5]}
    game.undo()
    assert (game.date, game.strict, game.review) == (None, False, None)


@pytest.mark.parametrize(
    ("detail", "cause"),
    [
        ({"date": "2025-02-30"}, "year-month-day"),
        ({"review": [1]}, "JSON object"),
        ({"review": {"a": float("nan")}}, "JSON object"),
        ({"review": {"a": "x" * 1_000_000}}, "1 MB"),
        ({"weather": "fine"}, "no setting"),
    ],
)
def test_a_bad_detail_changes_nothing(game, detail, cause):
    with pytest.raises(gv.GamevizError, match=cause):
        game.amend(title="New", **detail)
    assert game.title == ""


def test_a_file_cut_between_two_lines_says_so_and_a_longer_one_does_not():
    header, *lines = dumps(loads(annotated())).splitlines(keepends=True)
    for kept in range(len(lines)):
        (warning,) = loads("".join([header, *lines[:kept]])).warnings
        assert f"saved with 12 moves, and has only {kept}." in warning
    longer = loads(dumps(loads(jsonl(*LINES[:2]))) + json.dumps(LINES[2]))
    assert (len(longer), longer.warnings) == (3, [])


def test_cutting_after_a_move_is_one_edit():
    replay = loads(before := dumps(loads(annotated())))
    replay.cut_after(replay.end, "nothing")
    replay.cut_after(replay[1], "the take-back")
    assert (len(list(replay.nodes())), replay.undoable) == (2, "the take-back")
    replay.undo()
    assert (dumps(replay), replay.undo_count) == (before, 0)


@pytest.mark.parametrize(
    "remove", [lambda game: game.delete(game[2]), lambda game: game.cut_after(game[1], "the cut")]
)
def test_undoing_a_removal_joins_the_moves_that_were_played_again(remove):
    replay = loads(jsonl(*LINES))
    remove(replay)
    again = replay.end.add("pledge 2")
    again.note, other = "Again.", again.add("pledge 4")
    replay.undo()
    assert moves_of(replay) == MOVES and replay[1].children == [replay[2]]
    assert (replay[2].note, other.address) == ("Again.", "3-3.1")


def test_a_deleted_move_is_refused_in_plain_words(game):
    deleted = game[4]
    game.delete(game[2])
    for act in game.promote, game.delete, game.annotate, lambda node: node.address:
        with pytest.raises(gv.GamevizError, match="in the game"):
            act(deleted)
