"""The analysis figures of docs/analysis.md.

python -m tests.benchmarks.analysis search [SECONDS] [GAME…]   one `search` against three `steady`
python -m tests.benchmarks.analysis ranking [GAME…]            a ranking of the first turn
python -m tests.benchmarks.analysis memory [GAME…]             100,000 random games
"""

import sys
from functools import partial
from itertools import count, takewhile
from time import monotonic, process_time

import psutil

import gameviz as gv
from gameviz.analysis import pool
from gameviz.analysis.bots.batch import Batch
from gameviz.analysis.estimates import average, share
from gameviz.analysis.whatif.ranking import Race

PLAYERS = 4
TARGET = 1.4 / PLAYERS
# Apart from the small seeds that tuning uses.
FIRST_SEED = 1000


def one_game(game, number):
    """The search bot's win, lead over the others' average, and CPU time. It takes seats in turn."""
    seat, start = number % PLAYERS, process_time()
    bots = ["search" if other == seat else "steady" for other in range(PLAYERS)]
    [result] = Batch.of(game, bots, None, {}, None, FIRST_SEED).play(
        range(number, number + 1), False
    )
    others = (sum(result.scores) - result.scores[seat]) / (PLAYERS - 1)
    return result.wins()[seat], result.scores[seat] - others, process_time() - start


def search(game, seconds=150):
    """Games are started until the time is up, and every one that was started counts."""
    until = monotonic() + seconds
    numbers = takewhile(lambda _: monotonic() < until, count())
    results = list(pool.in_order(None, (partial(one_game, game, number) for number in numbers)))
    wins, leads, times = zip(*results, strict=True)
    won = share(sum(wins), len(wins))
    verdict = "met" if won.low >= TARGET else "missed" if won.high < TARGET else "not settled"
    print(
        f"{game}: {len(wins)} games, won {won.as_chance()}, {won.mean * PLAYERS:.1f} × fair share "
        f"({verdict}); lead {average(leads).as_points(sign=True)}; "
        f"{average(times).mean:.1f} s of CPU a game"
    )


def family_cpu():
    family = [psutil.Process(), *psutil.Process().children(recursive=True)]
    return sum(sum(process.cpu_times()[:2]) for process in family)


def ranking(game):
    replay = gv.simulate(game, players=PLAYERS, seed=FIRST_SEED)
    early = next(node for node in replay if node.starts_turn and node.legal_moves()[4:])
    start = monotonic()
    times = [monotonic() - start for _ in Race(early).run(200)]
    print(f"{game}, move {early.number}: first {times[0]:.1f} s, all {times[-1]:.0f} s")


def memory(game, games=100_000):
    family, sizes = psutil.Process(), {}
    results = Batch.of(game, "random", PLAYERS, {}, None, FIRST_SEED).results(games)
    for played, _ in enumerate(results, 1):
        if played in (games // 20, games):
            processes = [family, *family.children(recursive=True)]
            sizes[played] = sum(process.memory_info().rss for process in processes) / 1e6
    print(f"{game}:", ", ".join(f"{size:.0f} MB after {n} games" for n, size in sizes.items()))


def main(measure="", *words):
    measures = {"search": search, "ranking": ranking, "memory": memory}
    if measure not in measures:
        sys.exit(__doc__)
    numbers = [int(word) for word in words if word.isdigit()]
    for game in [word for word in words if not word.isdigit()] or gv.games():
        measures[measure](game, *numbers)


if __name__ == "__main__":
    main(*sys.argv[1:])
