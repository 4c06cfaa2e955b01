"""A practice question, and its marked answer."""

from __future__ import annotations

from dataclasses import dataclass

from gameviz.engine.display import Live
from gameviz.engine.events import Fact
from gameviz.engine.quiz import Problem, Topic
from gameviz.engine.seats import Viewpoint
from gameviz.engine.words import Sentence, plain
from gameviz.record.node import Node
from gameviz.record.scoring import summed
from gameviz.teach.lesson.grading import Marked, Outcome, read_number
from gameviz.teach.reel import Shot, shots, still


@dataclass(frozen=True, repr=False)
class Result(Marked):
    """A marked answer to a practice question."""

    question: Question
    outcome: Outcome

    @property
    def working(self) -> list[Sentence]:
        return self.question.working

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
    def title(self) -> str:
        return self.after.scene or "What does it score?"

    @property
    def working(self) -> list[Sentence]:
        return self.node.tell(self.after.facts, self.seen_as)

    @property
    def pieces(self) -> list[str]:
        """The spots of the picture that the question is about."""
        facts = self.after.facts
        own = [fact for fact in facts if fact.award and fact.award.seat == self.seat]
        return [piece for fact in own or facts for piece in fact.event.pieces()]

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


@dataclass(frozen=True, repr=False)
class RuleQuestion(Question):
    """A question that the game's own quiz has posed about `fact`.

    Its `category` is empty unless the fact brings points.
    """

    topic: Topic
    fact: Fact
    problem: Problem

    @property
    def title(self) -> str:
        return self.topic.title

    @property
    def working(self) -> list[Sentence]:
        rule, pieces, names = self.topic.rule, tuple(self.pieces), self.node.replay.players
        return [Sentence.of(step, rule, pieces, names) for step in self.problem.working]

    @property
    def pieces(self) -> list[str]:
        return list(self.fact.event.pieces())

    @property
    def move(self) -> str:
        return self.problem.given

    @property
    def ask(self) -> str:
        return self.problem.ask

    @property
    def question(self) -> str:
        return plain(f"{self.move} {self.ask}", self.node.replay.players)

    @property
    def solution(self) -> list[int]:
        return [self.problem.answer]
