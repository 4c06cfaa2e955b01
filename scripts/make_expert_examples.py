"""Has `expert` play an example of each game, and annotates it from the engine's own reasons.

python scripts/make_expert_examples.py [GAME…]
"""

import sys
from random import Random

import gameviz as gv
from gameviz.analysis.bots import bot_move
from gameviz.analysis.explanations import explain
from gameviz.analysis.pool import InProcess
from gameviz.analysis.review.findings import rest_of_turn
from gameviz.analysis.review.saving import save_review
from gameviz.analysis.whatif.advice import Adviser
from gameviz.record.examples import shipped

SEED = 2024
STRETCHES, SLIPS = 8, 2
OPENING = (
    "Four expert bots played this game. The notes are generated: each compares a move with "
    "another that the player had, or shows a slip that the review found."
)


def good_move(node):
    """How much better this move looks than the casual bot's, or else the next best, and why."""
    before = node.parent
    casual = bot_move(before, "steady", Random(node.number))
    advice = Adviser(before, keep=[casual]).advice
    others = [option for option in advice.options if option.move != node.move]
    if not others:
        return 0, ""
    played = advice.option(node.move)
    other = others[0] if casual == node.move else advice.option(casual)
    why = explain(before, rest_of_turn(node), other.turn)
    if not why.claims:
        return 0, ""
    return played.win - other.win, f"Stronger than “{advice.label(other)}”. {why.text}"


def example(game):
    replay = gv.simulate(game, "expert", players=4, seed=SEED, title="Expert play (four bots)")
    replay.root.note = OPENING
    review = gv.review(replay, executor=InProcess())
    best = [turn.node for turn in review.turns if turn.grade == "best"]
    for stretch in range(STRETCHES):
        nodes = best[stretch * len(best) // STRETCHES : (stretch + 1) * len(best) // STRETCHES]
        (gain, note), node = max(((good_move(n), n) for n in nodes), key=lambda pair: pair[0])
        if gain > 0.01:
            node.note = note
    for mistake in review.mistakes[:SLIPS]:
        mistake.branch()
        mistake.node.note = f"A slip. The branch shows the better move. {mistake.verdict}"
    save_review(review)
    replay.save(shipped("replays") / f"{game}-expert.jsonl")
    counts = [player.turns["blunder"] for player in review.players]
    print(game, replay.end.score, "blunders:", counts)


if __name__ == "__main__":
    for game in sys.argv[1:] or gv.games():
        example(game)
