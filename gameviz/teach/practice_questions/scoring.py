"""Questions on what a player scores, for a game that has no quiz of its own."""

from __future__ import annotations

import re
from collections.abc import Iterator
from dataclasses import replace
from functools import lru_cache
from random import Random
from typing import Any

from gameviz.analysis import simulate
from gameviz.engine import flow
from gameviz.engine.errors import GamevizError
from gameviz.engine.events import Fact, seen
from gameviz.engine.game import Game
from gameviz.engine.state import State
from gameviz.record.node import Node
from gameviz.record.scoring import summed
from gameviz.teach.lesson.script import usual_bot
from gameviz.teach.practice_questions.question import Question
from gameviz.teach.reel import shots

QUESTIONS_PER_GAME = 5
GAMES_TO_TRY = 10
# The share of questions on a scene that ask about any seat, so that the answer may be 0.
ANY_SEAT = 0.3


def scoring_question(game: Game[Any], seed: int) -> Question:
    """Raises GamevizError if bots hardly score."""
    batch, place = divmod(seed, QUESTIONS_PER_GAME)
    questions: list[Question] = []
    for attempt in range(GAMES_TO_TRY):
        questions += _questions(game, f"{batch}/{attempt}")
        if place < len(questions):
            return questions[place]
    raise GamevizError(f"Bots score too rarely in {game.title} to make questions from.")


@lru_cache(maxsize=16)
def _questions(game: Game[Any], seed: str) -> list[Question]:
    """Some of one game's awards, taking the categories in turn so that rare ones come up."""
    rng = Random(seed)
    by_category: dict[str, list[Question]] = {}
    for question in _awards(simulate(game, usual_bot(game), seed=seed).end):
        if not _gives_itself_away(question):
            by_category.setdefault(question.category, []).append(question)
    categories = rng.sample(list(by_category), len(by_category))
    questions: list[Question] = []
    for category in categories * QUESTIONS_PER_GAME:
        if len(questions) == QUESTIONS_PER_GAME:
            break
        drawn = rng.choices(by_category[category], k=3)
        # A scoring asks more of the learner than the points of a single move.
        question = next((each for each in drawn if each.after.scene), drawn[0])
        if question.after.scene and rng.random() < ANY_SEAT:
            question = replace(question, seat=rng.randrange(len(question.node.score)))
        if _follows_from_view(own := replace(question, seen_as=question.seat), question):
            question = own
        if question not in questions:
            questions.append(question)
    return questions


def _awards(end: Node) -> Iterator[Question]:
    for node in end.path()[1:]:
        if node.parent is not None and node.score != node.parent.score:
            for stage, shot in enumerate(shots([node], None)):
                for (seat, category), points in summed(shot.facts).items():
                    if points:
                        yield Question(node, stage, seat, category, None)


def _gives_itself_away(question: Question) -> bool:
    """Whether the answer is a number that the question mentions."""
    return str(abs(question.solution[0])) in re.findall(r"(?<![\w@])\d+", question.move)


def _follows_from_view(own: Question, laid_open: Question) -> bool:
    """Whether the stage gives the same points when it is run on what the seat knows."""
    node, state = own.node, own.before.view.copy()
    facts: list[Fact] = []
    state.log = facts
    if not own.stage:
        step = flow.step_at_hand(state)
        if step is None or node.move_as(own.seat) != node.move or step.refusal(state, node.move):
            return False
        state.agenda.pop()
        step.resolve(state, node.move)
    if _run_scene(state) != bool(own.after.scene):
        return False
    points = summed(seen(facts, own.seat)).get((own.seat, own.category), 0)
    return [points] == laid_open.solution


def _run_scene(state: State) -> bool:
    """Whether a scene ends before play has to wait, as it does for an unknown."""
    title = None
    while title is None and state.agenda and not state.agenda[-1].waits(state):
        step = state.agenda.pop()
        title = step.scene(state)
        step.run(state)
    return title is not None
