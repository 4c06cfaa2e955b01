"""Finding a question on one topic of a game's quiz in a bot game."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import replace
from functools import lru_cache
from random import Random
from typing import Any

from gameviz.analysis import simulate
from gameviz.engine.events import Event
from gameviz.engine.game import Game
from gameviz.engine.quiz import Topic
from gameviz.record.node import Node
from gameviz.teach.lesson.script import usual_bot
from gameviz.teach.practice_questions.question import RuleQuestion
from gameviz.teach.reel import shots

GAMES_TO_TRY = 3


def question_on(game: Game[Any], topic: Topic, batch: int, rng: Random) -> RuleQuestion | None:
    """A question from the bot games of a batch, or None if the topic does not come up in them."""
    for attempt in range(GAMES_TO_TRY):
        nodes = _moves_by_event(game, f"{batch}/{attempt}").get(topic.event, [])
        for node in rng.sample(nodes, len(nodes)):
            if questions := list(questions_at(node, topic)):
                return _from_own_view(rng.choice(questions))
    return None


def questions_at(node: Node, topic: Topic) -> Iterator[RuleQuestion]:
    """The questions that a topic makes of one move, with every secret laid open."""
    assert node.parent is not None
    before = node.parent.view(None)
    for stage, shot in enumerate(shots([node], None)):
        for fact in shot.facts:
            if type(fact.event) is topic.event and (problem := topic.pose(fact.event, before)):
                category = fact.award.category if fact.award else ""
                yield RuleQuestion(node, stage, problem.seat, category, None, topic, fact, problem)
        before = shot.view


@lru_cache(maxsize=8)
def _moves_by_event(game: Game[Any], seed: str) -> dict[type[Event], list[Node]]:
    moves: dict[type[Event], list[Node]] = {}
    for node in simulate(game, usual_bot(game), seed=seed).main_line[1:]:
        for kind in {type(fact.event) for fact in node.facts()}:
            moves.setdefault(kind, []).append(node)
    return moves


def _from_own_view(question: RuleQuestion) -> RuleQuestion:
    """The question as its player sees it, unless it rests on something hidden from them."""
    own = replace(question, seen_as=question.seat)
    same = question.topic.pose(question.fact.event, own.before.view) == question.problem
    return own if same else question
