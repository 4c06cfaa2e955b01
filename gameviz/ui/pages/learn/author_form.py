"""Between a step's keys and the editor's fields."""

from __future__ import annotations

from collections.abc import Mapping
from contextlib import suppress

from gameviz.engine.errors import GamevizError
from gameviz.engine.words import plain
from gameviz.record.node import Node
from gameviz.teach import Kind, Step
from gameviz.teach.lesson.format import LessonFile, StepFile
from gameviz.teach.lesson.grading import candidate
from gameviz.teach.lesson.script import moves_between

KINDS = {
    "move": "Make a move",
    "forbidden": "Try a forbidden move",
    "number": "Predict points",
    "choice": "Predict who scores most",
    "tell": "Only read and watch",
    "coached": "Play on against bots",
}
TEXTS = ("title", "text", "ask", "success", "otherwise")
REMOVABLE = {
    "watch": "The opening moves are",
    "then": "The moves are",
    "highlight": "The highlights are",
}


def kind_shown(step: Step) -> Kind:
    """A goal is edited as a move with a condition, and an empty step starts as a move."""
    unfinished = step.kind is Kind.TELL and (step.file.ask or not step.file.text)
    return Kind.MOVE if unfinished or step.kind is Kind.GOAL else step.kind


def fields_of(file: LessonFile, index: int) -> dict[str, str]:
    step = file.steps[index]
    fields = {key: getattr(step, key) for key in TEXTS}
    fields |= {"name": file.title, "hints": "\n".join(step.hints)}
    fields |= {f"good-{n}": answer.say for n, answer in enumerate(step.good_answers)}
    fields |= {f"wrong-{n}": answer.say for n, answer in enumerate(step.wrong_answers)}
    return fields | {f"choice-{n}": option.say for n, option in enumerate(step.choices)}


def fill(file: LessonFile, index: int, given: Mapping[str, str]) -> None:
    fields = fields_of(file, index) | {key: text.replace("\r", "") for key, text in given.items()}
    step = file.steps[index]
    file.title = fields["name"][:200] if fields["name"].strip() else file.title
    for key in TEXTS:
        setattr(step, key, fields[key])
    step.hints = [line for line in fields["hints"].split("\n") if line.strip()]
    for key, answers in ("good", step.good_answers), ("wrong", step.wrong_answers):
        for number, answer in enumerate(answers):
            answer.say = fields[f"{key}-{number}"]
        setattr(step, key, answers)
    for number, option in enumerate(step.choices):
        option.say = fields[f"choice-{number}"]


def remove(step: StepFile, what: str) -> str:
    """Take out `watch`, `then`, `highlight`, or an answer such as `good-1`. Says what it was."""
    if what in REMOVABLE:
        setattr(step, what, [])
        return REMOVABLE[what]
    for key, answers in ("good", step.good), ("wrong", step.wrong):
        for number in range(len(answers)):
            if what == f"{key}-{number}":
                del answers[number]
                return "The answer is"
    raise GamevizError("That is gone already.")


def lines_of(step: Step) -> dict[str, list[str]]:
    """Each recorded line's moves in words. One that no longer plays keeps its notation."""
    file = step.file
    scripts = {"watch": file.watch, "then": file.then, "forbidden": [file.forbidden]}
    for key, answers in ("good", file.good_answers), ("wrong", file.wrong_answers):
        for n, answer in enumerate(answers):
            scripts[f"{key}-{n}"] = [*answer.moves, *answer.then] or [str(answer.number)]
    lines = {key: [entry for entry in script if entry] for key, script in scripts.items()}
    for key, script in lines.items():
        with suppress(GamevizError):
            first = step.opening if key == "watch" else step.node
            lines[key] = _in_words(step, first, script, legal=key != "forbidden")
    return lines


def _in_words(step: Step, first: Node, script: list[str], legal: bool) -> list[str]:
    if legal:
        texts = [n.headline() for n in moves_between(first, step.director.play(first, script))]
    else:
        moves = filter(None, (candidate(first, text) for text in script))
        texts = [step.lesson.game.words.label(first.view(step.seat), move) for move in moves]
    return [plain(text, first.replay.players) for text in texts]


def prediction_of(step: Step) -> str:
    """The right answer as the lesson stands, if it has one."""
    with suppress(GamevizError):
        if step.kind in (Kind.NUMBER, Kind.CHOICE):
            return str(step.solution[0])
    return ""
