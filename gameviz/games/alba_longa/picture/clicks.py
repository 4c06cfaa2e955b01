"""Which spot plays which move. Declining and withdrawing are buttons."""

from gameviz.engine import Decision, Move
from gameviz.games.alba_longa import moves as m
from gameviz.games.alba_longa.events import spots
from gameviz.games.alba_longa.rules.soldiers import city_of
from gameviz.games.alba_longa.state import State


def clicks(state: State, move: Move) -> tuple[str, ...]:
    step = state.agenda[-1]
    if not isinstance(step, Decision):
        return ()
    match move:
        case m.Sell() | m.Grow():
            return spots.of(step.seat, "housing")
        case m.Put(_, place):
            return spots.of(step.seat, place)
        case m.Court(0):
            return ("tray",)
        case m.Court(stall) | m.Pay(stall) | m.Collect(stall):
            return (spots.stall(stall),)
        case m.Send(die):
            return (str(die),)
        case m.Attack(key) | m.Name(key) if (city := city_of(state.config, key)) is not None:
            return (spots.city(city),)
        case m.Hero(int(strength)):
            return (f"hero{strength}",)
        case m.Sabotage(place):
            return spots.of(state.battles[-1].defender.city, place)
        case m.Loot(good):
            return (f"loot-{good}",)
        case m.Offer():
            return ("weather",)
        case m.Bless():
            return ("blessings",)
    return ()
