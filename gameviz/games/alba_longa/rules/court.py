"""Holding court, rolling, and the rising cost (A6.2–A6.4, A6.9, A6.10)."""

from collections.abc import Sequence
from functools import cache
from itertools import product
from random import Random

from gameviz.engine import SKIP, Auto, Chance, Decision, Move, Refusal, Step, pick, whole_number
from gameviz.games.alba_longa.components.terms import DICE, Phase
from gameviz.games.alba_longa.events import AssigningEnded, HeldCourt, LapBegan, Rolled, Withdrew
from gameviz.games.alba_longa.moves import Court, Roll, Withdraw, amount_after
from gameviz.games.alba_longa.rules.dice import DIE_WORDS, NO_SUCH_STALL, BuyDie, TakeDie
from gameviz.games.alba_longa.rules.planning import reward_full_employment
from gameviz.games.alba_longa.state import State

WITHDRAW = Withdraw()

CANNOT_PAY = Refusal(
    "A6.3", "You cannot pay the dice cost, so you must withdraw.", "dice_cost_track"
)
NAME_A_STALL = Refusal("A6.4", "Holding court costs silver now: choose the stall to put it on.")
NOTHING_TO_PAY = Refusal("A6.4", "The dice cost is 0, so there is nothing to put on a stall.")
NO_SUCH_FACE = Refusal("A1.3", "A die shows one of {die_faces}.", "die_faces")


def open_court(state: State) -> None:
    """The first court turn is the start player's, or that of the next player who is in."""
    state.phase = Phase.COURT
    for seat in state.turn_order:
        if state.cities[seat].is_in:
            state.agenda.append(CourtTurn(seat))
            return
    end_assigning(state)


def pass_court(state: State, seat: int) -> None:
    """Go clockwise to the next player who is in. A lap begins at the start player's seat."""
    new_lap = False
    for other in state.config.turn_orders[(seat + 1) % state.config.players]:
        new_lap = new_lap or other == state.start_player
        if state.cities[other].is_in:
            if new_lap:
                before = state.dice_cost
                state.lap += 1
                state.emit("A6.9", LapBegan, state.dice_cost, state.dice_cost > before)
            state.agenda.append(CourtTurn(other))
            return
    end_assigning(state)


def end_assigning(state: State) -> None:
    state.emit("A6.10", AssigningEnded)
    if state.config.with_planning:
        reward_full_employment(state)


@cache
def _court_moves(stalls: int) -> tuple[Move, ...]:
    return (*map(Court, range(stalls + 1)), WITHDRAW)


class CourtTurn(Decision[State, Move], frozen=True):
    rule, main = "A6.3", True

    def candidates(self, state: State) -> Sequence[Move]:
        return _court_moves(len(state.stalls))

    def read(self, state: State, words: tuple[str, ...]) -> Move | None:
        if words == SKIP.words:
            return WITHDRAW
        stall = amount_after(Court.verb, words)
        return super().read(state, words) if stall is None else Court(stall)

    def refusal(self, state: State, move: Move) -> Refusal | None:
        if not isinstance(move, Court):
            return None
        cost = state.dice_cost
        if cost > state.cities[self.seat].silver:
            return CANNOT_PAY
        if not cost:
            return NOTHING_TO_PAY if move.stall else None
        if move.stall > len(state.stalls):
            return NO_SUCH_STALL
        return None if move.stall else NAME_A_STALL

    def resolve(self, state: State, move: Move) -> None:
        seat, city, cost = self.seat, state.cities[self.seat], state.dice_cost
        if isinstance(move, Court):
            if cost:
                city.silver -= cost
                state.stalls[move.stall - 1] += cost
            state.roller = seat
            state.emit("A6.4", HeldCourt, seat, cost, move.stall)
            state.agenda += _court_of(state.config.turn_orders[seat])
        else:
            city.withdrawn = True
            state.emit("A6.3", Withdrew, seat, city.idle, cost <= city.silver)
            pass_court(state, seat)


@cache
def _court_of(order: tuple[int, ...]) -> tuple[Step[State], ...]:
    """The steps of one court, last first."""
    roller, *others = order
    return CloseCourt(roller), *map(BuyDie, reversed(others)), TakeDie(roller), RollDice(roller)


@cache
def _rolls(faces: tuple[int, ...]) -> tuple[Roll, ...]:
    return tuple(map(Roll, product(faces, repeat=len(DICE))))


class RollDice(Chance[State, Roll], frozen=True):
    rule = "A6.4"
    seat: int

    def key(self, state: State) -> str:
        # Whoever is in holds court in every lap, so the lap counts the roller's courts.
        return f"roll/{state.year}/{state.season}/{self.seat}/{state.lap}"

    def candidates(self, state: State) -> Sequence[Roll]:
        return _rolls(tuple(sorted(set(state.config.die_faces))))

    def sample(self, state: State, rng: Random) -> Roll:
        rolls = _rolls(state.config.die_faces)
        return pick(rolls, rng)

    def read(self, state: State, words: tuple[str, ...]) -> Roll | None:
        """`roll 2 1 4 3`, or each number after its colour in any order."""
        verb, *rest = words
        if len(rest) == 2 * len(DICE):
            named = dict(zip(map(DIE_WORDS.get, rest[::2]), rest[1::2], strict=True))
            rest = [named.get(die, "") for die in DICE]
        dice = tuple(number for number in map(whole_number, rest) if number is not None)
        return Roll(dice) if verb == Roll.verb and len(dice) == len(rest) == len(DICE) else None

    def refusal(self, state: State, move: Roll) -> Refusal | None:
        return None if set(move.dice) <= set(state.config.die_faces) else NO_SUCH_FACE

    def resolve(self, state: State, move: Roll) -> None:
        state.dice, state.takers = move.dice, [None] * len(DICE)
        state.emit("A6.4", Rolled, self.seat, move.dice)


class CloseCourt(Auto[State], frozen=True):
    """Dice that nobody took are forfeited (A6.8)."""

    seat: int

    def run(self, state: State) -> None:
        state.dice, state.takers, state.roller = (), [], None
        pass_court(state, self.seat)
