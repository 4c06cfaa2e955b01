"""A condition as a list of clauses that must all hold, each of which reads as a sentence.

The lesson file holds only the formula, so conditions that were written there show here too.
"""

from __future__ import annotations

import ast
from collections.abc import Iterable, Sequence
from contextlib import suppress
from dataclasses import dataclass
from typing import Any

from gameviz.engine.errors import GamevizError
from gameviz.engine.moves import whole_number
from gameviz.teach.authoring.subjects import Relation, Subject
from gameviz.teach.lesson.conditions import LARGEST_NUMBER, LONGEST, ConditionError, Scope

# The condition of a tip that waits for nothing.
ALWAYS = "true"


@dataclass(frozen=True)
class Clause:
    """One part of a condition. Without a `subject`, it can be shown only as its formula."""

    formula: str
    subject: Subject | None = None
    relation: Relation | None = None
    value: Any = None

    @classmethod
    def of(cls, subject: Subject, relation: Relation, value: Any) -> Clause:
        return cls(relation.formula.replace("VALUE", repr(value)), subject, relation, value)

    @classmethod
    def true_in(cls, scope: Scope, subject: Subject) -> Clause:
        """A first clause on a subject, which describes the position at hand if it can."""
        value = next(iter(subject.choices), 1)
        if subject.expression:
            with suppress(ConditionError):
                found = scope.value(subject.expression)
                fits = found in subject.choices if subject.choices else type(found) is int
                value = found if fits else value
        return cls.of(subject, subject.relations[0], value)

    def changed(self, relation: str, typed: str | None) -> Clause:
        """With the relation and the value that a form gave. A choice is given by its `repr`."""
        subject = self.subject
        if subject is None:
            raise GamevizError("This condition can be changed only as a formula.")
        chosen = next((r for r in subject.relations if r.formula == relation), self.relation)
        value = next(iter(subject.choices), 1) if self.value is None else self.value
        if typed is not None and subject.choices:
            value = next((choice for choice in subject.choices if repr(choice) == typed), value)
        elif typed is not None:
            value = whole_number(typed.strip().replace("−", "-"))
            if value is None or abs(value) > LARGEST_NUMBER:
                raise GamevizError(f"A condition needs a whole number, not “{typed[:20]}”.")
        return Clause.of(subject, chosen or subject.relations[0], value)


def split(condition: str) -> list[str]:
    """The formulas that a condition joins with `and`, in one spelling.

    >>> split("coins[me]>=2 and (over or round == 3)")
    ['coins[me] >= 2', 'over or round == 3']
    """
    if condition.strip() in ("", ALWAYS):
        return []
    tree = _tree(condition)
    if tree is None:
        return [condition]
    is_and = isinstance(tree, ast.BoolOp) and isinstance(tree.op, ast.And)
    return [ast.unparse(part) for part in (getattr(tree, "values", []) if is_and else [tree])]


def joined(formulas: Iterable[str]) -> str:
    """One condition that holds if all these do. Raises GamevizError if it gets too long."""
    parts = list(formulas)
    loose = (ast.BoolOp, ast.IfExp) if len(parts) > 1 else ()
    whole = " and ".join(f"({part})" if isinstance(_tree(part), loose) else part for part in parts)
    if len(whole) > LONGEST:
        raise GamevizError("These conditions are too many. Delete one first.")
    return whole


def read(condition: str, subjects: Sequence[Subject]) -> list[Clause]:
    return [_recognised(formula, subjects) for formula in split(condition)]


def _recognised(formula: str, subjects: Sequence[Subject]) -> Clause:
    # A count holds if it is more than 0, and files often say so.
    for spelling in formula, formula.removesuffix(" > 0"):
        for subject in subjects:
            for relation in subject.relations:
                if relation.formula == spelling:
                    return Clause(formula, subject, relation)
                if (value := _value_in(spelling, subject, relation)) is not None:
                    return Clause(formula, subject, relation, value)
    return Clause(formula)


def _value_in(formula: str, subject: Subject, relation: Relation) -> Any:
    head, hole, tail = relation.formula.partition("VALUE")
    if not (hole and formula.startswith(head) and formula.endswith(tail)):
        return None
    text = formula[len(head) : len(formula) - len(tail)]
    if not subject.choices:
        return whole_number(text)
    return next((choice for choice in subject.choices if repr(choice) == text), None)


def _tree(formula: str) -> ast.expr | None:
    if len(formula) > LONGEST:
        return None
    try:
        return ast.parse(" ".join(formula.split()), mode="eval").body
    except (SyntaxError, ValueError, MemoryError, RecursionError):
        return None
