"""The state, moves, events and steps. A larger game gives each a module."""

from collections.abc import Sequence
from random import Random
from typing import Annotated, Self

from msgspec import Meta

from gameviz import engine
from gameviz.engine import Auto, Chance, Decision, Event, Move, Onlooker, Refusal, Reveal, Table


class Components(Table, frozen=True):
    rounds: Annotated[int, Meta(title="Auctions", ge=1, le=9)]
    purse: Annotated[int, Meta(title="Starting coins", ge=0, le=9)]


class Offer(Move, frozen=True):
    verb = "pledge"
    coins: int | None


class Roll(Move, frozen=True):
    verb = "roll"
    pips: int


class Show(Move, frozen=True):
    verb = "reveal"
    seat: int
    coins: int


class State(engine.State):
    config: Components
    coins: list[int]
    sealed: list[int | None]  # In seat order; None is a pledge that is not known.
    round: int = 1
    prize: int = 0

    def copy(self) -> Self:
        new = super().copy()
        new.coins, new.sealed = self.coins[:], self.sealed[:]
        return new


class Rolled(Event, frozen=True):
    pips: int

    def pieces(self) -> tuple[str, ...]:
        return ("prize",)


class Pledged(Event, frozen=True):
    seat: int
    coins: int | None

    def seen_by(self, seat: Onlooker) -> Event:
        return self if seat == self.seat else Pledged(self.seat, None)


class Paid(Event, frozen=True):
    seat: int
    coins: int


class Scored(Event, frozen=True):
    seat: int
    points: int
    what: str


OFFERS = [Offer(coins) for coins in range(10)]
ROLLS = [Roll(pips) for pips in range(1, 7)]
CANNOT_AFFORD = Refusal("D2", "You cannot pledge more coins than you have.", rests_on="purse")


class RollPrize(Chance[State, Roll], frozen=True):
    rule = "D1"

    def key(self, state: State) -> str:
        return f"prize/{state.round}"

    def candidates(self, state: State) -> Sequence[Roll]:
        return ROLLS

    def resolve(self, state: State, move: Roll) -> None:
        state.prize = move.pips
        state.emit("D1", Rolled, move.pips)
        auction(state, 0)


def auction(state: State, first: int) -> None:
    state.then(*map(Pledge, state.seats[first:]), *map(OpenHand, state.seats), Settle())


class Pledge(Decision[State, Offer], frozen=True):
    rule, main, secret = "D2", True, True

    def candidates(self, state: State) -> Sequence[Offer]:
        return OFFERS

    def read(self, state: State, words: tuple[str, ...]) -> Offer | None:
        return Offer(None) if words == ("pledge", "?") else super().read(state, words)

    def refusal(self, state: State, move: Offer) -> Refusal | None:
        return CANNOT_AFFORD if (move.coins or 0) > state.coins[self.seat] else None

    def mask(self, state: State, move: Offer, seat: Onlooker) -> Offer:
        return move if seat == self.seat else Offer(None)

    def resolve(self, state: State, move: Offer) -> None:
        state.sealed.append(move.coins)  # Paying now would give the pledge away.
        state.emit("D2", Pledged, self.seat, move.coins)


class OpenHand(Reveal[State, Show], frozen=True):
    rule = "D3"
    seat: int

    def key(self, state: State) -> str:
        return f"reveal/{state.round}/{self.seat}"

    def held(self, state: State) -> Show | None:
        coins = state.sealed[self.seat]
        return None if coins is None else Show(self.seat, coins)

    def candidates(self, state: State) -> Sequence[Show]:
        return [Show(self.seat, coins) for coins in range(state.coins[self.seat] + 1)]

    def resolve(self, state: State, move: Show) -> None:
        state.sealed[self.seat] = move.coins
        state.coins[self.seat] -= move.coins
        state.emit("D3", Paid, self.seat, move.coins)


class Settle(Auto[State], frozen=True):
    def scene(self, state: State) -> str:
        return "The auction"

    def run(self, state: State) -> None:
        pledges = [coins or 0 for coins in state.sealed]
        if pledges.count(max(pledges)) == 1:
            seat = pledges.index(max(pledges))
            state.award("D3", seat, state.prize, "prizes", Scored, seat, state.prize, "the prize")
        state.sealed, state.prize = [], 0
        if state.round < state.config.rounds:
            state.round += 1
            state.then(RollPrize())
        else:
            state.then(CountCoins())


class CountCoins(Auto[State], frozen=True):
    def run(self, state: State) -> None:
        for seat, coins in enumerate(state.coins):
            state.award("D4", seat, coins // 2, "coins", Scored, seat, coins // 2, "coins left")


def steady(view: State, rng: Random) -> Move:
    """Pledge about half of what the prize is worth."""
    return OFFERS[min(view.coins[len(view.sealed)], (view.prize + rng.randrange(2)) // 2)]
