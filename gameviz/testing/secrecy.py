"""Conformance: a seat is shown nothing that it may not know."""

from __future__ import annotations

from random import Random

from gameviz.engine import flow
from gameviz.engine.playout import play_out, policy_named, random_policy
from gameviz.engine.seats import SPECTATOR, Onlooker
from gameviz.record.formats.files import dumps, loads
from gameviz.record.node import Node
from gameviz.record.replay import Replay
from gameviz.record.seat_export import seat_replay


def _onlookers(replay: Replay) -> list[Onlooker]:
    return [*range(len(replay.players)), SPECTATOR]


def check_secrets(node: Node, rng: Random) -> None:
    """Two games that differ only in a secret look the same, and the bots play them the same."""
    game, state = node.replay.game, node.state
    for seat in _onlookers(node.replay):
        view = game.view(state, seat)
        assert game.has_secrets or view == state
        other = game.redeal(view, seat, rng)
        assert other is not view and not game.faults(other), game.faults(other)
        assert game.view(other, seat) == view == game.view(view, seat), f"{node} as {seat}"
        if seat == node.actor and node.step is not None:
            assert node.step.legal(other) == node.step.legal(view) == node.legal_moves()
            for name in ("random", *game.bots):
                policy = policy_named(game, name)
                assert policy(other, Random(1)) == policy(state, Random(1)), name
    flow.advance(other)
    play_out(other, [random_policy] * len(state.score), rng)
    assert not game.faults(other)


def check_exports(replay: Replay, rng: Random) -> None:
    """A seat's export holds no secret, so all that it shows, the true game may show too."""
    if not replay.game.has_secrets:
        return
    seat = rng.choice(_onlookers(replay))
    copy = loads(dumps(seat_replay(replay, seat)))
    twins = iter(copy)
    for node in replay:
        twin = next(twins)
        assert node.headline(seat) == twin.headline(seat), node
        told = twin.explain(seat)
        while twin.step != node.step:  # The copy needs moves to reveal what the game knew.
            twin = next(twins)
            told += twin.explain(seat)
        assert twin.view(seat) == node.view(seat), f"{node} as {seat}"
        assert twin.state == twin.view(seat), f"the export knows more than {seat} at {node}"
        assert told == node.explain(seat), f"{node} as {seat}"
    assert copy.end.winners == replay.end.winners
