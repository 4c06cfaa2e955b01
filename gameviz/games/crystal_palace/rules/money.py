"""Paying, loans and free actions (sections 3 and 4), which every decision may involve."""

from __future__ import annotations

from collections.abc import Sequence
from functools import cache
from random import Random
from typing import ClassVar

from gameviz.engine import SKIP, Auto, Chance, Decision, Move, Refusal, number_after, pick
from gameviz.engine.steps import SAMPLE_TRIES
from gameviz.games.crystal_palace import events
from gameviz.games.crystal_palace.components.effects import Cost, Op
from gameviz.games.crystal_palace.events import Noted, Remark, sources
from gameviz.games.crystal_palace.events.sources import Source
from gameviz.games.crystal_palace.moves import BORROW, EXCHANGES, Cash, Exchange, LoanTile, Repay
from gameviz.games.crystal_palace.state import Loan, Player, State

TOO_FEW_NEWSPAPERS = {
    move.good: Refusal(
        "C4.2",
        f"You have too few newspapers: this exchange takes {{newspapers.{move.good}}}.",
        f"newspapers.{move.good}",
    )
    for move in EXCHANGES
}
NOT_FOR_SALE = Refusal("C4.2", "In this version of the rules, newspapers do not buy that.")
NO_RESERVE = Refusal("C4.3", "You have no die left in reserve.")
NO_WINDOW = Refusal("C3.8", "You cannot borrow or repay in the middle of an action.")
ONLY_FORCED_LOANS = Refusal("C3.6", "In the summary’s reading nobody borrows by choice.")
NO_LOAN_TILE = Refusal("C3.6", "No loan tile is left to borrow by choice.", "loans.copies")
NO_ROOM_FOR_LOAN = Refusal("C3.6", "A loan by choice needs a free research space.")
NO_SUCH_LOAN = Refusal("C3.7", "You have no unpaid loan with that penalty.")
CANNOT_REPAY = Refusal("C3.7", "Repaying takes £{loans.repay_cost} in hand.")
NOT_IN_STACK = Refusal("C3.4", "The stack has no loan with that penalty.", "loans.penalties")
CANNOT_CASH = Refusal("C3.3", "You cannot cash in that many newspapers.")


class Ask(Decision[State, Move], frozen=True):
    """A decision with the free actions beside its own moves (C3.8).

    Subclasses give `choices`, `objection` and `carry_out` for their own moves alone.
    """

    # Loans may be taken and repaid here. Newspapers may be exchanged at any decision.
    window: ClassVar[bool] = False

    def choices(self, state: State) -> Sequence[Move]:
        raise NotImplementedError

    def objection(self, state: State, move: Move) -> Refusal | None:
        return None

    def carry_out(self, state: State, move: Move) -> None:
        raise NotImplementedError

    def free_actions(self, state: State) -> tuple[Move, ...]:
        player = state.players[self.seat]
        moves = _exchanges(state.config.version.exchanges) if player.newspapers else ()
        if not self.window:
            return moves
        if player.loans and player.money >= state.config.parts.loans.repay_cost:
            unpaid = {loan.penalty for loan in player.loans if not loan.repaid}
            moves += tuple(map(Repay, sorted(unpaid)))
        return (*moves, BORROW)

    def has_free_action(self, state: State) -> bool:
        return any(self.refusal(state, move) is None for move in self.free_actions(state))

    def candidates(self, state: State) -> Sequence[Move]:
        return (*self.choices(state), *self.free_actions(state))

    def read(self, state: State, words: tuple[str, ...]) -> Move | None:
        if (penalty := number_after(Repay.verb, words)) is not None:
            return Repay(abs(penalty))
        known = (*self.choices(state), *EXCHANGES, BORROW)
        return next((move for move in known if move.words == words), None)

    def sample(self, state: State, rng: Random) -> Move:
        """As for any step, without joining the two lists."""
        own, free = self.choices(state), self.free_actions(state)
        count = len(own)
        for _ in range(SAMPLE_TRIES):
            index = int(rng.random() * (count + len(free)))
            if index < count:
                if self.objection(state, own[index]) is None:
                    return own[index]
            elif self.refusal(state, free[index - count]) is None:
                return free[index - count]
        return rng.choice(self.legal(state))

    def refusal(self, state: State, move: Move) -> Refusal | None:
        if not move.free:
            return self.objection(state, move)
        player = state.players[self.seat]
        if isinstance(move, Exchange):
            if move.good not in state.config.version.exchanges:
                return NOT_FOR_SALE
            if player.newspapers < rate(state, move.good):
                return TOO_FEW_NEWSPAPERS[move.good]
            return NO_RESERVE if not player.reserve and move.good == Op.DIE else None
        if state.config.summary and not isinstance(move, Repay):
            return ONLY_FORCED_LOANS
        if not self.window:
            return NO_WINDOW
        if isinstance(move, Repay):
            if Loan(move.penalty) not in player.loans:
                return NO_SUCH_LOAN
            return CANNOT_REPAY if player.money < state.config.parts.loans.repay_cost else None
        if not state.free_spaces(self.seat):
            return NO_ROOM_FOR_LOAN
        return None if state.loan_stack else NO_LOAN_TILE

    def resolve(self, state: State, move: Move) -> None:
        if not move.free:
            return self.carry_out(state, move)
        state.agenda.append(self)
        if isinstance(move, Exchange):
            self.exchange(state, move.good)
        elif isinstance(move, Repay):
            _repay(state, self.seat, move.penalty)
        else:
            state.emit("C3.6", Noted, self.seat, Remark.BORROWS)
            state.then(TakeLoan(self.seat))
        return None

    def exchange(self, state: State, good: Op) -> None:
        player, price = state.players[self.seat], rate(state, good)
        player.newspapers -= price
        state.emit("C4.2", events.Exchanged, self.seat, price, good, 1)
        if good == Op.MONEY:
            player.money += 1
        elif good == Op.ENERGY:
            player.energy += 1
        elif good == Op.GEAR:
            player.gears += 1
        elif good == Op.INCOME:
            raise_income(state, self.seat, 1)
        else:
            self.buy_die(state, player)

    def buy_die(self, state: State, player: Player) -> None:
        player.reserve -= 1
        player.waiting += 1
        state.emit("C4.3", Noted, self.seat, new_die_remark(state))


def new_die_remark(state: State) -> Remark:
    return Remark.DIE_WAITS if state.round < state.config.rounds else Remark.DIE_TOO_LATE


def raise_income(state: State, seat: int, steps: int) -> None:
    """Each step past the top of the track gives £1 instead (C11.2)."""
    player = state.players[seat]
    over = max(0, player.income + steps - state.config.parts.income.highest)
    player.income += steps - over
    if over:
        player.money += over
        state.emit("C11.2", events.Gained, seat, Op.MONEY, over, sources.INCOME_TOP)


@cache
def _exchanges(goods: tuple[Op, ...]) -> tuple[Move, ...]:
    return tuple(map(Exchange, goods))


def rate(state: State, good: Op) -> int:
    """The newspapers that buy one of a good (C4.2)."""
    price: int = getattr(state.config.parts.newspapers, good)
    return price


def can_afford(player: Player, cost: Cost) -> bool:
    """Only energy and gears can be lacking: money is borrowed (C3.1, C3.2)."""
    return player.energy >= cost.energy and player.gears >= cost.gear


def newspapers_needed(state: State, player: Player, cost: Cost) -> int:
    """The newspapers that would buy the energy and gears lacking for a cost."""
    rates = state.config.parts.newspapers
    energy, gears = max(0, cost.energy - player.energy), max(0, cost.gear - player.gears)
    return energy * rates.energy + gears * rates.gear


def loans_forced(state: State, seat: int, amount: int, newspapers: int = 0) -> int:
    """The loans that a payment would force, once these newspapers are cashed in."""
    held = state.players[seat].money + newspapers // rate(state, Op.MONEY)
    missing = amount - held + (state.config.summary and amount > 0)
    return max(0, -(-missing // state.config.parts.loans.amount))


def spend(state: State, seat: int, cost: Cost, source: Source) -> None:
    """Pay a cost that the seat can afford. Plan what follows it first."""
    if cost.energy or cost.gear:
        player = state.players[seat]
        player.energy -= cost.energy
        player.gears -= cost.gear
        state.emit("C3.1", events.Paid, seat, Cost(0, cost.energy, cost.gear), source)
    pay(state, seat, cost.money, source)


def pay(state: State, seat: int, amount: int, source: Source) -> None:
    """Pay money, by the shortfall procedure if need be (C3.3). Plan what follows it first."""
    if not amount:
        return
    held = state.players[seat].money
    if amount > held or (amount == held and CashIn(seat, amount).waits(state)):
        state.emit("C3.2", events.FellShort, seat, amount, held, source)
        state.then(CashIn(seat, amount), Cover(seat, amount, source))
    else:
        _hand_over(state, seat, amount, source)


def _hand_over(state: State, seat: int, amount: int, source: Source) -> None:
    player = state.players[seat]
    player.money -= amount
    state.emit(source.rule, events.Paid, seat, Cost(amount), source)
    if not player.money and state.config.summary:
        state.emit("C3.2", Noted, seat, Remark.PENNILESS)
        state.then(TakeLoan(seat))


class Pay(Auto[State], frozen=True):
    seat: int
    amount: int
    source: Source

    def run(self, state: State) -> None:
        pay(state, self.seat, self.amount, self.source)


def spares_last_pound(state: State) -> bool:
    """Whether paying one's last pound counts as a shortfall, with its offer to cash in (C3.3)."""
    return state.config.summary and state.config.version.offers_cash_for_last_pound


class CashIn(Ask, frozen=True):
    """Newspapers may go towards a shortfall before any loan is drawn (C3.3)."""

    rule = "C3.3"
    owed: int

    def waits(self, state: State) -> bool:
        player = state.players[self.seat]
        needed = self.owed + spares_last_pound(state)
        return player.money < needed and player.newspapers >= rate(state, Op.MONEY)

    def choices(self, state: State) -> Sequence[Move]:
        each = rate(state, Op.MONEY)
        return [*map(Cash, range(each, state.players[self.seat].newspapers + 1, each)), SKIP]

    def read(self, state: State, words: tuple[str, ...]) -> Move | None:
        if (number := number_after(Cash.verb, words)) is not None:
            return Cash(number) if number else SKIP
        return super().read(state, words)

    def objection(self, state: State, move: Move) -> Refusal | None:
        return None if move in self.choices(state) else CANNOT_CASH

    def carry_out(self, state: State, move: Move) -> None:
        if not isinstance(move, Cash):
            return state.emit("C3.3", Noted, self.seat, Remark.KEEPS_NEWSPAPERS)
        player, pounds = state.players[self.seat], move.newspapers // rate(state, Op.MONEY)
        player.newspapers -= move.newspapers
        player.money += pounds
        return state.emit("C3.3", events.Exchanged, self.seat, move.newspapers, Op.MONEY, pounds)


class Cover(Pay, frozen=True):
    """Borrow until the payment can be made in full (C3.3)."""

    def run(self, state: State) -> None:
        if state.players[self.seat].money < self.amount:
            state.then(TakeLoan(self.seat), self)
        else:
            _hand_over(state, self.seat, self.amount, self.source)


class TakeLoan(Chance[State, LoanTile], frozen=True):
    rule = "C3.4"
    seat: int

    def key(self, state: State) -> str:
        return f"loan/{sum(len(player.loans) for player in state.players) + 1}"

    def waits(self, state: State) -> bool:
        return bool(state.loan_stack)

    def run(self, state: State) -> None:
        self._lend(state, state.config.parts.loans.last_penalty)

    def candidates(self, state: State) -> Sequence[LoanTile]:
        return [LoanTile(penalty) for penalty in sorted({*state.config.parts.loans.penalties})]

    def refusal(self, state: State, move: LoanTile) -> Refusal | None:
        return None if move.penalty in state.loan_stack else NOT_IN_STACK

    def sample(self, state: State, rng: Random) -> LoanTile:
        return LoanTile(pick(state.loan_stack, rng))

    def resolve(self, state: State, move: LoanTile) -> None:
        state.loan_stack.remove(move.penalty)
        self._lend(state, move.penalty)

    def _lend(self, state: State, penalty: int) -> None:
        player, loan = state.players[self.seat], Loan(penalty)
        player.money += state.config.parts.loans.amount
        player.loans += (loan,)
        state.emit("C3.4", events.Borrowed, self.seat, len(player.loans), loan)


def _repay(state: State, seat: int, penalty: int) -> None:
    player = state.players[seat]
    index = player.loans.index(Loan(penalty))
    player.loans = (*player.loans[:index], Loan(penalty, True), *player.loans[index + 1 :])
    state.emit("C3.7", events.Repaid, seat, index + 1, player.loans[index])
    pay(state, seat, state.config.parts.loans.repay_cost, sources.REPAYMENT)
