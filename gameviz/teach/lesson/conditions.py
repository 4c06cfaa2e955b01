"""The small language of goals and predictions.

It borrows Python's spelling and parser, and is interpreted here over plain data, so a lesson
from a stranger can run no code.
"""

from __future__ import annotations

import ast
import operator
import re
from collections.abc import Callable, Iterable, Mapping
from functools import cached_property, lru_cache
from typing import Any

from gameviz.engine.errors import GamevizError, IllegalMove
from gameviz.engine.events import Fact
from gameviz.engine.moves import Move, split_move
from gameviz.engine.seats import Viewpoint
from gameviz.record import scoring
from gameviz.record.node import Node
from gameviz.teach.lesson.work import LOOK_AHEAD, OPERATION, limited_work, spend

LONGEST = 600
MOST_OPERATIONS = 20_000
LARGEST_NUMBER = 10**9

_ARITHMETIC: dict[type, Callable[[Any, Any], Any]] = {
    ast.Add: operator.add, ast.Sub: operator.sub, ast.Mult: operator.mul,
    ast.FloorDiv: operator.floordiv, ast.Mod: operator.mod,
}  # fmt: skip
_COMPARISONS: dict[type, Callable[[Any, Any], Any]] = {
    ast.Eq: operator.eq, ast.NotEq: operator.ne, ast.Lt: operator.lt, ast.LtE: operator.le,
    ast.Gt: operator.gt, ast.GtE: operator.ge,
    ast.In: lambda item, group: item in group, ast.NotIn: lambda item, group: item not in group,
}  # fmt: skip


class ConditionError(GamevizError):
    """A condition that cannot be worked out."""


def spelled_like(move: Move, pattern: str) -> bool:
    """Whether a move fits a pattern, in which `*` stands for any text."""
    first, *others = " ".join(split_move(pattern)).split("*")
    text = " ".join(move.words)
    if not others:
        return text == first
    *middle, last = others
    # Atomic groups keep a pattern with many stars from backtracking.
    between = "".join(f"(?>.*?{re.escape(part)})" for part in middle)
    return bool(re.fullmatch(f"{re.escape(first)}{between}.*{re.escape(last)}", text))


class Scope:
    """What a condition may ask about `node`, and about the moves since `since`."""

    def __init__(self, node: Node, since: Node, me: int, seen_as: Viewpoint = None) -> None:
        self.node, self.since, self.me, self.seen_as = node, since, me, seen_as
        self.game = node.replay.game

    def holds(self, condition: str) -> bool:
        return bool(self.value(condition))

    def value(self, expression: str) -> Any:
        """Raises ConditionError."""
        try:
            with limited_work():
                return _Reader().read(_parsed(expression), self, {})
        except (TypeError, ValueError, ArithmeticError, RecursionError) as error:
            cause = str(error).replace("Scope.", "")
            raise ConditionError(f"“{expression}” cannot be worked out: {cause}.") from None

    @cached_property
    def names(self) -> dict[str, Any]:
        spend(1)
        node = self.node
        seats = list(range(len(node.score)))
        given = {
            "true": True, "false": False, "null": None, "me": self.me, "seats": seats,
            "rivals": [seat for seat in seats if seat != self.me], "over": node.actor is None,
            "winners": list(node.winners or ()), "period": node.period,
            "starts_turn": node.starts_turn, "deciding": node.step.rule if node.step else None,
        }  # fmt: skip
        position = node.position(self.seen_as)
        return given | position | {"position": position}

    @cached_property
    def functions(self) -> dict[str, Callable[..., Any]]:
        return {
            "gain": self.gain, "if_scored": self.if_scored, "fired": self.fired,
            "played": self.played, "legal": self.legal, "component": self.component,
            "leads": _leads, "len": len, "abs": abs, "min": min, "max": max, "any": any,
            "all": all, "sum": lambda items: sum(_items(items)), "values": _items,
        }  # fmt: skip

    @cached_property
    def moves(self) -> list[Node]:
        return self.node.path()[self.since.number + 1 :]

    @cached_property
    def facts(self) -> list[Fact]:
        return [fact for node in self.moves for fact in node.facts(self.seen_as)]

    def gain(self, seat: int, only: str = "") -> int:
        spend(OPERATION * len(self.facts))
        return self._points(self.facts, seat, only)

    def if_scored(self, seat: int, only: str = "") -> int:
        spend(LOOK_AHEAD)
        return self._points(scoring.if_scored_now(self.node, self.seen_as), seat, only)

    def fired(self, rule: str) -> int:
        if rule not in self.game.rules:
            raise ConditionError(f"There is no rule {rule!r}.")
        spend(OPERATION * len(self.facts))
        return sum(fact.rule == rule for fact in self.facts)

    def played(self, pattern: str, seat: int | None = None) -> int:
        spend(OPERATION * len(self.moves))
        moves = (n.move_as(self.seen_as) for n in self.moves if seat in (None, n.seat))
        return sum(move is not None and spelled_like(move, str(pattern)) for move in moves)

    def legal(self, pattern: str) -> bool:
        spend(LOOK_AHEAD)
        if "*" in str(pattern):
            return any(spelled_like(move, pattern) for move in self.node.legal_moves())
        try:
            self.node.read(pattern)
        except IllegalMove:
            return False
        return True

    def component(self, path: str) -> Any:
        try:
            return self.node.replay.setup.values.get(str(path))
        except LookupError:
            raise ConditionError(f"There is no component value {path!r}.") from None

    def _points(self, facts: Iterable[Fact], seat: int, only: str) -> int:
        if seat not in range(len(self.node.score)):
            raise ConditionError(f"There is no seat {seat!r}.")
        if only and only not in self.game.categories and only not in self.game.rules:
            known = ", ".join(self.game.categories)
            raise ConditionError(f"{only!r} is no rule and no category. The categories: {known}.")
        return sum(
            award.points or 0
            for fact in facts
            if (award := fact.award) and award.seat == seat
            if only in ("", award.category, fact.rule)
        )


def _items(group: Any) -> list[Any]:
    return list(group.values() if isinstance(group, Mapping) else group)


def _leads(numbers: Any, seat: Any) -> bool:
    """Whether this entry is larger than every other."""
    own = _entry(numbers, seat)
    return sum(number >= own for number in _items(numbers)) == 1


def _entry(group: Any, key: Any) -> Any:
    try:
        return group[str(key)] if isinstance(group, Mapping) else group[key]
    except (LookupError, TypeError):
        there = f"the keys {', '.join(group)}" if isinstance(group, Mapping) else repr(group)
        raise ConditionError(f"There is no {key!r} among {there[:300]}.") from None


@lru_cache(maxsize=512)
def _parsed(expression: str) -> ast.expr:
    if len(expression) > LONGEST:
        raise ConditionError(f"A condition has at most {LONGEST} characters.")
    try:
        return ast.parse(" ".join(expression.split()), mode="eval").body
    except (SyntaxError, MemoryError):
        raise ConditionError(f"“{expression}” is not a condition that can be read.") from None


class _Reader:
    """Works out one expression, with a limit on the effort."""

    def __init__(self) -> None:
        self.operations = 0

    def read(self, tree: ast.expr, scope: Scope, bound: Mapping[str, Any]) -> Any:
        def read(part: ast.expr) -> Any:
            return self.read(part, scope, bound)

        spend(OPERATION)
        self.operations += 1
        if self.operations > MOST_OPERATIONS:
            raise ConditionError("This condition takes too long to work out.")
        match tree:
            case ast.Constant(int() | str() | None as value):
                return value
            case ast.Name(name):
                return bound[name] if name in bound else _entry(scope.names, name)
            case ast.Attribute(group, key):
                return _entry(read(group), key)
            case ast.Subscript(group, index):
                return _entry(read(group), read(index))
            case ast.List(items) | ast.Tuple(items):
                return [read(item) for item in items]
            case ast.BoolOp(ast.And(), parts):
                return all(read(part) for part in parts)
            case ast.BoolOp(ast.Or(), parts):
                return any(read(part) for part in parts)
            case ast.UnaryOp(ast.Not(), operand):
                return not read(operand)
            case ast.UnaryOp(ast.USub(), operand):
                return -read(operand)
            case ast.IfExp(test, yes, no):
                return read(yes if read(test) else no)
            case ast.BinOp(left, op, right) if type(op) in _ARITHMETIC:
                return _ARITHMETIC[type(op)](_number(read(left)), _number(read(right)))
            case ast.Compare(left, ops, rights) if all(type(op) in _COMPARISONS for op in ops):
                sides = [read(side) for side in (left, *rights)]
                return all(_COMPARISONS[type(op)](*sides[n : n + 2]) for n, op in enumerate(ops))
            case ast.Call(ast.Name("before"), [inner], []):
                earlier = Scope(scope.since, scope.since, scope.me, scope.seen_as)
                return self.read(inner, earlier, bound)
            case ast.Call(ast.Name(name), arguments, []) if name in scope.functions:
                return scope.functions[name](*map(read, arguments))
            case ast.GeneratorExp(item, [loop]) | ast.ListComp(item, [loop]) if isinstance(
                loop.target, ast.Name
            ):
                rounds = ({**bound, loop.target.id: each} for each in read(loop.iter))
                return [
                    self.read(item, scope, names)
                    for names in rounds
                    if all(self.read(test, scope, names) for test in loop.ifs)
                ]
        raise ConditionError(f"A condition cannot use “{ast.unparse(tree)}”.")


def _number(value: Any) -> int:
    if not isinstance(value, int) or abs(value) > LARGEST_NUMBER:
        raise ConditionError(f"Arithmetic needs whole numbers, not {str(value)[:60]}.")
    return value
