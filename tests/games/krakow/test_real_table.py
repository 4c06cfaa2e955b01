"""Games entered from a table: unknown hands, the owner’s cards and corrections."""

import pytest

import gameviz as gv
from gameviz.games.krakow import GAME
from gameviz.record.formats.files import dumps, loads
from gameviz.record.seat_export import seat_replay
from tests.games.helpers import play, refusal
from tests.games.krakow.helpers import (
    cubes,
    deck,
    hand_sizes,
    ledger,
    real_card,
    rules,
    start,
    trick,
)


def entered(moves, **arguments):
    replay = gv.new("krakow", luck="manual", **arguments)
    for move in moves:
        replay.end.add(move)
    return replay


def test_nothing_need_be_noted_before_the_first_card():
    replay = entered(["identities ?", "seasons ?", *(f"deal {seat} ?" for seat in range(4))])
    assert "Who shows the spring card" in replay.end.prompt()
    node = replay.end.play("reveal 2 spring")
    assert node.actor == 2 and len(node.legal_moves()) == 56
    assert refusal(node.play("play G11"), "play G11").rule == "K1.7"
    assert refusal(node, "play G15").rests_on == "cards.G15"


def test_a_game_with_unknown_hands_and_a_real_card_reaches_its_final_score():
    true = gv.simulate("krakow", bots=["steady"] * 4, seed=6, years=1)
    key = true.end.state.success_pile[0]
    moves = [str(node.move).replace(key, "K1") for node in seat_replay(true, gv.SPECTATOR)[1:]]
    same_numbers = GAME.values.get(f"cards.{key}") | {"name": "Amber Road"}
    replay = entered(moves, years=1, components={"cards": {"K1": same_numbers}})
    end = loads(dumps(replay)).end
    assert (end.score, end.winners) == (true.end.score, true.end.winners)


def test_recorded_moves_stay_legal_when_the_deck_grows():
    games = (gv.simulate("krakow", ["random"] * 4, seed=n, reading="summary") for n in range(30))
    true = next(game for game in games if any(node.state.reshuffle for node in game))
    assert any("K4.4" in rules(node) for node in true)
    assert not any("1 oldest" in sentence.text for node in true for sentence in node.explain())
    larger = {"cards": {f"K{number}": real_card() for number in range(9)}}
    for record in true, seat_replay(true, gv.SPECTATOR):
        moves = [str(node.move) for node in record[1:]]
        assert entered(moves, components=larger, **true.options).end.score == true.end.score


def test_an_unnoted_discard_makes_a_noted_hand_unknown():
    hands = [["?"] * 9, [*deck("B", range(1, 9)), "R03"], ["?"] * 9, ["?"] * 9]
    node = play(trick(2, "Y07 G10 Y08 R03", hands=hands), "name 1", "discard ?")
    assert node.state.hands[1] == [None] * 7


def test_the_owners_card_loses_its_label_and_may_add_a_box():
    cards = {"cards": {"K1": real_card(district="slums", power=2)}}
    node = trick(0, "K1 B06 G08 R08", components=cards)
    assert cubes(node) == {"slums-fame": (1, 0), "slums-power": (2, 0)}
    spots = node.drawing().spots
    assert "stand-in" not in spots["slot0"].tip and "stand-in" in spots["slot1"].tip
    with pytest.raises(gv.GamevizError, match=r"cards\.K1\.power"):
        gv.new("krakow", components={"cards": {"K1": real_card(power=2)}})


def test_an_effect_outside_the_vocabulary_is_entered_as_corrections():
    node = trick(0, "K1 B06 G08 R08", components={"cards": {"K1": real_card(function="other")}})
    assert any("correction" in sentence for sentence in node.explain())
    changes = ["0 gold 2", "1 castle-fame 1", "0 cards 1", "3 cards -1", "0 green-points 1"]
    node = play(node, *(f"correct {change}" for change in changes), "correct 1 lead 1")
    assert node.state.chests[0] == 2 and cubes(node)["castle-fame"] == (0, 1)
    assert hand_sizes(node) == [9, 8, 8, 7] and ledger(node) == {"green": (1, 3)}
    assert node.actor == 1


@pytest.mark.parametrize(
    "change", ["0 gold -1", "0 slums-gold 1", "0 castle-fame -1", "0 cards -3", "0 lead 2"]
)
def test_an_impossible_correction_is_refused(change):
    assert refusal(start(), f"correct {change}").rule == "T1"
