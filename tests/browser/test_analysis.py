"""Finding where a game was lost, and trying other dice."""

import re

from playwright.sync_api import expect

import gameviz as gv
from gameviz.record.formats.files import dumps, loads
from tests.analysis.helpers import bot_game, moves_of

SLOW = {"timeout": 180_000}


def drop_in(browse, server, replay):
    tab = browse(server.url)
    tab.upload("game.jsonl", dumps(replay).encode())
    tab.page.locator(".viewer").wait_for()
    return tab.settle()


def open_side(tab, name):
    return tab.click(f'.tabs [data-arg="{name}"]' if name else ".tabs button")


def test_find_where_i_lost(browse, server):
    whole = bot_game("krakow")
    last_season = [node for node in whole if node.period.startswith("Year 2") and node.starts_turn]
    replay = gv.simulate("krakow", position=last_season[-20].position(), seed=2)
    seat = max(set(range(4)) - set(replay.end.winners), key=replay.end.score.__getitem__)
    name = replay.players[seat]
    tab = drop_in(browse, server, replay).click(f'[data-do="seat"][data-arg="{seat}"]')

    open_side(tab, "review").button(f"Review {name}’s game")
    assert tab.press("ArrowRight").step == replay.first_decision.number + 1
    expect(tab.page.get_by_text("Swings of luck")).to_be_visible(**SLOW)
    assert re.search(r"chance to win.*the evaluator’s estimates", tab.text(".panel"), re.S)
    swing = tab.page.locator(".swing")
    start, end = (int(swing.get_attribute(f"data-{key}")) for key in ("arg", "end"))
    expect(swing).to_contain_text(f"Largest swing: {name}, from about")

    # The chart's cursor shows where a move lies on it.
    def place_of(number):
        tab.press("Home", *["ArrowRight"] * number)
        return tab.page.locator('[data-chart="chances"] .chart-cursor').bounding_box()

    left, right = place_of(0)["x"], place_of(4)
    x = left + (right["x"] - left) / tab.step * (start + end) / 2
    tab.press("End").page.mouse.click(x, right["y"] + 60)
    assert tab.settle().step == start

    own = [n.number for n in replay if n.actor == seat and n.children[0].by != "forced"]
    tab.press("End")
    assert [tab.button("Previous decision").step for _ in range(2)] == own[:-3:-1]
    assert tab.button("Next decision").step == own[-1]

    open_side(tab, "").press("End").click(".scores .part td:has(.pill) button")
    assert tab.page.locator('.why [data-do="rule"]').count()
    assert tab.page.locator('.why [data-do="step.to"]').count()
    tab.press("Escape").page.locator("textarea[name=note]").fill("Lost it in the winter.")
    tab.settle().click('[data-do="seat"]:not([data-arg])')
    saved = loads(tab.download(".jsonl"))
    assert "Lost it in the winter." in [node.seat_notes.get(seat) for node in saved]


def test_try_other_dice_in_crystal_palace(browse, server):
    replay = bot_game("crystal_palace")
    dice = [n for n in replay if n.period.startswith("Round 3") and n.move.verb == "dice"]
    mine, *others = dice
    values = [int(word) for word in mine.move.words[1:]]
    tab = drop_in(browse, server, replay)
    tab.open(re.sub(r"move=\d+", f"move={mine.number - 1}", tab.page.url))

    changed = [1] * len(values)
    assert changed != values
    for index, value in enumerate(changed):
        tab.click(f'.picker input[name="n{index}"][value="{value}"]')
    tab.click(".picker button.primary")
    open_side(tab, "whatif")
    expect(tab.page.get_by_role("button", name="As recorded")).to_have_attribute(
        "aria-pressed", "true"
    )
    tab.button("Carry on")
    assert re.search(r"no longer fits\. .*die", tab.text(".decision"))
    stop = tab.step

    table = tab.text(".comparison")
    assert all(word in table for word in ("As played", "What-if", "Money", "Loans", "Total"))
    expect(tab.page.locator('[data-chart="timelines"] polyline').first).to_be_attached()
    tab.button("Both boards")
    assert tab.page.locator(".both-boards figure > svg").count() == 2
    assert re.search(r"[1-9]\d* differences", tab.text(".dialog"))
    tab.press("Escape").page.get_by_label("Name of this branch").fill("Cheap dice")
    assert tab.settle().button("Back to the game").step == mine.number - 1

    saved = loads(tab.download(".jsonl"))
    assert moves_of(saved.end) == moves_of(replay.end)
    branch = saved[mine.number - 1].children[1]
    kept = list(branch.onward())
    assert (branch.name, branch.by, kept[-1].number) == ("Cheap dice", "user", stop)
    assert [(n.move, n.by) for n in kept[: len(others)]] == [(n.move, "carried") for n in others]
