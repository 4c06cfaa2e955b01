import pytest

import gameviz as gv
from tests.ui.driving import Session


def ready(session):
    """The numbers of the moves that the browser holds, once it has asked for all."""
    while session.frame.get("ahead", {}).get("more"):
        session.do("ahead")
    return [int(at.partition(".")[0]) for at in session.stops]


@pytest.mark.parametrize("game", ["quebec", "alba_longa", "krakow", "crystal_palace"])
def test_what_is_sent_ahead_is_what_the_step_shows(tmp_path, game):
    session = Session(tmp_path, f"replay=example:{game}&move=40")
    for way in 1, 1, 1, -1, -1, -1, -1, -1:
        ready(session)
        chain = list(session.stops)
        forecast = session.stops[chain[chain.index(session.attributes["at"]) + way]]
        session.do("step.move", way)
        assert session.frame["regions"] == {} and session.regions == forecast
    assert session.regions == Session(tmp_path, session.address).regions


def test_a_seat_is_sent_no_move_that_it_has_yet_to_see(tmp_path):
    session = Session(tmp_path, "replay=example:krakow&move=40&seat=0")
    assert max(ready(session)) == 40 and min(ready(session)) < 40
    session.do("step.move", -2)
    assert max(ready(session)) == 40


def test_a_change_from_another_tab_drops_what_was_sent_ahead(tmp_path):
    session = Session.of(tmp_path, gv.example("quebec"), "&move=40")
    ready(session)
    other = Session(None, session.address, session.tab.site).do("step.move", 1)
    other.do("branch.note", note="Seen from afar")
    assert len(session.stops) == 1
    ready(session)
    assert "Seen from afar" in list(session.stops.values())[-1]["note"]


def test_a_notebooks_cursor_does_not_move_while_frames_are_made_ahead(tmp_path):
    session, heard = Session(tmp_path, "replay=example:quebec&move=40"), []
    session.cursor.param.watch(heard.append, "move")
    assert len(ready(session)) == 3 and not heard
