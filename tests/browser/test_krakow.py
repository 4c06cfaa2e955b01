"""Kraków's secrets stay out of the browser."""

import re
from random import Random
from urllib.parse import parse_qs, urlsplit

import gameviz as gv
from gameviz.games.krakow import GAME
from gameviz.games.krakow.components.terms import ENEMY
from gameviz.games.krakow.words.phrases import FACTIONS
from gameviz.live.workspace import Workspace
from gameviz.record.formats.files import dumps, loads
from tests.games.krakow.helpers import cards_seen, other_history

CARDS = GAME.values.get("cards")


def cards_in(text):
    """The cards that a text names. An apostrophe may be escaped, so a name ends at one."""
    ids = set(re.findall(r"(?<![#\w])[GBRY][01]\d\b", text)) & CARDS.keys()
    return ids | {key for key, card in CARDS.items() if card["name"].split("'")[0] in text}


def all_received(tab):
    frames = (f.decode("latin-1") if isinstance(f, bytes) else f for f in tab.received)
    return tab.html() + "".join(frames)


def saved_game(server, tab):
    key = parse_qs(urlsplit(tab.page.url).query)["replay"][0].removeprefix("saved:")
    return Workspace(server.workspace).open(key).replay


def assert_only_own_identity(text, own):
    assert set(re.findall(r"Identity: (\w+)", text)) == {own, "secret"}
    text = text.replace(f"Arch-enemy: {ENEMY[own]} ({FACTIONS[ENEMY[own]]})", "")
    assert [colour for colour, name in FACTIONS.items() if name in text] == [own]
    words = re.sub(r"<[^>]*>|\*", " ", text)
    assert not re.search(r"(Ben|Cy|Dee)\s+(has\s+)?(green|blue|red|yellow)\b", words)
    assert not re.search(r"(Green|Blue|Red|Yellow)\s+(Ben|Cy|Dee)\b", words)


def test_a_season_against_bots_shows_no_hidden_card_or_identity(server, browse):
    tab = browse(f"{server.url}?page=new&game=krakow").button("Start the game").wait_for_bots()
    assert not tab.page.locator('[data-do="seat"]:enabled').count(), "no other view is on offer"
    while (node := saved_game(server, tab).end).state.season == "spring":
        everything = all_received(tab)
        assert set(node.state.hands[0]) <= cards_in(everything) <= cards_seen(node, 0)
        assert_only_own_identity(everything, node.state.identities[0])
        assert (node.actor, node.number) == (0, tab.step)
        tab.play(node, node.legal_moves()[0]).wait_for_bots()
    assert sum(n.seat == 0 and str(n.move).startswith("play") for n in node.path()) == 7
    assert cards_in(all_received(tab)) <= cards_seen(node, 0)
    assert cards_in(tab.download(".jsonl").decode()) <= cards_seen(node, 0)


def test_reviewing_without_hindsight(server, browse):
    """Scenario 5: Ann's 7 was blocked at move 18, so she goes back to that lead."""
    before = gv.example("krakow")[14]
    tab = browse(f"{server.url}?replay=example:krakow&move=14&seat=0")
    tab.page.locator('.spots [data-arg="card-G14"]').hover()
    tab.page.get_by_text("Starts the sum at 7").first.wait_for()
    assert cards_in(all_received(tab)) == cards_seen(before, 0)
    assert_only_own_identity(all_received(tab), "green")
    assert "block decides" not in all_received(tab) and "last intrigue" not in all_received(tab)

    tab.spot("card-G12")
    assert tab.step == 15 and "Ann leads Harvest Supper" in tab.text()
    assert "R01" not in cards_in(all_received(tab))

    tab.click('[data-do="seat"]:not([data-arg])').spot("seat3")
    assert "Dee’s hand" in tab.text() and "R01" in cards_in(tab.html())
    assert "Ann leads Town Charter" in tab.text(), "the recorded move is there to compare"

    tab.click('[data-do="seat"][data-arg="0"]')
    for extension in ".html", ".svg", ".csv", ".txt":
        assert cards_in(tab.download(extension).decode()) <= cards_seen(before, 0), extension
    exported = loads(tab.download(".jsonl"))
    assert str(exported.end.move) == "play G12"
    assert exported.end.parent.position() == before.position(0)
    partner = browse(server.url)
    partner.upload("for-cy.jsonl", dumps(exported).encode())
    partner.button("To the end")
    assert partner.step == len(exported)
    assert cards_in(all_received(partner)) == cards_seen(before, 0)


def test_other_secrets_make_the_same_page(server, browse):
    node, workspace = gv.example("krakow")[30], Workspace(server.workspace)
    twin = other_history(node, 0, Random(1))
    assert twin.state.identities != node.state.identities and twin.state.hands != node.state.hands
    same = node.replay.blank_copy()
    for step in node.path()[1:]:
        same.end.add(step.move, step.by)
    pages = []
    for replay in same, twin.replay:
        key = workspace.keep(replay).key
        tab = browse(f"{server.url}?replay=saved:{key}&move=30&seat=0")
        # The step back, which waits unseen, is compared too.
        tab.page.locator('[data-spare="ready"]').wait_for(state="attached")
        pages.append(tab.settle().html().replace(key, ""))
    assert pages[0] == pages[1]


def test_people_at_one_screen_pass_the_device(server, browse):
    tab = browse(f"{server.url}?page=new&game=krakow", reduced_motion="reduce")
    for seat in 1, 2, 3:
        tab.page.select_option(f'[name="who{seat}"]', "")
        tab.settle()
    node = saved_game(server, tab.button("Start the game")).end
    assert not cards_in(all_received(tab))
    tab.click('[data-do="play.lift"]')
    assert cards_in(all_received(tab)) == set(node.state.hands[node.actor])
    move = node.legal_moves()[0]
    tab.play(node, move)
    assert tab.page.locator('[data-do="play.lift"]').count() and cards_in(tab.html()) == {move.card}


def test_gold_is_sealed_with_the_form_and_refused_in_the_slums(server, browse):
    tab = browse(f"{server.url}?replay=example:krakow&move=269&seat=0")
    tab.page.locator('.spots [data-arg="slums"]').click(position={"x": 60, "y": 12})
    assert "cannot receive gold" in tab.settle().text()
    tab.click('label:has([name="n0"][value="2"])').click('label:has([name="n2"][value="1"])')
    tab.button("Send gold")
    assert "gold: Castle 2, Market 1" in tab.text()
    tab.click('[data-do="seat"][data-arg="2"]')
    assert "Sealed" in tab.text() and "Castle 2" not in tab.html()
