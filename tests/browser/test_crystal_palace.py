"""A round of Crystal Palace against bots, by clicking."""

from random import Random

import gameviz as gv
from gameviz.analysis.bots import bot_move


def pick_dice(tab, *values):
    for index, value in enumerate(values):
        tab.click(f'.picker label:has(input[name="n{index}"][value="{value}"])')


def test_a_full_round_against_bots(serve, browse):
    server = serve()
    tab = browse(server.url + "?page=new&game=crystal_palace")
    tab.page.select_option("select[name=count]", "3")
    tab.settle().button("Start the game").wait_for_bots()

    def saved():
        (file,) = server.workspace.rglob("*.jsonl")
        return gv.load(file)

    node = saved().end
    tab.play(node, node.legal_moves()[0]).wait_for_bots()

    # A free action leaves the decision where it was.
    tab.play(saved().end, "borrow").wait_for_bots()
    pick_dice(tab, 2, 6, 1, 4)
    assert "Total 13 · Costs £13 · Leaves £37" in tab.text(".picker")
    tab.button("Set the dice to 6-4-2-1").wait_for_bots()

    rng = Random(1)
    while (node := saved().end).period == "Round 1":
        assert node.actor == 0 and tab.step == node.number
        tab.play(node, bot_move(node, "steady", rng)).wait_for_bots()

    replay = saved()
    mine = [node.move.words for node in replay if node.seat == 0]
    # The bots might leave no slot for the 1.
    assert {words[1] for words in mine if words[0] == "place"} >= {"2", "4", "6"}
    assert {"C7.4", "C17.1", "C18.2"} <= {told.rule for node in replay for told in node.explain()}
    assert "Round 2 of 5" in tab.text() and "Loans" in tab.text()


def test_the_picker_warns_of_a_loan_and_a_wrong_slot_gets_its_rule(server, browse):
    tab = browse(f"{server.url}?replay=example:crystal_palace&move=275")
    pick_dice(tab, 6, 6, 6, 6, 6)
    assert "Costs £30 of your £18 · Forces 2 loans" in tab.text(".picker")

    tab.open(f"{server.url}?replay=example:crystal_palace&move=202").spot("die0-2").spot("patent1")
    assert tab.step == 202 and "takes a die of at least 4" in tab.text()
