"""What must hold in every game, checked along one game of random moves."""

from __future__ import annotations

import json
import pickle
from collections.abc import Iterator, Mapping
from itertools import product
from random import Random
from typing import Any

from msgspec import Struct

from gameviz.engine import flow
from gameviz.engine.errors import GamevizError
from gameviz.engine.game import Game
from gameviz.engine.playout import policy_named
from gameviz.engine.seats import SPECTATOR
from gameviz.engine.steps import Chance
from gameviz.record import scoring
from gameviz.record.formats.files import dumps, loads
from gameviz.record.node import Node
from gameviz.record.replay import Replay
from gameviz.record.starting import new
from gameviz.testing.secrecy import check_exports, check_secrets
from gameviz.testing.showing import check_picture, check_rulebook, check_words

LONGEST_GAME = 20_000


def option_mixes(game: Game[Any]) -> Iterator[tuple[int, dict[str, Any]]]:
    """Every player count with every mix of options that it allows."""
    names = [option.name for option in game.options]
    for players in game.players:
        for values in product(*(option.choices for option in game.options)):
            options = dict(zip(names, values, strict=True))
            try:
                if game.setup(players, options).options == options:
                    yield players, options
            except GamevizError:
                continue


def random_game(
    game: Game[Any], players: int, options: Mapping[str, Any], seed: int, bot: str = "random"
) -> Replay:
    """A whole game, in which every move went through its notation."""
    replay = new(game, players, seed=seed, **options)
    rng, policy = Random(seed), policy_named(game, bot)
    while (node := replay.end).actor is not None:
        assert len(replay) < LONGEST_GAME, "play does not end"
        move = policy(node.state, rng)
        assert node.read(str(move)) == move, f"{move} does not read back"
        node.play(move)
    return replay


def check_game(
    game: Game[Any],
    players: int,
    options: Mapping[str, Any] | None = None,
    seed: int = 0,
    bot: str = "random",
) -> None:
    """Play one game and assert all that the rest of gameviz relies on."""
    check_rulebook(game)
    replay = random_game(game, players, options or {}, seed, bot)
    rng = Random(seed)
    _check_line(replay)
    _check_stages(replay)
    for node in _sample(replay, rng):
        _check_step(node)
        _check_restart(node)
        _check_bots(node, seed)
        check_words(node)
        check_picture(node)
        check_secrets(node, rng)
    check_exports(replay, rng)


def _sample(replay: Replay, rng: Random) -> list[Node]:
    """A node at every kind of step, the end, and a few more."""
    nodes = replay.main_line[:]
    rng.shuffle(nodes)
    kinds = {type(node.step): node for node in nodes}
    return list(dict.fromkeys([*kinds.values(), replay.root, *nodes[:4]]))


def _check_line(replay: Replay) -> None:
    game = replay.game
    state = replay.root.state.copy()
    for node in replay:
        if node.move is not None:
            flow.apply(game, state, node.move)
        assert state == node.state, f"{node} differs from a fresh replay"
        assert not game.faults(state), f"{node}: {game.faults(state)}"
        banked = scoring.banked(node)
        assert [scoring.known_total(banked, s) for s in state.seats] == state.score, node
        for fact in node.all_facts():
            assert fact.rule in game.rules, f"{fact} cites no rule"
            assert not fact.award or game.category_label(fact.award.category)
        assert all(sentence.text for sentence in node.explain()) and node.headline()
    keys = [node.key for node in replay if node.key]
    assert len(keys) == len(set(keys)), "a chance key is used twice"
    assert replay.end.winners is not None
    text = dumps(replay)
    loaded = loads(text)
    assert loaded.end.state == replay.end.state and dumps(loaded) == text


def _check_stages(replay: Replay) -> None:
    """Rounds only go forward, each has a label of its own, and no stage tells a secret."""
    game = replay.game
    if type(game).stage is Game.stage:
        return  # Its stages are its captions.
    rounds = [node.stage.round for node in replay]
    assert all(type(number) is int for number in rounds), "a round is no whole number"
    assert rounds == sorted(rounds), "a round comes back"
    labelled = {(node.stage.round, game.period(node.state)) for node in replay}
    labels = {label for _, label in labelled}
    assert len(labelled) == len(labels) == len(set(rounds)), f"one label a round: {labelled}"
    for node in replay:
        assert game.stage(node.view(SPECTATOR)) == node.stage, f"the stage of {node} is secret"


def _check_step(node: Node) -> None:
    game, state, step = node.replay.game, node.state, node.step
    before, copy = state.copy(), state.copy()
    assert copy == state and not _mutables(copy) & _mutables(state), "copies share something"
    assert pickle.loads(pickle.dumps(state)) == state
    for fact in scoring.if_scored_now(node):
        assert fact.rule in game.rules and fact.award and game.category_label(fact.award.category)
    if step is not None:
        candidates = step.candidates(state)
        assert step.rule in game.rules
        assert isinstance(step, Chance) or node.legal_moves(), f"no legal move after {node}"
        assert len({move.words for move in candidates}) == len(candidates), "repeated candidates"
        for move in candidates:
            refusal = step.refusal(state, move)
            assert refusal is None or refusal.rule in game.rules, refusal
        verb = step.sample(state, Random(0)).words[0]
        for junk in ("", " ?", " 0", " -1 x", " 99 99 99 99", " ² ? ? ? ? ?"):
            try:
                flow.apply(game, state.copy(), node.read(verb + junk))
            except GamevizError:
                continue
    assert state == before, "looking at a state changed it"


def _check_restart(node: Node) -> None:
    """A game saved at this step, or set up from this position, goes on the same way."""
    replay = node.replay
    cut = "".join(dumps(replay).splitlines(keepends=True)[: node.number + 1])
    assert loads(cut).end.state == node.state
    position = node.position()
    assert json.loads(json.dumps(position)) == position
    if node.starts_turn:
        restarted = replay.blank_copy(position=position)
        assert restarted.root.position() == position, f"the position of {node} does not restore"
        twin = restarted.root
        for later in node.onward():
            twin = twin.add(str(later.move))
        assert twin.position() == replay.end.position() and twin.winners == replay.end.winners
        assert scoring.known_total(scoring.banked(twin), 0) == twin.score[0]


def _check_bots(node: Node, seed: int) -> None:
    if isinstance(node.actor, int):
        before = node.state.copy()
        for name in node.replay.game.bots:
            node.read(policy_named(node.replay.game, name)(node.state, Random(seed)))
        assert node.state == before, "a bot changed the state"


def _mutables(value: Any) -> set[int]:
    """The ids of all that can be changed in a state, apart from its config."""
    found = set()
    stack = [value]
    while stack:
        item = stack.pop()
        if isinstance(item, Struct):
            stack += [getattr(item, name) for name in item.__struct_fields__ if name != "config"]
            if not item.__struct_config__.frozen:
                found.add(id(item))
        elif isinstance(item, list | set | dict | tuple | bytearray):
            stack += item.values() if isinstance(item, dict) else item
            if not isinstance(item, tuple):
                found.add(id(item))
    return found
