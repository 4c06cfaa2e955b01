"""The start of a game, and positions as plain data."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from typing import Any, TypeVar

import msgspec

from gameviz.engine import flow
from gameviz.engine.errors import PositionError
from gameviz.engine.events import Fact
from gameviz.engine.game import Game, Setup
from gameviz.engine.state import State
from gameviz.engine.validation import locate, unknown_key

S = TypeVar("S", bound=State)

# Every position has these, whether or not its game's type does.
ADDED_KEYS = ("to_move", "score")


def start(
    game: Game[S], setup: Setup, position: Mapping[str, Any] | None = None
) -> tuple[S, list[Fact]]:
    """The state at which the first move is due, and what led to it. Raises PositionError."""
    state = game.blank(setup)
    facts = state.log = []
    if position is not None:
        state.agenda.clear()
        game.restore(state, _typed(game, setup, position))
        check_faults(game.faults(state))
    flow.advance(state)
    state.log = None
    return state, facts


def position_of(game: Game[S], view: S) -> dict[str, Any]:
    """A view as JSON-ready data."""
    position: dict[str, Any] = msgspec.json.decode(msgspec.json.encode(game.describe(view)))
    return position | {"to_move": flow.actor(view), "score": list(view.score)}


def _typed(game: Game[S], setup: Setup, position: Mapping[str, Any]) -> Any:
    if not isinstance(position, Mapping):
        raise PositionError("A position must be a table of values, as position() gives it.")
    if fault := unknown_key(position, game.snapshot_type or game.position_type, ADDED_KEYS):
        raise _error_at(*fault)
    seat, score = position.get("to_move"), position.get("score")
    if type(seat) is not int or not 0 <= seat < setup.players:
        raise PositionError(
            f"The position's to_move must be a seat from 0 to {setup.players - 1}, not {seat!r}."
        )
    # A game whose score follows from its pieces does not read it.
    reads_score = "score" in game.position_type.__struct_fields__
    if reads_score and (not isinstance(score, list | tuple) or len(score) != setup.players):
        raise PositionError(f"The position's score must be a list of {setup.players} numbers.")
    used = {key: position[key] for key in game.position_type.__struct_fields__ if key in position}
    try:
        return msgspec.convert(used, game.position_type, str_keys=True)
    except msgspec.ValidationError as error:
        raise _error_at(*locate(error, used, game.position_type, used)) from None


def _error_at(key: str, cause: str) -> PositionError:
    return PositionError(f"In the position{key and ', at ' + key}: {cause}.")


def check_faults(faults: Sequence[str]) -> None:
    """Refuse a position that has faults, and name them all."""
    if faults:
        raise PositionError("This position does not add up. " + " ".join(faults))


def check_per_seat(players: int, **lists: Any) -> None:
    """Refuse a position in which one of these lists does not have an entry for each seat."""
    for name, values in lists.items():
        if len(values) != players:
            raise PositionError(
                f"The position's {name} has {len(values)} entries, for {players} players."
            )
