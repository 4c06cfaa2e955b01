"""Finding where a game was lost, being coached, and trying other dice."""

import re

from playwright.sync_api import expect

import gameviz as gv
from gameviz.analysis.review.saving import save_review
from gameviz.live.workspace import Workspace
from gameviz.record.formats.files import dumps, loads
from tests.analysis.helpers import HERE, bot_game, moves_of

SLOW = {"timeout": 180_000}
BETTER = "send culture"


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
    assert tab.page.locator(".grade-table tbody th").all_inner_texts() == [name]
    chart = tab.page.locator('[data-chart="chances"] .plot').bounding_box()
    tab.press("End").page.mouse.click(chart["x"] + chart["width"] / 2, chart["y"] + 30)
    assert abs(tab.settle().step - len(replay) / 2) <= 2
    tab.page.reload()
    expect(tab.page.get_by_text("Swings of luck")).to_be_visible(**SLOW)
    tab.settle()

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


def before_bens_blunder():
    """The Québec example at move 184, where a worker sent to culture would tie for the majority."""
    example = gv.example("quebec")
    replay = gv.new("quebec", position=example[183].position(), seed=1)
    return replay, [node.move for node in example.main_line[184:]]


def test_a_finding_is_shown_explained_and_practised_on_a_phone(browse, serve):
    replay, moves = before_bens_blunder()
    for move in moves:
        replay.end.add(move)
    save_review(gv.review(replay, 1, executor=HERE, progress=False))
    server = serve()
    key = Workspace(server.workspace).keep(replay).key
    tab = browse(f"{server.url}?replay=saved:{key}&seat=1&move=0&side=review", 390, 844)
    told = r"Send a worker to economy.*Send a worker to culture.*cascade 5 workers"
    assert re.search(told, tab.text(".finding"), re.S)
    expect(tab.page.get_by_text("playouts, the better move")).to_be_hidden()
    tab.button("See it on the board")
    for words in "Played ?", "Better !":
        expect(tab.page.get_by_text(words).first).to_be_visible()
    expect(tab.button("Scores").page.get_by_text("To win").first).to_be_visible()

    tab.open(f"{server.url}?page=mistakes")
    tab.page.locator(".game-row", has_text="sends a worker to economy").locator("a").first.click()
    tab.settle().spot(replay.game.picture.clicks(replay.root.state, replay.root.read(BETTER))[-1])
    tab.click(".board-sheet .primary")
    expect(tab.page.get_by_text("that is the move that the review found")).to_be_visible(**SLOW)


def test_the_tutor_takes_a_blunder_back_and_the_hint_says_why(browse, serve):
    server = serve()  # The switches that it turns are kept in the workspace.
    replay, (blunder, *_) = before_bens_blunder()
    replay.bots = ["steady", None, "steady", "steady"]
    key = Workspace(server.workspace).keep(replay).key
    tab = browse(f"{server.url}?replay=saved:{key}&play=1").button("Tutor: off")
    bar = tab.page.locator(".win-bar .shares")
    chances = bar.get_attribute("aria-label")
    tab.play(replay.root, blunder)
    expect(tab.page.get_by_text("The tutor thinks that was a blunder")).to_be_visible(**SLOW)
    assert tab.step == 1 and bar.get_attribute("aria-label") != chances
    assert tab.button("Take it back").step == 0 and bar.get_attribute("aria-label") == chances
    tab.button("Hint")
    expect(tab.page.locator(".advice")).to_contain_text("Send a worker to culture", **SLOW)
    assert tab.page.locator('.advice [data-do="rule"]').count()
    assert not tab.button("Hide the chances to win").page.locator(".win-bar").count()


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
    tab.page.reload()
    assert "no longer fits" in tab.settle().text(".decision")

    assert re.search(r"As played.* wins by .*What-if.* if scored now", tab.text(".endings"), re.S)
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
