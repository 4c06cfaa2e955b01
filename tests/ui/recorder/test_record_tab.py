from contextlib import suppress
from itertools import product
from random import Random

import pytest

import gameviz as gv
from gameviz.engine import flow
from gameviz.record.components.files import kept_components
from tests.ui.driving import Session

MOVES = ["roll 4", "pledge 2", "pledge 1", "roll 5", "pledge 3", "pledge 4", "roll 1"]
UNKNOWN_DEAL = ["identities ?", "seasons ?", *(f"deal {seat} ?" for seat in range(4))]


def recording(folder, game, moves=(), players=None):
    replay = gv.new(game, players, luck="manual")
    for move in moves:
        replay.end.play(move)
    return Session.of(folder, replay, "&side=record")


def moves(session):
    return [str(node.move) for node in session.cursor.replay[1:]]


def go(session, number):
    session.cursor.node = session.cursor.replay[number]
    return session


def fill(session, **values):
    for name, value in values.items():
        path = "/".join(["value", *filter(None, name.split("__"))])
        session.do("form.set", path, **{path: str(value)})
    return session


@pytest.fixture
def session(doubloons, tmp_path):
    return recording(tmp_path, "doubloons", MOVES, ["Ann", "Ben"])


def test_typing_completes_a_move_from_any_words_of_it(doubloons, tmp_path):
    session = recording(tmp_path, "doubloons").do("typed.type", typed="die 5")
    assert "The die shows 5" in session.text("panel")
    assert "The die shows 4" not in session.text("panel")
    assert moves(session.do("typed.enter", typed="die 5")) == ["roll 5"]


def test_a_refused_move_is_explained_and_stays_in_the_field(session):
    session.do("typed.enter", typed="pledge 2")
    assert "You cannot pledge more coins" in session.text("decision")
    assert 'value="pledge 2"' in session.regions["panel"]
    assert moves(session) == MOVES


def test_a_sealed_choice_can_stay_unknown_until_it_is_revealed(session):
    assert 'data-move="pledge ?"' in session.regions["tools"]
    session.do("entry.play", "pledge ?").do("entry.play", "pledge 0")
    assert "Not noted" not in session.text("tools")
    session.do("typed.enter", typed="Ann shows 1")
    assert session.node.score == (5, 5)


def test_a_conflict_is_shown_and_the_moves_behind_it_come_back_after_a_correction(session):
    go(session, 2).do("record.change", "replace").do("entry.play", "pledge 4")
    assert session.node.number == 4
    assert "Move 5 no longer fits. Ann: “pledge 3”" in session.text("panel")
    assert "3 moves on hold" in session.text("panel")
    session.do("record.correct", seat="0", way="gains", amount="1", good="coins")
    assert moves(session)[4:] == ["correct 0 coins 1", *MOVES[4:]]
    assert session.node is session.cursor.replay.end
    assert moves(session.do("branch.undo").do("branch.undo")) == MOVES


def test_a_conflict_is_still_there_after_a_reload(session, tmp_path):
    go(session, 1).do("entry.play", "pledge 4")
    again = Session(tmp_path, f"replay={session.tab.page.source}")
    assert "3 moves on hold" in again.text("panel")
    assert "3 recorded moves on hold" in again.do("side").text("tools")
    assert moves(again.do("entry.play", "pledge 1"))[4:] == ["pledge 1", *MOVES[5:]]


def test_a_move_out_of_turn_at_a_conflict_goes_in_before_the_waiting_ones(session):
    go(session, 2).do("record.remove")
    assert "a move by Ben" in session.text("panel")
    assert moves(session.do("entry.play", "pledge 2")) == MOVES


def test_a_what_if_leaves_the_record_as_it_is(session):
    go(session, 1).do("record.mode", "branch").do("entry.play", "pledge 0")
    assert moves(session) == MOVES
    assert not session.node.on_main_line


def test_a_correction_after_the_end_changes_the_final_score_and_shows_in_the_ledger(session):
    session.do("entry.play", "pledge 0").do("entry.play", "pledge 0")
    session.do("record.correct", seat="1", way="loses", amount="2", good="points")
    assert (session.node.score, session.node.winners) == ((4, 3), (0,))
    ledger = session.cursor.replay.ledger()
    assert ledger[ledger.category == "correction"].points.tolist() == [-2]


def test_a_refusal_on_a_stand_in_offers_the_number_and_then_plays_the_move(session, tmp_path):
    session.do("entry.play", "pledge 3")
    assert "rests on a stand-in" in session.text("tools")
    session.do("record.rests_on", "purse")
    assert "Starting coins" in session.text("panel")
    fill(session, __=99).do("own.save")
    assert "at most 9" in session.text("panel")
    fill(session, __=8).do("own.save")
    assert moves(session) == [*MOVES, "pledge 3"]
    assert kept_components(tmp_path, session.view.game) == {"purse": 8}


def test_a_number_that_breaks_an_earlier_move_shows_that_conflict_and_plays_nothing(session):
    session.do("entry.play", "pledge 2").do("record.rests_on", "purse")
    fill(session, __=4).do("own.save")
    assert "Move 5 no longer fits" in session.text("panel")
    assert [line["move"] for line in session.node.unplayed] == MOVES[4:]


def test_a_seats_view_shows_nothing_of_the_waiting_moves(session):
    go(session, 1).do("entry.play", "pledge 4").do("seat", 1)
    assert "pledge 3" not in session.regions["panel"] + session.regions["tools"]
    assert "All" in session.do("record.discard").text("notice")


def test_a_hand_is_entered_by_its_cards_names_as_far_as_it_was_noted(tmp_path):
    session = recording(tmp_path, "krakow", UNKNOWN_DEAL[:2])
    session.do("typed.enter", typed="parish").do("typed.choose", "Y07").do("typed.choose", "B01")
    session.do("typed.drop", 2)
    assert "2 of 9 cards" in session.text("panel")
    assert 'data-arg="deal 0 G06 Y07 ? ? ? ? ? ? ?"' in session.regions["panel"]


def test_a_real_card_can_take_the_place_of_a_stand_in(tmp_path):
    session = recording(tmp_path, "krakow", [*UNKNOWN_DEAL, "reveal 0 spring"])
    session.do("typed.type", typed="<b>Real</b>").do("record.add_card", "<b>Real</b>")
    session.do("own.copy", copy="G14").do("own.instead", instead="G01").do("own.save")
    values = session.cursor.replay.setup.values
    assert moves(session)[-1] == "play G01"
    assert values.get("cards.G01.strength") == 7
    assert session.node.state.config.cards["G01"].function == "none"
    assert not values.is_stand_in("cards.G01") and values.is_stand_in("cards.G02")
    assert "<b>Real" not in session.sent


@pytest.mark.parametrize("game", gv.games())
def test_a_card_can_be_added_and_every_value_can_be_confirmed(game, tmp_path):
    session = recording(tmp_path, game)
    shipped, own = session.view.game.values, session.tab.page.panels
    own = next(panel for panel in own if panel.name == "record").own
    session.do("record.add_card")
    table = own.keys[0]
    session.do("own.copy", copy=next(iter(shipped.get(table)))).do("own.save")
    assert len(session.cursor.replay.setup.values.get(table)) == len(shipped.get(table)) + 1
    session.do("branch.undo")
    for name in shipped.stand_ins:
        session.do("record.sheet", "components").do("own.open", name).do("own.save")
        assert not session.cursor.replay.setup.values.is_stand_in(name), session.text("panel")


def test_refused_text_does_not_come_back_after_the_next_move(session):
    session.do("typed.enter", typed="pledge 2").do("typed.enter", typed="pledge 0")
    assert 'value="pledge 2"' not in session.regions["panel"]


def test_removing_the_last_move_leaves_its_note_on_the_one_before(session):
    session.cursor.replay.end.note = "Ann sighed."
    assert session.do("record.remove").cursor.replay.end.note == "Ann sighed."
    assert [node.note for node in session.do("branch.undo").cursor.replay[-2:]] == [
        "",
        "Ann sighed.",
    ]


def test_a_correction_during_a_draw_changes_the_position_shown(tmp_path):
    played = gv.simulate("crystal_palace", bots="steady", seed=1)
    draw = next(node for node in played if node.stage.round == 2 and node.actor == gv.CHANCE)
    session = recording(tmp_path, "crystal_palace", [str(node.move) for node in draw.path()[1:]])
    before = session.node.position()
    session.do("record.correct", seat="0", way="gains", amount="3", good="income")
    session.do("record.correct", seat="1", way="loses", amount=before["money"][1], good="money")
    before["income"][0], before["money"][1] = before["income"][0] + 3, 0
    again = Session(tmp_path, session.address)
    assert again.node.position() == before and again.node.number == draw.number + 2


@pytest.mark.parametrize("game", gv.games())
def test_a_game_goes_on_after_any_correction_that_a_roll_or_a_draw_allows(game):
    played, rng = gv.simulate(game, bots="steady", seed=3), Random(0)
    chances = {type(node.step): node for node in played if node.actor == gv.CHANCE}
    for node, good, amount in product(chances.values(), played.game.goods, (-1, 1)):
        with suppress(gv.IllegalMove):
            node = node.add(f"correct 0 {good} {amount}")
        state = node.state.copy()
        for _ in range(4):
            if step := flow.step_at_hand(state):
                flow.apply(played.game, state, step.sample(state, rng))
        assert not played.game.faults(state)


def test_a_card_that_has_been_played_is_neither_replaced_nor_deleted(tmp_path):
    session = recording(tmp_path, "krakow", [*UNKNOWN_DEAL, "reveal 0 spring", "play G01"])
    session.do("record.add_card").do("own.copy", copy="G14")
    assert 'value="G01"' not in session.regions["panel"].partition('name="instead"')[2]
    fill(session.do("own.instead", instead="G01"), name="Hejnał").do("own.save")
    values = session.cursor.replay.setup.values
    assert values.get("cards.G01") == session.view.game.values.get("cards.G01")
    assert "Hejnał" in session.do("typed.type", typed="hejnal").text("panel")

    session.do("typed.choose", "play G15").do("record.sheet", "components")
    assert "has come up" in session.do("own.open", "cards.G15").do("own.delete").text("notice")
    session.do("record.remove").do("own.open", "cards.G15").do("own.delete")
    assert not session.cursor.replay.setup.values.changes
    assert not kept_components(tmp_path, session.view.game)


def test_quebecs_tiles_are_entered_on_the_map_and_outlast_a_reload(tmp_path):
    layout = gv.new("quebec", seed=7).end.position()["tiles"]
    session = recording(tmp_path, "quebec").do("device", "390")
    assert "44 of 44 to go" in session.text("decision")
    assert moves(session.do("entry.confirm")) == []
    for century in 1, 2, 3:
        session.do("entry.hold", century)
        for site in (site for site in layout if layout[site] == century):
            session.do("entry.spot", site)
        session = Session(tmp_path, session.address)
    assert "11 of 44 to go" in session.text("decision")
    session.do("entry.hold", 4).do("entry.fill").do("entry.confirm")
    assert session.node.position()["tiles"] == layout

    # Replace starts from the recorded layout, and a wrong mix is refused by its rule.
    session.do("record.change", "replace")
    assert f'data-move="{moves(session)[0]}"' in session.regions["decision"]
    session.do("entry.spot", next(site for site in layout if layout[site] == 2))
    assert "Q2.6" in session.text("decision")


def test_quebecs_tiles_can_be_typed_as_plain_digits(tmp_path):
    dealt = str(gv.new("quebec", seed=7)[1].move)
    digits = "".join(filter(str.isdigit, dealt))
    assert moves(recording(tmp_path, "quebec").do("typed.enter", typed=digits)) == [dealt]
