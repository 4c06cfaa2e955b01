import pytest

from gameviz.engine.registry import game_ids
from tests.ui.learn.helpers import User


@pytest.mark.parametrize("game", [*game_ids(), "doubloons"])
def test_a_course_opens_with_the_game_in_short_and_closes_with_a_checklist(site, doubloons, game):
    course = User(site, f"page=learn&game={game}").regions["main"]
    assert course.index("page=opener") < course.index("page=lesson")
    assert course.rindex("page=lesson") < course.index("page=checklist")
    opener = User(site, f"page=opener&game={game}").regions["main"]
    assert "How it is won" in opener and f"lesson={game}:01" in opener
    checklist = User(site, f"page=checklist&game={game}").regions["main"]
    assert 'role="checkbox"' in checklist and "not in this set" not in opener + checklist


def test_ticks_are_kept_in_the_address(site):
    user = User(site, "page=checklist&game=quebec&ticked=2-x-99")
    user.do("tick", 10).do("tick", 10).do("tick", 1).do("untick", 2)
    assert user.page.query()["ticked"] == "1-10"
    assert user.regions["main"].count('aria-checked="true"') == 2
