"""What the words and the picture tell a player."""

from random import Random

import pytest

from gameviz.games.crystal_palace.words.phrases import card_facts
from tests.games.crystal_palace.helpers import GAME, A, B, C, loans, offered, points, start
from tests.games.helpers import drawn_spot


def detail(node, move):
    return GAME.words.detail(node.state, node.read(move))


def clicks(node, move):
    return GAME.picture.clicks(node.state, node.read(move))


def tip(node, spot):
    return drawn_spot(node.drawing(), spot).tip


def test_the_picker_has_a_field_for_each_active_die():
    picker = GAME.words.picker(start(active_dice={A: 5}).state)
    assert [(field.low, field.high) for field in picker.fields] == [(1, 6)] * 5


@pytest.mark.parametrize(
    ("money", "reading", "told"),
    [
        (13, "standard", "no loan"),
        (12, "standard", "Forces 1 loan"),
        (2, "standard", "Forces 2 loans"),
        (13, "summary", "Forces 1 loan"),
    ],
)
def test_a_setting_shows_its_total_cost_and_loans(money, reading, told):
    text = detail(start(reading=reading, money={A: money}), "dice 6 4 2 1")
    assert "Total 13" in text and "Costs £13" in text and told in text


def test_placing_takes_two_clicks_or_one_where_the_dice_are_alike():
    assert clicks(start(phase="placing", dice={A: [5]}), "place 5 club 1") == ("die0-5", "club1")
    assert clicks(start(phase="placing"), "place 1 club 3") == ("club3",)


def test_a_location_shows_who_would_act_as_things_stand():
    dice = [("bank", 1, A, 4), ("bank", 2, B, 5), ("bank", 3, C, 4)]
    node = start(phase="placing", placed=dice)
    assert "second action slot" in tip(node, "bank1") and "first action slot" in tip(node, "bank2")
    assert "no action" in tip(node, "bank3")
    assert GAME.words.outlook(node.state)[0].rows[0].cells == (
        "Bank of England",
        "@1 5, @0 4",
        "@2 4",
    )


def test_an_owned_card_can_be_read_in_full():
    node = start(prototypes={B: ["PT05"]}, characters={B: ["CH18"]}, westminster={B: 3})
    for part in (
        "Folding Railway Bridge",
        "£2, 1 energy and 3 gears",
        "14 / 12 / 9 VP in 1849 / 1850 / 1851",
        "gain 3 income, then lose 2 VP",
        "The Viaduct Surveyor and The Night Stationmaster",
        "Stand-in",
    ):
        assert part in tip(node, "PT05")
    for part in ("At once: gain £8", "1 VP per share (at most 2 VP)", "salary of £2"):
        assert part in tip(node, "CH18")


def test_a_card_on_display_shows_its_name_and_has_details():
    node = offered("patent")
    for card in node.state.displays["patents"]:
        assert node.state.config.name(card) in node.drawing().movables[f"card-{card}"].markup
    bridge = GAME.picture.details(node.state, "PT05")
    assert (bridge.name, bridge.points, bridge.stand_in) == ("Folding Railway Bridge", 14, True)
    assert (bridge.cost, bridge.effect) == (
        "£2, 1 energy and 3 gears",
        "Gain 3 income, then lose 2 VP.",
    )


def test_every_card_has_words_without_raw_names():
    config = start().state.config
    for cards in config.cards.values():
        for card in cards:
            text = " ".join(card_facts(config, card))
            assert "_" not in text and "nothing" not in text, card


def test_every_owned_piece_has_a_spot_inside_the_picture():
    cards = {
        "patents": {A: [f"PT{n:02}" for n in range(1, 9)]},
        "characters": {A: [f"CH{n:02}" for n in range(1, 9)]},
        "research": {A: [f"RS{n:02}" for n in range(1, 11)]},
    }
    drawing = start(5, loans={A: loans(8, 8, 9)}, **cards).drawing()
    for key in [*(card for held in cards.values() for card in held[A]), "loan0-3"]:
        drawn_spot(drawing, key)
    for spot in drawing.spots.values():
        assert 0 <= spot.x < spot.x + spot.width <= drawing.width
        assert 0 <= spot.y < spot.y + spot.height <= drawing.height


def test_if_scored_now_is_the_final_scoring_as_things_stand():
    node = offered("bank", buzz={A: 3}, market={2: A}, objective={A: 1}, loans={A: loans(9)})
    # Of nine empty spaces, £40 would cover four.
    expected = {"buzz rank": 6, "market rank": 3, "objective": 1, "spaces": -10, "loans": -9}
    assert points(node, banked=False) == expected


def test_the_stand_ins_are_announced():
    assert "stand-ins" in GAME.stand_in_notice(GAME.setup(4))
    assert GAME.values.is_stand_in("patents.PT01.vp") and not GAME.values.is_stand_in("start.money")


@pytest.mark.parametrize(
    ("money", "reading", "told"),
    [
        (12, "standard", "or none if newspapers are cashed in"),
        (2, "standard", "or 1 if newspapers are cashed in"),
        (13, "summary", "or none if newspapers are cashed in"),
    ],
)
def test_a_setting_says_what_newspapers_would_spare(money, reading, told):
    node = start(reading=reading, money={A: money}, newspapers={A: 1})
    assert told in detail(node, "dice 6 4 2 1")


def test_cashing_in_just_enough_still_forces_a_loan_in_the_summarys_reading():
    node = start(reading="summary", phase="placing", money={A: 0}, newspapers={A: 2}, dice={A: [3]})
    node = node.play("place 3 museum 1")  # Its fee is £1.
    assert detail(node, "cash 1") == "Forces 1 loan"
    assert detail(node, "cash 2") == "Needs no loan"
    assert str(GAME.bots["steady"](node.state, Random(0))) == "cash 2"


def test_a_loan_is_told_with_what_it_costs_once_repaid():
    node = start()
    assert "or 5 if repaid" in detail(node, "borrow")
    assert "−9 VP at the end (−5 if repaid)" in str(node.play("borrow").play("loan 9").explain()[0])


def test_buzz_past_the_end_of_the_track_is_told_as_lost():
    node = offered("times", buzz={A: 35}).play("accept")
    assert node.position()["buzz"][A] == 36
    assert "C10.1" in [sentence.rule for sentence in node.explain()]
