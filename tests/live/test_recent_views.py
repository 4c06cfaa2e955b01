"""Windows on one match share a view only while they know the same of the same game."""

import gameviz as gv
from gameviz.live.cursor import Cursor
from gameviz.live.match import Match
from gameviz.live.window import Window


def test_a_view_is_shared_by_equal_viewers_until_the_game_changes():
    match = Match(replay := gv.example("krakow"))
    one, same, other = (Window(Cursor(replay, replay[30]), match) for _ in range(3))
    for window, seat in (one, "0"), (same, "0"), (other, "1"):
        window.view_as(seat)
    before = one.view
    assert same.view is before and other.view.state.hands[0] == [None] * len(before.state.hands[0])
    replay.title = "Renamed"
    assert Window(Cursor(replay, replay[30]), match).view.title == "Renamed"
    assert one.view is not before
