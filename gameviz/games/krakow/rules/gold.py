"""The gold phase: sealed allocations, revealed together (K9)."""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import pairwise
from math import comb
from random import Random

from gameviz.engine import SKIP, UNKNOWN, Auto, Decision, Onlooker, Refusal, Reveal
from gameviz.games.krakow.components.terms import DISTRICTS, SEATS, Box, District, Kind
from gameviz.games.krakow.events import ChestEmpty, GoldLost, GoldPlaced, Sealed
from gameviz.games.krakow.moves import Gold, ShowGold, read_allocation
from gameviz.games.krakow.state import Allocation, Phase, State

# Enough for a chest of 20. A fuller one is listed in coarser steps, though any allocation of it
# can be entered.
MOST_LISTED = 60_000

TOO_MUCH = Refusal("K9.3", "You cannot send more gold than your own chest holds.")


def refuse_allocation(state: State, seat: int, allocation: Allocation) -> Refusal | None:
    for district, _ in allocation:
        if district not in state.config.gold_districts:
            return Refusal(
                "K9.2", f"The {district.title()} cannot receive gold: it has no gold box."
            )
    return TOO_MUCH if sum(gold for _, gold in allocation) > state.chests[seat] else None


def _splits(districts: tuple[District, ...], chest: int, step: int) -> Iterator[Allocation]:
    if not districts or chest < step:
        yield ()
        return
    for gold in range(0, chest + 1, step):
        head = ((districts[0], gold),) if gold else ()
        for rest in _splits(districts[1:], chest - gold, step):
            yield head + rest


@lru_cache(maxsize=16)
def _allocations(districts: tuple[District, ...], chest: int) -> list[Gold]:
    step = 1
    while comb(chest // step + len(districts), len(districts)) > MOST_LISTED:
        step += 1
    return list(map(Gold, _splits(districts, chest, step)))


def _any_allocation(state: State, seat: int, rng: Random) -> Allocation:
    """Each as likely as the next: the districts' shares are the gaps between random dividers."""
    districts = state.config.gold_districts
    dividers = sorted(rng.sample(range(state.chests[seat] + len(districts)), len(districts)))
    shares = (after - before - 1 for before, after in pairwise([-1, *dividers]))
    return tuple((d, gold) for d, gold in zip(districts, shares, strict=True) if gold)


class Allocate(Decision[State, Gold], frozen=True):
    """`insist` asks even with an empty chest, so that a set-up position starts at a decision."""

    rule, main, secret, simultaneous = "K9.3", True, True, True
    insist: bool = False

    def waits(self, state: State) -> bool:
        return self.insist or state.chests[self.seat] > 0

    def run(self, state: State) -> None:
        state.sealed.append(())
        state.emit("K9.3", ChestEmpty, self.seat)

    def candidates(self, state: State) -> Sequence[Gold]:
        barred = [d for d in DISTRICTS if d not in state.config.gold_districts]
        return [*self.legal(state), *(Gold(((district, 1),)) for district in barred)]

    def legal(self, state: State) -> list[Gold]:
        return _allocations(state.config.gold_districts, state.chests[self.seat])[:]

    def sample(self, state: State, rng: Random) -> Gold:
        return Gold(_any_allocation(state, self.seat, rng))

    def read(self, state: State, words: tuple[str, ...]) -> Gold | None:
        if words == SKIP.words:
            return Gold(())
        if words == (Gold.verb, UNKNOWN):
            return Gold(None if state.chests[self.seat] else ())
        allocation = read_allocation(words[1:]) if words[0] == Gold.verb else None
        return None if allocation is None else Gold(allocation)

    def refusal(self, state: State, move: Gold) -> Refusal | None:
        return refuse_allocation(state, self.seat, move.allocation or ())

    def mask(self, state: State, move: Gold, seat: Onlooker) -> Gold:
        return move if seat == self.seat or not state.chests[self.seat] else Gold(None)

    def resolve(self, state: State, move: Gold) -> None:
        if not state.chests[self.seat]:
            self.run(state)
            return
        state.sealed.append(move.allocation)  # Emptying the chest now would give it away.
        state.emit("K9.4", Sealed, self.seat, move.allocation)


class OpenChest(Reveal[State, ShowGold], frozen=True):
    rule = "K9.5"
    seat: int

    def key(self, state: State) -> str:
        return f"gold/year{state.year}/{self.seat}"

    def held(self, state: State) -> ShowGold | None:
        allocation = state.sealed[self.seat]
        return None if allocation is None else ShowGold(self.seat, allocation)

    def read(self, state: State, words: tuple[str, ...]) -> ShowGold | None:
        opening = (ShowGold.verb, str(self.seat), Gold.verb)
        allocation = read_allocation(words[3:]) if words[:3] == opening else None
        return None if allocation is None else ShowGold(self.seat, allocation)

    def refusal(self, state: State, move: ShowGold) -> Refusal | None:
        return refuse_allocation(state, self.seat, move.allocation)

    def sample(self, state: State, rng: Random) -> ShowGold:
        return ShowGold(self.seat, _any_allocation(state, self.seat, rng))

    def resolve(self, state: State, move: ShowGold) -> None:
        seat, left = self.seat, state.chests[self.seat]
        for district, gold in move.allocation:
            state.add_cubes(Box(district, Kind.GOLD), seat % 2, gold)
            left -= gold
        if move.allocation:
            state.emit("K9.5", GoldPlaced, seat, move.allocation)
        if left:
            state.emit("K9.6", GoldLost, seat, left)
        state.sealed[seat], state.chests[seat], state.opened = move.allocation, 0, seat + 1


class EndGoldPhase(Auto[State], frozen=True):
    def scene(self, state: State) -> str:
        return "The gold is revealed"

    def run(self, state: State) -> None:
        state.phase = Phase.SCORING


def allocate_gold(state: State, insist: bool = False) -> None:
    """Ask the seats that have not sealed an allocation yet, then open every chest."""
    first, *others = SEATS[len(state.sealed) :]
    asked = Allocate(first, insist and not state.chests[first]), *map(Allocate, others)
    state.then(*asked, *map(OpenChest, SEATS), EndGoldPhase())
