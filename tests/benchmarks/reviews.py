"""How fast and how sure a review is: figures of docs/evaluator.md.

python -m tests.benchmarks.reviews speed [GAME…]             a whole review, on the pool
python -m tests.benchmarks.reviews planted [COUNT] [GAME…]   the share of planted blunders found
python -m tests.benchmarks.reviews own [GAMES] [GAME…]       blunders reported in `expert`'s play
python -m tests.benchmarks.reviews example                   the Québec example's findings
"""

import sys
from dataclasses import replace
from itertools import count
from random import Random
from time import monotonic, process_time

import gameviz as gv
from gameviz.analysis.bots import bot_move
from gameviz.analysis.estimates import average, share
from gameviz.analysis.evaluator.rollouts import Rollouts
from gameviz.analysis.playouts import Playouts
from gameviz.analysis.pool import InProcess
from gameviz.analysis.review.grades import TurnGrade
from gameviz.analysis.review.reviewer import Reviewer
from gameviz.analysis.review.screening import Duel
from tests.benchmarks.analysis import FIRST_SEED, PLAYERS, family_cpu

# A blunder loses this much of a win under both policies.
CONDEMNED = 0.1
MOST_IN_A_GAME, APART = 5, 12


def speed(game):
    replay = gv.simulate(game, "skilled", players=PLAYERS, seed=FIRST_SEED)
    gv.review(replay, 0, effort=0.1, progress=False)  # Starts the pool.
    start, cpu = monotonic(), family_cpu()
    times = [monotonic() - start for _ in Reviewer(replay).run()]
    print(f"{game}: chart {times[0]:.1f} s, all {times[-1]:.1f} s, CPU {family_cpu() - cpu:.1f} s")


def condemned(node, good, bad):
    """By whole playouts of `steady`, which use no net, and by long rollouts of the net.

    A few short rollouts first pick the moves that are worth that test.
    """
    seat = node.actor
    whole = Playouts(type(node.replay.game), node.view(seat), seat, "steady", "planting")
    short = Rollouts.of(whole)
    by_net = replace(short, by_net=True)
    for playouts, numbers in (short, range(3)), (by_net, range(10, 16)), (whole, range(20, 52)):
        duel = Duel(seat, playouts, good, playouts, bad)
        duel.add(duel.run(numbers))
        if duel.win(0.95).mean < CONDEMNED:
            return False
    return duel.lead(0.95).low > 0 or duel.win(0.95).low > 0


def game_with_blunders(game, seed, most):
    """A game of `skilled` bots, in which some moves are swapped for random ones that are bad."""
    length = len(gv.simulate(game, players=PLAYERS, seed=seed))
    replay, rng, planted = gv.new(game, PLAYERS, seed=seed), Random(seed), []
    node, due = replay.end, length // 3
    while node.actor is not None:
        move = bot_move(node, "skilled", rng)
        if node.number >= due and len(planted) < most:
            bad = rng.choice(node.legal_moves())
            if bad != move and not bad.free and condemned(node, move, bad):
                planted.append(node.add(move := bad))
                due = node.number + APART
        node = node.play(move)
    return replay, planted


def planted(game, wanted=15):
    found, marked, total, spent = 0, 0, 0, []
    for seed in count(FIRST_SEED):
        replay, nodes = game_with_blunders(game, seed, min(MOST_IN_A_GAME, wanted - total))
        if nodes:
            start = process_time()
            review = gv.review(replay, executor=InProcess(), progress=False)
            spent.append(process_time() - start)
            found += sum(node in [mistake.node for mistake in review.mistakes] for node in nodes)
            bad = TurnGrade.MISTAKE, TurnGrade.BLUNDER
            marked += sum(review.grades.get(node) in bad for node in nodes)
        if (total := total + len(nodes)) == wanted:
            break
    print(
        f"{game}: {found} of {total} are findings, {share(found, total).as_chance()}; {marked} are "
        f"graded mistake or blunder; {len(spent)} reviews of {average(spent).mean:.1f} CPU s",
        flush=True,
    )


def own(game, games=3):
    blunders = []
    for seed in range(FIRST_SEED, FIRST_SEED + games):
        replay = gv.simulate(game, "expert", players=PLAYERS, seed=seed)
        review = gv.review(replay, executor=InProcess(), progress=False)
        blunders.append(sum(player.turns[TurnGrade.BLUNDER] for player in review.players))
    print(f"{game}: blunders by four experts in each game: {blunders}", flush=True)


def example():
    found = gv.review(gv.example("quebec"), progress=False).mistakes
    print("Findings in the Québec example:", [mistake.node.number for mistake in found])


def main(measure="", *words):
    measures = {"speed": speed, "planted": planted, "own": own}
    if measure == "example":
        return example()
    if measure not in measures:
        sys.exit(__doc__)
    numbers = [int(word) for word in words if word.isdigit()]
    for game in [word for word in words if not word.isdigit()] or gv.games():
        measures[measure](game, *numbers)
    return None


if __name__ == "__main__":
    main(*sys.argv[1:])
