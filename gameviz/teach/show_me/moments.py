"""A game's stored moments, and the replay that shows one.

A game's author writes `show_me.toml`. From it, `python -m gameviz.teach.show_me GAME` finds the
moments and writes `show_me.json`, so that showing one only has to play a list of moves.
"""

from __future__ import annotations

from functools import cache
from typing import Any

from msgspec import Struct

from gameviz.engine import flow
from gameviz.engine.errors import GamevizError, IllegalMove
from gameviz.engine.events import Fact
from gameviz.engine.game import Game
from gameviz.engine.moves import split_move
from gameviz.engine.rulebook import AT_THE_TABLE
from gameviz.engine.steps import Decision
from gameviz.engine.words import plain
from gameviz.record.node import Node
from gameviz.record.replay import Replay
from gameviz.record.starting import player_names
from gameviz.teach.game_files import Table, read_game_file
from gameviz.teach.lesson.texts import plain_text
from gameviz.teach.reel import shots

PLAN_FILE, STORED_FILE = "show_me.toml", "show_me.json"


class Wish(Table, frozen=True, kw_only=True):
    """Which moment shows a rule, where the first one that cites it will not do."""

    # The rule that the engine cites at that moment, if it is another one.
    at: str = ""
    # The name of the event's class.
    event: str = ""
    # A refused move that is spelled like this, where `*` stands for any text.
    refuse: str = ""
    when: str = ""
    # What to look at, in lesson markup.
    say: str = ""


class Seating(Table, frozen=True, kw_only=True):
    """The number of players and the options of a bot game."""

    players: int | None = None
    options: dict[str, Any] = {}


class Plan(Table, frozen=True, kw_only=True):
    """A game's `show_me.toml`."""

    # The rules that only list pieces or name things, so that no moment can show them.
    describing: tuple[str, ...] = ()
    # Games to search besides those that change at most one option.
    games: tuple[Seating, ...] = ()
    moments: dict[str, Wish] = {}


class BotGame(Struct, frozen=True):
    players: int
    options: dict[str, Any]
    rules_version: int
    bot: str
    moves: list[str]


class Moment(Struct, frozen=True, omit_defaults=True):
    """A place in a stored game. `scene` counts from 0, as in the viewer's address."""

    game: int
    move: int
    scene: int | None = None
    # A move that the rule refuses here.
    refuse: str | None = None


class Stored(Struct, frozen=True):
    """A game's `show_me.json`."""

    moments: dict[str, Moment] = {}
    games: list[BotGame] = []


@cache
def plan_of(game: Game[Any]) -> Plan:
    return read_game_file(game, PLAN_FILE, Plan) or Plan()


@cache
def stored_for(game: Game[Any]) -> Stored:
    return read_game_file(game, STORED_FILE, Stored) or Stored()


def rules_of_play(game: Game[Any]) -> list[str]:
    """The rules that say what happens or what may be done, in setup, play or scoring."""
    left_out = {*plan_of(game).describing, *(rule.id for rule in AT_THE_TABLE.rules)}
    return [rule for rule in game.rules if rule not in left_out]


def shown_node(game: Game[Any], rule: str) -> Node:
    """The rule's moment in a fresh replay, with a note on what to see. Raises GamevizError."""
    stored = stored_for(game)
    if rule not in stored.moments or rule not in game.rules:
        raise GamevizError(f"{game.title} has no example of a rule “{rule[:20]}”.")
    moment = stored.moments[rule]
    replay = _replayed(game, stored.games[moment.game])
    replay.title = f"Rule {rule} in a game played by bots"
    node = replay[moment.move]
    node.note = f"Rule {rule}, {game.rules[rule].title}: {_caption(node, rule, moment)}"
    return node


def folded_moves(node: Node) -> list[Node]:
    """The last move that somebody chose, and the forced ones from there to `node`."""
    nodes = [node]
    while nodes[0].by == "forced" and nodes[0].parent is not None:
        nodes.insert(0, nodes[0].parent)
    return nodes


def _replayed(game: Game[Any], played: BotGame) -> Replay:
    names, bots = player_names(game, played.players), [played.bot] * played.players
    replay = Replay(game, names, played.options, rules_version=played.rules_version, bots=bots)
    node = replay.root
    for move in played.moves:
        chosen = "bot" if isinstance(node.step, Decision) else None
        node = node.add(move, "forced" if flow.forced_move(node.state) else chosen)
    return replay


def _caption(node: Node, rule: str, moment: Moment) -> str:
    wish = plan_of(node.replay.game).moments.get(rule, Wish())
    happening = _what_happens(node, wish.at or rule, moment)
    return f"{plain_text(wish.say, node.replay)} {happening}".strip()


def _what_happens(node: Node, cited: str, moment: Moment) -> str:
    if moment.refuse is not None and node.step is not None:
        try:
            node.read(moment.refuse)
        except IllegalMove as refusal:
            move = node.step.read(node.state, split_move(moment.refuse))
            assert move is not None
            label = plain(node.replay.game.words.label(node.state, move), node.replay.players)
            return f"“{label}” is not allowed here. {refusal.reason}"
    nodes = folded_moves(node)
    if moment.scene is None:
        facts = [fact for each in nodes for fact in _after_scenes(each)]
    else:
        facts = [scene for each in nodes for scene in each.scenes()][moment.scene].facts
    told = node.tell([fact for fact in facts if fact.rule == cited][:2])
    return " ".join(sentence.text for sentence in told) or node.prompt()


def _after_scenes(node: Node) -> list[Fact]:
    return shots([node], None)[-1].facts
