"""What lies on the table is in the picture, and in its own place."""

import re

import pytest

import gameviz as gv
from gameviz.analysis.whatif.board_changes import changed_spots, shapes_of

# A good, the spot where the first player keeps it, and a spot that has nothing to do with it.
PLACES = [
    ("quebec", "active", "seat0", "seat1"),
    ("quebec", "citadel", "citadel", "religion"),
    ("quebec", "culture", "culture", "economy"),
    ("alba_longa", "silver", "silver0", "silver1"),
    ("alba_longa", "wheat", "wheat0", "silver0"),
    ("alba_longa", "faith", "faith0", "faith1"),
    ("alba_longa", "workers", "housing0", "housing1"),
    ("alba_longa", "monuments", "monuments0", "monuments1"),
    ("krakow", "gold", "seat0", "seat1"),
    ("krakow", "castle-fame", "castle-fame", "castle-power"),
    ("krakow", "harbour-gold", "harbour-gold", "castle-gold"),
    ("krakow", "green-points", "success", "castle"),
    ("crystal_palace", "money", "money0", "money1"),
    ("crystal_palace", "energy", "energy0", "gear0"),
    ("crystal_palace", "gears", "gear0", "gear1"),
    ("crystal_palace", "newspapers", "newspaper0", "money0"),
    ("crystal_palace", "objective", "objective0", "objective1"),
]


def a_turn(game):
    return next(node for node in gv.example(game)[100:] if node.starts_turn)


def shapes_at(drawing, key):
    spot = drawing.spots[key]
    return {
        shape
        for x, y, shape in shapes_of(drawing)
        if 0 <= x - spot.x <= spot.width and 0 <= y - spot.y <= spot.height
    }


@pytest.mark.parametrize(("game", "good", "place", "elsewhere"), PLACES)
def test_one_more_piece_shows_in_its_place(game, good, place, elsewhere):
    node = a_turn(game)
    before, after = node.drawing(), node.add(f"correct 0 {good} 1").drawing()
    assert shapes_at(before, place) != shapes_at(after, place)
    assert elsewhere in before.spots and elsewhere not in changed_spots(before, after)


@pytest.mark.parametrize(
    ("game", "good", "place", "held"),
    [
        ("alba_longa", "silver", "silver0", lambda position: position["cities"][0]["silver"]),
        ("crystal_palace", "money", "money0", lambda position: position["money"][0]),
        ("krakow", "gold", "seat0", lambda position: position["chests"][0]),
    ],
)
def test_a_purse_shows_its_amount(game, good, place, held):
    node = a_turn(game)
    drawing = node.add(f"correct 0 {good} {37 - held(node.position())}").drawing()
    texts = re.sub("<[^>]*>", " ", "".join(shapes_at(drawing, place)))
    assert "37" in re.findall("[0-9]+", texts)


@pytest.mark.parametrize(
    ("game", "verb"),
    [
        ("quebec", "start"),
        ("quebec", "contribute"),
        ("quebec", "leader"),
        ("alba_longa", "roll"),
        ("alba_longa", "take"),
        ("krakow", "play"),
        ("crystal_palace", "place"),
        ("crystal_palace", "build"),
    ],
)
def test_a_move_that_puts_a_piece_somewhere_changes_the_picture(game, verb):
    nodes = [node for node in gv.example(game)[1:] if node.move.verb == verb][:5]
    assert nodes
    for node in nodes:
        assert node.drawing().pieces != node.parent.drawing().pieces, node
