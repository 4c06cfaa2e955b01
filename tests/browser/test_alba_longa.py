"""A year of Alba Longa against bots, by clicking."""

from random import Random

import gameviz as gv
from gameviz.analysis.bots import bot_move


def choice(node, rng):
    """No die before a black one, so that there is an attack. Otherwise sensible play."""
    position = node.position(0)
    unarmed = position["season"] == "growing" and not position["cities"][0]["working"]["barracks"]
    if unarmed and position["dice"]:
        black = [move for move in node.legal_moves() if "black" in move.words]
        return black[-1] if black else "skip"
    return bot_move(node, "steady", rng)


def test_a_full_year_against_bots_with_an_attack(serve, browse):
    server = serve()
    tab = browse(server.url + "?page=new&game=alba_longa")
    tab.page.select_option("select[name=count]", "3")
    tab.settle().button("Start the game").wait_for_bots()
    (file,) = server.workspace.rglob("*.jsonl")

    rng = Random(1)
    while (node := gv.load(file).end).period == "Year 1":
        assert node.actor == 0 and tab.step == node.number
        tab.play(node, choice(node, rng)).wait_for_bots()
    assert "Year 2 of 7" in tab.text() and "Progress to the goal" in tab.text()

    year = node.path()
    assert {"court", "attack", "hero", "farm"} <= {n.move.verb for n in year if n.seat == 0}
    assert {"A8.9", "A10.6"} <= {sentence.rule for n in year for sentence in n.explain()}
    attack, told = next((n, s) for n in year for s in n.explain() if s.rule == "A7.5")
    tab.open(f"{server.url}?replay=saved:{file.stem}&move={attack.number}&seat=0")
    assert told.text in " ".join(tab.text().split())
