"""Which question comes next: the topics in turn, and more often those that were missed."""

from __future__ import annotations

import secrets
from random import Random
from typing import Any

from gameviz.engine.errors import GamevizError
from gameviz.engine.game import Game
from gameviz.engine.registry import find_game
from gameviz.teach.practice_questions.question import Question, RuleQuestion
from gameviz.teach.practice_questions.scoring import scoring_question
from gameviz.teach.practice_questions.topics import question_on
from gameviz.teach.progress import Tally

# Questions between two of one topic, so that no topic makes up more than a quarter.
REST = 3
# Right answers that make up for a wrong one.
AMENDS = 2
# The chance that a missed topic which has had its rest is taken out of turn.
RETURNING = 0.5


def practice(game: str | Game[Any], seed: int | None = None) -> Question:
    """A practice question. The same seed gives the same one; the next seed, another."""
    found = find_game(game)
    if not isinstance(seed, int | None):
        raise GamevizError(f"A question's seed is a whole number, not {seed!r}.")
    return next_question(found, Tally(seed=secrets.randbelow(10**6) if seed is None else seed))


def next_question(game: Game[Any], tally: Tally) -> Question:
    """The question at hand for a learner. It follows from the tally, so a reload keeps it."""
    if game.quiz is None or not game.quiz.topics:
        return scoring_question(game, tally.seed)
    topics, rng = game.quiz.topics, Random(tally.seed)
    batch, place = divmod(tally.seed, len(topics))
    order = Random(f"batch {batch}").sample(list(topics), len(topics))
    order = order[place:] + order[:place]
    returning = tally.missed if rng.random() < RETURNING else {}
    for id in sorted(order, key=lambda id: (id in tally.recent, id not in returning)):
        if question := question_on(game, topics[id], batch, rng):
            return question
    raise GamevizError(f"The bot games of {game.title} gave nothing to ask about.")


def count_answer(tally: Tally, question: Question, right: bool | None) -> None:
    """Enter an answer in the tally, or with None a question that was skipped."""
    tally.seed += 1
    if right is not None:
        tally.asked += 1
        tally.right += right
        tally.streak = tally.streak + 1 if right else 0
    if isinstance(question, RuleQuestion):
        id = question.topic.id
        tally.recent = [*tally.recent, id][-REST:]
        if right is not None:
            owed = tally.missed.pop(id, 0) - 1 if right else AMENDS
            tally.missed |= {id: owed} if owed > 0 else {}
