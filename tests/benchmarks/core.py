"""Playouts, loading, drawing and the check command."""

import subprocess
import sys
from itertools import cycle
from random import Random
from statistics import median
from time import perf_counter

import gameviz as gv
from gameviz.engine.playout import play_out, random_policy
from gameviz.engine.positions import start
from gameviz.record.examples import example_files
from gameviz.record.formats.files import loads
from tests.benchmarks import peers
from tests.benchmarks.figures import Figure, rates


def playouts(game):
    setup, rng = game.setup(4), Random(1)

    def playout():
        return play_out(start(game, setup)[0], [random_policy] * 4, rng)

    ours, peer = rates(playout, peers.catanatron_playout)
    yield Figure("Random playouts", game.title, ours, peer, "moves/s", 2, at_least=True)


def loading(game):
    data = example_files()[game.id].read_bytes()
    moves = sum(1 for _ in loads(data).nodes()) - 1
    ours, peer = rates(lambda: loads(data) and moves, peers.chess_load)
    yield Figure("Loading and checking", game.title, ours, peer, "moves/s", 0.5, at_least=True)


def drawing(game):
    nodes = cycle(gv.example(game.id))
    ours, peer = rates(lambda: next(nodes).svg() and 1, peers.chess_draw)
    yield Figure("Drawing a position", game.title, 1000 / ours, 1000 / peer, "ms", 1.5)


def checking(game):
    def seconds(*arguments):
        began = perf_counter()
        subprocess.run([sys.executable, *arguments], check=True, capture_output=True)
        return perf_counter() - began

    check = "-m", "gameviz", "check", example_files()[game.id]
    pairs = [(seconds(*check), seconds("-c", "import panel")) for _ in range(3)]
    ours, peer = map(median, zip(*pairs, strict=True))
    yield Figure("`gameviz check`", game.title, ours, peer, "s", 1)
