"""The final scoring (section 19)."""

from __future__ import annotations

from collections.abc import Sequence
from typing import ClassVar

from gameviz.engine import Auto, Move, Step, foremost
from gameviz.games.crystal_palace import events
from gameviz.games.crystal_palace.events import Noted, Remark
from gameviz.games.crystal_palace.moves import DONE
from gameviz.games.crystal_palace.rules.money import Ask
from gameviz.games.crystal_palace.state import Loan, State


def closing_steps(state: State, seat: int) -> list[Step[State]]:
    return [*map(CloseBooks, state.turns_from(seat))]


def steps(state: State, seat: int) -> list[Step[State]]:
    return [
        ScoreBuzz(),
        ScoreMarket(),
        ScoreObjectives(),
        *([SpendLeftovers()] if leftovers_count(state) else []),
        ScoreSpaces(),
        ScoreLoans(),
        NameWinner(),
    ]


class CloseBooks(Ask, frozen=True):
    """A last window for free actions (C19.1)."""

    rule, main, window = "C19.1", True, True

    def waits(self, state: State) -> bool:
        return self.has_free_action(state)

    def choices(self, state: State) -> Sequence[Move]:
        return (DONE,)

    def read(self, state: State, words: tuple[str, ...]) -> Move | None:
        return DONE if words == ("skip",) else super().read(state, words)

    def carry_out(self, state: State, move: Move) -> None:
        state.emit("C19.1", Noted, self.seat, Remark.CLOSES)


class Scoring(Auto[State], frozen=True):
    title: ClassVar[str]

    def scene(self, state: State) -> str:
        return self.title


def buzz_ranking(state: State) -> list[int]:
    """Furthest first, and on one space whoever got there first (C19.2)."""
    ranked = [seat for seat in state.arrivals if state.players[seat].buzz]
    ranked.sort(key=lambda seat: -state.players[seat].buzz)
    if state.config.summary:
        ranked += [seat for seat in state.turn_order if not state.players[seat].buzz]
    return ranked


class ScoreBuzz(Scoring, frozen=True):
    title = "The buzz ranking"

    def run(self, state: State) -> None:
        awards = zip(buzz_ranking(state), state.config.parts.buzz.awards, strict=False)
        for rank, (seat, vp) in enumerate(awards, 1):
            space = state.players[seat].buzz
            state.award("C19.2", seat, vp, "buzz rank", events.BuzzRanked, seat, rank, space, vp)


class ScoreMarket(Scoring, frozen=True):
    title = "The Black Market ranking"

    def run(self, state: State) -> None:
        placed = [(level, seat) for level, seat in enumerate(state.market, 1) if seat is not None]
        awards = zip(reversed(placed), state.config.parts.market.awards, strict=False)
        for rank, ((level, seat), vp) in enumerate(awards, 1):
            state.award(
                "C19.3", seat, vp, "market rank", events.MarketRanked, seat, level, rank, vp
            )


class ScoreObjectives(Scoring, frozen=True):
    title = "Objectives"

    def run(self, state: State) -> None:
        for seat, player in enumerate(state.players):
            if step := player.objective:
                vp = state.config.parts.nations[player.nation].vp[step - 1]
                state.award("C19.4", seat, vp, "objective", events.ObjectiveScored, seat, step, vp)


def leftovers_count(state: State) -> bool:
    """Whether leftover money and goods cover research spaces at the end (C19.7)."""
    return state.config.version.leftovers_cover_spaces and not state.config.summary


class SpendLeftovers(Scoring, frozen=True):
    """Goods become £1 each, and then money covers free research spaces (C19.7)."""

    title = "Leftovers"

    def run(self, state: State) -> None:
        price = state.config.parts.cover_price
        for seat, player in enumerate(state.players):
            goods = player.energy, player.gears, player.newspapers
            if any(goods):
                player.money += sum(goods)
                player.energy = player.gears = player.newspapers = 0
                state.emit("C19.7", events.LeftoversSold, seat, *goods, player.money)
            if spaces := min(player.money // price, state.free_spaces(seat)):
                player.money -= spaces * price
                player.covered += spaces
                state.emit("C19.7", events.SpacesCovered, seat, spaces, spaces * price)


class ScoreSpaces(Scoring, frozen=True):
    title = "Empty research spaces"

    def run(self, state: State) -> None:
        for seat in state.seats:
            if spaces := state.free_spaces(seat):
                vp = -spaces * state.config.parts.free_space_penalty
                state.award("C19.5", seat, vp, "spaces", events.SpacesCharged, seat, spaces, vp)


def loan_penalty(state: State, loan: Loan) -> int:
    return state.config.parts.loans.repaid_penalty if loan.repaid else loan.penalty


class ScoreLoans(Scoring, frozen=True):
    title = "Loans"

    def run(self, state: State) -> None:
        for seat, player in enumerate(state.players):
            for number, loan in enumerate(player.loans, 1):
                vp = -loan_penalty(state, loan)
                state.award("C19.6", seat, vp, "loans", events.LoanCharged, seat, number, loan, vp)


def winners(state: State) -> tuple[int, ...]:
    """The most VP. Version 1 went on to the most money, then the fewest loan tiles (C19.8)."""
    if not state.config.version.money_breaks_ties:
        return foremost(state.score)
    standings = [
        (vp, player.money, -len(player.loans))
        for vp, player in zip(state.score, state.players, strict=True)
    ]
    return foremost(standings)


class NameWinner(Scoring, frozen=True):
    title = "The winner"

    def run(self, state: State) -> None:
        best, seats = max(state.score), winners(state)
        state.emit("C19.8", events.Won, seats, best, state.score.count(best) > len(seats))
