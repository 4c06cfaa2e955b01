"""The editor's goals and coach's tips: conditions put together from lists, in plain words."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from contextlib import suppress
from functools import lru_cache
from typing import NamedTuple

from gameviz.engine.errors import GamevizError
from gameviz.record.node import Node
from gameviz.teach import Step
from gameviz.teach.authoring import clauses, commands, suggestions
from gameviz.teach.authoring.clauses import Clause
from gameviz.teach.authoring.commands import GOAL, Command
from gameviz.teach.authoring.draft import Stale
from gameviz.teach.authoring.fields import digest
from gameviz.teach.authoring.subjects import Purpose, Subject, subjects
from gameviz.teach.lesson.conditions import ConditionError, Scope
from gameviz.ui.page import Part, Request
from gameviz.ui.pages.learn.author_form import Seen

SUGGESTED = "Like your good answer: any move that…"
_subjects = lru_cache(maxsize=16)(subjects)


class ShownClause(NamedTuple):
    """A clause, and what is wrong with it, if anything."""

    clause: Clause
    fault: str


class ShownCondition(NamedTuple):
    """A goal or a tip's condition. `menu` has the clauses to add, by group: formula and words."""

    name: str
    formula: str
    stamp: str
    clauses: list[ShownClause]
    menu: dict[str, list[tuple[str, str]]]


class Conditions(Part):
    """Its actions name the `goal` or a tip such as `tip-0`, and after a space a clause's number."""

    name = "when"

    def __init__(
        self, step_seen: Callable[[Request], Step], submit: Callable[[Command, Request], object]
    ) -> None:
        self._step_seen, self._submit = step_seen, submit
        # What this tab last made of each condition, which its next message may not have seen yet.
        self._own: dict[tuple[str, str], str] = {}

    def shown(self, step: Step, name: str) -> ShownCondition | None:
        """None while the step's position cannot be set up."""
        formula = commands.condition_of(step.file, name)
        try:
            scope, about = _setting(step, name)
        except GamevizError:
            return None
        menu = {SUGGESTED: list(suggestions.goals(step).items())} if name == GOAL else {}
        for subject in about:
            offer = Clause.true_in(scope, subject).formula, subject.label
            menu.setdefault(subject.group.value, []).append(offer)
        found = [
            ShownClause(clause, _fault(clause, scope, step, name))
            for clause in clauses.read(formula, about)
        ]
        return ShownCondition(name, formula, digest(formula), found, menu)

    def do_add(self, request: Request) -> None:
        if formula := request.fields.get("condition", ""):
            step, name, parts = self._seen(request)
            self._set(request, step, name, list(dict.fromkeys([*parts, *clauses.split(formula)])))

    def do_change(self, request: Request) -> None:
        typed = request.fields.get("value")
        if typed is not None and not typed.strip():
            return  # The number is still being typed.
        step, name, parts = self._seen(request)
        place = _place(request, parts)
        (clause,) = clauses.read(parts[place], _setting(step, name)[1])[:1]
        parts[place] = clause.changed(request.fields.get("relation", ""), typed).formula
        self._set(request, step, name, parts)

    def do_remove(self, request: Request) -> None:
        step, name, parts = self._seen(request, own_too=False)
        del parts[_place(request, parts)]
        self._set(request, step, name, parts)

    def do_formula(self, request: Request) -> None:
        """A formula is taken only if it can be worked out."""
        step, name, _ = self._seen(request)
        if formula := request.fields.get("formula", "").strip():
            _setting(step, name)[0].holds(formula)
        self._set(request, step, name, [formula] if formula else [])

    def do_turns(self, request: Request) -> None:
        step = self._step_seen(request)
        self._submit(commands.AllowTurns(step.id, request.number("turns")), request)

    def do_add_tip(self, request: Request) -> None:
        tips = request.number() if request.arg else None
        self._submit(commands.AddTip(self._step_seen(request).id, tips), request)

    def do_cite(self, request: Request) -> None:
        step, rule = self._step_seen(request), request.fields.get("rule", "")
        self._submit(commands.CiteRule(step.id, request.arg, rule, Seen.of(request).about), request)

    def _seen(self, request: Request, own_too: bool = True) -> tuple[Step, str, list[str]]:
        step, name = self._step_seen(request), request.arg.partition(" ")[0]
        formula = commands.condition_of(step.file, name)
        is_own = own_too and self._own.get((step.id, name)) == formula
        if Seen.of(request).stamp not in (None, digest(formula)) and not is_own:
            raise Stale(commands.CHANGED)
        return step, name, clauses.split(formula)

    def _set(self, request: Request, step: Step, name: str, parts: list[str]) -> None:
        old, new = commands.condition_of(step.file, name), clauses.joined(parts)
        self._submit(commands.SetCondition(step.id, name, old, new), request)
        self._own[step.id, name] = new


def _place(request: Request, parts: Sequence[str]) -> int:
    place = Request(request.arg.partition(" ")[2]).number()
    if not 0 <= place < len(parts):
        raise Stale(commands.CHANGED)
    return place


def _setting(step: Step, name: str) -> tuple[Scope, list[Subject]]:
    """A goal is tried after the first good answer, and a tip at the learner's first decision."""
    node = step.node
    if name == GOAL:
        return Scope(_after_good_answer(step) or node, node, step.seat), _subjects(
            node, step.seat, Purpose.GOAL
        )
    while node.actor not in (None, step.seat):
        node = step.director.auto(node)
    return Scope(node, step.node, step.seat, step.seat), _subjects(node, step.seat, Purpose.TIP)


def _after_good_answer(step: Step) -> Node | None:
    with suppress(GamevizError):
        for answer in step.file.good_answers[:1]:
            return step.director.past_forced(step.director.play(step.node, answer.moves))
    return None


def _fault(clause: Clause, scope: Scope, step: Step, name: str) -> str:
    try:
        if scope.holds(clause.formula) or name != GOAL or scope.node is step.node:
            return ""
    except ConditionError as error:
        return str(error)
    # A goal may also be reached later, through the others' replies or in further turns.
    with suppress(GamevizError):
        if step.check(*step.file.good_answers[0].moves).right:
            return ""
    subject = clause.subject
    if subject and subject.expression and not subject.choices:
        return (
            f"Your good answer does not reach this: it makes it {scope.value(subject.expression)}."
        )
    return "Your good answer does not reach this."
