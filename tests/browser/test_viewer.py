"""The viewer in a real browser, used as a person would."""

import pytest
from playwright.sync_api import expect

import gameviz as gv
from gameviz.record.formats.files import loads

EXAMPLE = "?replay=example:quebec"


def totals(driver):
    cells = driver.page.locator(".scores .total button > span:first-child")
    return [int(text) for text in cells.all_inner_texts()]


def totals_at(node):
    return node.scores().groupby("seat")["points"].sum().tolist()


def test_an_example_is_stepped_branched_downloaded_and_reopened(server, browse):
    game = gv.example("quebec")
    tab = browse(server.url).button("Watch a game").button("Step by hand").button("Leave Watch")
    assert tab.step == game.first_decision.number
    tab.press("ArrowRight")
    assert tab.step > game.first_decision.number
    fork = next(
        node for node in game[40:] if node.starts_turn and node.position()["active"][node.actor]
    )
    tab.open(f"{server.url}{EXAMPLE}&move={fork.number}")
    assert totals(tab) == totals_at(fork)

    move = next(m for m in ("send culture", "send economy") if m != str(fork.children[0].move))
    tab.click(f'.spots [data-move="{move}"]')
    branch = fork.play(move)
    assert tab.step == branch.number and "What-if" in tab.text(".banner")
    assert totals(tab) == totals_at(branch) != totals_at(fork)
    tab.page.get_by_label("Name of this branch").fill("A quiet move")

    content = tab.settle().download(".jsonl")
    saved = loads(content)
    assert [node.move for node in saved] == [node.move for node in game]
    assert saved[fork.number].children[-1].name == "A quiet move"
    tab.click(".brand").upload("mine.jsonl", content)
    expect(tab.root).to_have_attribute("data-step", str(game.first_decision.number))
    tab.button("Notes")
    assert "What if: A quiet move" in tab.text(".moves")


def test_every_way_of_stepping(server, browse):
    game = gv.example("quebec")
    tab = browse(server.url + EXAMPLE)
    assert tab.press("End").step == len(game) and f"move={len(game)}" in tab.page.url
    assert tab.press("Home").step == 0
    second_century = next(node.number for node in game if node.period == "Century II")
    assert tab.press("PageDown").step == second_century
    assert game[tab.press("Shift+ArrowLeft").step].starts_turn
    before = tab.step
    assert tab.button("A move back").step < before
    tab.page.locator("button.move[data-row]", has_text="starts").first.click()
    assert "start" in str(game[tab.settle().step].move)

    chart = tab.page.locator(".plot")
    chart.click(position={"x": chart.bounding_box()["width"] * 0.9, "y": 40})
    assert tab.settle().step > 0.8 * len(game)
    before = tab.step
    tab.button("Autoplay")
    expect(tab.root).not_to_have_attribute("data-step", str(before))


def test_a_held_key_builds_no_queue(server, browse):
    tab = browse(server.url + EXAMPLE)
    tab.page.evaluate(
        "for (let n = 0; n < 60; n++)"
        " document.body.dispatchEvent(new KeyboardEvent('keydown', {key: 'ArrowRight', bubbles: true}))"
    )
    assert tab.settle().step >= 60
    assert sum("step.move" in str(message) for message in tab.sent) in (1, 2)


def test_a_forbidden_click_gives_its_rule_and_the_chip_opens_it(server, browse):
    tab = browse(server.url + EXAMPLE).spot("citadel")
    assert "citadel" in tab.text(".refusals .callout")
    tab.click(".refusals .chip")
    assert "Q4.9" in tab.text(".dialog")
    expect(tab.press("Escape").page.locator(".dialog")).to_have_count(0)
    tab.page.locator('.spots [data-arg="F8"]').hover()
    tooltip = tab.page.get_by_role("region", name="Tooltip").get_by_role("tooltip")
    expect(tooltip).to_contain_text("Academic")


def test_a_game_is_played_by_keyboard_alone(server, browse):
    tab = browse(server.url + "?page=new&game=quebec")
    tab.page.get_by_role("button", name="Start the game").focus()
    start = tab.press("Enter").wait_for_bots().step
    assert tab.press("m").press("ArrowDown").press("Enter").wait_for_bots().step > start
    tab.page.get_by_role("button", name="Take back my turn").focus()
    assert tab.press("Enter").step == start
    assert "A move on" in tab.press("?").text(".dialog")


def test_tabs_are_independent(server, browse):
    first = browse(server.url + EXAMPLE)
    second = browse(server.url + EXAMPLE, beside=first)
    assert first.press("End").step != second.step


@pytest.mark.parametrize("game", gv.games())
def test_the_viewer_fits_1440_by_900_with_its_board_at_full_size(server, browse, game):
    tab = browse(f"{server.url}?replay=example:{game}&move=100")
    size = tab.page.evaluate(
        "[document.documentElement.scrollWidth, document.documentElement.scrollHeight]"
    )
    assert size == [1440, 900]
    assert tab.page.locator(".board").bounding_box()["width"] >= 960
