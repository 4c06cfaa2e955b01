import re
from html import unescape

import pytest

import gameviz as gv
from gameviz.live.workspace import Workspace
from gameviz.record.components.files import keep_components
from gameviz.ui.pages.rules.search import find_rules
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


def test_show_me_opens_a_bot_game_at_the_rules_moment(tab):
    book(tab, "game=quebec")
    frame = tab.handle({"do": "show", "arg": "Q4.5"})
    assert "Rule Q4.5, Completing a tile" in str(frame)
    assert "2-star" in str(frame)


@pytest.mark.parametrize(
    ("query", "rule"),
    [
        *((query, "Q8.3") for query in ("tie", "ties", "tiebreak", "tie-break", "Gleichstand")),
        ("majorities", "Q8.3"),
        ("Mehrheiten", "Q8.3"),
        ("cascádes", "Q8.4"),
        ("who wins?", "Q9.7"),
        ("cubes", "Q1.6"),
    ],
)
def test_search_forgives_plurals_accents_and_synonyms(tab, query, rule):
    assert rule in listed_rules(book(tab, f"game=quebec&q={query}"))


@games
def test_the_aid_draws_every_icon_that_it_names(tab, game):
    tab.open(f"page=aid&game={game.id}")
    html = str(tab.page.regions()["main"])
    assert set(re.findall(r'href="#([^"]*)"', html)) <= set(re.findall(r' id="([^"]*)"', html))
    lists = game.rulebook.aid.lists if game.rulebook.aid else ()
    for name in (name for each in lists for line in each.lines for name in line.icons):
        assert game.icons()[name] in html
    assert "not in this set" not in html


def test_quebecs_aid_has_every_district_action_and_leader(tab):
    tab.open("page=aid&game=quebec")
    text = words(str(tab.page.regions()["main"]))
    districts = "Protestant Irish Jewish Municipal National Military Rich Business Port Arts"
    assert all(f"{name} (" in text for name in [*districts.split(), "Entertainment", "Academic"])
    assert all(f"{name}. " in text for name in ("Religion", "Politics", "Economy", "Culture"))


@games
def test_each_aid_says_how_to_win_and_how_long_it_takes_and_draws_icons(tab, game):
    tab.open(f"page=aid&game={game.id}")
    text = words(str(tab.page.regions()["main"]))
    goal, length = {
        "quebec": ("most victory points", "centuries"),
        "alba_longa": ("10 monuments and at least 16 workers", "7 years at most"),
        "krakow": ("most victory points", "two or three years"),
        "crystal_palace": ("most victory points", "Five rounds"),
    }[game.id]
    assert goal in text and length in text
    assert any(line.icons for each in game.rulebook.aid.lists for line in each.lines)


@pytest.mark.parametrize(
    ("game", "query", "rule"),
    [
        ("alba_longa", "starvation", "A10.2"),
        ("alba_longa", "sacrifices", "A8.8"),
        ("krakow", "trumps", "K7.1"),
        ("krakow", "Erzfeind", "K1.4"),
        ("crystal_palace", "Darlehen", "C3.4"),
        ("krakow", "nemesis", "K1.4"),
        ("crystal_palace", "debts", "C3.4"),
        ("crystal_palace", "wages", "C12.2"),
    ],
)
def test_each_game_has_synonyms_of_its_own(tab, game, query, rule):
    assert rule in listed_rules(book(tab, f"game={game}&q={query}"))


def test_an_aid_marks_each_stand_in_with_a_sign_and_explains_the_signs_that_it_uses(tab):
    tab.open("page=aid&game=alba_longa")
    text = words(str(tab.page.regions()["main"]))
    assert (
        "Quarry (white, room for 6*)" in text
        and "* A stand-in" in text
        and "† A house rule" in text
    )
    tab.open("page=aid&game=quebec")
    assert "* A stand-in" not in words(str(tab.page.regions()["main"]))
