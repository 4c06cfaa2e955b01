import gameviz as gv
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
