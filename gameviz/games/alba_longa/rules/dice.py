"""Taking and buying dice (A6.5–A6.8)."""

from collections.abc import Sequence
from functools import cache
from random import Random
from typing import ClassVar

from gameviz.engine import SKIP, Decision, Move, Refusal, whole_number
from gameviz.games.alba_longa.components.terms import DICE, FIELDS, PLACES, Die, Place, Season
from gameviz.games.alba_longa.events import AllPlaced, LeftDice, PaidStall, Passed, Sent, Why
from gameviz.games.alba_longa.moves import Buy, Farm, Pay, Send, Take, amount_after
from gameviz.games.alba_longa.rules.placing import NO_ROOM
from gameviz.games.alba_longa.state import State

DIE_WORDS = {str(die): die for die in DICE} | {"gray": Die.GREY}
_PLACE_WORDS = {str(die.place): die for die in DICE}

GONE = Refusal("A6.7", "That die has been taken already.")
AT_LEAST_ONE = Refusal("A6.5", "A die sends at least one worker.")
OVER_THE_DIE = Refusal("A6.5", "A die sends at most as many workers as it shows.")
TOO_FEW_IDLE = Refusal("A6.5", "You do not have that many idle workers.")
NOT_HARVEST = Refusal("A6.6", "Farmers go to the fields only in the harvest season.")
ROLLER_ONLY = Refusal("A6.6", "Only the roller may use a die for the fields, never a buyer.")
NO_SILVER = Refusal("A6.7", "A die costs {die_price} silver, and you cannot pay.", "die_price")
NO_SUCH_STALL = Refusal("A2.8", "No stall of that number is in use in this game.", "stalls")


def place_of(move: Send) -> Place:
    return FIELDS if isinstance(move, Farm) else PLACES[move.die]


@cache
def sendings(kind: type[Send], die: Die, most: int) -> tuple[Send, ...]:
    return tuple(kind(die, workers) for workers in range(1, most + 1))


@cache
def _all_sendings(kind: type[Send], most: int) -> tuple[Move, ...]:
    return (*(m for k in (kind, Farm) for die in DICE for m in sendings(k, die, most)), SKIP)


class UseDie(Decision[State, Move], frozen=True):
    """What the roller's choice and a buyer's have in common."""

    kind: ClassVar[type[Send]]

    def barred(self, state: State, farming: bool) -> Refusal | None:
        """Why this player can use no die at all in this way."""
        raise NotImplementedError

    def candidates(self, state: State) -> Sequence[Move]:
        return _all_sendings(self.kind, max(state.config.die_faces))

    def read(self, state: State, words: tuple[str, ...]) -> Move | None:
        """The die may be named by its place, before or after the number."""
        if words == SKIP.words:
            return SKIP
        if len(words) != 3 or words[0] not in (Take.verb, Buy.verb, Farm.verb):
            return None
        for name, number in (words[1:], words[:0:-1]):
            die, workers = (DIE_WORDS | _PLACE_WORDS).get(name), whole_number(number)
            if die is not None and workers is not None:
                return (Farm if words[0] == Farm.verb else self.kind)(die, workers)
        return None

    def refusal(self, state: State, move: Move) -> Refusal | None:
        if not isinstance(move, Send):
            return None
        if state.takers[move.die] is not None:
            return GONE
        if barred := self.barred(state, isinstance(move, Farm)):
            return barred
        city, place = state.cities[self.seat], place_of(move)
        if move.workers < 1:
            return AT_LEAST_ONE
        if move.workers > state.dice[move.die]:
            return OVER_THE_DIE
        if city.working[place] + move.workers > state.config.room[place]:
            return NO_ROOM[place]
        return TOO_FEW_IDLE if move.workers > city.idle else None

    def usable(self, state: State) -> list[Send]:
        """The legal moves other than skipping, found without trying each."""
        city, room = state.cities[self.seat], state.config.room
        moves: list[Send] = []
        for kind in (self.kind, Farm):
            if self.barred(state, kind is Farm) is None:
                for die, value, taker in zip(DICE, state.dice, state.takers, strict=True):
                    if taker is None:
                        place = FIELDS if kind is Farm else die
                        most = min(value, city.idle, room[place] - city.working[place])
                        moves += sendings(kind, die, most)
        return moves

    def sample(self, state: State, rng: Random) -> Move:
        moves = self.usable(state)
        index = int(rng.random() * (len(moves) + 1))
        return moves[index] if index < len(moves) else SKIP

    def send(self, state: State, move: Send, rule: str) -> None:
        seat, city, place = self.seat, state.cities[self.seat], place_of(move)
        state.takers[move.die] = seat
        city.idle -= move.workers
        city.working[place] += move.workers
        if state.log is not None:
            value, bought = state.dice[move.die], isinstance(move, Buy)
            state.emit(rule, Sent, seat, move.die, value, place, move.workers, bought)
            if not city.idle:
                state.emit("A6.2", AllPlaced, seat)


class TakeDie(UseDie, frozen=True):
    """The roller's one die (A6.5, A6.6)."""

    rule, kind = "A6.5", Take

    def barred(self, state: State, farming: bool) -> Refusal | None:
        return NOT_HARVEST if farming and state.season != Season.HARVEST else None

    def resolve(self, state: State, move: Move) -> None:
        if isinstance(move, Send):
            self.send(state, move, "A6.6" if isinstance(move, Farm) else "A6.5")
        else:
            state.emit("A6.5", LeftDice, self.seat)


class BuyDie(UseDie, frozen=True):
    """Each other player who is in may buy one of the dice that are left (A6.7)."""

    rule, kind = "A6.7", Buy

    def waits(self, state: State) -> bool:
        return state.cities[self.seat].is_in

    def barred(self, state: State, farming: bool) -> Refusal | None:
        if farming:
            return ROLLER_ONLY
        return NO_SILVER if state.cities[self.seat].silver < state.config.die_price else None

    def resolve(self, state: State, move: Move) -> None:
        if isinstance(move, Send):
            self.send(state, move, "A6.7")
            if price := state.config.die_price:
                state.cities[self.seat].silver -= price
                state.agenda.append(PayStall(self.seat))
        elif state.log is not None:
            unable = Why.NO_SILVER if self.barred(state, False) else Why.NO_DIE
            state.emit("A6.8", Passed, self.seat, Why.CHOICE if self.usable(state) else unable)


@cache
def _payments(stalls: int) -> tuple[Pay, ...]:
    return tuple(map(Pay, range(1, stalls + 1)))


class PayStall(Decision[State, Pay], frozen=True):
    """The buyer puts the price on a stall."""

    rule = "A6.7"

    def candidates(self, state: State) -> Sequence[Pay]:
        return _payments(len(state.stalls))

    def read(self, state: State, words: tuple[str, ...]) -> Pay | None:
        stall = amount_after(Pay.verb, words)
        return None if stall is None else Pay(stall)

    def refusal(self, state: State, move: Pay) -> Refusal | None:
        return None if 1 <= move.stall <= len(state.stalls) else NO_SUCH_STALL

    def resolve(self, state: State, move: Pay) -> None:
        state.stalls[move.stall - 1] += state.config.die_price
        state.emit("A6.7", PaidStall, self.seat, state.config.die_price, move.stall)
