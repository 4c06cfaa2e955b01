"""The games that a net learns from, at tables of every size and with every option."""

from __future__ import annotations

from collections.abc import Sequence
from random import Random
from typing import Any, NamedTuple

import numpy as np

from gameviz.analysis import pool
from gameviz.analysis.evaluator.lookahead import Lookahead
from gameviz.analysis.evaluator.net import Array, Net, encode
from gameviz.analysis.evaluator.prospects import result_of
from gameviz.analysis.playouts import playout_bot
from gameviz.engine import flow
from gameviz.engine.errors import GamevizError
from gameviz.engine.game import Game, Setup
from gameviz.engine.playout import policy_named
from gameviz.engine.positions import start
from gameviz.engine.seats import SPECTATOR, Viewpoint
from gameviz.engine.steps import Decision

USUAL_PLAYERS = 4
# How often a game has the usual player count for certain, and an option its default.
USUAL_TABLE, USUAL_OPTION = 0.5, 0.7
# Each game has one of these rates of random moves, so that the net also meets bad positions.
WHIMS = (0.01, 0.03, 0.08)
# The share of those moves that may be any legal one, and not just one of the shortlist.
WILD = 0.3
# Each game has one of these shares of its seats played by nets.
NET_SHARES = (0.25, 0.4, 0.6, 1.0)
# How often such a seat has the newest net.
NEWEST = 0.8


class Episode(NamedTuple):
    """One game as one viewer saw it."""

    # A row for each position, of which the first `table` numbers are the table's.
    rows: Array
    table: int
    # Where the next move was a random one, which says nothing about the position.
    random: Array
    scores: Array
    wins: Array


def play(kind: type[Game[Any]], nets: Sequence[Net], seeds: Sequence[str]) -> list[Episode]:
    """A game for each seed. The last of `nets` is the newest; without any, the bot plays alone."""
    game = pool.game_of(kind)
    return [_episode(game, nets, Random(seed)) for seed in seeds]


def _any_setup(game: Game[Any], rng: Random) -> Setup:
    usual = min(game.players, key=lambda count: abs(count - USUAL_PLAYERS))
    while True:
        players = usual if rng.random() < USUAL_TABLE else rng.choice(game.players)
        varied = [option for option in game.options if rng.random() > USUAL_OPTION]
        try:
            return game.setup(players, {o.name: rng.choice(list(o.choices)) for o in varied})
        except GamevizError:
            continue  # Not every option goes with every player count.


def _episode(game: Game[Any], nets: Sequence[Net], rng: Random) -> Episode:
    assert game.features is not None
    state, _ = start(game, _any_setup(game, rng))
    bot, whim, share = policy_named(game, playout_bot(game)), *map(rng.choice, (WHIMS, NET_SHARES))
    players = [
        Lookahead(game, nets[-1] if rng.random() < NEWEST else rng.choice(nets), seat)
        if nets and rng.random() < share
        else None
        for seat in state.seats
    ]
    viewers: list[Viewpoint] = [*state.seats, *state.seats, None, None, SPECTATOR]
    viewer = rng.choice(viewers)
    numbers, table, random = bytearray(), 0, []
    while state.agenda:
        table = encode(game.features, flow.view_of(game, state, viewer), numbers)
        step: Any = state.agenda[-1]
        strays = isinstance(step, Decision) and rng.random() < whim
        if not isinstance(step, Decision):
            move = step.sample(state, rng)
        elif strays:
            shortlist = game.features.shortlist(game.view(state, step.seat), rng)
            wild = not shortlist or rng.random() < WILD
            move = step.sample(state, rng) if wild else rng.choice(shortlist or ())
        elif player := players[step.seat]:
            move = player.glance(game.view(state, step.seat), rng)
        else:
            move = bot(state, rng)
        random.append(strays)
        flow.apply(game, state, move)
    rows = np.frombuffer(numbers, np.float32).reshape(len(random), -1).astype(np.float16)
    wins, scores = result_of(game, state)
    ending = (np.array(part, np.float32) for part in (scores, [*wins, 1 - sum(wins)]))
    return Episode(rows, table, np.array(random), *ending)
