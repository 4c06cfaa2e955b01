"""What gameviz needs to know about the game."""

from random import Random
from typing import Annotated

from msgspec import Meta, Struct

from doubloons.rules import Components, CountCoins, OpenHand, RollPrize, State, auction, steady
from doubloons.showing import PICTURE, WORDS
from gameviz.engine import Game, Onlooker, Refusal, Setup, check_per_seat, reading_option


class Position(Struct):
    round: Annotated[int, Meta(title="Auction", ge=1)]
    prize: Annotated[int, Meta(title="Prize", ge=0, le=6)]
    coins: Annotated[list[int], Meta(title="Coins")]
    sealed: Annotated[list[int | None], Meta(title="Pledges so far")]
    score: Annotated[list[int], Meta(title="Points")]


class Doubloons(Game[State]):
    id = "doubloons"
    title = "Doubloons"
    blurb = "Outbid the other captains, in secret."
    credits = "Made up as an example for gameviz."
    players = (2, 3, 4)
    options = (reading_option("Both readings are the same."),)
    end_rule = "D4"
    categories = {"prizes": "Prizes", "coins": "Coins left"}
    goods = {"coins": "coins"}
    has_secrets = True
    components_type = Components
    position_type = Position
    words = WORDS
    picture = PICTURE
    bots = {"steady": steady}

    def blank(self, setup: Setup) -> State:
        config, seats = setup.values.typed(Components), setup.players
        return State(config, [config.purse] * seats, [], agenda=[RollPrize()], score=[0] * seats)

    def describe(self, state: State) -> Position:
        return Position(state.round, state.prize, state.coins, state.sealed, state.score)

    def restore(self, state: State, position: Position) -> None:
        check_per_seat(len(state.seats), coins=position.coins)
        state.round, state.prize = position.round, position.prize
        state.coins, state.sealed = position.coins, position.sealed
        for seat, points in enumerate(position.score):
            state.carry_over(seat, points)
        auction(state, len(state.sealed))

    def faults(self, state: State) -> list[str]:
        return [] if all(0 <= coins <= 9 for coins in state.coins) else ["A purse holds 0 to 9."]

    def period(self, state: State) -> str:
        return f"Auction {state.round}"

    def wind_up(self, state: State) -> None:
        state.agenda = [CountCoins()]

    def view(self, state: State, seat: Onlooker) -> State:
        view = state.copy()
        for step in state.agenda:
            if isinstance(step, OpenHand) and seat != step.seat < len(view.sealed):
                view.sealed[step.seat] = None
        return view

    def redeal(self, view: State, seat: Onlooker, rng: Random) -> State:
        state = view.copy()
        for other, coins in enumerate(view.sealed):
            if coins is None:
                state.sealed[other] = rng.randint(0, state.coins[other])
        return state

    def correct(self, state: State, seat: int, good: str, amount: int) -> Refusal | None:
        state.coins[seat] += amount
        if self.faults(state) or seat < len(state.sealed):
            return Refusal("T1", "A purse holds 0 to 9 coins, and is shut once it has pledged.")
        return None
