"""One whole game played by bots."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from os import PathLike
from random import Random
from typing import Any

from gameviz.analysis.bots.policies import Bot, bot_name, policy
from gameviz.engine import flow
from gameviz.engine.errors import GamevizError
from gameviz.engine.game import Game
from gameviz.engine.playout import Policy
from gameviz.engine.registry import find_game
from gameviz.engine.steps import Decision
from gameviz.record.replay import Replay
from gameviz.record.starting import (
    checked_seed,
    chosen_rules,
    component_changes,
    player_names,
    seats_in,
)


def simulate(
    game: str | Game[Any],
    bots: Bot | Sequence[Bot] = "steady",
    *,
    players: int | Sequence[str] | None = None,
    seed: int | str | None = None,
    position: Mapping[str, Any] | None = None,
    components: Mapping[str, Any] | str | PathLike[str] | None = None,
    rules: int | None = None,
    title: str = "",
    **options: object,
) -> Replay:
    """A whole game played by bots. One bot stands for every seat.

    A bot is a name, or a function (seat's position, legal moves) -> move.

    >>> simulate("krakow", bots=["steady"] * 4, seed=7).end.actor is None
    True
    """
    found, seed = find_game(game), checked_seed(seed)
    players = seats_in(position, found) if players is None else players
    names, seated = seat_bots(found, bots, players)
    replay = Replay(
        found,
        names,
        options,
        position=position,
        components=component_changes(found, components),
        rules_version=chosen_rules(found, rules, components),
        title=str(title) or "Played by bots",
        bots=[bot_name(bot) for bot in seated],
        seed=seed,
    )
    record_game(replay, [policy(found, bot, replay.setup) for bot in seated], Random(seed))
    return replay


def seat_bots(
    game: Game[Any], bots: Bot | Sequence[Bot], players: int | Sequence[str] | None
) -> tuple[list[str], list[Bot]]:
    """Each seat's name and bot."""
    given: list[Any] = list(bots) if isinstance(bots, list | tuple) else [bots]
    names = player_names(game, len(given) if players is None and len(given) != 1 else players)
    if len(given) not in (1, len(names)):
        raise GamevizError(
            f"{len(given)} bots were given for {len(names)} players. "
            "Give one for each seat, or one for all."
        )
    for bot in given:
        policy(game, bot)
    return names, given * len(names) if len(given) == 1 else given


def record_game(replay: Replay, policies: Sequence[Policy], rng: Random) -> None:
    """Use `rng` exactly as `play_out` does, so that a seed gives the same game in both."""
    node = replay.root
    while (step := node.step) is not None:
        state = node.state
        if isinstance(step, Decision):
            by = "bot" if flow.forced_move(state) is None else "forced"
            node = node.grow(policies[step.seat](state, rng), by)
        else:
            node = node.grow(step.sample(state, rng))
