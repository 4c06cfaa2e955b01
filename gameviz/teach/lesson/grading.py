"""Marking an answer. A verdict follows from the step and the answer alone."""

from __future__ import annotations

from collections import deque
from collections.abc import Sequence
from dataclasses import dataclass
from enum import Enum
from html import escape
from typing import TYPE_CHECKING

from gameviz.engine import flow
from gameviz.engine.errors import GamevizError, IllegalMove
from gameviz.engine.moves import Move, split_move, whole_number
from gameviz.engine.seats import CHANCE
from gameviz.engine.words import Sentence
from gameviz.record.node import Node
from gameviz.teach.lesson.conditions import ConditionError, Scope, spelled_like
from gameviz.teach.lesson.format import Answer, Kind
from gameviz.teach.lesson.script import AUTO, moves_between
from gameviz.teach.lesson.texts import plain_text
from gameviz.teach.lesson.work import spend

if TYPE_CHECKING:
    from gameviz.teach.lesson.model import Step

# An attempt that goes on for longer than this has missed its goal.
MOST_MOVES = 400


class Outcome(Enum):
    RIGHT = "Right."
    WRONG = "Not quite."
    ILLEGAL = "That is not allowed."
    UNFINISHED = "Go on."


class Marked:
    """How a marked answer behaves in a notebook."""

    outcome: Outcome

    @property
    def right(self) -> bool:
        return self.outcome is Outcome.RIGHT

    @property
    def working(self) -> list[Sentence]:
        raise NotImplementedError

    def __bool__(self) -> bool:
        return self.right

    def __repr__(self) -> str:
        return "\n".join([str(self), *self.working])

    def _repr_html_(self) -> str:
        working = "".join(f"<li>{escape(sentence)}</li>" for sentence in self.working)
        return f"<p>{'✓' if self.right else '✗'} {escape(str(self))}</p><ul>{working}</ul>"


@dataclass(frozen=True, repr=False)
class Verdict(Marked):
    """What an answer came to. `end` is where its play stopped, and `say` is in lesson markup."""

    step: Step
    outcome: Outcome
    end: Node
    say: str = ""
    rule: str = ""
    refusal: IllegalMove | None = None

    @property
    def nodes(self) -> list[Node]:
        """The moves that were played out."""
        return moves_between(self.step.node, self.end)

    @property
    def working(self) -> list[Sentence]:
        """What those moves did, as the learner sees it."""
        return [sentence for node in self.nodes for sentence in node.explain(self.step.seat)]

    def __str__(self) -> str:
        refused = f"{self.refusal.reason} [{self.refusal.rule}]" if self.refusal else ""
        parts = self.outcome.value, refused, plain_text(self.say, self.end.replay)
        return " ".join(part for part in parts if part)


def grade(step: Step, answer: Sequence[object]) -> Verdict:
    if not step.kind.asks:
        raise GamevizError("This step asks no question.")
    if not answer:
        raise GamevizError("Give an answer to check.")
    if step.kind is Kind.NUMBER:
        return _number(step, answer[0])
    if step.kind is Kind.CHOICE:
        return _choice(step, answer[0])
    if step.kind is Kind.FORBIDDEN:
        return _forbidden(step, str(answer[0]))
    return Attempt(step).run([str(move) for move in answer])


def read_number(given: object) -> int:
    words = split_move(str(given))
    number = whole_number(words[0]) if len(words) == 1 else None
    if number is None:
        raise GamevizError("The answer is a whole number.")
    return number


def _number(step: Step, given: object) -> Verdict:
    number = read_number(given)
    if [number] == step.solution:
        return Verdict(step, Outcome.RIGHT, step.aftermath, step.file.success)
    foreseen = next((a for a in step.file.wrong_answers if a.number == number), Answer())
    say = foreseen.say or step.file.otherwise
    return Verdict(step, Outcome.WRONG, step.node, say, foreseen.rule)


def choice_id(step: Step, given: object) -> str:
    """The id of a choice. In a notebook, its text may be typed instead."""
    typed = str(given).strip()
    if typed in step.options:
        return typed
    for id, text in step.choice_texts.items():
        if text.casefold() == typed.casefold():
            return id
    raise GamevizError(f"Choose one of: {'; '.join(step.choices)}.")


def _choice(step: Step, given: object) -> Verdict:
    option = step.options[choice_id(step, given)]
    if option.when and Scope(step.aftermath, step.node, step.seat).holds(option.when):
        return Verdict(step, Outcome.RIGHT, step.aftermath, _both(option.say, step.file.success))
    return Verdict(step, Outcome.WRONG, step.node, option.say or step.file.otherwise)


def _forbidden(step: Step, text: str) -> Verdict:
    """Any move that the same rule refuses will do."""
    refusal, wanted = refusal_of(step.node, text), refusal_of(step.node, step.file.forbidden)
    if refusal is None:
        end = step.director.past_forced(step.node.add(text))
        say = step.file.otherwise or "That move is allowed. Look for one that the rules refuse."
        return Verdict(step, Outcome.WRONG, end, say)
    if wanted and refusal.rule == wanted.rule and candidate(step.node, text) is not None:
        return Verdict(step, Outcome.RIGHT, step.aftermath, step.file.success, refusal=refusal)
    say = "This step is about another rule, though."
    return Verdict(step, Outcome.ILLEGAL, step.node, say, refusal=refusal)


def refusal_of(node: Node, text: str) -> IllegalMove | None:
    if split_move(text)[:1] == ("correct",):
        return IllegalMove(text[:80], "Corrections are for recording a real table.", "T1")
    try:
        node.read(text)
    except IllegalMove as refusal:
        return refusal
    return None


def candidate(node: Node, text: str) -> Move | None:
    """The move that a text spells here, legal or not."""
    words = split_move(text)
    return node.step.read(node.state, words) if node.step and words else None


def fits(node: Node, move: Move | None, pattern: str) -> bool:
    """Whether a move at `node` is the one that an author wrote, in any spelling."""
    if move is None:
        return False
    return spelled_like(move, pattern) if "*" in pattern else candidate(node, pattern) == move


def _both(first: str, second: str) -> str:
    return f"{first}\n\n{second}".strip()


class Attempt:
    """The learner's moves in a move or goal step, with the others' replies between them."""

    def __init__(self, step: Step, foreseen: bool = True) -> None:
        self.step, self.file, self.director = step, step.file, step.director
        self.wrong = self.file.wrong_answers if foreseen else []
        self.node = step.node
        self.replies = deque(self.file.replies)
        self.tried: list[tuple[Node, Move | None]] = []
        self.turns = 1
        # Scripted replies that a bot had to stand in for.
        self.misfits: list[str] = []

    def run(self, moves: Sequence[str]) -> Verdict:
        """Moves after the one that decides the step are ignored."""
        for text in moves:
            spend(1)
            self.tried.append((self.node, candidate(self.node, text)))
            if refusal := refusal_of(self.node, text):
                say = (self._matching(self.wrong) or Answer()).say
                return Verdict(self.step, Outcome.ILLEGAL, self.node, say, refusal=refusal)
            self.node = self.node.add(text)
            verdict = self._for_goal() if self.file.goal else self._for_moves()
            if verdict is not None:
                return verdict
        return Verdict(self.step, Outcome.UNFINISHED, self.node)

    def _for_moves(self) -> Verdict | None:
        good, wrong = self._matching(self.file.good_answers), self._matching(self.wrong)
        if good and not (wrong and _stars(wrong) < _stars(good)):
            return self._ended(Outcome.RIGHT, good)
        if wrong and not _stars(wrong):
            return self._ended(Outcome.WRONG, wrong)
        answers = [*self.file.good_answers, *self.wrong]
        if any(len(a.moves) > len(self.tried) and self._begins(a) for a in answers):
            while self.node.actor is not None and not self._learner_decides():
                self._reply()
            if self.node.actor is not None:
                return None
        return self._ended(Outcome.WRONG, wrong)

    def _for_goal(self) -> Verdict | None:
        wrong, mine = self._matching(self.wrong), self.node
        interrupted = False
        while True:
            due = not self.file.until or self._holds(self.file.until)
            if due and self._holds(self.file.goal):
                return self._ended(Outcome.RIGHT, self._matching(self.file.good_answers))
            if self._is_lost(due):
                break
            if self._learner_decides():
                assert mine.move is not None
                self.turns += interrupted or (self.node.starts_turn and not mine.move.free)
                if wrong is None and (self.file.until or self.turns <= self.file.turns):
                    return None
                break
            interrupted |= self.node.actor not in (CHANCE, self.step.seat)
            self._reply()
        if wrong and wrong.then:
            self.node = mine
        return self._ended(Outcome.WRONG, wrong)

    def _is_lost(self, due: bool) -> bool:
        node, file = self.node, self.file
        if node.actor is None or node.number - self.step.node.number > MOST_MOVES:
            return True
        if file.until:
            return due
        passed_on = node.actor not in (CHANCE, self.step.seat) and not flow.forced_move(node.state)
        return passed_on and self.turns >= file.turns and not self.replies

    def _holds(self, condition: str) -> bool:
        try:
            return Scope(self.node, self.step.node, self.step.seat).holds(condition)
        except ConditionError:
            # What it names may be missing after another move than the author's.
            if self.step.being_checked:
                raise
            return False

    def _learner_decides(self) -> bool:
        return self.node.actor == self.step.seat and flow.forced_move(self.node.state) is None

    def _reply(self) -> None:
        """One move of the others: the next scripted one where it fits, and else a bot's."""
        node, director = self.node, self.director
        entry = self.replies[0] if self.replies else AUTO
        by_itself = node.actor == CHANCE or flow.forced_move(node.state) is not None
        if self.replies and (not by_itself or director.is_meant_for(node, entry)):
            self.replies.popleft()
            self.node = director.play_what_fits(node, [entry])
            self.misfits += [entry] * (self.node is node)
        if self.node is node:
            self.node = director.auto(node)

    def _begins(self, answer: Answer) -> bool:
        pairs = zip(self.tried, answer.moves, strict=False)
        return all(fits(node, move, pattern) for (node, move), pattern in pairs)

    def _matching(self, answers: Sequence[Answer]) -> Answer | None:
        whole = (a for a in answers if len(a.moves) == len(self.tried) and self._begins(a))
        return min(whole, key=_stars, default=None)

    def _ended(self, outcome: Outcome, foreseen: Answer | None) -> Verdict:
        answer, file, director = foreseen or Answer(), self.file, self.director
        right = outcome is Outcome.RIGHT
        script = answer.then or (file.then if right or not file.goal else [])
        strict = self.step.being_checked and bool(answer.then or answer in file.good_answers[:1])
        end = (director.play if strict else director.play_what_fits)(self.node, script)
        say = _both(answer.say, file.success) if right else answer.say or self._otherwise()
        return Verdict(self.step, outcome, director.past_forced(end), say, answer.rule)

    def _otherwise(self) -> str:
        """The author's reply is about the step's own moves, and would not fit a free action."""
        if self.tried and all(move and move.free for _, move in self.tried):
            node = self.tried[0][0]
            free = [move for move in node.legal_moves() if move.free]
            firsts = [answer.moves[0] for answer in self.file.good_answers]
            if not any(fits(node, move, first) for move in free for first in firsts):
                return "That is a free action, which you may take. It does not answer the question."
        return self.file.otherwise


def _stars(answer: Answer) -> int:
    return sum("*" in move for move in answer.moves)
