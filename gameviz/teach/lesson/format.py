"""The lesson file: TOML, as docs/teaching.md describes it. Nothing here plays a move."""

from __future__ import annotations

import re
import tomllib
from collections.abc import Sequence
from enum import Enum
from itertools import chain, count
from typing import Annotated, Any

import msgspec
from msgspec import Meta, Struct, field

from gameviz.engine.errors import ReplayError
from gameviz.engine.validation import locate
from gameviz.record.components.toml_lines import key_lines

FORMAT = 1
LARGEST_FILE = 1_000_000

# Keys and list indexes from the top of the file: ("steps", 2, "good").
Place = tuple[str | int, ...]


class LessonError(ReplayError):
    """A faulty lesson, with its `source`, `line` and `cause`."""


class Kind(Enum):
    TELL = "tell"
    MOVE = "move"
    GOAL = "goal"
    FORBIDDEN = "forbidden"
    NUMBER = "number"
    CHOICE = "choice"
    COACHED = "coached"

    @property
    def takes_moves(self) -> bool:
        return self in (Kind.MOVE, Kind.GOAL, Kind.FORBIDDEN)

    @property
    def asks(self) -> bool:
        return self not in (Kind.TELL, Kind.COACHED)


class Part(Struct, kw_only=True, forbid_unknown_fields=True, omit_defaults=True):
    """A table of the file."""


class Answer(Part, kw_only=True):
    """An answer that the author foresaw: the learner's moves, or a number."""

    move: str | list[str] = []
    number: int | None = None
    say: str = ""
    then: list[str] = []
    rule: str = ""

    @property
    def moves(self) -> list[str]:
        return [self.move] if isinstance(self.move, str) else self.move


class ChoiceAnswer(Part, kw_only=True):
    """One of a prediction's choices. It is right if `when` holds afterwards."""

    text: str
    when: str = ""
    say: str = ""


class Tip(Part, kw_only=True):
    """What the coach says, the first time that `when` holds at the learner's decision."""

    when: str
    say: str
    rule: str = ""
    highlight: list[str] = []


class Start(Part, kw_only=True):
    """A place in a game: `from`, changed by `position`, and then after `moves`."""

    base: str = field(name="from", default="")
    players: int | list[str] | None = None
    options: dict[str, Any] = {}
    position: dict[str, Any] = {}
    moves: list[str] = []


class StepFile(Start, kw_only=True):
    id: Annotated[str, Meta(pattern=r"^[\w-]{0,40}$")] = ""
    title: str = ""
    text: str = ""
    ask: str = ""
    rule: str = ""
    seat: int | None = None
    focus: int | None = None
    highlight: list[str] | dict[str, str] = []
    watch: list[str] = []
    offer: list[str] = []
    goal: str = ""
    turns: Annotated[int, Meta(ge=1, le=20)] = 1
    until: str = ""
    replies: list[str] = []
    forbidden: str = ""
    predict: str = ""
    answer: int | None = None
    then: list[str] = []
    hints: list[str] = []
    success: str = ""
    otherwise: str = ""
    coach: bool = False
    bots: str = ""
    good: list[str | Answer] = []
    wrong: list[str | Answer] = []
    choices: list[ChoiceAnswer] = []
    tips: list[Tip] = []

    @property
    def kinds(self) -> list[Kind]:
        """What its keys make it. A sound step has at most one."""
        given = {
            Kind.GOAL: self.goal,
            Kind.MOVE: self.good and not self.goal,
            Kind.FORBIDDEN: self.forbidden,
            Kind.NUMBER: self.predict,
            Kind.CHOICE: self.choices,
            Kind.COACHED: self.coach,
        }
        return [kind for kind, present in given.items() if present]

    @property
    def good_answers(self) -> list[Answer]:
        return _answers(self.good)

    @property
    def wrong_answers(self) -> list[Answer]:
        return _answers(self.wrong)


class LessonFile(Part, kw_only=True):
    lesson: int
    game: str
    title: Annotated[str, Meta(min_length=1, max_length=200)]
    summary: str = ""
    # Lessons did not have to say this before any game had a second version.
    rules_version: int = 1
    players: int | list[str] | None = None
    seat: int = 0
    seed: int = 1
    options: dict[str, Any] = {}
    components: dict[str, Any] = {}
    starts: dict[str, Start] = {}
    steps: Annotated[list[StepFile], Meta(min_length=1, max_length=200)]

    @property
    def step_ids(self) -> list[str]:
        """A step's id is its number, unless it has one of its own. A repeated one is told apart."""
        ids: list[str] = []
        for number, step in enumerate(self.steps, 1):
            wanted = step.id or str(number)
            spares = (f"{wanted[:30]}-{copy}" for copy in count(2))
            ids.append(next(each for each in chain([wanted], spares) if each not in ids))
        return ids


def _answers(given: Sequence[str | Answer]) -> list[Answer]:
    return [Answer(move=entry) if isinstance(entry, str) else entry for entry in given]


def parse(text: str, source: str = "") -> LessonFile:
    """Raises LessonError."""
    try:
        data = tomllib.loads(text)
    except tomllib.TOMLDecodeError as error:
        at = re.search(r" \(at line (\d+), column \d+\)", str(error))
        cause = str(error).replace(at[0], "") if at else str(error)
        line = int(at[1]) if at else text.count("\n") + 1
        raise LessonError(f"This is not valid TOML: {cause}.", source, line) from None
    except (RecursionError, ValueError):
        raise LessonError("A value is too long or nested too deeply.", source, 1) from None
    return from_data(data, text, source)


def from_data(data: dict[str, Any], text: str = "", source: str = "") -> LessonFile:
    version = data.get("lesson")
    if version != FORMAT:
        cause = f"A lesson starts with the line “lesson = {FORMAT}”, the version of its format."
        if isinstance(version, int) and version > FORMAT:
            cause = f"This lesson is in format {version}. A newer gameviz may open it."
        raise LessonError(cause, source, line_of(text, ("lesson",)))
    try:
        return msgspec.convert(data, LessonFile)
    except msgspec.ValidationError as error:
        path, cause = locate(error, data, LessonFile, data)
        keys = [key for key in path.split(".") if key]
        place: Place = tuple(int(key) if key.isdigit() else key for key in keys)
        unknown = re.findall(r"unknown field `(.*?)`", str(error))
        raise fault_at((*place, *unknown), f"{cause}.", text, source) from None


def fault_at(place: Place, cause: str, text: str, source: str) -> LessonError:
    """An error that names its step and key, and finds their line in the file's text."""
    words = [str(key) for key in place if isinstance(key, str)]
    if len(place) > 1 and place[0] == "steps" and isinstance(place[1], int):
        words[0] = f"Step {place[1] + 1}"
    lead = f"{', '.join(words)}: " if words else ""
    return LessonError(lead + cause, source, line_of(text, place))


def line_of(text: str, place: Place) -> int | None:
    """The line of a key, or of the nearest table round it."""
    if not text:
        return None
    lines, keys = key_lines(text), tuple(map(str, place))
    return next((lines[keys[:n]] for n in range(len(keys), 0, -1) if keys[:n] in lines), 1)


Option = ChoiceAnswer  # The name that it had in version 1.0.
