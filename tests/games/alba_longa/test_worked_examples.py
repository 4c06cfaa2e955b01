"""The specification's 21 worked examples."""

import gameviz as gv
from gameviz.games.alba_longa.rules.weather import cards_left
from gameviz.games.alba_longa.rules.year_end import standings
from tests.games.alba_longa.helpers import (
    A,
    B,
    C,
    all_withdraw,
    at,
    city,
    each,
    jobs,
    legal,
    told,
    year_end,
)
from tests.games.helpers import play, refused


def test_01_setup():
    node = gv.new("alba_longa", 3, seed=1).end
    assert node.position()["idle"] == [8] * 3
    assert (each(node, "silver"), each(node, "wheat"), each(node, "faith")) == (
        [5] * 3,
        [0] * 3,
        [0] * 3,
    )
    assert [c.heroes for c in node.state.cities] == [(0, 1, 2, 3, 4)] * 3
    assert node.position()["stalls"] == [0, 0, 0, 0]
    assert cards_left(node.state) == [2, 3, 2]
    assert legal(jobs(city(barracks=1), city(), city())) == ["attack roma", "attack veii"]


def test_02_selling_and_free_placements():
    node = at(city(14, 1), city(), city(), phase="selling", season="harvest")
    node = play(node, "sell 1", "skip", "skip")
    assert (each(node, "population")[A], each(node, "silver")[A]) == (13, 4)
    assert refused(node, "place fields") == "A6.1"
    assert node.play("place quarry").step.rule == "A6.3"


def test_03_one_court_five_players():
    node = play(at(*[city()] * 5), "court", "roll black 2 grey 1 white 4 brown 3", "take white 4")
    node = play(node, "buy brown 2", "pay 2", "buy black 2", "pay 2", "buy grey 1", "pay 5")
    assert told(node, "A6.8") == ["Eli finds no die to use, and passes."]
    assert each(node, "silver") == [5, 4, 4, 4, 5]
    position = node.position()
    assert position["idle"] == [4, 6, 6, 7, 8]
    assert position["stalls"] == [0, 2, 0, 0, 1, 0]
    assert (node.actor, position["dice_cost"]) == (B, 0)


def test_04_cost_with_the_start_player_out():
    node = play(at(city(), city(), city(8, 14), lap=2), "withdraw", "withdraw")
    left = []
    for _ in range(5):
        node = play(node, "court 1", "roll 1 1 1 1", "skip")
        left.append(each(node, "silver")[C])
    assert left == [13, 11, 8, 4, 0]
    assert node.position()["lap"] == 7 and legal(node) == ["withdraw"]
    assert node.play("withdraw").step.rule == "A9.2"


def test_05_capacity():
    node = play(at(city(), city(quarry=5), city()), "court", "roll 1 1 4 1", "skip")
    assert [move for move in legal(node) if "white" in move] == ["buy white 1"]
    node = play(node, "buy white 1", "pay 1", "skip", "court", "roll 1 1 4 1")
    assert node.actor == B and refused(node, "take white 1") == "A2.2"


def test_06_farmers():
    node = play(at(*[city()] * 3, season="harvest"), "court", "roll 4 2 1 2", "farm black 4")
    assert each(node, "working")[A]["fields"] == 4
    buys = ["buy grey 1", "buy grey 2", "buy white 1", "buy brown 1", "buy brown 2"]
    assert legal(node) == [*buys, "skip"]
    assert refused(node, "farm grey 2") == "A6.6"


def test_07_joint_attack():
    node = jobs(city(barracks=2), city(barracks=1), city(barracks=1, quarry=4, temple=2))
    node = play(node, "attack veii", "attack veii", "attack alba", "hero 1", "hero 4", "hero 2")
    sums = [(b.defender.city, b.attack, b.defender.strength, b.hits) for b in node.state.battles]
    assert sums == [(A, 3, 3, 0), (C, 8, 3, 3)]
    for seat, place in ((B, "quarry"), (A, "temple"), (B, "temple")):
        assert node.actor == seat
        node = node.play(f"sabotage {place}")
    assert (each(node, "monuments")[C], each(node, "faith")[C]) == (1, 0)
    assert each(node, "heroes_used") == [[1], [4], [2]]


def test_08_lapsed_hits():
    node = jobs(city(barracks=4), city(market=1, temple=1), city())
    node = play(node, "attack roma", "hero 4", "hero 0", "sabotage market")
    assert node.state.battles[0].hits == 4
    assert len(told(node, "A7.8")) == 2
    assert "2 hits lapse" in told(node, "A7.6")[-1]
    assert [each(node, key)[B] for key in ("population", "silver", "faith")] == [8, 5, 0]


def test_09_last_hero():
    node = jobs(city(barracks=1), city(), city(heroes_used=[0, 1, 2, 4]))
    node = play(node, "attack veii", "hero 0")
    assert legal(node) == ["hero 3"]
    node = node.play("hero 3")
    assert node.state.battles[0].defender.strength == 3
    assert node.state.cities[C].heroes == (0, 1, 2, 3, 4)


def test_10_market():
    node = jobs(city(market=2), city(market=3), city(barracks=1), stalls=[4, 1, 6, 3])
    node = play(node, "attack roma", "hero 0", "hero 2")  # Both hits can only be merchants.
    assert each(node, "silver") == [8, 6, 5] and node.position()["stalls"] == [4, 1, 0, 3]
    assert node.actor == B
    node = play(node, "collect 1", "collect 4")
    assert each(node, "silver") == [11, 10, 5] and node.position()["stalls"] == [0, 1, 0, 0]


def test_11_market_ties():
    node = jobs(city(market=1), city(), city(market=1), start_player=C, stalls=[2, 5, 5, 0])
    assert node.position()["stalls"] == [2, 0, 5, 0] and node.actor == C
    node = node.play("collect 3")
    assert each(node, "silver") == [8, 5, 11] and node.position()["stalls"] == [0] * 4


def test_12_upper_limits():
    node = jobs(city(10, monuments=8, faith=10, quarry=6, temple=4), city(), city())
    assert (each(node, "monuments")[A], each(node, "faith")[A]) == (10, 12)


def test_13_harvest_with_a_blessing():
    node = jobs(city(faith=8, fields=5), city(barracks=1), city(), season="harvest")
    node = play(node, "attack alba", "hero 0", "hero 2", "price 4")
    paid = play(node, "offer")
    assert each(paid, "wheat")[A] == 14
    blessed = play(paid, "bless", "blessing wheat")
    assert (each(blessed, "wheat")[A], each(blessed, "faith")[A]) == (17, 1)
    unpaid = node.play("skip")
    assert (each(unpaid, "wheat")[A], each(unpaid, "faith")[A]) == (11, 8)


def test_14_not_enough_faith():
    node = jobs(city(), city(faith=4, fields=4), city(), season="harvest", weather="dry")
    choice = node.add("price 5").add("skip")
    assert choice.actor == B
    assert (refused(choice, "offer"), refused(choice, "bless")) == ("A8.8", "A8.10")
    node = choice.add("skip")
    assert (each(node, "wheat")[B], each(node, "faith")[B], node.actor) == (8, 4, C)


def test_15_hunger():
    node = year_end(city(12, wheat=9), city(), city())
    assert (each(node, "population")[A], each(node, "wheat")[A]) == (9, 0)


def test_16_growth_and_storage():
    def outcomes(population, wheat):
        node = year_end(city(population, wheat=wheat), city(), city())
        after = [node.play(move) for move in node.legal_moves()]
        return [(each(n, "population")[A], each(n, "wheat")[A]) for n in after]

    assert outcomes(10, 23) == [(10, 13), (11, 8), (12, 3)]
    assert outcomes(20, 35) == [(20, 15), (21, 10)]


def test_17_tie_break():
    node = year_end(
        city(17, 2, monuments=10, wheat=17),
        city(17, 6, monuments=10, wheat=17),
        city(20, 15, monuments=9, wheat=20),
        year=5,
    )
    assert node.winners == (B,)


def test_18_no_winner():
    node = year_end(
        city(15, monuments=10, wheat=15),
        city(19, monuments=9, wheat=19),
        city(12, monuments=9, wheat=12),
        year=7,
    )
    assert node.winners == ()
    assert standings(node.state) == [(1, A), (2, B), (3, C)]


def test_19_planning_bonuses():
    node = jobs(
        city(quarry=3, temple=2, fields=3),
        city(quarry=2, temple=1, fields=3),
        city(fields=2),
        season="harvest",
        weather="wet",
        options={"planning_bonuses": True},
    )
    assert each(node, "silver") == [6, 5, 5] and each(node, "monuments") == [2, 1, 0]
    assert each(node, "faith")[A] == 2 and node.position()["piety"] == A
    node = play(node, "price 3", "offer")
    assert each(node, "wheat") == [15, 12, 8] and each(node, "faith")[A] == 0


def test_20_spoils():
    node = jobs(
        city(barracks=1, wheat=8),
        city(quarry=2, fields=2),
        city(),
        season="harvest",
        options={"spoils_of_war": True},
    )
    node = play(node, "attack roma", "hero 2", "hero 0", "sabotage quarry", "sabotage fields")
    assert (each(node, "slaves")[A], each(node, "wheat")[A]) == (1, 9)
    assert node.position()["slave_pool"] == 9
    node = play(node, "price 4", "weather dry", "name roma", "skip", "skip", "skip")
    node = play(node, "place slave quarry", "withdraw", "court", "roll 1 1 1 1", "take white 1")
    assert node.position()["slave_pool"] == 9
    node = all_withdraw(node)
    assert each(node, "monuments")[A] == 1 and node.position()["slave_pool"] == 10


def test_21_assisi_two_players():
    node = jobs(city(barracks=3), city(barracks=1), year=3)
    node = play(node, "attack assisi", "attack assisi", "hero 2", "hero 3", "assisi 1")
    (battle,) = node.state.battles
    assert (battle.attack, battle.defender.strength, battle.hits) == (9, 3, 3)
    node = play(node, "loot slave", "loot wheat")
    assert node.actor == A and refused(node, "loot slave") == "A13.6"
    node = node.play("loot silver")
    assert (each(node, "slaves"), each(node, "wheat")) == ([1, 0], [0, 2])
    assert each(node, "silver") == [7, 5] and node.position()["start_player"] == B
