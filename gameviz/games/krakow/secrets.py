"""What a seat knows (K12), and a full state that agrees with it."""

from collections.abc import Sequence
from random import Random
from typing import TypeVar

from msgspec.structs import replace

from gameviz.engine import Onlooker
from gameviz.games.krakow.components.terms import COLOURS, SEASONS, SEATS
from gameviz.games.krakow.rules.gold import OpenChest
from gameviz.games.krakow.state import Hand, Phase, State, deduced, in_order

T = TypeVar("T")


def view(state: State, seat: Onlooker) -> State:
    """Bots ask for one at every decision, so it shares the public parts with `state`."""
    seen = replace(state, log=None, hands=_own(state.hands, seat))
    seen.face_down = _own(state.face_down, seat)
    if state.phase != Phase.FINAL:
        seen.identities = [c if s == seat else None for s, c in enumerate(state.identities)]
    shown = state.seasons_shown
    cards = [c if s == seat or c in shown else None for s, c in enumerate(state.season_cards)]
    seen.season_cards = deduced(cards, SEASONS)
    if state.sealed:
        # An opened chest is empty too, and what an empty one allocates is no secret.
        seen.sealed = [
            None if other != seat and state.chests[other] else allocation
            for other, allocation in enumerate(state.sealed)
        ]
    if (shuffled := state.reshuffle) is not None:
        own = (keys if other == seat else () for other, keys in enumerate(shuffled.own))
        seen.reshuffle = replace(shuffled, own=tuple(own))
    return seen


def _own(hands: list[Hand], seat: Onlooker) -> list[Hand]:
    return [hand if other == seat else [None] * len(hand) for other, hand in enumerate(hands)]


def redeal(seen: State, rng: Random) -> State:
    state = seen.copy()
    state.identities = _completed(state.identities, COLOURS, rng)
    state.season_cards = _completed(state.season_cards, SEASONS, rng)
    for seat, allocation in enumerate(state.sealed):
        if allocation is None:
            state.sealed[seat] = OpenChest(seat).sample(state, rng).allocation
    _redeal_cards(state, rng)
    return state


def _completed(dealt: list[T | None], pack: Sequence[T], rng: Random) -> list[T | None]:
    missing = [card for card in pack if card not in dealt]
    rng.shuffle(missing)
    return [missing.pop() if card is None else card for card in dealt]


def _redeal_cards(state: State, rng: Random) -> None:
    """Fill every `?` from the unseen cards.

    A card that was seen going into a reshuffled stock (K8.6) can only be one that its holder
    has drawn since, so the cards held from before that are filled first, from the others.
    """
    shuffled = state.reshuffle
    restocked = shuffled.known if shuffled else set()
    pool = state.unplaced()
    rng.shuffle(pool)
    pool.sort(key=lambda key: key not in restocked)
    gaps = [(state.hands[seat] + state.face_down[seat]).count(None) for seat in SEATS]
    drawn = [min(gaps[s], shuffled.still_held(s, restocked)) if shuffled else 0 for s in SEATS]
    found = [[pool.pop() for _ in range(gaps[seat] - drawn[seat])] for seat in SEATS]
    rng.shuffle(pool)
    for seat in SEATS:
        # The hand takes the drawn cards: a discard may have been made before the draw.
        found[seat] += [pool.pop() for _ in range(drawn[seat])]
        for place in state.hands, state.face_down:
            place[seat] = in_order(found[seat].pop() if k is None else k for k in place[seat])
