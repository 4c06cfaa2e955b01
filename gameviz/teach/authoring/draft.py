"""Editing a lesson by playing its answers. Every change is kept as a draft, and can be undone."""

from __future__ import annotations

import secrets
from collections import deque
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from enum import Enum

from gameviz.engine.errors import GamevizError
from gameviz.record.disk import cause_of
from gameviz.record.node import Node
from gameviz.teach.authoring.lesson_file import dumps, header_for, start_at
from gameviz.teach.authoring.shelf import NoSuchLesson, Shelf
from gameviz.teach.authoring.suggestions import who_gains_most
from gameviz.teach.authoring.versions import Conflict, combined, with_ids, without_plain_ids
from gameviz.teach.lesson import starts
from gameviz.teach.lesson.checking import faults
from gameviz.teach.lesson.format import Answer, Kind, LessonError, LessonFile, StepFile, from_data
from gameviz.teach.lesson.model import Lesson, Step, read_lesson
from gameviz.teach.lesson.revisions import take_over_places
from gameviz.teach.lesson.script import goes_by_itself, moves_between

# What a step keeps when it becomes another kind.
COMMON = (
    "id", "base", "players", "options", "position", "moves", "title", "text", "rule", "seat",
    "focus", "highlight", "watch",
)  # fmt: skip
OF_QUESTIONS = ("ask", "hints", "success", "otherwise")
MOST_UNDONE = 200
OTHER_VERSION = (
    "This lesson was changed elsewhere while your work could not be saved. That other version is "
    "kept as a second draft on the Learn page."
)


class Role(Enum):
    """What a line of moves is for. The values are the step's keys."""

    GOOD = "good"
    WRONG = "wrong"
    THEN = "then"
    WATCH = "watch"
    FORBIDDEN = "forbidden"

    @property
    def is_the_learners(self) -> bool:
        return self not in (Role.THEN, Role.WATCH)


class Stale(GamevizError):
    """A change was meant for a lesson that has been changed since."""


class Draft:
    """A lesson in the making. `LessonOwner` shares one between tabs and servers.

    If a change cannot be written it is kept in memory, and `unsaved` says why.
    """

    def __init__(self, shelf: Shelf, key: str) -> None:
        self.shelf, self.key = shelf, key
        self.unsaved = ""
        self._history: deque[str] = deque(maxlen=MOST_UNDONE)
        self._faults: list[LessonError] | None = None
        # What the teacher has yet to be told.
        self.notice = shelf.set_damaged_draft_aside(key)
        self._on_disk = shelf.latest_content(key)
        self.lesson = read_lesson(self._on_disk, key, key)

    @classmethod
    def begin(cls, shelf: Shelf, node: Node, seat: int | None = None) -> Draft:
        """A lesson of one step, at a place in a game.

        If the seat is not to move there, the learner watches the game up to its next decision.
        """
        title = f"{node.replay.title or node.replay.game.title}, move {node.number}"[:200]
        header = header_for(node, title, seat)
        own = (n for n in [node, *node.onward()] if n.actor == header["seat"])
        turn = next((n for n in own if not goes_by_itself(n)), node)
        watch = [str(played.move) for played in moves_between(node, turn)]
        file = from_data(header | {"steps": [start_at(node) | {"watch": watch}]})
        return cls.copy_of(shelf, dumps(file))

    @classmethod
    def copy_of(cls, shelf: Shelf, text: str) -> Draft:
        key = shelf.new_key()
        shelf.keep_draft(key, text)
        return cls(shelf, key)

    @property
    def faults(self) -> list[LessonError]:
        if self._faults is None:
            self._faults = faults(self.lesson)
        return self._faults

    @property
    def can_undo(self) -> bool:
        return bool(self._history)

    @contextmanager
    def editing(self, with_last: bool = False) -> Iterator[LessonFile]:
        """One change. `with_last` makes it part of the one before, as when typing goes on."""
        file = with_ids(self.lesson.file)
        yield file
        self.become(file, with_last)

    def become(self, file: LessonFile, with_last: bool = False) -> None:
        if with_ids(file) != with_ids(self.lesson.file):
            before = self.lesson.text
            self._keep(dumps(without_plain_ids(file)))
            if not (with_last and self._history):
                self._history.append(before)

    def index_of(self, step_id: str) -> int:
        if (step := self.lesson.step_with(step_id)) is None:
            raise Stale("That step has been deleted, so nothing was changed.")
        return step.index

    def catch_up(self) -> None:
        """Take in what another server or program has written, or write what is still unsaved.

        Raises GamevizError if the file is gone, or has been made into something that is no lesson.
        """
        if self.unsaved:
            self._write()
        elif (content := self.shelf.latest_content(self.key)) != self._on_disk:
            if notice := self.shelf.set_damaged_draft_aside(self.key):
                self.notice = notice
                content = self.shelf.latest_content(self.key)
            self._take(read_lesson(content, self.key, self.key))
            self._on_disk = content

    def undo(self) -> None:
        if not self._history:
            raise GamevizError("There is nothing to undo.")
        self._keep(self._history.pop())

    def save(self) -> None:
        """Raises LessonError if an answer or a text is faulty."""
        if self.faults:
            raise self.faults[0]
        self.publish()

    def publish(self) -> None:
        """Save a lesson that has been checked already."""
        self.shelf.publish(self.key, self.lesson.text)
        self.unsaved, self._on_disk = "", self.lesson.text.encode()

    def add_step(self, after: int, same_place: bool) -> None:
        self._pin(after + 1)
        with self.editing(with_last=after + 1 < len(self.lesson.steps)) as file:
            step = StepFile(base=starts.SAME if same_place else "", seat=file.steps[after].seat)
            step.id = f"s{secrets.token_hex(3)}"
            file.steps.insert(after + 1, step)

    def delete_step(self, index: int) -> None:
        if len(self.lesson.steps) == 1:
            raise GamevizError("A lesson needs at least one step.")
        self._pin(index + 1)
        with self.editing(with_last=index + 1 < len(self.lesson.steps)) as file:
            del file.steps[index]

    def change_kind(self, index: int, kind: Kind) -> None:
        """What the new kind has no use for is dropped. `fields.parts_lost` names it."""
        step = self.lesson.steps[index]
        if step.file.kinds and kind in (step.kind, step.kind is Kind.GOAL and Kind.MOVE):
            return
        with self.editing() as file:
            old = file.steps[index]
            keys = [*COMMON, *(OF_QUESTIONS if kind.asks else ())]
            keys += ("success",) if kind is Kind.COACHED else ()
            keys += ("good", "wrong") if {kind, *old.kinds} <= {Kind.MOVE, Kind.GOAL} else ()
            keys += ("then",) if {kind, *old.kinds} <= {Kind.NUMBER, Kind.CHOICE} else ()
            file.steps[index] = StepFile(**{key: getattr(old, key) for key in keys})
            new = file.steps[index]
            new.coach = kind is Kind.COACHED
            if kind is Kind.NUMBER:
                new.predict = f"gain({step.seat})"
            if kind is Kind.CHOICE:
                new.choices = who_gains_most(len(step.opening.score))

    def record(self, index: int, role: Role, slot: int, first: Node, last: Node) -> None:
        """Write the moves from `first` to `last` into a step. `slot` counts a role's answers."""
        step, nodes = self.lesson.steps[index], moves_between(first, last)
        with self.editing() as file:
            edited = file.steps[index]
            if role in (Role.THEN, Role.WATCH):
                setattr(edited, role.value, [str(node.move) for node in nodes])
                edited.answer = None
                return
            answers = edited.good_answers if role is Role.GOOD else edited.wrong_answers
            played = _as_answer(step, nodes, role)
            if slot < len(answers):
                played.say, played.rule = answers[slot].say, answers[slot].rule
            answers[slot : slot + 1] = [played] if nodes else []
            setattr(edited, role.value, answers)

    def reach_learner(self, index: int) -> None:
        """If another seat is to move, bots play on while the learner watches."""
        step = self.lesson.steps[index]
        node = step.director.play(step.opening, step.file.watch)
        reached = step.director.settle(node)
        if reached.actor != step.seat:
            while reached.actor != step.seat:
                if reached.actor is None:
                    raise GamevizError("The learner has no more moves in this game.")
                reached = step.director.settle(step.director.auto(reached))
            with self.editing() as file:
                file.steps[index].watch += [str(n.move) for n in moves_between(node, reached)]

    def _pin(self, index: int) -> None:
        """Let a step start where it does now, whatever happens to the one before it."""
        if index < len(self.lesson.steps):
            self._history.append(self.lesson.text)
            step = self.lesson.steps[index]
            if step.file.base in ("", starts.PREVIOUS, starts.SAME):
                try:
                    start, replay = start_at(step.opening), step.opening.replay
                except LessonError:
                    return  # It starts nowhere yet.
                with self.editing(with_last=True) as file:
                    pinned = file.steps[index]
                    pinned.base, pinned.moves = start["from"], start["moves"]
                    pinned.position = start.get("position", {})
                    pinned.players, pinned.options = list(replay.players), replay.options

    def _keep(self, text: str) -> None:
        self._take(read_lesson(text, self.key))
        self._write()

    def _write(self) -> None:
        try:
            with self.shelf.lock(self.key):
                with suppress(NoSuchLesson):
                    self._join(self.shelf.latest_content(self.key))
                self.shelf.keep_draft(self.key, self.lesson.text)
        except OSError as error:
            self.unsaved = f"The draft could not be saved: {cause_of(error)}."
        except GamevizError as error:
            self.unsaved = str(error)
        else:
            self.unsaved, self._on_disk = "", self.lesson.text.encode()

    def _join(self, content: bytes) -> None:
        """Before a file is written over, take in or copy what somebody else has put there."""
        if content != self._on_disk:
            theirs = read_lesson(content, self.key, self.key)
            try:
                file = combined(read_lesson(self._on_disk).file, self.lesson.file, theirs.file)
                self._take(read_lesson(dumps(without_plain_ids(file)), self.key))
            except Conflict:
                self.shelf.keep_draft(self.shelf.new_key(), theirs.text)
                self.notice = OTHER_VERSION
            self._on_disk = content

    def _take(self, lesson: Lesson) -> None:
        take_over_places(self.lesson, lesson)
        self.lesson = lesson
        self._faults = None


def _as_answer(step: Step, nodes: list[Node], role: Role) -> Answer:
    """The learner's first turn is the answer, and the rest its sequel.

    A mistake ends with the first move that no good answer makes, and a good answer at its goal.
    """
    moves: list[str] = []
    used = 0
    good = [answer.moves for answer in step.file.good_answers]
    for count, node in enumerate(nodes, 1):
        if node.seat == "chance" or node.by == "forced":
            continue
        if node.seat != step.seat or (moves and _begins_turn(node, nodes[used - 1])):
            break
        moves.append(str(node.move))
        used = count
        if role is Role.WRONG and not step.file.goal:
            if all(answer[: len(moves)] != moves for answer in good):
                break
        elif step.file.goal and step.check(*moves).right:
            break
    then = [str(node.move) for node in nodes[used:]]
    return Answer(move=moves[0] if len(moves) == 1 else moves, then=then)


def _begins_turn(node: Node, last_own: Node) -> bool:
    assert node.parent is not None and last_own.move is not None
    return node.parent.starts_turn and not last_own.move.free
