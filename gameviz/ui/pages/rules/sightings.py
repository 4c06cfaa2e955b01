"""Where in the example games each rule can be seen at work."""

from __future__ import annotations

from collections.abc import Iterator
from functools import cache
from typing import Any, NamedTuple

from gameviz.engine.game import Game
from gameviz.engine.notation import reason_of
from gameviz.engine.steps import Decision
from gameviz.engine.words import plain
from gameviz.record.examples import example, example_files
from gameviz.record.node import Node


class Sighting(NamedTuple):
    example: str
    address: str
    what: str


@cache
def sightings(game: Game[Any]) -> dict[str, Sighting]:
    """By rule id: a move that the rule explains, or else a decision that it shapes."""
    names = [name for name in example_files() if name.partition("-")[0] == game.id]
    nodes = [(name, node) for name in names for node in example(name).nodes()]
    found: dict[str, Sighting] = {}
    for look in _told, _asked, _forbidden:
        for name, node in nodes:
            for rule, what in look(node, found):
                found[rule] = Sighting(name, node.address, what)
    return found


def _told(node: Node, found: dict[str, Sighting]) -> Iterator[tuple[str, str]]:
    for fact in node.facts():
        if fact.rule not in found:
            yield fact.rule, node.tell([fact])[0].text


def _asked(node: Node, found: dict[str, Sighting]) -> Iterator[tuple[str, str]]:
    rule = node.step.rule if node.step else node.replay.game.end_rule
    if rule not in found:
        yield rule, node.prompt()


def _forbidden(node: Node, found: dict[str, Sighting]) -> Iterator[tuple[str, str]]:
    step, state, replay = node.step, node.state, node.replay
    if not isinstance(step, Decision):
        return
    for move in step.candidates(state):
        if (refusal := step.refusal(state, move)) and refusal.rule not in found:
            label, reason = replay.game.words.label(state, move), reason_of(refusal, replay.setup)
            yield refusal.rule, plain(f"“{label}” is not allowed here. {reason}", replay.players)
