"""Which spots make which move."""

from gameviz.engine import First, Move
from gameviz.games.quebec import moves
from gameviz.games.quebec.components.board import DISTRICT_OF
from gameviz.games.quebec.events.spots import leader_card, mat
from gameviz.games.quebec.rules.districts import ActivateWorkers
from gameviz.games.quebec.state import State


def clicks(state: State, move: Move) -> tuple[str, ...]:
    match move:
        case moves.Start(site) | moves.Contribute(site) | moves.Raise(site):
            return () if site == moves.NO_SITE else (site,)
        case moves.Send(zone) | moves.Place(zone):
            return (zone.value,)
        case moves.Lead(leader):
            return (leader_card(leader),)
        case moves.Pick(action):
            return (DISTRICT_OF[action].hub,)
        case moves.Shift(origin, target):
            return (origin.value, target.value)
        case First(seat):
            return (mat(seat),)
        case moves.Activate() if isinstance(step := state.agenda[-1], ActivateWorkers):
            return (mat(step.seat),)
    return ()
