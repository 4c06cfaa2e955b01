"""A club publishes the static site under a sub-path, and its members use it."""

import os
import re
import shutil

import pytest
from playwright.sync_api import expect

import gameviz as gv
from gameviz.live import backup
from gameviz.live.workspace import Workspace
from gameviz.record.formats.files import dumps, loads
from tests.browser.learning import outcome, sees, watch
from tests.browser.static_host import PATH, StaticHost, build, kept_for_offline, started

PHONE = {"width": 390, "height": 844, "has_touch": True}
SLOW = {"timeout": 180_000}


@pytest.fixture(scope="module")
def site(chromium, tmp_path_factory):
    if not (shutil.which("node") and shutil.which("npm")):
        message = "no Node.js and npm on PATH"
        pytest.fail(message) if os.environ.get("CI") else pytest.skip(message)
    folder = tmp_path_factory.mktemp("site")
    (folder / "week.toml").write_text(gv.lessons("alba_longa")[1].text, "utf-8")
    return build(folder / "host", folder / "week.toml")


@pytest.fixture
def host(site, tmp_path):
    running = StaticHost(shutil.copytree(site, tmp_path / "host"))
    yield running
    running.stop()


def go(tab, query):
    """Follow a link within the app, which does not start Python again."""
    tab.root.evaluate(
        """(root, href) => {
          const link = root.appendChild(Object.assign(document.createElement("a"), { href }));
          link.click();
          link.remove();
        }""",
        f"?{query}",
    )
    return tab.settle()


def drop_in(tab, title):
    replay = gv.new("quebec", ["Ann", "Ben", "Cy"], seed=1)
    replay.title = title
    go(tab, "page=games").upload("game.jsonl", dumps(replay).encode())
    tab.page.locator(".viewer").wait_for()
    return tab.settle()


def titles(tab):
    return tab.page.locator(".game-row[data-key] b.clip")


def fetched(host, name):
    return any(f"/{name}-" in path for path, _ in host.sent)


def test_a_newcomer_taps_early_then_goes_offline_and_opens_a_friends_link(host, browse):
    step = gv.lessons("quebec")[0].steps[0]
    host.python_released.clear()
    tab, asked = browse(), []
    tab.page.context.on("request", lambda request: asked.append(request.url))
    tab.page.goto(f"{host.url}?page=lesson&lesson=quebec:1")
    assert tab.text("h1") == step.title
    expect(tab.page.get_by_role("progressbar", name="Loading gameviz")).to_be_visible()
    [spot] = step.lesson.game.picture.clicks(step.node.state, step.node.read(step.solution[0]))
    tab.page.locator(f'.spots [data-arg="{spot}"]').click()
    sees(tab, "Got it.")
    host.python_released.set()
    assert outcome(watch(started(tab))) == "right"

    go(tab, "page=new&game=quebec").button("Start the game").wait_for_bots()
    before = tab.press("m").step
    assert tab.click("button[data-move]").wait_for_bots().step > before
    kept_for_offline(tab)
    assert host.bytes_sent <= 12_000_000 and not fetched(host, "numpy")
    tab.button("Show the chances")
    expect(tab.page.locator('[data-region="win-bar"]')).to_contain_text(re.compile(r"\d+%"))
    assert fetched(host, "numpy")

    go(tab, "replay=example:krakow&move=30&seat=1").page.locator(".top summary").click()
    link = tab.button("Link to this position").page.input_value("[name=link]")
    assert link.startswith(f"{host.url}#")

    host.stop()
    later = started(browse(link, beside=tab))
    tab.page.close()
    assert later.step == 30
    hands = loads(later.download(".jsonl")).end.state.hands
    assert hands[1] == gv.example("krakow")[30].state.hands[1]
    assert all(set(hands[seat]) == {None} for seat in (0, 2, 3))

    go(later, "page=lesson&lesson=site:week")
    assert later.text("h1") == gv.lessons("alba_longa")[1].steps[0].title
    go(later, "replay=example:quebec&move=220&side=options")
    later.page.get_by_text("Done.").wait_for(**SLOW)
    assert "Why A?" in later.text(".panel") and "simple bots" not in later.text(".panel")
    sheet = later.download(".xlsx")
    go(later, "page=games").upload("moves.xlsx", sheet)
    later.page.locator(".viewer").wait_for()
    assert later.settle().press("End").step == len(gv.example("quebec"))

    assert all(url.startswith((host.url, "blob:", "data:")) for url in asked)
    assert all(path.startswith(f"/{PATH}/") for path, _ in host.sent)


def test_work_outlasts_two_tabs_full_storage_and_a_new_build(host, browse, tmp_path):
    first = started(browse(host.url))
    for name in "Watch a game", "Expert bots":
        expect(first.page.get_by_role("link", name=name)).to_have_count(4)
    second = started(browse(host.url, beside=first))
    drop_in(first, "From the first tab")
    drop_in(second, "From the second tab")

    go(second, first.page.url.partition("?")[2])
    moved = first.press("m").click("button[data-move]").step
    second.page.locator(f'.move:has(> .muted:text-is("{moved}"))').wait_for()

    # Storage fails for a while. What was done meanwhile is saved when it is back.
    [python] = first.page.workers
    python.evaluate(
        """() => {
          self.put = IDBObjectStore.prototype.put;
          const full = new DOMException("", "QuotaExceededError");
          IDBObjectStore.prototype.put = () => { throw full; };
        }"""
    )
    drop_in(first, "While it was full")
    expect(first.page.locator(".site-warning")).to_contain_text("storage is full")
    first.button("Download a backup")
    python.evaluate("() => { IDBObjectStore.prototype.put = self.put; }")
    go(first, "page=games")
    expect(first.page.locator(".site-warning")).to_have_count(0)
    kept_for_offline(first)
    second.page.close()

    replay = gv.example("quebec")
    replay.title = "New on this site"
    replay.save(tmp_path / "new.jsonl")
    build(tmp_path / "host", tmp_path / "new.jsonl")
    kept_for_offline(started(first.open(host.url)))
    host.stop()
    assert "New on this site" in started(first.open(f"{host.url}?page=games")).text()
    work = {"From the first tab", "From the second tab", "While it was full"}
    assert set(titles(first).all_inner_texts()) == work

    with first.page.expect_download() as download:
        first.button("Download all my work")
    dashboard = Workspace(tmp_path / "dashboard")
    backup.restore(dashboard.store, download.value.path().read_bytes())
    assert {entry.title for entry in dashboard.entries()} == work


def test_a_phone_shares_a_game_from_a_menu_that_fits(host, browse):
    phone = started(browse(f"{host.url}?replay=example:krakow&move=30", **PHONE))
    phone.button("More").page.locator(".top summary").click()
    box = phone.page.locator(".options.export").bounding_box()
    assert 0 <= box["x"] <= 390 - box["width"] and box["y"] + box["height"] <= 844
    link = phone.button("Link to this game").page.input_value("[name=link]")

    friend = started(browse(link))
    assert friend.press("End").step == len(gv.example("krakow"))
    expect(titles(go(friend, "page=games"))).to_have_text([gv.example("krakow").title])
