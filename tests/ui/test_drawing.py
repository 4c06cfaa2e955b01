from dataclasses import replace
from xml.etree import ElementTree

import pytest

import gameviz as gv
from gameviz.draw.marks import Marks, marks_layer
from gameviz.engine.picture import Spot
from tests.ui.driving import Session


def test_a_drawing_shows_on_its_move_and_in_its_picture_and_a_seat_sees_only_its_own(tmp_path):
    replay = gv.example("krakow")
    start, end = replay[40].spots(0)[:2]
    session = Session.of(tmp_path, replay, "&move=40").do("pen.draw", start=start, end=end)
    assert "data-arrow" in session.regions["marks"] and "data-arrow" in session.node.svg()
    assert "data-arrow" not in session.node.svg(0)
    assert "data-arrow" not in session.do("seat", 0).regions["marks"]
    assert "data-arrow" in session.do("pen.draw", start=start, end=end).regions["marks"]
    assert "data-arrow" not in session.do("step.move", 1).regions["marks"]


def test_points_show_on_the_zone_that_brought_them(tmp_path):
    session = Session(tmp_path, "replay=example:quebec&move=70")
    gains, node = session.view.gains, session.node
    zones = [(seat, n) for (spot, seat), n in gains.items() if spot in ("economy", "religion")]
    assert zones and session.regions["marks"].count("data-gain") == len(gains)
    for seat, (before, after) in enumerate(zip(node.parent.score, node.score, strict=True)):
        assert sum(points for (_, who), points in gains.items() if who == seat) == after - before


@pytest.mark.parametrize("tag", ["A", "B C"])
def test_a_letter_on_a_dice_slot_leaves_the_prices_below_it_in_view(tmp_path, tag):
    drawing = Session(tmp_path, "replay=example:crystal_palace&move=197").view.drawing
    slot = drawing.spots["museum4"]
    layer = marks_layer(drawing, Marks(legal=["museum4"], tags={"museum4": tag}))
    *_, pill = ElementTree.fromstring(f"<g>{layer}</g>").iter("rect")
    assert float(pill.get("y")) + float(pill.get("height")) < slot.y + slot.height / 2


def test_on_a_phone_the_points_of_a_zone_stay_on_that_zone(tmp_path):
    view = Session(tmp_path, "replay=example:quebec&move=184").view
    zones = "citadel", "culture", "religion", "politics", "economy"
    spots = {zone: Spot(72 * n, 100, 70, 96, 6, "") for n, zone in enumerate(zones)}
    drawing = replace(view.drawing, width=360, spots=spots)
    layer = ElementTree.fromstring(f"<g>{marks_layer(drawing, Marks(gains=view.gains))}</g>")
    shown = {
        (zones[int(float(pill[1].get("x")) // 72)], int(pill.get("data-gain"))): int(pill[1].text)
        for pill in layer
    }
    assert shown == {key: points for key, points in view.gains.items() if key[0] in zones}
