from playwright.sync_api import expect

import gameviz as gv
from gameviz.live.workspace import Workspace
from gameviz.record.examples import example_files
from tests.ui.hostile import marked_up_branch

NOTE = "textarea[name=note]"


def saved_game(server, game="quebec", **how):
    document = Workspace(server.workspace).keep(gv.new(game, seed=1, **how))
    return document, f"{server.url}?replay=saved:{document.key}"


def type_note(tab, text):
    tab.page.locator(NOTE).click()
    tab.page.keyboard.type(text)
    return tab


def test_work_survives_a_reload_and_a_server_killed_mid_edit(serve, browse):
    first = serve()
    document, url = saved_game(first)
    node = document.replay.end
    move = node.legal_moves()[0]
    tab = browse(url).play(node, move)
    type_note(tab, "Before the crash").settle()
    tab.page.reload()
    assert tab.settle().page.locator(NOTE).input_value() == "Before the crash"

    tab.page.locator(NOTE).press("End")
    tab.page.keyboard.type(", and during it")
    first.stop()
    kept = document.workspace.open(document.key)
    assert not kept.notice and kept.replay[node.number + 1].move == move
    assert kept.replay[node.number + 1].note.startswith("Before the crash")

    with tab.page.expect_event("load"):
        serve(port=first.port)
    assert tab.settle().step == node.play(move).number
    tab.page.wait_for_timeout(300)
    assert tab.settle().page.locator(NOTE).input_value() == "Before the crash, and during it"
    # The browser logs each failed try to reach the dead server.
    tab.problems[:] = [problem for problem in tab.problems if "ERR_CONNECTION" not in problem]


def test_a_note_typed_just_before_stepping_stays_on_its_move_in_a_copy(server, browse):
    before = example_files()["quebec"].read_bytes()
    node = next(
        n for n in gv.example("quebec")[20:] if n.starts_turn and not (n.note or n.by == "forced")
    )
    tab = browse(f"{server.url}?replay=example:quebec&move={node.number}")
    type_note(tab, "Quick!").press("Escape", "ArrowRight")
    assert tab.step > node.number and "Quick!" not in tab.page.locator(NOTE).input_value()
    workspace = Workspace(server.workspace)
    copy = workspace.open(workspace.entries()[0].key).replay
    assert [n.number for n in copy.nodes() if "Quick!" in n.note] == [node.number]
    assert example_files()["quebec"].read_bytes() == before


def test_a_second_tab_follows_the_moves_and_notes_of_the_first(server, browse):
    document, url = saved_game(server, title="Two tabs")
    node = document.replay.end
    first = browse(url)
    second = browse(url, beside=first)
    first.play(node, node.legal_moves()[0])
    expect(second.root).to_have_attribute("data-step", str(first.step))
    type_note(second, "One").settle()
    expect(first.page.locator(NOTE)).to_have_value("One")
    type_note(first, ", two").settle()
    expect(second.page.locator(NOTE)).to_have_value("One, two")
    (game,) = document.workspace.entries("two tabs")
    assert document.workspace.open(game.key).replay[node.number + 1].note == "One, two"


def test_a_bad_upload_is_explained_and_the_page_lives_on(server, browse, tmp_path):
    tab = browse(f"{server.url}?page=games")
    for name, content, cause in [
        ("huge.jsonl", b" " * 30_000_000, "10 MB"),
        ("photo.jsonl", b"\x89PNG\0", "not a text file"),
        ("cut.jsonl", example_files()["quebec"].read_bytes()[:-9], "cut off"),
    ]:
        (tmp_path / name).write_bytes(content)
        tab.page.locator("input[type=file]").first.set_input_files(tmp_path / name)
        tab.page.locator(".notice", has_text=cause).wait_for()
    step = tab.step
    assert tab.press("ArrowRight").step > step


def test_markup_in_names_titles_and_notes_stays_text(server, browse, tmp_path):
    branch = marked_up_branch("krakow")
    key = Workspace(server.workspace).keep(branch.replay).key
    tab = browse(f"{server.url}?replay=saved:{key}&move={branch.address}")

    def assert_text():
        assert not tab.page.locator("#planted").count()
        assert "<img id=planted" in tab.page.locator(".gv, svg").first.text_content()

    def assert_tooltip():
        tab.page.locator('.spots [data-tip*="planted"]').last.dispatch_event("pointerover")
        tab.page.locator(".tip", has_text="<img id=planted").wait_for()
        assert_text()

    assert_tooltip()
    exports = {extension: tab.download(extension) for extension in (".svg", ".html")}
    tab.button("gameviz home")
    assert_text()
    for extension, content in exports.items():
        (path := tmp_path / f"game{extension}").write_bytes(content)
        tab.page.goto(path.as_uri())
        tab.page.wait_for_selector("[data-step], svg[role=img]")
        assert_text()
    tab.click(".branch .move").click(".scores .total button")
    assert_tooltip()
