"""The only secrets in a state are the sealed targets and heroes (A11.3)."""

from random import Random

from gameviz.engine import Onlooker
from gameviz.games.alba_longa.components.terms import NO_CARD, Phase
from gameviz.games.alba_longa.state import State


def view(state: State, seat: Onlooker) -> State:
    if state.phase != Phase.SOLDIERS:
        return state
    seen = state.copy()
    for owner, city in enumerate(seen.cities):
        if city.sealed and owner != seat:
            if city.hero == NO_CARD:
                city.target = None
            else:
                city.hero = None
    return seen


def redeal(seen: State, rng: Random) -> State:
    state = seen.copy()
    for seat, city in enumerate(state.cities):
        if city.target is None:
            city.target = rng.choice([target for target in state.config.names if target != seat])
        if city.hero is None:
            city.hero = rng.choice(city.heroes)
    return state
