"""A smoke test in Firefox, which lays some things out differently."""

import asyncio
import os
from concurrent.futures import ThreadPoolExecutor

import pytest

from tests.browser.firefox import Firefox, find_firefox

RIGHT = "\ue014"
pytestmark = pytest.mark.browser


async def use(firefox, url):
    await firefox.connect()
    await firefox.open(f"{url}?replay=example:quebec&move=2", 1366, 768)
    assert (await firefox.box(".board"))["width"] >= 959
    await firefox.press(RIGHT)
    assert await firefox.ask("root.dataset.step") == "3"
    assert await firefox.ask("document.fonts.load('12px Inter').then((all) => all.length)") == 1

    await firefox.open(f"{url}?replay=example:quebec&move=2", 390, 844)
    assert (await firefox.box(".screens"))["bottom"] == pytest.approx(844, abs=0.1)
    await firefox.click('.spots [data-move^="start"]')
    assert (await firefox.box(".board-sheet"))["bottom"] == pytest.approx(844, abs=0.1)
    await firefox.click(".board-sheet [data-move]")
    assert await firefox.ask("root.dataset.step") == "3"

    await firefox.open(f"{url}?page=rules&game=quebec", 1366, 768)
    assert await firefox.ask("scrollTo(0, 3000) ?? scrollY") == 3000
    await firefox.press("?")
    assert 0 <= (await firefox.box(".dialog"))["top"] < 200
    assert not firefox.problems


def test_firefox_steps_plays_on_a_phone_and_keeps_a_dialog_on_the_screen(server, tmp_path):
    if not find_firefox():
        (pytest.fail if os.environ.get("CI") else pytest.skip)("no Firefox on PATH")
    firefox = Firefox(tmp_path)
    try:
        # Playwright may be running its own event loop on this thread.
        with ThreadPoolExecutor(1) as thread:
            thread.submit(asyncio.run, use(firefox, server.url)).result()
    finally:
        firefox.stop()
