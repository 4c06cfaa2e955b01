"""The first home page as the workspace grows, in CPU time.

Each visit is to a folder that the process has not seen. Its templates are warm, so that the time
to start does not hide what the games cost.
"""

import tempfile
from pathlib import Path
from statistics import median
from time import process_time

import gameviz as gv
from gameviz.record.formats.files import dumps
from tests.benchmarks.figures import Figure
from tests.ui.driving import Session

ROUNDS = 5


def first_home_page(game):
    text = dumps(gv.simulate(game, "random", seed=1))

    def first(games):
        with tempfile.TemporaryDirectory() as folder:
            for number in range(games):
                Path(folder, f"game-{number}.jsonl").write_text(text, "utf-8")
            began = process_time()
            Session(folder, "page=home")
            return process_time() - began

    first(1)
    many, few = map(median, zip(*[(first(500), first(50)) for _ in range(ROUNDS)], strict=True))
    yield Figure("The first home page with 500 games", game.title, many, few, "s", 2)
