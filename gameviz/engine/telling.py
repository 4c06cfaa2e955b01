"""Facts and moves as sentences."""

from __future__ import annotations

from typing import TypeVar

from gameviz.engine import flow
from gameviz.engine.events import CarriedOver, Corrected, Event
from gameviz.engine.game import Game
from gameviz.engine.moves import Correction, Move
from gameviz.engine.state import State
from gameviz.engine.words import does, listed, signed

S = TypeVar("S", bound=State)


def sentence(game: Game[S], view: S, event: Event) -> str:
    """An event that the viewer may know, as marked-up text."""
    match event:
        case CarriedOver(seat, points):
            return f"@{seat} starts this position with **{points} {game.score_unit}**."
        case Corrected(seat, good, amount):
            return f"**Correction:** {_change(game, good, amount)} for @{seat}."
    return game.words.narration.table[type(event)](event, view)


def headline(game: Game[S], view: S, move: Move) -> str:
    """A masked move in a line of marked-up text. `view` is the state before it."""
    if isinstance(move, Correction):
        return f"Correction: {_change(game, move.good, move.amount)} for @{move.seat}"
    seat, label = flow.actor(view), game.words.label(view, move)
    return f"@{seat} {does(label)}" if isinstance(seat, int) else label


def prompt(game: Game[S], view: S) -> str:
    """What is to happen next, or how the game has ended."""
    if view.agenda:
        return game.words.prompt(view)
    winners = [f"@{seat}" for seat in game.winners(view)]
    if len(winners) > 1:
        return f"The game is over. {listed(winners)} share the win."
    return f"The game is over. {winners[0] if winners else 'Nobody'} wins."


def _change(game: Game[S], good: str, amount: int) -> str:
    return f"{signed(amount)} {game.score_unit if good == 'points' else game.goods[good]}"
