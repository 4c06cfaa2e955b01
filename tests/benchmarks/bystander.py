"""What one visitor's large files cost the others, on a real server with scripted tabs."""

import asyncio
import tempfile
from base64 import b64encode
from contextlib import contextmanager
from itertools import cycle
from pathlib import Path
from statistics import median

import gameviz as gv
from gameviz.record.formats.files import dumps
from tests.benchmarks.crowd import Client
from tests.benchmarks.figures import Figure
from tests.benchmarks.scale import many_games
from tests.browser.driving import Server

PAUSE = 0.1


@contextmanager
def serving(files):
    with tempfile.TemporaryDirectory() as folder:
        workspace = Path(folder) / "workspace"
        workspace.mkdir()
        for key, text in files.items():
            (workspace / f"{key}.jsonl").write_text(text, "utf-8")
        server = Server(workspace)
        try:
            yield server
        finally:
            server.stop()


def tree(game, moves):
    replay = gv.simulate(game, "random", seed=1)
    many_games(replay, moves - len(replay))
    return dumps(replay)


async def steps_during(tab, work):
    """The milliseconds of each step, to and fro over 30 moves, until the work is done."""
    times, directions, task = [], cycle([1] * 30 + [-1] * 30), asyncio.ensure_future(work)
    while not task.done():
        times.append(await tab.act({"do": "step.move", "arg": str(next(directions))}))
        await asyncio.sleep(PAUSE)
    await task
    return times


async def until(tab, action, sign):
    """Act, and then tick as a browser would, until a frame holds the sign of success."""
    await tab.act(action)
    async with asyncio.timeout(600):
        while sign not in tab.answer:
            await asyncio.sleep(0.25)
            await tab.act({"do": "tick"})


async def _measure(server, game, upload):
    async def bystanding(work):
        tab = await Client().open(server, f"?replay=example:{game.id}&move=40")
        return await steps_during(tab, work)

    uploader = await Client().open(server, "?page=home")
    exporter = await Client().open(server, "?replay=saved:medium")
    uploading = {"do": "upload", "name": "large.jsonl", "file": b64encode(upload.encode()).decode()}
    alone = await bystanding(asyncio.sleep(4))
    crowded = {
        "an upload of 100,000 moves": await bystanding(until(uploader, uploading, "new_page")),
        "an export of 2,000 moves": await bystanding(
            until(exporter, {"do": "export.save", "arg": ".html"}, '.html\\", \\"content')
        ),
    }
    return alone + await bystanding(asyncio.sleep(4)), crowded


def bystander(game):
    with serving({"medium": tree(game, 2_000)}) as server:
        alone, crowded = asyncio.run(_measure(server, game, tree(game, 100_000)))
    for work, times in crowded.items():
        yield Figure(f"A step beside {work}", game.title, median(times), median(alone), "ms", 2)
        # A stall would not show in a median. A quarter of a second is where users notice one.
        yield Figure(f"The slowest of those {len(times)}", game.title, max(times), 250, "ms", 1)
