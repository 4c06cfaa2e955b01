"""Checking a lesson: every script and every answer is played through the engine."""

from __future__ import annotations

from collections import deque
from collections.abc import Callable, Iterator
from difflib import get_close_matches
from itertools import product
from os import PathLike

from gameviz.engine.errors import GamevizError
from gameviz.engine.playout import policy_named
from gameviz.record.node import Node
from gameviz.teach.lesson.conditions import Scope
from gameviz.teach.lesson.format import Kind, LessonError
from gameviz.teach.lesson.grading import Attempt, Outcome, candidate, refusal_of
from gameviz.teach.lesson.model import Lesson, Step, open_lesson
from gameviz.teach.lesson.script import moves_between, usual_bot
from gameviz.teach.lesson.texts import text_fault
from gameviz.teach.lesson.work import TooMuchWork, limited_work

# Nobody follows more moves than this in one step.
LONGEST_SHOW = 60
# Lines tried in search of a way to the goal after an answer that is called wrong.
SEARCH = 60

_BY_MOVES = {Kind.MOVE, Kind.GOAL}
_QUESTIONS = {kind for kind in Kind if kind.asks}
# The kinds of step in which a key means something.
_KEYS = {
    "offer": {*_BY_MOVES, Kind.FORBIDDEN}, "until": {Kind.GOAL}, "replies": _BY_MOVES,
    "answer": {Kind.NUMBER}, "wrong": {*_BY_MOVES, Kind.NUMBER}, "then": _QUESTIONS,
    "hints": _QUESTIONS, "otherwise": _QUESTIONS, "tips": {Kind.COACHED}, "bots": {Kind.COACHED},
}  # fmt: skip


def load_lesson(path: str | PathLike[str]) -> Lesson:
    """A lesson whose every answer has been played. Raises LessonError for its first fault."""
    lesson = open_lesson(path)
    if found := faults(lesson):
        raise found[0]
    return lesson


def check_lesson(path: str | PathLike[str]) -> list[LessonError]:
    """All that is wrong with a lesson file, each with its file, line and cause."""
    try:
        return faults(open_lesson(path))
    except LessonError as error:
        return [error]


def faults(lesson: Lesson) -> list[LessonError]:
    """All that is wrong with a lesson, up to the step at which it has taken too much work."""
    found: dict[str, LessonError] = {}
    checks: tuple[Callable[[Step], None], ...] = _keys, _texts, _spots, _answers, _coaching
    step = lesson.steps[0]
    try:
        with limited_work():
            for step, check in product(lesson.steps, checks):
                try:
                    with limited_work(), lesson.blame(*step.place):
                        check(step)
                except LessonError as error:
                    # A step that cannot be set up fails all that go on from it in the same words.
                    found.setdefault(str(error), error)
    except TooMuchWork as error:
        return [*found.values(), lesson.fault(step.place, str(error))]
    return list(found.values())


def _fail(step: Step, key: str, cause: str) -> LessonError:
    return step.lesson.fault((*step.place, key), cause)


def _keys(step: Step) -> None:
    file = step.file
    if step.kind is Kind.TELL and (file.ask or file.wrong):
        raise GamevizError("It has a question, and no right answer yet.")
    for key, kinds in _KEYS.items():
        if getattr(file, key) not in (None, "", []) and step.kind not in kinds:
            raise _fail(step, key, f"This means nothing in a {step.kind.value} step.")
    if not (file.ask if step.kind.asks else file.text):
        raise GamevizError("It needs a question (“ask”)." if step.kind.asks else "It needs a text.")
    if file.focus not in (None, *range(len(step.node.score))):
        raise _fail(step, "focus", f"There is no seat {file.focus}.")
    answers = [*file.good_answers, *file.wrong_answers]
    for rule in (file.rule, *(a.rule for a in answers), *(tip.rule for tip in file.tips)):
        if rule and rule not in step.lesson.game.rules:
            raise _fail(step, "rule", f"There is no rule {rule!r}.")


def _all_texts(step: Step) -> Iterator[tuple[str, str]]:
    file = step.file
    for key in ("title", "text", "ask", "success", "otherwise"):
        yield key, getattr(file, key)
    yield from (("highlight", label) for label in step.highlights.values())
    yield from (("hints", hint) for hint in file.hints)
    yield from (("good", answer.say) for answer in file.good_answers)
    yield from (("wrong", answer.say) for answer in file.wrong_answers)
    yield from (("choices", text) for o in file.choices for text in (o.text, o.say))
    yield from (("tips", tip.say) for tip in file.tips)


def _texts(step: Step) -> None:
    for key, text in _all_texts(step):
        if cause := text_fault(text, step.node.replay):
            raise _fail(step, key, cause)


def _spots(step: Step) -> None:
    if not step.highlights:
        return
    spots = step.drawing(step.node).spots
    for spot in step.highlights:
        if spot not in spots:
            near = ", ".join(get_close_matches(spot, spots, 6, cutoff=0))
            raise _fail(step, "highlight", f"The board has no spot {spot!r} here. It has: {near}…")


def _answers(step: Step) -> None:
    file = step.file
    for key, first, last in ("watch", step.opening, step.node), ("then", step.node, step.end):
        if len(moves_between(first, last)) > LONGEST_SHOW:
            raise _fail(step, key, f"This shows more than {LONGEST_SHOW} moves at once.")
    for text in file.offer:
        if candidate(step.node, text) is None:
            raise _fail(step, "offer", str(refusal_of(step.node, text)))
    if step.kind is Kind.FORBIDDEN and not step.check(file.forbidden).right:
        cause = "no move here at all" if refusal_of(step.node, file.forbidden) else "allowed"
        raise _fail(step, "forbidden", f"“{file.forbidden}” is {cause}.")
    if step.kind is Kind.CHOICE:
        if len({text.casefold() for text in step.choices}) < len(step.choices):
            raise _fail(step, "choices", "Two choices have the same text.")
        if all(step.check(id).right for id in step.options):
            raise _fail(step, "choices", "Every choice comes true.")
    if step.kind is Kind.NUMBER:
        _numbers(step)
    if step.kind in _BY_MOVES:
        _moves(step)


def _numbers(step: Step) -> None:
    (number,) = step.solution
    if step.file.answer not in (None, number):
        raise _fail(step, "answer", f"The engine makes it {number}, not {step.file.answer}.")
    for answer in step.file.wrong_answers:
        if answer.number in (None, number):
            raise _fail(step, "wrong", f"A wrong answer needs a number other than {number}.")


def _moves(step: Step) -> None:
    file = step.file
    for key, answers in ("good", file.good_answers), ("wrong", file.wrong_answers):
        for index, answer in enumerate(answers):
            with step.lesson.blame(*step.place, key, index):
                if not answer.moves:
                    raise GamevizError("An answer needs a move.")
                moves, verdict = step.proven(answer, right=key == "good")
                if verdict.refusal and candidate(verdict.end, moves[-1]) is None:
                    raise verdict.refusal
                if file.goal and not verdict.right and (way := _way_to_goal(step, moves)):
                    raise GamevizError(f"It can still reach the goal: {', '.join(way)}.")
    if file.replies:
        attempt = Attempt(step)
        attempt.run(step.solution)
        if attempt.misfits:
            raise _fail(step, "replies", f"“{attempt.misfits[0]}” does not fit the good answer.")


def _way_to_goal(step: Step, moves: list[str]) -> list[str] | None:
    lines = deque([moves])
    for _ in range(SEARCH):
        if not lines:
            break
        line = lines.popleft()
        verdict = Attempt(step, foreseen=False).run(line)
        if verdict.right:
            return line
        if verdict.outcome is Outcome.UNFINISHED:
            lines += ([*line, str(move)] for move in verdict.end.legal_moves())
    return None


def _coaching(step: Step) -> None:
    """Each tip's condition is tried at the learner's first decision."""
    if step.kind is not Kind.COACHED:
        return
    game = step.lesson.game
    with step.lesson.blame(*step.place, "bots"):
        policy_named(game, step.file.bots or usual_bot(game))
    node: Node = step.node
    while node.actor not in (None, step.seat):
        node = step.director.auto(node)
    if node.actor is None:
        raise GamevizError("The game is over before the learner has a move.")
    for index, tip in enumerate(step.file.tips):
        with step.lesson.blame(*step.place, "tips", index):
            Scope(node, step.node, step.seat, seen_as=step.seat).holds(tip.when)
