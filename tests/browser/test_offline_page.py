import pytest

import gameviz as gv
from gameviz.record.formats.files import loads
from tests.record.samples import annotated


@pytest.fixture
def offline(browse, tmp_path):
    """Opens a game's export with the network off. It may ask for nothing but itself."""
    asked, pages = [], []

    def open_page(replay, **how):
        gv.export(replay, path := tmp_path / "game.html", **how)
        pages.append(path.as_uri())
        tab = browse(path.as_uri(), offline=True)
        tab.page.on("request", lambda request: asked.append(request.url))
        tab.page.reload()
        tab.page.wait_for_selector("[data-step]")
        return tab

    yield open_page
    assert asked == pages


def totals(tab):
    return tab.page.locator(".scores .total td button > :first-child").all_inner_texts()


def test_the_page_steps_through_a_game_with_its_branches_notes_and_scores(offline, doubloons):
    tab = offline(loads(annotated()))
    assert tab.step == 1 and "Café au lait" in tab.text(".decision")
    assert tab.press("ArrowRight", "ArrowRight").step == 3 and totals(tab) == ["6", "2"]
    assert "Zoë scores 4 VP" in tab.text(".narration")
    tab.button("Step by step")
    assert tab.text(".narration").startswith("The auction.")
    tab.click('.narration [data-arg="D3"]')
    assert "In a tie, nobody does." in tab.text(".dialog")
    assert tab.press("Escape", "End").step == 9 and totals(tab) == ["5", "6"]
    tab.click('[data-arg="banked/prizes/1"]').button("Move 6")
    assert tab.step == 6

    tab.click('[data-do="moves.open"][data-arg="0"]').click(".branch .move").press("End")
    assert "All in" in tab.text(".banner") and totals(tab) == ["4", "3"]
    tab.click(".branch:not(.recorded) .move")
    assert totals(tab) == ["0", "0"], "the branch inside the branch"
    assert tab.button("Back to the game").press("End").step == 9

    tab.page.locator(".spots > *").first.hover()
    tab.page.locator(".tip", has_text="The prize").wait_for()


def test_a_season_is_studied_and_one_game_exported(offline, tmp_path):
    """A folder with a broken file, a game at move 57, an alternative, and a page to take away."""
    season = tmp_path / "season"
    season.mkdir()
    for seed in 1, 2:
        gv.simulate("quebec", bots=["steady"] * 3, seed=seed).save(season / f"week{seed}.jsonl")
    (season / "week3.jsonl").write_bytes((season / "week1.jsonl").read_bytes()[:-20])
    with pytest.warns(UserWarning, match="week3.jsonl.*cut off"):
        points = gv.load_folder(season)
    replay = gv.load(season / "week2.jsonl")
    by_seat = points.groupby(["file", "seat"]).points.sum()
    assert tuple(by_seat["week2.jsonl"]) == replay.end.score

    viewer = gv.Viewer(replay)
    viewer.node = node = next(node for node in replay[57:] if node.starts_turn)
    other = next(move for move in node.legal_moves() if move != node.children[0].move)
    viewer.node = node.play(other)
    viewer.node.note = "Better?"
    scores = viewer.node.scores().groupby("seat").points.sum()

    tab = offline(replay, move=viewer.node)
    assert tab.step == viewer.node.number and "Better?" in tab.text(".decision")
    assert totals(tab) == [str(total) for total in scores]
