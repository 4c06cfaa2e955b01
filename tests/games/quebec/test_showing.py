"""Scenes, "if scored now" and the picture."""

import pytest

import gameviz as gv
from gameviz.engine import Lens, flow
from gameviz.games.quebec import GAME
from gameviz.record import scoring
from tests.games.helpers import drawn_spot
from tests.games.quebec.helpers import ANN, BEN, at

ZONES = {"citadel": [4, 1, 0], "religion": [3, 4, 0], "culture": [0, 1, 2]}


def drawn(state):
    return GAME.picture.draw(state, Lens(["Ann", "Ben", "Cy"]))


def projected(state):
    totals = list(state.score)
    for fact in flow.scored_now(GAME, state):
        totals[fact.award.seat] += fact.award.points
    return tuple(totals)


def test_a_scoring_has_a_scene_per_zone_in_the_centurys_order():
    titles = [scene.title for scene in at(century=2, zones=ZONES).play("start none").scenes()]
    assert titles == ["The century ends", "Citadel", "Politics", "Economy", "Culture", "Religion"]


def test_a_zones_scene_has_an_arrow_just_when_workers_move_on():
    scenes = at(century=1, zones=ZONES).play("start none").scenes()
    arrows = ["#quebec-arrowhead" in drawn(scene.state).pieces for scene in scenes]
    assert arrows == [False, True, True, True, False, True]
    assert "2 to religion" in drawn(scenes[1].state).pieces


@pytest.mark.parametrize("name", ["quebec", "quebec-family", "quebec-events"])
def test_if_scored_now_is_the_final_score_throughout_the_last_scoring(name):
    end = gv.example(name).end
    assert {projected(scene.state) for scene in end.scenes()} == {end.score}


def test_if_scored_now_counts_nothing_twice_in_the_middle_of_an_earlier_scoring():
    node = at(century=1, zones=ZONES, markers={"C5": (ANN, 2)})
    scenes = node.play("start none").scenes()
    assert {projected(scene.state) for scene in scenes} == {projected(node.state)}


def test_if_scored_now_finishes_a_completion_that_waits_for_the_politics_leader():
    node = at(tiles={"C5": [ANN, BEN, BEN]}, available=["A9"], leaders=[None, "politics", None])
    assert scoring.breakdown(node.play("start A9")).if_scored[ANN, "main_group"] == 3


def test_the_outlook_shows_each_cascade():
    (table,) = GAME.words.outlook(at(century=1, zones=ZONES).state)
    assert table.rows[1].cells == ["Religion", "**5** ↓2", "4", "–"]


def test_a_tooltip_says_what_a_building_is_worth():
    drawing = at(markers={"B2": (ANN, 3), "B4": (ANN, 2), "G13": (ANN, 3)}).drawing()
    assert "**6 VP** in the main group" in drawn_spot(drawing, "B2").tip
    assert "**3 VP**." in drawn_spot(drawing, "G13").tip


def test_every_tile_zone_and_leader_is_a_move_or_has_a_reason():
    node = gv.example("quebec")[40]
    clicked = [GAME.picture.clicks(node.state, move) for move in node.step.candidates(node.state)]
    assert len({spots for spots in clicked if spots}) == 44 + 5 + 5
