"""The steady bot."""

from random import Random

import pytest

from gameviz.engine.playout import play_out, policy_named
from gameviz.engine.positions import start as start_state
from gameviz.games.krakow import GAME
from tests.games.krakow.helpers import gold_phase, start

STEADY = policy_named(GAME, "steady")


def highest_number(state, rng):
    seat, table = state.agenda[-1].seat, state.intrigue.cards
    if state.phase != "intrigue":
        return STEADY(state, rng)

    def number(move):
        card = state.config.cards[move.card]
        if not table:
            return card.strength
        return (card.support if len(table) == 2 else card.opposition)[state.lead.colour]

    assert state.intrigue.seat_at(len(table)) == seat
    return max(state.agenda[-1].legal(state), key=number)


def test_two_steady_partners_beat_two_bots_that_play_their_highest_number():
    rng, games, wins = Random(1), 120, 0
    for game in range(games):
        team = game % 2
        state, _ = start_state(GAME, GAME.setup(4))
        play_out(state, [STEADY if seat % 2 == team else highest_number for seat in range(4)], rng)
        winners = GAME.winners(state)
        wins += sum(seat % 2 == team for seat in winners) / len(winners)
    assert wins / games >= 0.55


@pytest.mark.parametrize(("identity", "card"), [("green", "G02"), ("red", "B03")])
def test_it_lets_an_opponents_intrigue_through_only_for_its_own_colour(identity, card):
    # The sum is 5. G02 would make it 0, and B03 makes it 4. Black has the district either way.
    node = start(
        table=["R12", "B09", "Y02"],
        hands=[["G02", "B03"], ["?"], ["?"], ["?"]],
        season="winter",
        intrigue=7,
        identities=[identity, "?", "?", "?"],
        black={"countryside": {"power": 6}},
    )
    assert str(STEADY(node.state, Random(0))) == f"play {card}"


def test_it_sends_gold_where_it_turns_a_district():
    lost = {district: {"gold": 9} for district in ("harbour", "market", "churches", "countryside")}
    node = gold_phase(chests=[2, 0, 0, 0], black=lost | {"castle": {"fame": 1}})
    assert str(STEADY(node.state, Random(0))) == "gold castle 2"
