"""What stays the same between two versions of a lesson."""

from __future__ import annotations

from msgspec.structs import replace

from gameviz.engine.errors import GamevizError
from gameviz.record.node import Node
from gameviz.teach.lesson.format import Answer, ChoiceAnswer, LessonFile, StepFile
from gameviz.teach.lesson.model import Lesson, Step

# The cached properties of a step that hold its places in a game.
_PLACES = ("opening", "node", "aftermath", "end")


def take_over_places(old: Lesson, new: Lesson) -> None:
    """Spare a reworded lesson from being played again, up to its first step that plays anew."""
    if _top(old.file) != _top(new.file):
        return
    for before, after in zip(old.steps, new.steps, strict=False):
        alike = _without_words(before.file) == _without_words(after.file)
        if alike or _start(before) == _start(after):
            for key in vars(before).keys() & (_PLACES if alike else _PLACES[:2]):
                vars(after).setdefault(key, vars(before)[key])
        if not alike:
            return


def same_place(first: Node, second: Node) -> bool:
    """Whether the same moves lead to both nodes, from the same start."""
    return first is second or _route(first) == _route(second)


def takes_same_answers(old: Step, new: Step) -> bool:
    """Whether an answer to the old step is an answer to the new one too, be it right or wrong."""
    kinds = {step.kind.takes_moves or step.kind for step in (old, new)}
    if len(kinds) > 1 or (old.seat, old.file.predict) != (new.seat, new.file.predict):
        return False
    if [choice.when for choice in old.file.choices] != [choice.when for choice in new.file.choices]:
        return False
    try:
        return same_place(old.node, new.node)
    except GamevizError:
        return False


def _route(node: Node) -> object:
    replay = node.replay
    moves = [str(each.move) for each in node.path()[1:]]
    return replay.game.id, len(replay.players), replay.options, replay.start_position, moves


def _start(step: Step) -> object:
    """All that decides where a step asks its question, given the steps before it."""
    file = step.file
    keys = file.base, file.players, file.options, file.position, file.moves, file.watch
    return keys, step.seat, step.kind.takes_moves


def _top(file: LessonFile) -> LessonFile:
    return replace(file, title="", summary="", steps=[])


def _without_words(step: StepFile) -> StepFile:
    def bare(answers: list[Answer]) -> list[str | Answer]:
        return [replace(answer, say="", rule="") for answer in answers]

    return replace(
        step,
        **dict.fromkeys(("id", "title", "text", "ask", "rule", "success", "otherwise"), ""),
        hints=[],
        highlight=[],
        tips=[],
        good=bare(step.good_answers),
        wrong=bare(step.wrong_answers),
        choices=[ChoiceAnswer(text="", when=choice.when) for choice in step.choices],
    )
