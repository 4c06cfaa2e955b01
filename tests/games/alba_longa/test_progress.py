"""The score is progress towards the goal, with tables of what is to come."""

import gameviz as gv
from gameviz.games.alba_longa import GAME
from gameviz.record import scoring
from tests.games.alba_longa.helpers import A, B, at, city, jobs
from tests.games.helpers import play, refused


def table(node, title):
    found = next(t for t in GAME.words.outlook(node.state) if t.title == title)
    return [tuple(row.cells[1:]) for row in found.rows]


def to_come(node, seat):
    return scoring.known_total(scoring.breakdown(node).if_scored, seat)


def test_progress_counts_population_only_up_to_sixteen():
    node = at(city(19, monuments=4), city(15, monuments=10), city())
    assert node.score == (20, 25, 8)
    assert table(node, "Still needed to win") == [
        ("20 of 26", "6 monuments"),
        ("25 of 26", "1 worker"),
        ("8 of 26", "10 monuments and 8 workers"),
    ]
    assert gv.new("alba_longa", 3).end.score == (8, 8, 8)


def test_the_tables_show_what_placed_workers_will_bring():
    busy = city(14, wheat=2, faith=1, market=2, quarry=5, temple=1, fields=3)
    node = at(busy, city(), city(), season="harvest")
    assert table(node, "Placed workers will bring")[A] == ("+3, a stall", "+2", "+1", "+9")
    assert table(node, "Wheat against mouths")[A] == ("2 + 9", "14", "**3 short**", "+3")


def test_an_offering_is_held_out_only_to_a_city_that_could_pay_some_price():
    """The cheapest moderate card costs 2, or 1 with the Mark of Piety."""
    cities = city(faith=1, fields=3), city(faith=1, temple=1, fields=3), city(faith=1, fields=3)
    node = at(*cities, season="harvest", piety=2, options={"planning_bonuses": True})
    assert [row[-1] for row in table(node, "Wheat against mouths")] == ["–", "+3", "+3"]


def test_feeding_is_projected_once_the_farmers_are_final():
    node = at(city(quarry=2, fields=2), city(fields=8), city(), season="harvest")
    assert to_come(node, A) == 1
    assert to_come(node, B) == 3  # 24 wheat feed eight and buy three.
    assert to_come(node.play("withdraw"), A) == 1 - 2


def test_the_offering_counts_only_once_its_price_is_face_up():
    node = jobs(city(faith=12, fields=7), city(), city(), season="harvest")
    assert node.position()["price"] is None
    assert to_come(node, A) == 2  # 21 wheat.
    assert to_come(node.play("price 4"), A) == 4  # 28 wheat.


def test_corrections_of_monuments_and_workers_move_the_progress():
    node = play(at(city(), city(15), city()), "correct 0 monuments 2", "correct 1 workers 3")
    assert node.score == (10, 16, 8)
    assert refused(node, "correct 0 silver -6") == refused(node, "correct 0 workers -8") == "T1"
    again = gv.new("alba_longa", position=node.play("correct 2 points 1").position())
    assert again.end.score == (10, 16, 9)
