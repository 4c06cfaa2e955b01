"""A sentence that quotes a stand-in or rests on a house rule says so."""

from gameviz.games.alba_longa import GAME
from tests.games.alba_longa.helpers import at, city, jobs, told, year_end
from tests.games.helpers import play


def test_the_price_of_a_sale_is_a_stand_in_until_the_owner_enters_it():
    def said(components):
        node = at(*[city()] * 3, phase="selling", components=components)
        return GAME.words.prompt(node.state) + told(node.play("sell 1"), "A5.3")[0]

    assert said(None).count("(stand-in)") == 2
    assert "stand-in" not in said({"sale_price": 2})


def test_wages_and_growth_are_stand_ins():
    assert "3 silver (stand-in)" in told(jobs(city(market=2), city(), city()), "A8.1")[0]
    node = year_end(city(wheat=13), city(), city()).play("grow 1")
    assert "5 wheat (stand-in)" in told(node, "A10.3")[0]


def test_only_the_tie_break_by_population_is_official():
    def verdict(rival):
        return told(year_end(city(17, wheat=17, monuments=10), rival, city()), "A10.5")[0]

    assert "house rule" not in verdict(city(16, wheat=16, monuments=10))
    assert "house rule" in verdict(city(17, 9, wheat=17, monuments=10))
    assert "house rule" in verdict(city(17, wheat=17, monuments=10))


def test_a_merchant_who_was_hit_is_told_to_earn_nothing():
    node = play(jobs(city(barracks=1), city(market=1), city()), "attack roma", "hero 0", "hero 0")
    assert told(node, "A8.1") == ["The bank pays Ben nothing, as every merchant is sabotaged."]


def test_priests_at_the_end_of_the_track_are_not_told_to_raise_faith():
    def said(faith):
        return told(jobs(city(temple=2, faith=faith), city(), city()), "A8.6")[0]

    assert "from 11 to 12" in said(11)
    assert said(12) == "Ann gains no faith: the track ends at 12."
