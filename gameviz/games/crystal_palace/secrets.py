"""The only secret is a hand of dice that is still under its chest (C20.1)."""

from random import Random

from gameviz.engine import Onlooker
from gameviz.games.crystal_palace.components.terms import Phase
from gameviz.games.crystal_palace.state import State

# Every pip costs money, so players seldom set a 6.
LIKELY_FACES = (1, 1, 1, 2, 2, 2, 3, 3, 3, 4, 4, 5, 6)


def view(state: State, seat: Onlooker) -> State:
    if state.phase != Phase.SETTING:
        return state
    seen = state.copy()
    for other, player in enumerate(seen.players):
        if player.sealed and other != seat:
            player.hand = (None,) * len(player.hand)
    return seen


def redeal(seen: State, rng: Random) -> State:
    state = seen.copy()
    for player in state.players:
        if None in player.hand:
            player.hand = tuple(sorted(rng.choices(LIKELY_FACES, k=player.active), reverse=True))
    return state
