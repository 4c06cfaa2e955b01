"""Searching bot games for a moment that shows each rule."""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import suppress
from enum import IntEnum
from functools import cached_property
from typing import Any, NamedTuple

from gameviz.analysis import simulate
from gameviz.engine.errors import GamevizError
from gameviz.engine.events import Event
from gameviz.engine.game import Game
from gameviz.engine.moves import Move
from gameviz.engine.steps import Decision
from gameviz.record.node import Node
from gameviz.record.replay import Replay
from gameviz.record.starting import player_names
from gameviz.teach.event_data import fields_of
from gameviz.teach.lesson.conditions import Scope, spelled_like
from gameviz.teach.lesson.script import usual_bot
from gameviz.teach.reel import shots
from gameviz.teach.show_me.moments import (
    BotGame,
    Moment,
    Seating,
    Stored,
    Wish,
    folded_moves,
    plan_of,
    rules_of_play,
)

# A stored game goes on for this many moves after its last moment.
SEQUEL = 12


class Showing(IntEnum):
    """The ways in which a rule can show, the plainest first."""

    HAPPENS = 0
    REFUSES = 1
    ASKS = 2


class Sighting(NamedTuple):
    """A place at which the engine cites a rule."""

    rule: str
    showing: Showing
    node: Node
    scene: int | None = None
    event: Event | None = None
    refused: Move | None = None


class Searched(NamedTuple):
    """A bot game, and by rule its plainest sighting with how far from ideal that is."""

    replay: Replay
    found: dict[str, tuple[tuple[int, ...], Sighting]]


def find_moments(game: Game[Any], seeds: int) -> Stored:
    """Play `seeds` games of each seating and bot, and keep a few that show the most rules."""
    plan = plan_of(game)
    if unknown := {*plan.describing, *plan.moments} - set(game.rules):
        raise GamevizError(f"{game.title} has no rule {min(unknown)!r}.")
    searched = [
        _search(game, seating, bot, seed)
        for seating in _seatings(game)
        for bot in dict.fromkeys([usual_bot(game), "random"])
        for seed in range(seeds)
    ]
    least: dict[str, tuple[int, ...]] = {}
    for each in searched:
        for rule, (distance, _) in each.found.items():
            least[rule] = min(distance, least.get(rule, distance))
    moments: dict[str, Moment] = {}
    games: list[BotGame] = []

    def adds(each: Searched) -> dict[str, Sighting]:
        found = each.found.items()
        return {
            rule: seen for rule, (far, seen) in found if far == least[rule] and rule not in moments
        }

    while len(moments) < len(least):
        best = max(searched, key=lambda each: len(adds(each)))
        kept = {rule: _moment(len(games), seen) for rule, seen in adds(best).items()}
        games.append(_cut(best.replay, max(moment.move for moment in kept.values()) + SEQUEL))
        moments |= kept
    return Stored({rule: moments[rule] for rule in game.rules if rule in moments}, games)


def _seatings(game: Game[Any]) -> Iterator[Seating]:
    usual = len(player_names(game, None))
    changes = [{o.name: value} for o in game.options for value in o.choices if value != o.default]
    for players in sorted(game.players, key=lambda count: count != usual):
        for options in ({}, *changes):
            with suppress(GamevizError):
                game.setup(players, options)
                yield Seating(players=players, options=options)
    yield from plan_of(game).games


def _search(game: Game[Any], seating: Seating, bot: str, seed: int) -> Searched:
    """A rule is best shown under the usual options, and by players who play sensibly."""
    name = f"{seating.players}/{seating.options}/{seed}"
    replay = simulate(game, bot, players=seating.players, seed=name, **seating.options)
    wishes: dict[str, list[tuple[str, Wish]]] = {}
    for rule in rules_of_play(game):
        wish = plan_of(game).moments.get(rule, Wish())
        wishes.setdefault(wish.at or rule, []).append((rule, wish))
    found: dict[str, tuple[tuple[int, ...], Sighting]] = {}
    for node in replay.main_line:
        for seen in _sightings(node):
            distance = len(seating.options), seen.showing, bot == "random", seating.players == 2
            for rule, wish in wishes.get(seen.rule, ()):
                if (rule not in found or distance < found[rule][0]) and _grants(seen, wish):
                    found[rule] = distance, seen
    return Searched(replay, found)


def _sightings(node: Node) -> Iterator[Sighting]:
    for shot in shots([node], None):
        for fact in shot.facts:
            yield Sighting(fact.rule, Showing.HAPPENS, node, shot.scene_number, fact.event)
    if _last_forced(node) is not node:
        return  # The viewer never stops before a forced move.
    step, state = node.step, node.state
    yield Sighting(step.rule if step else node.replay.game.end_rule, Showing.ASKS, node)
    if isinstance(step, Decision):
        for move in step.candidates(state):
            if refusal := step.refusal(state, move):
                yield Sighting(refusal.rule, Showing.REFUSES, node, refused=move)


class _SightingScope(Scope):
    """Conditions also see the `event`, and `me` is the seat that it concerns."""

    def __init__(self, seen: Sighting) -> None:
        node, self.event = seen.node, fields_of(seen.event)
        seat = self.event.get("seat", node.seat) if seen.event else node.actor
        super().__init__(node, node.parent or node, seat if isinstance(seat, int) else 0)

    @cached_property
    def names(self) -> dict[str, Any]:
        return Scope(self.node, self.since, self.me).names | {"event": self.event}


def _grants(seen: Sighting, wish: Wish) -> bool:
    if wish.event and type(seen.event).__name__ != wish.event:
        return False
    if wish.refuse and not (seen.refused and spelled_like(seen.refused, wish.refuse)):
        return False
    return not wish.when or _SightingScope(seen).holds(wish.when)


def _last_forced(node: Node) -> Node:
    while node.children and node.children[0].by == "forced":
        node = node.children[0]
    return node


def _moment(game_number: int, seen: Sighting) -> Moment:
    scene = seen.scene
    if scene is not None:
        scene += sum(len(earlier.scenes()) for earlier in folded_moves(seen.node)[:-1])
    refuse = None if seen.refused is None else str(seen.refused)
    return Moment(game_number, _last_forced(seen.node).number, scene, refuse)


def _cut(replay: Replay, length: int) -> BotGame:
    setup, last = replay.setup, _last_forced(replay[min(length, len(replay))])
    moves = [str(node.move) for node in last.path()[1:]]
    return BotGame(
        setup.players, dict(setup.options), setup.rules_version, str(replay.bots[0]), moves
    )
