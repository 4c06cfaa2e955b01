import re
from html import unescape

import pytest

import gameviz as gv
from gameviz.live.workspace import Workspace
from gameviz.record.components.files import keep_components
from gameviz.ui.pages.rules.search import find_rules
from gameviz.ui.pages.rules.sightings import sightings
from gameviz.ui.site import Site
from gameviz.ui.tab import Tab

games = pytest.mark.parametrize("game", gv.games().values(), ids=lambda game: game.id)


@pytest.fixture
def tab(tmp_path):
    return Tab(Site(Workspace(tmp_path)))


def book(tab, query):
    tab.open(f"page=rules&{query}")
    return str(tab.page.regions()["book"])


def words(html):
    return " ".join(unescape(re.sub(r"<[^>]*>", "", html)).split())


def listed_rules(html):
    return re.findall(r'data-rule="([^"]*)"', html)


@games
def test_every_numbered_rule_and_german_term_is_on_the_page(tab, game):
    html = book(tab, f"game={game.id}")
    assert listed_rules(html) == list(game.rules)
    text = words(html)
    assert all(term.german in text for term in game.rulebook.glossary)
    assert all(span.text.strip() in text for rule in game.rules.values() for span in rule.spans)


@games
def test_each_german_term_finds_its_rule_even_typed_without_umlauts(game):
    glossary = game.rulebook.glossary
    for term in glossary:
        typed = term.german.lower().translate(str.maketrans({"ä": "ae", "ö": "oe", "ü": "u"}))
        assert game.rules[term.rule] in find_rules(game.rules.values(), glossary, typed)


def test_house_rules_and_stand_ins_are_marked_where_they_stand(tab, doubloons):
    text = words(book(tab, "game=doubloons"))
    assert "any of your 6 stand-in coins" in text and "In a tie, nobody does. house rule" in text


def test_the_owners_numbers_replace_the_stand_ins(tab, doubloons, tmp_path):
    keep_components(tmp_path, doubloons, {"purse": 8})
    assert "any of your 8 coins" in words(book(tab, "game=doubloons"))


@pytest.mark.parametrize(
    ("query", "found"), [("d3", ["D3"]), ("GEBOT", ["D2", "D3"]), ("tie nobody", ["D3"])]
)
def test_search_goes_by_number_german_term_or_words(tab, doubloons, query, found):
    assert listed_rules(book(tab, f"game=doubloons&q={query}")) == found


def test_a_search_without_result_says_so_as_text(tab, doubloons):
    assert "Nothing is found for “&lt;img&gt;”" in book(tab, "game=doubloons&q=<img>")


@games
def test_show_me_opens_an_example_at_a_move_that_cites_the_rule(tab, game):
    rule = gv.example(game.id).end.explain()[-1].rule
    book(tab, f"game={game.id}")
    frame = tab.handle({"do": "show", "arg": rule})
    assert rule in [sentence.rule for sentence in tab.page.sight.node.explain()]
    assert f"Rule {rule}" in frame["regions"]["notice"]
    assert len(sightings(game)) > len(game.rules) / 3
