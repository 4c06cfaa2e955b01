"""Starting a new game."""

from __future__ import annotations

import datetime
from collections.abc import Mapping, Sequence
from numbers import Integral
from os import PathLike
from typing import Any, get_args, get_type_hints

from gameviz.engine.errors import GamevizError
from gameviz.engine.game import Game
from gameviz.engine.hints import PER_SEAT
from gameviz.engine.registry import find_game
from gameviz.record.names import tidy
from gameviz.record.replay import Replay

NAMES = ("Ann", "Ben", "Cy", "Dee", "Eli")


def new(
    game: str | Game[Any],
    players: int | Sequence[str] | None = None,
    *,
    seed: int | str | None = None,
    position: Mapping[str, Any] | None = None,
    components: Mapping[str, Any] | str | PathLike[str] | None = None,
    rules: int | None = None,
    luck: str = "auto",
    title: str = "",
    date: datetime.date | str | None = None,
    **options: object,
) -> Replay:
    """A game at its first decision, or, with `luck="manual"`, at its first chance move.

    `players` is a count or the names. `position` is an unfiltered `position()` at the start of
    a turn. `components` is the owner's file, or a table of changed values. `rules` is a version
    of the game's rules: the latest, unless the owner's file is for an earlier one.

        >>> replay = new("quebec", players=["Ann", "Ben", "Cy"], seed=7, mode="full")
    """
    found = find_game(game)
    replay = Replay(
        found,
        player_names(found, seats_in(position, found) if players is None else players),
        options,
        position=position,
        components=component_changes(found, components),
        rules_version=chosen_rules(found, rules, components),
        luck=luck,
        title=str(title),
        date=date,
        seed=checked_seed(seed),
    )
    replay.root.settle()
    return replay


def seats_in(position: object, game: Game[Any] | None = None) -> int | None:
    """How many players a set-up position is for, by its score or another list for each seat."""
    if not isinstance(position, Mapping):
        return None
    lists = (position.get(key) for key in ("score", *(_per_seat_keys(game) if game else ())))
    return next((len(each) for each in lists if isinstance(each, list | tuple)), None)


def _per_seat_keys(game: Game[Any]) -> list[str]:
    hints = get_type_hints(game.position_type, include_extras=True)
    return [key for key, hint in hints.items() if PER_SEAT in get_args(hint)]


def checked_seed(seed: object) -> int | str | None:
    if isinstance(seed, Integral):  # A number taken from a DataFrame is no `int`.
        return int(seed)
    if not isinstance(seed, str | None):
        raise GamevizError(f"A seed is a whole number or text, not {seed!r}.")
    return seed


def player_names(game: Game[Any], players: int | Sequence[str] | None) -> list[str]:
    """The names given, or default names for a count. Without either, as near four as allowed."""
    if players is None:
        players = min(game.players, key=lambda count: abs(count - 4))
    if isinstance(players, int | Integral):
        game.setup(int(players))
        return list(NAMES[: int(players)])
    if isinstance(players, str) or not isinstance(players, Sequence):
        raise GamevizError(f"players must be a number or a list of names, not {players!r}.")
    tidied = [tidy(name) for name in players if isinstance(name, str)]
    if twice := [name for name in tidied if name and tidied.count(name) > 1]:
        raise GamevizError(f"Two players are called {twice[0]!r}. Give each a name of their own.")
    return list(players)


def component_changes(
    game: Game[Any], components: Mapping[str, Any] | str | PathLike[str] | None
) -> Mapping[str, Any] | None:
    if components is None or isinstance(components, Mapping):
        return components
    from gameviz.record.components.files import read_components

    return read_components(game, components)


def chosen_rules(
    game: Game[Any], rules: int | None, components: Mapping[str, Any] | str | PathLike[str] | None
) -> int | None:
    """The version of the rules that was asked for, or else that of the owner's file, if any."""
    if rules is not None or components is None or isinstance(components, Mapping):
        return rules
    from gameviz.record.components.files import rules_named_in

    return rules_named_in(game, components)
