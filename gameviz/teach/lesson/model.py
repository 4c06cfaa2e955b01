"""A lesson, with each of its steps set up in the engine."""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import contextmanager
from os import PathLike
from pathlib import Path
from typing import Any

from gameviz.engine.display import Live
from gameviz.engine.errors import GamevizError, ReplayError
from gameviz.engine.game import Game
from gameviz.engine.picture import Drawing, Lens
from gameviz.engine.registry import find_game
from gameviz.record.disk import read_file
from gameviz.record.encodings import text_of
from gameviz.record.node import Node
from gameviz.teach.lesson.answers import GivenAnswer
from gameviz.teach.lesson.conditions import Scope
from gameviz.teach.lesson.format import (
    LARGEST_FILE,
    Answer,
    ChoiceAnswer,
    Kind,
    LessonError,
    LessonFile,
    Place,
    Start,
    fault_at,
    parse,
)
from gameviz.teach.lesson.grading import Attempt, Outcome, Verdict, fits, grade
from gameviz.teach.lesson.script import Director, moves_between
from gameviz.teach.lesson.starts import (
    EMPTY,
    GOING_ON,
    NEW,
    PREVIOUS,
    SAME,
    changed,
    new_game,
    set_up,
)
from gameviz.teach.lesson.texts import plain_text
from gameviz.teach.lesson.work import limited_work, worked_out


class Lesson(Live):
    """`name` is the file's name without `.toml`. Steps are set up when first asked for."""

    def __init__(self, file: LessonFile, name: str = "", text: str = "", source: str = "") -> None:
        self.file, self.name, self.text, self.source = file, name, text, source
        self.title, self.summary = file.title, file.summary
        self._named: dict[str, Node | None] = {}
        with self.blame("game"):
            self.game: Game[Any] = find_game(file.game)
        self.steps = [Step(self, index, id) for index, id in enumerate(file.step_ids)]

    @worked_out
    def rules(self) -> frozenset[str]:
        """The rules that its steps make happen before the learner's eyes."""
        return frozenset(rule for step in self.steps for rule in step.rules)

    @property
    def coached(self) -> bool:
        return self.steps[-1].kind is Kind.COACHED

    def step_with(self, id: str) -> Step | None:
        return next((step for step in self.steps if step.id == id), None)

    def fault(self, place: Place, cause: str) -> LessonError:
        return fault_at(place, cause, self.text, self.source)

    @contextmanager
    def blame(self, *place: str | int) -> Iterator[None]:
        """Turn an error into a LessonError at this place of the file."""
        try:
            yield
        except LessonError:
            raise
        except GamevizError as error:
            raise self.fault(place, str(error)) from None

    def reach(self, start: Start, place: Place, me: int, previous: Step | None = None) -> Node:
        director = Director(self.file.seed, me)
        base = start.base or (PREVIOUS if previous else NEW)
        if base not in (NEW, EMPTY) and (start.players or start.options):
            raise self.fault(place, "Players and options can be set only with from = “new”.")
        if base == EMPTY:
            with self.blame(*place, "position"):
                position = changed(None, start.position)
                node = new_game(self.game, self.file, start, position)
        else:
            with self.blame(*place, "from"):
                node = self._base(base, start, previous)
            if start.position:
                with self.blame(*place, "position"):
                    node = set_up(node, start.position, director)
        with self.blame(*place, "moves"):
            return director.play(node, start.moves)

    def _base(self, base: str, start: Start, previous: Step | None) -> Node:
        if base == NEW:
            return new_game(self.game, self.file, start)
        if previous and base in (PREVIOUS, SAME):
            return previous.end if base == PREVIOUS else previous.node
        if base not in self.file.starts:
            raise GamevizError(f"There is no start called {base!r} to begin from.")
        if base not in self._named:
            self._named[base] = None
            try:
                node = self.reach(self.file.starts[base], ("starts", base), self.file.seat)
            finally:
                del self._named[base]
            self._named[base] = node
        if (found := self._named[base]) is None:
            raise GamevizError(f"The start {base!r} begins from itself.")
        return found

    def __repr__(self) -> str:
        return f"<lesson of {self.game.title}: {self.title}; {len(self.steps)} steps>"


class Step(Live):
    """One screen of a lesson, which tells something or asks one question.

    It has three places in a game: `opening` is the first one shown, `node` is where the question
    is asked, and `end` is where the model answer leads. Its `id` stays the same when other
    steps are added or deleted in the editor, and its `index` does not.
    """

    def __init__(self, lesson: Lesson, index: int, id: str = "") -> None:
        self.lesson, self.index, self.id = lesson, index, id or str(index + 1)
        self.file = file = lesson.file.steps[index]
        self.place: Place = ("steps", index)
        self.title = file.title
        self.seat = lesson.file.seat if file.seat is None else file.seat
        self.director = Director(lesson.file.seed, self.seat)
        # The author's own lines must work as written; a learner's need not.
        self.being_checked = False
        # What has been answered in its player in a notebook, oldest first.
        self.answers: list[GivenAnswer] = []
        self.kind, *others = file.kinds or [Kind.TELL]
        if others:
            both = f"{self.kind.value} and {others[0].value}"
            raise lesson.fault(self.place, f"A step asks one thing, and this mixes {both}.")

    @property
    def answer(self) -> GivenAnswer | None:
        """The last of the `answers` that the student gave without "Show me"."""
        return next((given for given in reversed(self.answers) if not given.shown), None)

    def check(self, *answer: object) -> Verdict:
        """Mark an answer: the learner's moves in order, a number, or a choice's id or text."""
        with limited_work():
            return grade(self, answer)

    @worked_out
    @limited_work()
    def opening(self) -> Node:
        steps = self.lesson.steps
        if self.file.base in GOING_ON:
            # In order, so that a long lesson is not set up by recursion.
            first = max(n for n in range(self.index + 1) if n == 0 or _is_fresh(steps[n]))
            for earlier in steps[first : self.index]:
                _ = earlier.end
        previous = steps[self.index - 1] if self.index else None
        node = self.lesson.reach(self.file, self.place, self.seat, previous)
        with self.lesson.blame(*self.place, "seat"):
            node.replay.viewpoint(self.seat)
        if self.kind.takes_moves and not self.file.watch:
            return self.director.settle(node)
        return node

    @worked_out
    @limited_work()
    def node(self) -> Node:
        node = self.opening
        if self.file.watch:
            with self.lesson.blame(*self.place, "watch"):
                node = self.director.past_forced(self.director.play(node, self.file.watch))
        if self.kind.takes_moves:
            node = self.director.settle(node)
            if node.actor != self.seat:
                cause = f"The learner has seat {self.seat}, and is not to move: {node.prompt()}"
                raise self.lesson.fault(self.place, cause)
        return node

    @worked_out
    def aftermath(self) -> Node:
        """After `then`, in a step whose answer makes no move."""
        if not self.file.then:
            return self.node
        with self.lesson.blame(*self.place, "then"):
            return self.director.past_forced(self.director.play(self.node, self.file.then))

    @worked_out
    def end(self) -> Node:
        return self.check(*self.model_answer).end if self.kind.asks else self.node

    @property
    def solution(self) -> list[Any]:
        """The model answer for people to read, with a choice as its text. `check` takes it."""
        if self.kind is Kind.CHOICE:
            return [self.choice_texts[id] for id in self.model_answer]
        return self.model_answer

    @worked_out
    def model_answer(self) -> list[Any]:
        """The moves, the number or the id of the choice that "Show me" gives."""
        file, blame = self.file, self.lesson.blame
        if self.kind is Kind.NUMBER:
            with blame(*self.place, "predict"):
                number = Scope(self.aftermath, self.node, self.seat).value(file.predict)
                if type(number) is not int:
                    raise GamevizError(f"This gives {number!r}, which is no whole number.")
            return [number]
        if self.kind is Kind.CHOICE:
            with blame(*self.place, "choices"):
                right = [id for id in self.options if self.check(id).right]
                if not right:
                    raise GamevizError("None of the choices comes true.")
            return right[:1]
        if self.kind in (Kind.MOVE, Kind.GOAL):
            with blame(*self.place, "good"):
                if not file.good:
                    raise GamevizError("A goal needs a good answer, for “Show me”.")
                return list(self.proven(file.good_answers[0], right=True)[0])
        return [file.forbidden] if self.kind is Kind.FORBIDDEN else []

    def proven(self, answer: Answer, right: bool) -> tuple[list[str], Verdict]:
        """An author's answer spelled out and played. Raises GamevizError unless it is as said."""
        moves: list[str] = []
        verdict = Verdict(self, Outcome.UNFINISHED, self.node)
        self.being_checked = True
        try:
            for pattern in answer.moves:
                if verdict.outcome is not Outcome.UNFINISHED:
                    if verdict.refusal:
                        raise verdict.refusal
                    raise GamevizError(
                        f"The step is decided ({verdict.outcome.name.lower()}) before "
                        f"“{pattern}”. Leave out forced moves; put later moves in “then”."
                    )
                moves.append(self._spelled_out(moves, verdict.end, pattern, right))
                verdict = Attempt(self).run(moves)
        finally:
            self.being_checked = False
        if right and verdict.refusal:
            raise verdict.refusal
        if verdict.right != right or verdict.outcome is Outcome.UNFINISHED:
            result = "solves" if verdict.right else "does not finish" if not right else ""
            raise GamevizError(f"“{', '.join(moves)}” {result or 'does not solve'} the step.")
        return moves, verdict

    def _spelled_out(self, before: list[str], node: Node, pattern: str, right: bool) -> str:
        if "*" not in pattern:
            return pattern
        for move in node.legal_moves():
            if fits(node, move, pattern):
                outcome = Attempt(self).run([*before, str(move)]).outcome
                if outcome is not (Outcome.WRONG if right else Outcome.RIGHT):
                    return str(move)
        raise GamevizError(f"No legal move like “{pattern}” is a {'good' if right else 'bad'} one.")

    @property
    def options(self) -> dict[str, ChoiceAnswer]:
        """The choices by id. An answer is given and marked by id, whatever its words are."""
        return {f"choice:{number}": option for number, option in enumerate(self.file.choices, 1)}

    @property
    def choice_texts(self) -> dict[str, str]:
        return {id: plain_text(each.text, self.node.replay) for id, each in self.options.items()}

    @property
    def choices(self) -> list[str]:
        return list(self.choice_texts.values())

    @property
    def question(self) -> str:
        return plain_text(self.file.ask, self.node.replay)

    @property
    def hints(self) -> list[str]:
        return [plain_text(hint, self.node.replay) for hint in self.file.hints]

    @property
    def highlights(self) -> dict[str, str]:
        """Spot ids, each with its label or none."""
        given = self.file.highlight
        return given if isinstance(given, dict) else dict.fromkeys(given, "")

    def drawing(self, node: Node) -> Drawing:
        """The board at a node, as the learner sees it."""
        lens = Lens(node.replay.players, self.seat, self.file.focus)
        return self.lesson.game.picture.draw(node.view(self.seat), lens)

    @worked_out
    def rules(self) -> frozenset[str]:
        """Neither the silent `moves` nor a coached game count."""
        shown = moves_between(self.opening, self.node)
        if self.opening.parent is None and self.opening.replay.start_position is None:
            shown.append(self.opening)
        verdicts = [self.check(*self.model_answer)] if self.kind.asks else []
        if self.kind in (Kind.MOVE, Kind.GOAL):
            for key, answers in (
                ("good", self.file.good_answers),
                ("wrong", self.file.wrong_answers),
            ):
                with self.lesson.blame(*self.place, key):
                    verdicts += [self.proven(answer, key == "good")[1] for answer in answers]
        shown += [node for verdict in verdicts for node in verdict.nodes]
        refused = [verdict.refusal.rule for verdict in verdicts if verdict.refusal]
        return frozenset([*refused, *(f.rule for node in shown for f in node.facts(self.seat))])

    def __repr__(self) -> str:
        return f"<step {self.index + 1}: {self.title or self.file.ask or self.kind.value}>"


def _is_fresh(step: Step) -> bool:
    return step.file.base not in GOING_ON


def read_lesson(content: str | bytes, name: str = "", source: str = "") -> Lesson:
    """A lesson from a file's content, not yet played. Raises LessonError."""
    if len(content) > LARGEST_FILE:
        cause = f"Lessons and component files may have {LARGEST_FILE // 10**6} MB. This has more."
        raise LessonError(cause, source, 1)
    with _as_lesson_error():
        text = text_of(content, source)
    return Lesson(parse(text, source), name, text, source)


def open_lesson(path: str | PathLike[str]) -> Lesson:
    with _as_lesson_error():
        content = read_file(path)
    return read_lesson(content, Path(path).stem, str(path))


@contextmanager
def _as_lesson_error() -> Iterator[None]:
    try:
        yield
    except ReplayError as error:
        raise LessonError(error.cause, error.source, error.line) from None
