"""Québec's own decisions, made on the board."""

import gameviz as gv


def test_a_choice_district_is_played_by_clicking_tile_district_and_zones(server, browse):
    tab = browse(f"{server.url}?replay=example:quebec&move=7")
    tab.spot("citadel")
    assert tab.step == 7 and "only to a corner zone" in tab.text()

    # Ben helps on Ann's Choice tile, and borrows the National action instead of the Military one.
    tab.spot("G13").spot("G5").spot("economy")
    assert tab.step == 9 and "reaches only politics and culture" in tab.text()
    tab.spot("culture")
    assert tab.step == 10 and "Ben adds 2 workers from the reserve to culture" in tab.text()


def test_a_scoring_shows_each_cascade_on_the_board(server, browse):
    titles = [scene.title for scene in gv.example("quebec")[70].scenes()]
    tab = browse(f"{server.url}?replay=example:quebec&move=70").button("Step by step")
    tab.press(*["ArrowRight"] * titles.index("Religion"))
    assert tab.page.locator('use[href="#quebec-arrowhead"]').count() == 1
    assert "Religion is scored" in tab.html() and "5 to politics" in tab.html()
    assert "Dee cascades 5 to politics" in tab.text()
