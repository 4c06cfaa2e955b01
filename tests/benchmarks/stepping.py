"""From a key press to the painted step, served and in JupyterLab."""

import subprocess
import sys
import tempfile
from contextlib import ExitStack, contextmanager
from pathlib import Path
from random import Random
from statistics import median

from playwright.sync_api import sync_playwright

import gameviz as gv
from gameviz.analysis.bots import bot_move
from tests.benchmarks.figures import Figure
from tests.browser.driving import Driver, Server, free_port, launch, wait_for_port
from tests.browser.lab import Lab

ROUNDS, STEPS = 4, 25
# Milliseconds between steps. At this pace, the last step's pieces are still sliding.
PAUSE = 150

DELAY = """{
  const send = WebSocket.prototype.send;
  WebSocket.prototype.send = function (data) { setTimeout(() => send.call(this, data), 100); };
}"""
# Resolves after the frame that shows the new step. A jump is a click on the timeline.
TIMED = """async (root, [jumps, pause]) => {
  const times = [];
  for (const jump of jumps) {
    await new Promise((wake) => setTimeout(wake, pause + 17 * Math.random()));
    const before = root.dataset.step;
    const chart = root.querySelector(".plot");
    const box = jump && chart.getBoundingClientRect();
    const start = performance.now();
    const answered = new Promise((done) => {
      const watcher = new MutationObserver(() => {
        if (root.dataset.step !== before || !root.hasAttribute("data-busy")) done(watcher.disconnect());
      });
      watcher.observe(root, { attributes: true });
    });
    if (jump) chart.dispatchEvent(new MouseEvent("click", { bubbles: true, clientX: box.left + jump * box.width }));
    else root.dispatchEvent(new KeyboardEvent("keydown", { key: "ArrowRight", bubbles: true, composed: true }));
    await answered;
    await new Promise((painted) => requestAnimationFrame(() => {
      const channel = new MessageChannel();
      channel.port1.onmessage = painted;
      channel.port2.postMessage(0);
    }));
    if (root.dataset.step !== before) times.push(performance.now() - start);
  }
  return times;
}"""


@contextmanager
def browser_tabs():
    with sync_playwright() as playwright:
        browser = launch(playwright)
        yield lambda: Driver(browser.new_context(viewport={"width": 1440, "height": 900}), False)
        browser.close()


def medians(*runs):
    """Each run is a root element and its jumps, with 0 for a step."""
    times = [[] for _ in runs]
    for _ in range(ROUNDS):
        for (root, jumps), found in zip(runs, times, strict=True):
            root.scroll_into_view_if_needed()
            found += root.evaluate(TIMED, [jumps(), PAUSE])
    return [median(found) for found in times]


def _delayed(driver):
    """A tab whose messages take 100 ms longer to leave."""
    driver.page.add_init_script(DELAY)
    return driver


def steps():
    return [0] * STEPS


def large_tree(game, moves=10_000):
    """An example with branches of ten moves all over it."""
    replay, rng = gv.example(game.id), Random(1)
    forks = [node for node in replay if isinstance(node.actor, int)]
    while sum(1 for _ in replay.nodes()) < moves:
        for node in rng.sample(forks, 50):
            for _ in range(10):
                if isinstance(node.actor, int):
                    node = node.play(bot_move(node, "random", rng))
    return replay


def _started(stack, *arguments):
    """A dashboard, the address of the empty round trip, and what opens a tab."""
    server, port = Server(*arguments), free_port()
    stack.callback(server.stop)
    command = [sys.executable, "-m", "tests.benchmarks.counter", str(port)]
    stack.callback(subprocess.Popen(command, stdout=subprocess.DEVNULL).kill)
    wait_for_port(port)
    return server, f"http://127.0.0.1:{port}/", stack.enter_context(browser_tabs())


def served(game):
    with ExitStack() as stack:
        folder = Path(stack.enter_context(tempfile.TemporaryDirectory()))
        large_tree(game).save(folder / "large.jsonl")
        server, counter, tab = _started(stack, folder / "workspace", folder / "large.jsonl")
        rng = Random(1)
        example = f"{server.url}?replay=example:{game.id}&move=40"
        empty, step, slow, jump, large = medians(
            (tab().open(counter).root, steps),
            (tab().open(example).root, steps),
            (_delayed(tab()).open(example).root, steps),
            (tab().open(example).root, lambda: [rng.uniform(0.1, 0.95) for _ in range(STEPS)]),
            (tab().open(f"{server.url}?move=40").root, steps),
        )
    yield Figure("Key to painted step, served", game.title, step, empty, "ms", 2.5)
    yield Figure("The same, with 100 ms of delay", game.title, slow, empty, "ms", 2.5)
    yield Figure("A jump to any move", game.title, jump, empty, "ms", 10)
    yield Figure("A step in a 10,000-move tree", game.title, large, step, "ms", 2)


def in_jupyter(game):
    cells = [
        f"import sys; sys.path.append({str(Path.cwd())!r}); import gameviz as gv",
        f"gv.Viewer(gv.example({game.id!r}), 40)",
        "import panel as pn; pn.extension(inline=True)",
        "from tests.benchmarks.counter import Counter; Counter()",
    ]
    with tempfile.TemporaryDirectory() as folder, Lab(folder, cells) as lab, browser_tabs() as tab:
        page = lab.run(tab(), len(cells)).page
        roots = page.locator(".gv")
        roots.nth(1).wait_for(state="attached")
        step, empty = medians((roots.nth(0), steps), (roots.nth(1), steps))
    yield Figure("Key to painted step, JupyterLab", game.title, step, empty, "ms", 1)
