"""Which spots make a move."""

from gameviz.engine import Decision, Move
from gameviz.games.krakow import moves
from gameviz.games.krakow.components.terms import Box, Kind
from gameviz.games.krakow.events import spots
from gameviz.games.krakow.state import State


def clicks(state: State, move: Move) -> tuple[str, ...]:
    step = state.agenda[-1]
    match move:
        case moves.Play(key) | moves.Discard(key) if isinstance(step, Decision):
            return (spots.card(key),) if key and key in state.hands[step.seat] else ()
        case moves.BoxMove() if move.box in state.board:
            return (move.box.id,)
        case moves.Name(seat) | moves.ShowSeason(seat):
            return (spots.mat(seat),)
        case moves.Gold(((district, _),)):  # Gold for several districts needs the form.
            box = Box(district, Kind.GOLD)
            return (box.id if box in state.board else district.value,)
    return ()
