"""Endless scoring questions, drawn from bot games and marked by the engine."""

from __future__ import annotations

import re
import secrets
from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import lru_cache
from random import Random
from typing import Any

from gameviz.analysis import simulate
from gameviz.engine import flow
from gameviz.engine.display import Live
from gameviz.engine.errors import GamevizError
from gameviz.engine.events import Fact, seen
from gameviz.engine.game import Game
from gameviz.engine.registry import find_game
from gameviz.engine.seats import Viewpoint
from gameviz.engine.state import State
from gameviz.engine.words import Sentence, plain
from gameviz.record.node import Node
from gameviz.record.scoring import summed
from gameviz.teach.lesson.grading import Marked, Outcome, read_number
from gameviz.teach.lesson.script import usual_bot
from gameviz.teach.reel import Shot, shots, still

QUESTIONS_PER_GAME = 5
GAMES_TO_TRY = 10
# The share of questions on a scene that ask about any seat, so that the answer may be 0.
ANY_SEAT = 0.3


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
    def move(self) -> str:
        """The move that is about to be made, unless the picture is already past it."""
        return "" if self.stage else f"{self.node.headline(self.seen_as)}."

    @property
    def ask(self) -> str:
        game = self.node.replay.game
        unit = "VP" if game.score_unit == "VP" else f"points of {game.score_unit}"
        label = game.category_label(self.category)
        return f"How many {unit} does @{self.seat} get now under “{label}”?"

    @property
    def question(self) -> str:
        scene = self.after.scene and f"Next: {self.after.scene}."
        parts = filter(None, (self.move, scene, self.ask))
        return plain(" ".join(parts), self.node.replay.players)

    @property
    def solution(self) -> list[int]:
        return [summed(self.after.facts).get((self.seat, self.category)) or 0]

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
