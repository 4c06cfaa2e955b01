"""Dice stay under their chests until all are set, and luck follows a branch."""

import gameviz as gv
from tests.games.crystal_palace.helpers import GAME, A, B, own, start
from tests.games.helpers import play, refused


def test_sealed_dice_look_the_same_whatever_they_show():
    high, low = start().play("dice 6 6 5 5"), start().play("dice 2 1 1 1")
    for seat in (B, gv.SPECTATOR):
        assert high.position(seat) == low.position(seat)
        assert high.explain(seat) == low.explain(seat) and high.svg(seat) == low.svg(seat)
        assert str(high.move_as(seat)) == "dice ? ? ? ?"
    assert high.position(A)["dice"][A] == [6, 6, 5, 5] and own(high, "money") == 40


def test_dice_that_were_not_noted_are_entered_at_the_reveal():
    node = play(start(), "dice 3 3 3 3", "dice 1 1 1 1", "dice ?")
    assert node.actor == gv.CHANCE
    assert refused(node, "reveal 1 dice 6 4 2 1") == refused(node, "reveal 2 dice 6 4") == "C5.1"
    node = node.play("reveal 2 dice 1 2 4 6")
    assert str(node.move) == "reveal 2 dice 6 4 2 1"
    assert node.position()["money"] == [28, 36, 27] and node.actor == 2


def test_a_loan_has_the_same_key_and_tile_in_a_branch():
    root = gv.new(GAME, position=start().position(), seed=4).end
    first = play(root, "borrow", "borrow")
    other = play(root, "dice 1 1 1 1", "borrow", "borrow")
    assert first.key == other.key == "loan/2"
    assert own(first, "loans") == own(other, "loans", seat=B)


def test_a_recorded_display_keeps_the_cards_that_are_still_there():
    node = start(phase="building", patents={A: ["PT27"]}).play("done")
    recorded = ("deal", "pt01", "pt27", "pt03", "pt04")
    cards = node.step.adapt(node.state, recorded, node.replay.rng).cards
    assert cards[:3] == ("PT01", "PT03", "PT04") and len(cards) == 4 and "PT27" not in cards
