"""The static site beside the installed app: its first visit, its start, and a step."""

import subprocess
import sys
import tempfile
from contextlib import ExitStack
from pathlib import Path
from random import Random
from statistics import median
from time import perf_counter

from tests.benchmarks.figures import Figure
from tests.benchmarks.stepping import STEPS, browser_tabs, medians, steps
from tests.browser.driving import Server
from tests.browser.static_host import StaticHost, build, kept_for_offline, started

STARTS, BUDGET_MB = 5, 12

# The least that native Python must do for a page: no server, no Panel and no browser.
BARE = """
import json, sys
from gameviz.live.workspace import Workspace
from gameviz.ui.site import Site
from gameviz.ui.tab import Tab
tab = Tab(Site(Workspace(sys.argv[1]), has_server=False))
tab.open(sys.argv[2])
json.dumps(tab.frame())
"""


def _starts(tab, host, workspace, query):
    """Seconds until a page answers: on a first visit, from `gameviz serve`, and in bare Python."""
    visitor, began = tab(), perf_counter()
    visitor.page.goto(f"{host.url}?{query}")
    started(visitor)
    yield perf_counter() - began
    visitor.page.context.close()

    visitor, began = tab(), perf_counter()
    server = Server(workspace)
    try:
        visitor.open(f"{server.url}?{query}")
        yield perf_counter() - began
    finally:
        visitor.page.context.close()
        server.stop()

    began = perf_counter()
    subprocess.run([sys.executable, "-c", BARE, workspace, query], check=True)
    yield perf_counter() - began


def against_native(game):
    lesson, example = f"page=lesson&lesson={game.id}:1", f"?replay=example:{game.id}&move=40"
    with ExitStack() as stack:
        folder = Path(stack.enter_context(tempfile.TemporaryDirectory()))
        host = StaticHost(build(folder / "host"))
        stack.callback(host.stop)
        tab, rng = stack.enter_context(browser_tabs()), Random(1)

        newcomer = kept_for_offline(started(tab().open(f"{host.url}?{lesson}")))
        first_visit = host.bytes_sent / 1e6
        newcomer.page.context.close()

        rounds = [list(_starts(tab, host, folder / "workspace", lesson)) for _ in range(STARTS)]
        start, serving, bare = map(median, zip(*rounds, strict=True))

        server = Server(folder / "workspace")
        stack.callback(server.stop)
        ours = kept_for_offline(started(tab().open(host.url + example))).root
        served = tab().open(server.url + example).root
        step, served_step = medians((ours, steps), (served, steps))

        # Steps are painted from frames that were sent ahead, but a jump waits for Python.
        def jumps():
            return [rng.uniform(0.1, 0.95) for _ in range(STEPS)]

        jump, served_jump = medians((ours, jumps), (served, jumps))
    title = game.title
    yield Figure("Static site: first visit, to its budget", title, first_visit, BUDGET_MB, "MB", 1)
    yield Figure("Static site: start, to `gameviz serve`", title, start, serving, "s", 3)
    yield Figure("Static site: start, to bare Python", title, start, bare, "s", 3)
    yield Figure("Static site: a step, to a served one", title, step, served_step, "ms", 2)
    yield Figure("Static site: a jump, to a served one", title, jump, served_jump, "ms", 2)
