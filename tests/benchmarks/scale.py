"""Time and memory per move, as files grow to the limit: `python tests/benchmarks/scale.py`.

No game lasts 100,000 moves, so the files are made in two shapes: whole games as branches of
one another, and one long line of corrections. Up to 2,000 branches nest in each.
"""

import gc
import sys
import time
import tracemalloc
from random import Random

import gameviz as gv
from gameviz.record.formats.files import dumps, loads

SIZES = (1_000, 10_000, 100_000)
NESTED = 2_000


def nest(node, depth):
    """Branches that each lie inside the one before. Returns the deepest node."""
    for _ in range(depth):
        node.add("correct 0 points 1")
        node = node.add("correct 1 points 1")
    return node


def many_games(replay, moves):
    rng, start = Random(1), replay.first_decision
    node = start
    for _ in range(moves):
        node = start if node.actor is None else node
        node = node.grow(node.step.sample(node.state, rng))


def one_line(replay, moves):
    node = replay.end
    for number in range(moves):
        node = node.add(f"correct 0 points {1 if number % 2 else -1}")


def timed(action, *arguments):
    gc.collect()
    start = time.process_time()
    result = action(*arguments)
    return result, time.process_time() - start


def measure(game, fill, size):
    replay = gv.new(game, seed=1)
    depth = min(NESTED, size // 5)
    fill(replay, size - 2 * depth - len(replay))
    address = nest(replay.first_decision, depth).address
    text, saving = timed(dumps, replay)
    del replay
    loaded, loading = timed(loads, text)
    _, jumping = timed(lambda: loaded.at(address).scores())
    tracemalloc.start()
    loads(text)
    memory = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    return (
        f"| {fill.__name__.replace('_', ' ')} | {size:,} | {depth:,} | {len(text) / 1e6:.2f} "
        f"| {loading / size * 1e6:.0f} | {saving / size * 1e6:.1f} | {memory / size:,.0f} "
        f"| {jumping * 1e3:.0f} |"
    )


def main(game="quebec"):
    gv.new(game).end.scores()  # Imports are not measured.
    print(
        "| Shape | Moves | Nested branches | MB | Load, µs a move | Save, µs a move "
        "| Peak bytes a move | Scores at the deepest move, ms |\n" + "|---" * 8 + "|"
    )
    for fill in many_games, one_line:
        for size in SIZES:
            print(measure(game, fill, size), flush=True)


if __name__ == "__main__":
    main(*sys.argv[1:])
