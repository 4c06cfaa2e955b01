"""Positions and components that make no game are refused with their cause."""

from random import Random

import pytest

import gameviz as gv
from gameviz.engine.components import leaves_of
from gameviz.engine.playout import play_out, policy_named
from gameviz.games.krakow import GAME
from tests.games.helpers import accepted, nested
from tests.games.krakow.helpers import deck, gold_phase, real_card, start


@pytest.mark.parametrize(
    ("position", "cause"),
    [
        ({"discards": ["G01"], "success_pile": ["G01"]}, "only one place: G01"),
        ({"table": ["X9"]}, "no card “X9”"),
        ({"hands": [["?"] * 9] * 3}, "3 entries"),
        ({"hands": [["?"] * 6] * 4}, "needs 7 cards"),
        ({"identities": ["red", "red", "?", "?"]}, "same identity"),
        ({"white": {"slums": {"gold": 1}}}, "no gold box"),
        ({"chest": [1, 0, 0, 0]}, "chest"),
        ({"year": 3}, "year 3 of a game of 2"),
        ({"phase": "scoring"}, "“intrigue” or “gold”"),
        ({"phase": "gold", "to_move": 1, "sealed": ["castle 1"]}, "more gold"),
        ({"success_pile": deck()[:21]}, "the deck only 56"),
        ({"table": ["G05", "R01"], "blocker": 3}, "no card that blocks"),
    ],
)
def test_a_bad_position_names_its_cause(position, cause):
    with pytest.raises(gv.GamevizError, match=cause):
        start(**position)


JUNK = [None, -1, 0, 1, 7, 10**9, "", "?", "G01", "gold", [], [[]], ["?"], {}, "removed"]


def play_on(node):
    node.svg()
    state, rng = GAME.redeal(node.state, gv.SPECTATOR, Random(0)), Random(0)
    play_out(state, [policy_named(GAME, "steady")] * 4, rng)
    assert not GAME.faults(state)


def test_a_mutated_position_is_refused_or_playable():
    late = gv.simulate("krakow", bots=["steady"] * 4, seed=1, years=1)[-9]
    for position in late.position(), gold_phase(chests=[1] * 4).play("gold ?").position():
        cases = [{"position": position | {key: value}} for key in position for value in JUNK]
        for node in accepted(GAME, cases, players=4, years=1, seed=1):
            play_on(node)


def test_mutated_components_are_refused_or_playable():
    paths = [path for path, _ in leaves_of(GAME.values.tree) if not path.startswith("cards.")]
    paths += ["cards", "cards.G01", "districts.slums", *(f"cards.G06.{k}" for k in real_card())]
    rng = Random(0)
    cases = [
        {"components": nested(path.split("."), value)}
        for path in paths
        for value in rng.sample(JUNK, 4)
    ]
    for node in accepted(GAME, cases, players=4, years=1, seed=1):
        play_on(node)
