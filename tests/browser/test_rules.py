import re

import gameviz as gv
from gameviz.teach.show_me.moments import stored_for


def test_a_german_term_leads_to_its_rule_and_on_to_a_move_where_it_applies(server, browse):
    game = gv.games()["quebec"]
    term = next(term for term in game.rulebook.glossary if term.rule in stored_for(game).moments)
    tab = browse(f"{server.url}?page=rules&game=quebec")
    tab.page.get_by_role("searchbox").fill(term.german)
    assert term.term in tab.settle().text(".glossary")
    tab.button(f"Show me rule {term.rule} ")
    assert tab.page.locator(".board").is_visible()
    assert f"Rule {term.rule}" in str(tab.received)
    tab.page.go_back()
    assert tab.page.get_by_role("searchbox").input_value() == term.german


def test_each_player_aid_prints_on_one_sheet_with_a_board_to_read(server, browse):
    tab = browse(f"{server.url}?page=aid", width=718)  # The width of A4 within its margins.
    for game in gv.games().values():
        tab.page.emulate_media(media="screen")
        assert game.title in tab.button(game.title).text(".aid h1")
        tab.page.emulate_media(media="print")
        assert tab.page.locator(".aid-top").bounding_box()["height"] > 280
        # Letter is the shorter paper.
        assert len(re.findall(rb"/Type\s*/Page\b", tab.page.pdf(format="Letter"))) <= 2
