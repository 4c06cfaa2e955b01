"""Changing only what a seat cannot know changes nothing that it is shown, or that its bot does."""

import json
from functools import cache
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import gameviz as gv
from gameviz.analysis.bots import bot_move
from gameviz.games.krakow import GAME
from gameviz.record import scoring
from gameviz.record.formats.files import dumps, loads
from gameviz.record.seat_export import seat_replay
from gameviz.testing.secrecy import check_exports, check_secrets
from tests.games.helpers import play, refusal
from tests.games.krakow.helpers import IDENTITIES, deck, other_history, start

ONLOOKERS = [0, 1, 2, 3, gv.SPECTATOR]


@cache
def game(seed):
    reading = "summary" if seed % 2 else "standard"
    return gv.simulate("krakow", bots=["steady"] * 4, seed=seed, years=1, reading=reading)


def shown(node, seat):
    view = node.view(seat)
    things = [
        node.svg(seat),
        json.dumps(node.position(seat)),
        node.prompt(seat),
        GAME.words.outlook(view),
        scoring.breakdown(node, seat),
        node.tell(scoring.if_scored_now(node, seat), seat),
        [(n.headline(seat), str(n.move_as(seat)), n.explain(seat)) for n in node.path()],
        dumps(seat_replay(node.replay, seat, until=node)),
    ]
    if node.actor == seat:
        things.append([(m, GAME.words.detail(view, m)) for m in node.legal_moves()[:50]])
        things += [bot_move(node, bot, Random(1)) for bot in ("steady", "highest", "random")]
    return things


@settings(max_examples=30)
@given(st.integers(0, 3), st.sampled_from(ONLOOKERS), st.integers(0, 2), st.integers())
def test_other_secrets_look_the_same(seed, seat, focus, luck):
    rng, before_the_end = Random(luck), game(seed)[2:-1]
    own_turns = [node for node in before_the_end if node.actor == seat] or before_the_end
    node = rng.choice([before_the_end, own_turns, before_the_end[-3:]][focus])
    twins = (other_history(node, seat, rng) for _ in range(20))
    twin = next(twin for twin in twins if twin.state != node.state)
    assert shown(twin, seat) == shown(node, seat)


def test_no_hidden_card_is_named_in_what_a_seat_is_shown():
    node = gv.new("krakow", seed=5).end
    text = str(shown(node, 0))
    for key, card in node.state.config.cards.items():
        assert (key in text) == (key in node.state.hands[0]), card.name


def test_the_last_season_card_is_known_by_elimination():
    node = start(season="summer")
    assert node.position(1)["season_cards"] == ["spring", "winter", "summer", "autumn"]
    assert node.position(0)["season_cards"] == ["spring", "?", "summer", "?"]


def restocked():
    """Seat 1 discards G01 face down, and seat 3 then draws from a stock that had run out."""
    pile = deck("G", range(2, 10)) + deck("B", range(4, 15)) + ["Y01"]
    needed = [["Y08", "B03"], ["R03", "R08", "G01"], ["Y07", "Y14"], ["G10", "R07"]]
    rest = [key for key in deck() if key not in pile and not any(key in h for h in needed)]
    hands = [hand + [rest.pop() for _ in range(9 - len(hand))] for hand in needed]
    node = start(to_move=2, season="winter", success_pile=pile, hands=hands, identities=IDENTITIES)
    node.replay.luck = "manual"
    node = play(node, "play Y07", "play G10", "play Y08", "play R03", "name 1", "discard G01")
    return play(node, "correct 3 lead 1", "play R07", "play B03", "play R08", "play Y14", "draw")


@pytest.mark.parametrize("seat", [0, 1, 2, gv.SPECTATOR])
def test_only_the_player_who_drew_can_hold_a_reshuffled_card(seat):
    node, rng = restocked().add("deal 3 G10"), Random(0)
    went_in = {"G10", "Y08", "R03", "B03", "R08", "Y14"} | ({"G01"} if seat == 1 else set())
    drawn = set()
    for _ in range(80):
        hands = GAME.redeal(node.view(seat), seat, rng).hands
        assert not went_in & {*hands[0], *hands[1], *hands[2]}
        held = went_in & set(hands[3])
        assert len(held) == 1 if seat == 1 else len(held) <= 1
        drawn |= held
    assert drawn == went_in
    check_secrets(node, rng)


def test_a_drawn_card_that_was_played_is_not_dealt_back():
    node = restocked().add("deal 3 G01")
    while node.actor != 3:
        node = node.add(node.legal_moves()[0])
    node, rng = node.add("play G01"), Random(0)
    for _ in range(20):
        assert set(GAME.redeal(node.view(1), 1, rng).unplaced()) == set(node.state.unplaced())


def test_a_set_up_game_is_exported_with_unknowns_and_steps_to_its_end():
    node, rng = restocked().add("deal 3 G01"), Random(0)
    replay = node.replay.blank_copy(position=node.position(), luck="auto")
    while replay.end.actor is not None:
        replay.end.play(bot_move(replay.end, "steady", rng))
    copy = loads(dumps(seat_replay(replay, 0)))
    assert copy.start_position["hands"][3] == ["?"] * 8 and copy.end.score == replay.end.score
    assert refusal(copy.root, "play G10").rule == "K1.7", "seat 1 has not drawn since"
    check_exports(replay, rng)


def test_a_redeal_fills_a_sealed_allocation_within_the_chest():
    node = start(phase="gold", chests=[2, 1, 0, 0], identities=IDENTITIES).play("gold castle 2")
    assert node.position(1)["sealed"] == ["?"] and node.position(0)["sealed"] == ["castle 2"]
    guesses = {GAME.redeal(node.view(1), 1, Random(seed)).sealed[0] for seed in range(40)}
    assert len(guesses) > 5 and all(sum(gold for _, gold in guess) <= 2 for guess in guesses)
