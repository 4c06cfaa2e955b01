"""Phase 1: setting the dice (section 5)."""

from __future__ import annotations

from collections.abc import Sequence
from functools import cache
from itertools import combinations_with_replacement

from gameviz.engine import UNKNOWN, Auto, Move, Onlooker, Refusal, Reveal, Step, count, whole_number
from gameviz.games.crystal_palace import events
from gameviz.games.crystal_palace.components.effects import Op
from gameviz.games.crystal_palace.events import StartReason, sources
from gameviz.games.crystal_palace.moves import Dice, Show
from gameviz.games.crystal_palace.rules.gains import gain
from gameviz.games.crystal_palace.rules.money import Ask, Pay
from gameviz.games.crystal_palace.state import Player, State

FACES = (6, 5, 4, 3, 2, 1)
NO_SUCH_FACE = Refusal("C5.1", "A die shows 1 to 6.")
OTHER_CHEST = Refusal("C5.1", "Another player’s dice are being revealed.")


def steps(state: State, seat: int) -> list[Step[State]]:
    """Dice are committed in seat order (C20.1)."""
    return [*map(SetDice, state.seats[seat:]), *map(LiftChest, state.seats), Compare()]


@cache
def settings(dice: int) -> tuple[Dice, ...]:
    return tuple(map(Dice, combinations_with_replacement(FACES, dice)))


def total(values: Sequence[int | None]) -> int:
    return sum(filter(None, values))


def _read_values(words: Sequence[str]) -> tuple[int, ...] | None:
    """In any order, and also written as `6-4-2-1`."""
    parts = words[0].strip("-").split("-") if len(words) == 1 else words
    numbers = [whole_number(part) for part in parts]
    known = [number for number in numbers if number is not None]
    return tuple(sorted(known, reverse=True)) if len(known) == len(numbers) else None


def _misfit(player: Player, values: Sequence[int | None]) -> Refusal | None:
    if len(values) != player.active:
        dice = count(player.active, "active die", "active dice")
        return Refusal("C5.1", f"Every active die is set, and no other: that is {dice}.")
    return None if all(value is None or value in FACES for value in values) else NO_SUCH_FACE


class SetDice(Ask, frozen=True):
    rule, main, secret, window = "C5.1", True, True, True
    simultaneous = True

    def choices(self, state: State) -> Sequence[Move]:
        return settings(state.players[self.seat].active)

    def read(self, state: State, words: tuple[str, ...]) -> Move | None:
        if words[0] != Dice.verb:
            return super().read(state, words)
        if set(words[1:]) == {UNKNOWN}:
            dice = state.players[self.seat].active if len(words) == 2 else len(words) - 1
            return Dice((None,) * dice)
        values = _read_values(words[1:])
        return None if values is None else Dice(values)

    def objection(self, state: State, move: Move) -> Refusal | None:
        assert isinstance(move, Dice)
        return _misfit(state.players[self.seat], move.values)

    def mask(self, state: State, move: Move, seat: Onlooker) -> Move:
        hidden = isinstance(move, Dice) and seat != self.seat
        return Dice((None,) * state.players[self.seat].active) if hidden else move

    def buy_die(self, state: State, player: Player) -> None:
        """Bought now, it is set with the others (C4.3)."""
        player.reserve -= 1
        player.active += 1

    def carry_out(self, state: State, move: Move) -> None:
        assert isinstance(move, Dice)
        player = state.players[self.seat]
        player.hand, player.sealed = move.values, True  # Paying now would give the total away.
        state.emit("C5.1", events.DiceSealed, self.seat, move.values)


class LiftChest(Reveal[State, Show], frozen=True):
    rule = "C5.1"
    seat: int

    def key(self, state: State) -> str:
        return f"reveal/{state.round}/{self.seat}"

    def waits(self, state: State) -> bool:
        return None in state.players[self.seat].hand

    def held(self, state: State) -> Show | None:
        values = tuple(filter(None, state.players[self.seat].hand))
        return Show(self.seat, values) if values else None

    def candidates(self, state: State) -> Sequence[Show]:
        values = combinations_with_replacement(FACES, state.players[self.seat].active)
        return [Show(self.seat, each) for each in values]

    def read(self, state: State, words: tuple[str, ...]) -> Show | None:
        if len(words) < 3 or (words[0], words[2]) != (Show.verb, Dice.verb):
            return None
        seat, values = whole_number(words[1]), _read_values(words[3:])
        return None if seat is None or values is None else Show(seat, values)

    def refusal(self, state: State, move: Show) -> Refusal | None:
        if move.seat != self.seat:
            return OTHER_CHEST
        return _misfit(state.players[self.seat], move.values)

    def resolve(self, state: State, move: Show) -> None:
        player = state.players[self.seat]
        player.hand, player.sealed = move.values, False
        state.emit("C5.1", events.DiceShown, self.seat, move.values)


def _start_player(state: State, totals: list[int]) -> tuple[int, StartReason]:
    """The highest total, then the higher dice, then clockwise from the last starter (C5.3)."""
    clockwise, highest = state.config.turn_orders[(state.watch + 1) % len(totals)], max(totals)
    tied = [seat for seat in clockwise if totals[seat] == highest]
    if len(tied) == 1:
        return tied[0], StartReason.HIGHEST_TOTAL
    if state.config.version.highest_die_breaks_ties:
        hands = {seat: list(filter(None, state.players[seat].hand)) for seat in tied}
        tied = [seat for seat in tied if hands[seat] == max(hands.values())]  # Highest die first.
    return tied[0], StartReason.HIGHER_DIE if len(tied) == 1 else StartReason.CLOCKWISE


class Compare(Auto[State], frozen=True):
    """The start player, the consolation newspaper, and then the bill (C5.2 to C5.5)."""

    def run(self, state: State) -> None:
        totals = [total(player.hand) for player in state.players]
        lowest = min(totals)
        state.watch, reason = _start_player(state, totals)
        rule = "C5.2" if reason == StartReason.HIGHEST_TOTAL else "C5.3"
        state.emit(rule, events.Starts, state.watch, totals[state.watch], reason)
        for seat in state.turn_order[1:]:
            if totals[seat] == lowest:
                gain(state, seat, Op.NEWSPAPER, 1, sources.LOWEST_TOTAL)
        price = state.config.parts.price_per_pip
        state.then(*[Pay(seat, totals[seat] * price, sources.DICE) for seat in state.turn_order])
