"""Rules that the worked examples leave out."""

from collections import Counter
from random import Random

import pytest

import gameviz as gv
from gameviz.games.alba_longa import GAME
from gameviz.games.alba_longa.rules.dice import UseDie
from gameviz.games.alba_longa.rules.sabotage import hits_for
from gameviz.testing import random_game
from tests.games.alba_longa.helpers import A, B, C, at, city, each, jobs, legal, year_end
from tests.games.helpers import play, refused

THREE = [city()] * 3


def test_the_neutral_city_is_on_for_two_and_refused_for_five():
    assert [gv.new("alba_longa", n).options["neutral_city"] for n in (2, 3)] == [True, False]
    for players, neutral in ((2, False), (5, True)):
        with pytest.raises(gv.GamevizError, match="neutral city"):
            gv.new("alba_longa", players, neutral_city=neutral)


def test_nobody_plays_reate_beside_assisi():
    order = {"cities": ["Reate", "Veii", "Roma", "Alba Longa", "Velitrae"]}
    assert at(*THREE, components=order).position()["city_names"] == ["Reate", "Veii", "Roma"]
    assert at(city(), city(), components=order).position()["city_names"] == ["Veii", "Roma"]


@pytest.mark.parametrize(("reading", "cost"), [("standard", 4), ("summary", 6)])
def test_only_the_summary_lets_the_dice_cost_pass_four(reading, cost):
    node = at(city(8, 9), city(), city(), lap=7, options={"reading": reading}).play("court 2")
    assert each(node, "silver")[A] == 9 - cost and node.position()["stalls"][1] == cost


def test_hits_follow_the_sabotage_table():
    config = at(*THREE).state.config
    assert [hits_for(config, lead) for lead in range(-1, 10)] == [0, 0, 1, 1, 2, 2, 3, 3, 4, 4, 4]


@pytest.mark.parametrize(
    ("script", "move", "rule"),
    [
        ([], "court 1", "A6.4"),
        (["court"], "roll 5 1 1 1", "A1.3"),
        (["court", "roll 2 2 2 2"], "take white 3", "A6.5"),
        (["court", "roll 2 2 2 2"], "take white 0", "A6.5"),
        (["court", "roll 2 2 2 2"], "farm white 1", "A6.6"),
        (["court", "roll 2 2 2 2", "take white 1"], "buy white 1", "A6.7"),
        (["court", "roll 2 2 2 2", "skip", "buy grey 1"], "pay 5", "A2.8"),
        (["withdraw"] * 3, "name alba", "A9.2"),
        (["withdraw"] * 3, "name reate", "A3.3"),
        (["withdraw"] * 3 + ["name roma"], "sell 8", "A5.3"),
    ],
)
def test_a_mistake_gets_its_own_rule(script, move, rule):
    assert refused(play(at(*THREE), *script), move) == rule


def test_moves_may_be_spelled_in_other_ways():
    rolled = at(*THREE).play("court")
    assert str(rolled.read("Roll brown 3, white 4, gray 1, black 2")) == "roll 2 1 4 3"
    assert str(rolled.play("roll 2 1 4 3").read("take 3 quarry")) == "take white 3"
    assert str(jobs(city(), city(barracks=1), city()).read("attack Alba Longa")) == "attack alba"


def test_a_player_who_withdrew_is_not_offered_dice():
    node = play(at(*THREE), "withdraw", "court", "roll 1 1 1 1", "skip", "skip")
    assert (node.actor, node.starts_turn) == (C, True)


def test_a_roll_is_found_again_in_a_branch():
    start = gv.new("alba_longa", 3, seed=5).end
    court = play(start, "skip", "skip", "skip")
    recorded = play(court, "court", "skip", "skip", "skip", "court")
    branch = play(court, "withdraw", "court")
    assert branch.key == recorded.key and branch.move == recorded.move


def test_the_quick_list_of_usable_dice_is_the_legal_one():
    nodes = [n for n in random_game(GAME, 3, {}, 4, "steady") if isinstance(n.step, UseDie)]
    assert len(nodes) > 50
    for node in nodes:
        assert node.step.usable(node.state) == node.legal_moves()[:-1]


def test_the_weather_deck_holds_two_dry_three_moderate_and_two_wet():
    for seed in range(5):
        past = random_game(GAME, 3, {}, seed).end.position()["past_weather"]
        assert Counter(card["kind"] for card in past) == {"dry": 2, "moderate": 3, "wet": 2}
        assert len({(card["kind"], card["price"]) for card in past}) == 7


def test_each_die_is_fair():
    node, rng = at(*THREE).play("court"), Random(0)
    rolls = [node.step.sample(node.state, rng).dice for _ in range(4000)]
    for die in zip(*rolls, strict=True):
        assert all(900 < die.count(face) < 1100 for face in (1, 2, 3, 4))


def test_a_drawn_blessing_stays_out_until_all_have_finished():
    node = play(jobs(*[city(faith=9)] * 3, season="harvest"), "price 2")
    node = play(node, *["offer", "bless", "blessing monument"] * 2, "offer", "bless")
    assert legal(node) == ["blessing wheat", "blessing silver"]
    assert node.score == (9, 9, 8)
    assert node.play("blessing wheat").position()["blessings_drawn"] == []


def test_leading_the_barracks_helps_only_the_defence():
    node = jobs(city(barracks=2), city(barracks=1), city(), options={"planning_bonuses": True})
    node = play(node, "attack roma", "attack alba", "hero 0", "hero 0")
    assert [(b.attack, b.defender.strength) for b in node.state.battles] == [(1, 3), (2, 1)]


def test_the_market_and_field_leaders_get_their_bonus():
    cities = city(market=2, fields=3), city(market=1, fields=2), city()
    node = jobs(*cities, season="harvest", options={"planning_bonuses": True}).play("price 4")
    assert each(node, "silver") == [9, 6, 5] and each(node, "wheat") == [11, 6, 0]


def test_a_hit_falls_on_a_worker_before_a_slave():
    victim = city(quarry=2, temple=1, slaves_at={"quarry": 1})
    node = jobs(city(barracks=4), victim, city(), options={"spoils_of_war": True})
    first = play(node, "attack roma", "hero 4", "hero 0").add("sabotage quarry")
    second = first.add("sabotage quarry")
    assert [n.position()["idle"][B] for n in (node, first, second)] == [6, 7, 7]


def test_assisi_reshuffles_after_its_fifth_hero():
    node = jobs(city(barracks=1), city(), assisi_heroes_used=[0, 1, 2, 3])
    node = play(node, "attack assisi", "hero 0")
    assert legal(node) == ["assisi 4"]
    assert node.play("assisi 4").position()["assisi_heroes_used"] == []


@pytest.mark.parametrize(
    ("second", "winners"),
    [
        (city(17, 0, monuments=10, wheat=17), (B,)),
        (city(16, 5, monuments=10, wheat=17), (B,)),
        (city(16, 5, monuments=10, wheat=16), (A, B)),
        (city(16, 9, monuments=10, wheat=15), (A,)),
    ],
)
def test_ties_go_by_population_silver_and_wheat(second, winners):
    assert year_end(city(16, 5, monuments=10, wheat=16), second, city()).winners == winners


def test_sealed_cards_are_known_only_to_their_owner():
    node = jobs(city(barracks=1), city(barracks=1), city()).play("attack veii")
    assert [node.position(seat)["targets"][A] for seat in (A, B)] == ["veii", "?"]
    assert "Veii" not in node.explain(B)[0] and "Attacks Veii" not in node.svg(B)
    node = play(node, "attack veii", "hero 4")
    assert (
        node.position(C)["heroes"][A] == "?" and node.position(C)["cities"][A]["heroes_used"] == []
    )


def test_cards_that_nobody_noted_are_entered_when_shown():
    node = jobs(city(barracks=2), city(quarry=2), city()).play("attack ?")
    assert legal(node) == ["reveal 0 attack roma", "reveal 0 attack veii"]
    node = play(node, "reveal 0 attack roma", "hero ?", "hero 1", "reveal 0 hero 0")
    assert each(node, "monuments")[B] == 0 and each(node, "heroes_used")[A] == [0]
