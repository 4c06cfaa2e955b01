"""What a goal or a tip can be about, in plain words. Each game's position supplies its own."""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from enum import Enum
from functools import lru_cache
from keyword import iskeyword
from random import Random
from typing import Any

from gameviz.engine.game import Game
from gameviz.engine.playout import Policy, play_out, policy_named
from gameviz.engine.positions import start
from gameviz.engine.steps import Decision
from gameviz.record.components.forms import Form, Kind, form_of, worded
from gameviz.record.node import Node
from gameviz.teach.lesson.script import usual_bot

# Lists of more entries than this, such as all of a board's tiles, are only counted.
MOST_ENTRIES = 8


class Purpose(Enum):
    """A goal looks at the learner's answer, and a tip at the decision before the learner."""

    GOAL = "goal"
    TIP = "tip"


class Group(Enum):
    MOVES = "Moves and rules"
    POINTS = "Points"
    LEARNER = "The learner"
    TABLE = "The table"
    OTHERS = "The other players"


@dataclass(frozen=True)
class Relation:
    """A formula with `VALUE` where the teacher's number or choice goes, and its words."""

    words: str
    formula: str

    @property
    def takes_value(self) -> bool:
        return "VALUE" in self.formula


@dataclass(frozen=True)
class Subject:
    """Something that can be compared. Its value is one of `choices`, or else a number.

    `expression` gives that value in a position, if it has one there.
    """

    group: Group
    label: str
    relations: tuple[Relation, ...]
    choices: Mapping[Any, str] = field(default_factory=dict)
    expression: str = ""


def subjects(node: Node, seat: int, purpose: Purpose) -> list[Subject]:
    """All that a condition on this position can be about, in the order of the groups."""
    game = node.replay.game
    position = node.position(seat if purpose is Purpose.TIP else None)
    walk = _Walk(node.replay.players, seat)
    found = [*_moves_and_rules(node, purpose), *_points(game)]
    for name, form in form_of(game.snapshot_type or game.position_type).fields.items():
        if name in position and name != "to_move" and form.title and not form.advanced:
            found += walk.of(form, position[name], name, form.title, Group.TABLE)
    return sorted(found, key=lambda subject: list(Group).index(subject.group))


def _number(group: Group, label: str, expression: str, changes: bool = True) -> Subject:
    signs = {"is at least": ">=", "is at most": "<=", "is exactly": "=="}
    signs |= {"is more than": ">", "is less than": "<"}
    relations = [Relation(words, f"{expression} {sign} VALUE") for words, sign in signs.items()]
    if changes:
        relations += [
            Relation("has gone up", f"{expression} > before({expression})"),
            Relation("has gone down", f"{expression} < before({expression})"),
        ]
    return Subject(group, label, tuple(relations), expression=expression)


def _one_of(group: Group, label: str, expression: str, choices: Mapping[Any, str]) -> Subject:
    same, other = (f"{expression} {sign} VALUE" for sign in ("==", "!="))
    relations = Relation("is", same), Relation("is not", other)
    return Subject(group, label, relations, choices, expression)


def _yes_or_no(group: Group, label: str, formula: str) -> Subject:
    return Subject(group, label, (Relation("yes", formula), Relation("no", f"not {formula}")))


def _points(game: Game[Any]) -> Iterator[Subject]:
    yield _number(Group.POINTS, "Points just scored", "gain(me)", changes=False)
    yield _number(Group.POINTS, "Points if scored now", "if_scored(me)")
    yield _yes_or_no(Group.POINTS, "The learner has the most points", "leads(score, me)")
    for id, label in game.categories.items():
        gained = f"gain(me, {id!r})"
        yield _number(Group.POINTS, f"Points just scored: {label}", gained, changes=False)
    for id, label in game.categories.items():
        yield _number(Group.POINTS, f"Points if scored now: {label}", f"if_scored(me, {id!r})")


def _moves_and_rules(node: Node, purpose: Purpose) -> Iterator[Subject]:
    replay = node.replay
    titles = {id: f"{rule.title} ({id})" for id, rule in replay.rules.items()}
    decisions, verbs = _met_in_play(replay.game, len(replay.players), *replay.options.items())
    verbs |= {move.words[0] for move in node.legal_moves() if isinstance(node.step, Decision)}
    moves = {f"{verb}*": f"a “{verb}” move" for verb in sorted(verbs)}
    if purpose is Purpose.TIP:
        asked = {id: title for id, title in titles.items() if id in decisions}
        yield _one_of(Group.MOVES, "The decision at hand", "deciding", asked)
        yield _yes_or_no(Group.MOVES, "The learner’s turn is beginning", "starts_turn")
        can = Relation("can make", "legal(VALUE)"), Relation("cannot make", "not legal(VALUE)")
        yield Subject(Group.MOVES, "A move that is open to the learner", can, moves)
    made = "played(VALUE, me)"
    relations = Relation("has made", made), Relation("has not made", f"not {made}")
    yield Subject(Group.MOVES, "The learner’s kind of move", relations, moves)
    relations = Relation("has applied", "fired(VALUE)"), Relation("has not", "not fired(VALUE)")
    yield Subject(Group.MOVES, "A rule", relations, titles)
    if purpose is Purpose.GOAL:
        yield _yes_or_no(Group.MOVES, "The learner has won the game", "me in winners")


@lru_cache(maxsize=32)
def _met_in_play(
    game: Game[Any], players: int, *options: tuple[str, Any]
) -> tuple[frozenset[str], frozenset[str]]:
    """The rules of the decisions in two games between bots, and their moves' first words."""
    decisions: set[str] = set()
    verbs: set[str] = set()

    def watched(policy: Policy) -> Policy:
        def choose(state: Any, rng: Random) -> Any:
            move = policy(state, rng)
            decisions.add(state.agenda[-1].rule)
            verbs.add(move.words[0])
            return move

        return choose

    for bot in usual_bot(game), "random":
        state, _ = start(game, game.setup(players, dict(options)))
        play_out(state, [watched(policy_named(game, bot))] * players, Random(1))
    return frozenset(decisions), frozenset(verbs)


@dataclass(frozen=True)
class _Walk:
    """Goes through a position beside its form, which has the titles."""

    names: Sequence[str]
    seat: int

    def of(self, form: Form, value: Any, path: str, label: str, group: Group) -> Iterator[Subject]:
        if form.seat:
            seats = dict(enumerate(self.names))
            yield _one_of(group, label, path, {**seats, **form.choices})
        elif form.kind is Kind.CHOICE:
            yield _one_of(group, label, path, form.choices)
        elif value is None:
            return
        elif form.kind is Kind.NUMBER:
            yield _number(group, label, path)
        elif form.kind is Kind.FLAG:
            yield _yes_or_no(group, label, path)
        elif form.kind is Kind.RECORD:
            for key, part in form.fields.items():
                if key in value and not part.advanced:
                    title = ": ".join(filter(None, [label, part.title or worded(key)]))
                    yield from self.of(part, value[key], _inside(path, key), title, group)
        elif form.item and form.per_seat:
            yield from self._per_seat(form.item, value, path, label)
        elif form.item and self._is_whole_table(form, value):
            for key, item in value.items():
                title = f"{label}: {form.key.choices.get(key) if form.key else worded(key)}"
                yield from self.of(form.item, item, _inside(path, key), title, group)
        elif form.item and (form.item.kind is not Kind.NUMBER or form.key or form.item.seat):
            yield _number(group, f"{label} (how many)", f"len({path})")

    def _per_seat(self, item: Form, values: Any, path: str, label: str) -> Iterator[Subject]:
        title = "" if item.kind is Kind.RECORD else label
        for seat, (name, value) in enumerate(zip(self.names, values, strict=False)):
            index, whose, group = str(seat), name, Group.OTHERS
            if seat == self.seat:
                index, whose, group = "me", "Learner", Group.LEARNER
            for subject in self.of(item, value, f"{path}[{index}]", title, group):
                yield replace(subject, label=f"{whose} · {subject.label}")
        if item.kind is Kind.NUMBER and not item.seat and path != "score" and None not in values:
            yield _yes_or_no(Group.LEARNER, f"Learner has the most · {label}", f"leads({path}, me)")

    @staticmethod
    def _is_whole_table(form: Form, value: Any) -> bool:
        """Whether a table has a few fixed keys, as Québec's zones have."""
        keys = form.key.choices if form.key else {}
        return 0 < len(keys) <= MOST_ENTRIES and set(value) <= set(keys)


def _inside(path: str, key: str) -> str:
    return f"{path}.{key}" if key.isidentifier() and not iskeyword(key) else f"{path}[{key!r}]"
