import os

import pytest

from tests.browser.driving import Driver, Server, find_chromium, launch


def pytest_collection_modifyitems(items):
    for item in items:
        if "chromium" in getattr(item, "fixturenames", ()):
            item.add_marker(pytest.mark.browser)


@pytest.fixture(scope="package")
def chromium():
    if not find_chromium():
        message = "no Chromium on PATH or in GAMEVIZ_CHROMIUM"
        pytest.fail(message) if os.environ.get("CI") else pytest.skip(message)
    from playwright.sync_api import sync_playwright

    with sync_playwright() as playwright:
        browser = launch(playwright)
        yield browser
        browser.close()


@pytest.fixture(scope="session")
def server(tmp_path_factory):
    """A dashboard that tests share, workspace and all."""
    running = Server(tmp_path_factory.mktemp("shared") / "workspace")
    yield running
    running.stop()
    assert "Traceback" not in running.log.read_text()


@pytest.fixture
def serve(tmp_path):
    """Starts dashboards of the test's own: `serve("--visitors")`."""
    started = []

    def start(*arguments, **options):
        started.append(Server(tmp_path / "workspace", *arguments, **options))
        return started[-1]

    yield start
    for running in started:
        running.stop()


@pytest.fixture
def browse(chromium):
    """Opens tabs, each in a browser profile of its own unless `beside` another tab.

    The test fails if any of them logs an error or asks another host for anything.
    """
    contexts, drivers = [], []

    def open_tab(url=None, width=1440, height=900, beside=None, script="", **options):
        if beside is None:
            size = {"width": width, "height": height}
            contexts.append(chromium.new_context(viewport=size, **options))
            contexts[-1].set_default_timeout(60_000)
        drivers.append(Driver(beside.page.context if beside else contexts[-1]))
        if script:
            drivers[-1].page.add_init_script(script)
        return drivers[-1].open(url) if url else drivers[-1]

    yield open_tab
    problems = [problem for driver in drivers for problem in driver.problems]
    for context in contexts:
        context.close()
    assert not problems
