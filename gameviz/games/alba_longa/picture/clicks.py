"""Which spot plays which move. Declining and withdrawing are buttons."""

from gameviz.engine import Decision, Move
from gameviz.games.alba_longa import moves
from gameviz.games.alba_longa.events import spots
from gameviz.games.alba_longa.rules.soldiers import city_of
from gameviz.games.alba_longa.state import State


def clicks(state: State, move: Move) -> tuple[str, ...]:
    step = state.agenda[-1]
    if not isinstance(step, Decision):
        return ()
    match move:
        case moves.Sell() | moves.Grow():
            return spots.of(step.seat, "housing")
        case moves.Put(_, place):
            return spots.of(step.seat, place)
        case moves.Court(0):
            return ("tray",)
        case moves.Court(stall) | moves.Pay(stall) | moves.Collect(stall):
            return (spots.stall(stall),)
        case moves.Send(die):
            return (str(die),)
        case moves.Attack(key) | moves.Name(key) if (
            city := city_of(state.config, key)
        ) is not None:
            return (spots.city(city),)
        case moves.Hero(int(strength)):
            return (f"hero{strength}",)
        case moves.Sabotage(place):
            return spots.of(state.battles[-1].defender.city, place)
        case moves.Loot(good):
            return (f"loot-{good}",)
        case moves.Offer():
            return ("weather",)
        case moves.Bless():
            return ("blessings",)
    return ()
