"""Versions of a lesson's file, whose steps are told apart by their ids."""

from __future__ import annotations

from copy import deepcopy
from typing import Any, NamedTuple

import msgspec

from gameviz.engine.errors import GamevizError
from gameviz.teach.lesson.format import LessonFile, from_data
from gameviz.teach.merging import merged


class Change(NamedTuple):
    """A lesson before and after something was done to it."""

    before: LessonFile
    after: LessonFile


class Conflict(GamevizError):
    """Two versions have changed the same thing in different ways."""


def with_ids(file: LessonFile) -> LessonFile:
    """A copy in which every step has its id, and so keeps it if the steps are numbered anew."""
    copy = deepcopy(file)
    for step, id in zip(copy.steps, file.step_ids, strict=True):
        step.id = id
    return copy


def without_plain_ids(file: LessonFile) -> LessonFile:
    """A copy without the ids that go without saying, since they are the steps' numbers."""
    copy = deepcopy(file)
    for number, step in enumerate(copy.steps, 1):
        step.id = "" if step.id == str(number) else step.id
    return copy


def combined(base: LessonFile, ours: LessonFile, theirs: LessonFile) -> LessonFile:
    """`base` with the changes of both other versions. Raises Conflict."""
    data = merged(_by_id(base), _by_id(ours), _by_id(theirs), _refuse)
    steps = [data["steps"][id] for id in data.pop("order")]
    file = from_data(data | {"steps": steps})
    if any(len(step.kinds) > 1 for step in file.steps):
        raise Conflict("The two versions make one step ask different things.")
    return file


def _by_id(file: LessonFile) -> dict[str, Any]:
    data: dict[str, Any] = msgspec.to_builtins(with_ids(file))
    return data | {"order": file.step_ids, "steps": {step["id"]: step for step in data["steps"]}}


def _refuse(ours: object, theirs: object) -> None:
    raise Conflict("The two versions have changed the same thing.")
