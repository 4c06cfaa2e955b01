"""The parts of a step that the editor types into or deletes, by name."""

from __future__ import annotations

from hashlib import blake2s
from typing import NamedTuple

from gameviz.teach.lesson.format import Answer, ChoiceAnswer, LessonFile, StepFile, Tip

TEXTS = ("title", "text", "ask", "success", "otherwise")
# The lesson's own title, which every step's form has.
LESSON_TITLE = "name"


def digest(value: object) -> str:
    """A short stand-in for a value, by which a command says what its user saw."""
    return blake2s(repr(value).encode(), digest_size=5).hexdigest()


class Field(NamedTuple):
    """A text. `about` tells apart the answers or tips that may come to stand in its place."""

    text: str
    about: str = ""

    @property
    def stamp(self) -> str:
        return f"{self.about}.{digest(self.text)}"


def items_of(step: StepFile) -> dict[str, Answer | ChoiceAnswer | Tip]:
    """A step's answers, choices and tips, under names such as `good-1`."""
    groups: dict[str, list[Answer] | list[ChoiceAnswer] | list[Tip]] = {
        "good": step.good_answers,
        "wrong": step.wrong_answers,
        "choice": step.choices,
        "tip": step.tips,
    }
    return {f"{key}-{n}": group[n] for key, group in groups.items() for n in range(len(group))}


def fields_of(file: LessonFile, index: int) -> dict[str, Field]:
    step = file.steps[index]
    fields = {key: Field(getattr(step, key)) for key in TEXTS}
    fields |= {LESSON_TITLE: Field(file.title), "hints": Field("\n".join(step.hints))}
    for name, item in items_of(step).items():
        about = (item.moves, item.number) if isinstance(item, Answer) else item.when
        fields[name] = Field(item.say, digest(about))
    return fields


def fill(file: LessonFile, index: int, name: str, text: str) -> None:
    """Set one of `fields_of`. A lesson keeps its title while that field is empty."""
    step = file.steps[index]
    if name == LESSON_TITLE:
        file.title = text[:200] if text.strip() else file.title
    elif name == "hints":
        step.hints = [line for line in text.split("\n") if line.strip()]
    elif name in TEXTS:
        setattr(step, name, text)
    else:
        step.good, step.wrong = [*step.good_answers], [*step.wrong_answers]
        items_of(step)[name].say = text


def parts_lost(before: StepFile, after: StepFile) -> list[str]:
    """What the teacher had put into a step and is there no more, in words."""
    words = {
        "ask": "the question", "good": "the good answers", "wrong": "the mistakes",
        "goal": "the goal", "forbidden": "the forbidden move", "predict": "the points asked for",
        "choices": "the choices", "then": "the moves after the answer", "tips": "the tips",
        "offer": "the moves on offer", "replies": "the replies", "hints": "the hints",
        "success": "the text for a right answer", "otherwise": "the text for other answers",
        "bots": "the choice of bots",
    }  # fmt: skip
    return [said for key, said in words.items() if getattr(before, key) and not getattr(after, key)]
