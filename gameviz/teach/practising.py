"""Endless scoring questions, drawn from bot games and marked by the engine."""

from __future__ import annotations

import secrets
from collections.abc import Iterator
from dataclasses import dataclass
from functools import lru_cache
from random import Random
from typing import Any

from gameviz.analysis import simulate
from gameviz.engine import flow
from gameviz.engine.errors import GamevizError
from gameviz.engine.events import Fact, seen
from gameviz.engine.game import Game
from gameviz.engine.registry import find_game
from gameviz.engine.seats import Viewpoint
from gameviz.engine.state import State
from gameviz.engine.words import Sentence, plain
from gameviz.record.node import Node
from gameviz.record.scoring import summed
from gameviz.teach.grading import Marked, Outcome, read_number
from gameviz.teach.lesson import Live
from gameviz.teach.reel import Shot, shots, still
from gameviz.teach.script import usual_bot

QUESTIONS_PER_GAME = 5
GAMES_TO_TRY = 10


@dataclass(frozen=True, repr=False)
class Result(Marked):
    """A marked answer to a practice question."""

    question: Question
    outcome: Outcome

    @property
    def working(self) -> list[Sentence]:
        return self.question.node.tell(self.question.after.facts, self.question.seen_as)

    def __str__(self) -> str:
        return f"{self.outcome.value} The answer is {self.question.solution[0]}."


@dataclass(frozen=True, repr=False)
class Question(Live):
    """What `seat` scores in one category, in a stage of the move of `node`.

    `stage` counts the move's scenes, and then what follows the last. `seen_as` is `seat`, or
    None where the points hang on a secret: then the question lays everything open.
    """

    node: Node
    stage: int
    seat: int
    category: str
    seen_as: Viewpoint

    @property
    def before(self) -> Shot:
        assert self.node.parent is not None
        if self.stage:
            return shots([self.node], self.seen_as)[self.stage - 1]
        return still(self.node.parent, self.seen_as)

    @property
    def after(self) -> Shot:
        return shots([self.node], self.seen_as)[self.stage]

    @property
    def situation(self) -> str:
        """What is about to happen, in marked-up text."""
        move = "" if self.stage else f"{self.node.headline(self.seen_as)}."
        scene = self.after.scene and f"Next: **{self.after.scene}**."
        return f"{move} {scene}".strip() or "The game goes on from here."

    @property
    def ask(self) -> str:
        game = self.node.replay.game
        label = game.category_label(self.category)
        return f"How many {game.score_unit} does @{self.seat} get now under “{label}”?"

    @property
    def question(self) -> str:
        return plain(f"{self.situation} {self.ask}", self.node.replay.players)

    @property
    def solution(self) -> list[int]:
        return [summed(self.after.facts)[self.seat, self.category] or 0]

    def check(self, answer: object) -> Result:
        right = [read_number(answer)] == self.solution
        return Result(self, Outcome.RIGHT if right else Outcome.WRONG)

    def __repr__(self) -> str:
        return f"<question: {self.question}>"


def practice(game: str | Game[Any], seed: int | None = None) -> Question:
    """A scoring question. The same seed gives the same one; the next seed, another."""
    found = find_game(game)
    if not isinstance(seed, int | None):
        raise GamevizError(f"A question's seed is a whole number, not {seed!r}.")
    batch, place = divmod(secrets.randbelow(10**6) if seed is None else seed, QUESTIONS_PER_GAME)
    questions: list[Question] = []
    for attempt in range(GAMES_TO_TRY):
        questions += _questions(found, f"{batch}/{attempt}")
        if place < len(questions):
            return questions[place]
    raise GamevizError(f"Bots score too rarely in {found.title} to make questions from.")


@lru_cache(maxsize=16)
def _questions(game: Game[Any], seed: str) -> list[Question]:
    """Some of one game's awards, taking the categories in turn so that rare ones come up."""
    rng = Random(seed)
    by_category: dict[str, list[tuple[Node, int, int]]] = {}
    for node, stage, seat, category in _awards(simulate(game, usual_bot(game), seed=seed).end):
        by_category.setdefault(category, []).append((node, stage, seat))
    categories = rng.sample(list(by_category), len(by_category))
    questions: list[Question] = []
    for category in categories * QUESTIONS_PER_GAME:
        if (places := by_category[category]) and len(questions) < QUESTIONS_PER_GAME:
            node, stage, seat = places.pop(rng.randrange(len(places)))
            seen_as = seat if _follows_from_view(node, stage, seat, category) else None
            questions.append(Question(node, stage, seat, category, seen_as))
    return questions


def _awards(end: Node) -> Iterator[tuple[Node, int, int, str]]:
    for node in end.path()[1:]:
        if node.parent is not None and node.score != node.parent.score:
            for stage, shot in enumerate(shots([node], None)):
                for (seat, category), points in summed(shot.facts).items():
                    if points:
                        yield node, stage, seat, category


def _follows_from_view(node: Node, stage: int, seat: int, category: str) -> bool:
    """Whether the stage gives the same points when it is run on what the seat knows."""
    question = Question(node, stage, seat, category, seat)
    if not stage and node.move_as(seat) != node.move:
        return False
    state = question.before.view.copy()
    facts: list[Fact] = []
    state.log = facts
    if not stage:
        step = flow.step_at_hand(state)
        if step is None or step.refusal(state, node.move) is not None:
            return False
        state.agenda.pop()
        step.resolve(state, node.move)
    _run_scene(state)
    truth = summed(shots([node], None)[stage].facts)[seat, category]
    return summed(seen(facts, seat)).get((seat, category)) == truth


def _run_scene(state: State) -> None:
    title = None
    while title is None and state.agenda and not state.agenda[-1].waits(state):
        step = state.agenda.pop()
        title = step.scene(state)
        step.run(state)
