"""How well `expert` plays, and how true the chances to win are: figures of docs/evaluator.md.

python -m tests.benchmarks.strength steady [GAMES] [GAME…]        against three `steady`
python -m tests.benchmarks.strength search [GAMES] [GAME…]        with one `search`, two `steady`
python -m tests.benchmarks.strength skilled [GAMES] [GAME…]       `skilled` against three `steady`
python -m tests.benchmarks.strength calibration [GAMES] [GAME…]   on games of mixed bots
python -m tests.benchmarks.strength earlier GAMES GAME NET…       against three of each saved net

All run in one process, with four players who take the seats in turn. Training has other seeds.
"""

import sys
from functools import partial
from pathlib import Path
from random import Random
from time import process_time

import numpy as np

import gameviz as gv
from gameviz.analysis.bots import policy
from gameviz.analysis.bots.expert import expert
from gameviz.analysis.estimates import average, share
from gameviz.analysis.evaluator.net import Net
from gameviz.analysis.evaluator.prospects import result_of
from gameviz.analysis.evaluator.shipped import availability
from gameviz.engine import flow
from gameviz.engine.playout import play_out
from gameviz.engine.positions import start
from gameviz.engine.registry import find_game

PLAYERS = 4


def table(game, policies, games):
    """Each game's wins and scores in the order of `policies`, and the first one's time a move."""
    spent = []

    def timed(state, rng):
        began, move = process_time(), policies[0](state, rng)
        spent.append(process_time() - began)
        return move

    results = []
    for number in range(games):
        state, _ = start(game, game.setup(PLAYERS))
        order = [(seat - number) % PLAYERS for seat in range(PLAYERS)]
        play_out(state, [[timed, *policies[1:]][n] for n in order], Random(f"benchmark/{number}"))
        results.append([np.roll(part, -number) for part in result_of(game, state)])
    wins, scores = np.array(results).transpose(1, 0, 2)
    return wins, scores, np.mean(spent)


def report(title, game, policies, games):
    wins, scores, seconds = table(game, policies, games)
    lead = average(list(scores[:, 0] - scores[:, 1:].mean(1)))
    print(
        f"{game.id}, {title}: won {share(wins[:, 0].sum(), games).as_chance()} of {games}; "
        f"{lead.as_points(sign=True)} over the others; {seconds * 1000:.1f} ms a move",
        flush=True,
    )
    return scores


def steady(game, games=200, bot="expert"):
    report(f"{bot} against steady", game, [policy(game, b) for b in (bot, *["steady"] * 3)], games)


def search(game, games=40):
    policies = [policy(game, bot) for bot in ("expert", "search", "steady", "steady")]
    scores = report("with search", game, policies, games)
    print(f"  over search: {average(list(scores[:, 0] - scores[:, 1])).as_points(sign=True)}")


def earlier(game, games, *files):
    for file in files:
        older = partial(expert, game, Net.from_bytes(Path(file).read_bytes()))
        report(f"against {file}", game, [policy(game, "expert"), *[older] * 3], games)


def calibration(game, games=200):
    """Every tenth decision, as the deciding seat sees it. Intervals resample whole games."""
    net, sums = availability(game).evaluator, np.zeros((games, 10, 3))
    for number in range(games):
        rng, views = Random(f"calibration/{number}"), []

        def watched(bot, state, rng, views=views):
            if rng.random() < 0.1:
                views.append(flow.view_of(game, state, state.agenda[-1].seat).copy())
            return bot(state, rng)

        bots = rng.choices(["steady", "skilled", "expert"], [2, 1, 1], k=PLAYERS)
        state, _ = start(game, game.setup(PLAYERS))
        play_out(state, [partial(watched, policy(game, bot)) for bot in bots], rng)
        for prospects in net.judge(game, views):
            for said, won in zip(prospects.wins, result_of(game, state).wins, strict=True):
                sums[number, min(9, int(said * 10))] += said, won, 1

    def gaps(sample):
        said, won, count = sample.sum(0).T
        return 100 * (won - said) / np.maximum(count, 1)

    draws = np.random.default_rng(0).integers(games, size=(500, games))
    spreads = 1.96 * np.std([gaps(sums[draw]) for draw in draws], axis=0)
    cells = (f"{gap:+.0f}±{spread:.0f}" for gap, spread in zip(gaps(sums), spreads, strict=True))
    print(f"{game.id}, {games} games, won minus said by decile: {' '.join(cells)}", flush=True)


def main(measure="", *words):
    measures = {"steady": steady, "search": search, "calibration": calibration, "earlier": earlier}
    measures["skilled"] = partial(steady, bot="skilled")
    if measure not in measures:
        sys.exit(__doc__)
    numbers = [int(word) for word in words if word.isdigit()]
    files = [word for word in words if word.endswith(".npz")]
    for game in [word for word in words if word in gv.games()] or gv.games():
        measures[measure](find_game(game), *numbers, *files)


if __name__ == "__main__":
    main(*sys.argv[1:])
