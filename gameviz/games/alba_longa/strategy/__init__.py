"""`steady`: feed the city, build in pairs, and trade, pray or attack when that pays."""

from collections.abc import Callable
from random import Random
from typing import Any

from gameviz.engine import SKIP, Move
from gameviz.games.alba_longa.components.terms import FIELDS, MARKET, PLACES, Season
from gameviz.games.alba_longa.moves import Collect, Court, Name, Pay, Put, Sell
from gameviz.games.alba_longa.rules.court import WITHDRAW, CourtTurn
from gameviz.games.alba_longa.rules.dice import BuyDie, PayStall, TakeDie, UseDie, place_of
from gameviz.games.alba_longa.rules.handover import NameSuccessor
from gameviz.games.alba_longa.rules.harvest import BLESS, OFFER, AskBlessing, MakeOffering
from gameviz.games.alba_longa.rules.jobs import ChooseStall
from gameviz.games.alba_longa.rules.placing import PlaceFree
from gameviz.games.alba_longa.rules.sabotage import Plunder, SpendHit
from gameviz.games.alba_longa.rules.selling import SellWorkers
from gameviz.games.alba_longa.rules.soldiers import ChooseHero, ChooseTarget
from gameviz.games.alba_longa.rules.year_end import GrowCity, growths, most_growth
from gameviz.games.alba_longa.state import State
from gameviz.games.alba_longa.strategy import war
from gameviz.games.alba_longa.strategy.needs import ENOUGH_FAITH, Needs


def _sell(step: SellWorkers, state: State, rng: Random) -> Move:
    """Only a penniless city sells, to pay for the courts that bring in its harvest."""
    city = state.cities[step.seat]
    broke = not city.silver and state.season == Season.HARVEST
    return Sell(1) if broke and city.population > state.config.room[FIELDS] else SKIP


def _place_free(step: PlaceFree, state: State, rng: Random) -> Move:
    needs = Needs(state, step.seat)
    choice: Move = SKIP
    most = 0.0
    for place in PLACES[:FIELDS]:
        move = Put(step.left == 0, place)
        if step.refusal(state, move) is None:
            worth = needs.worth(place, 1) + 0.4 * rng.random()
            if worth > most:
                choice, most = move, worth
    return choice


def _stall_to_pay(state: State, seat: int) -> int:
    """Feed the second stall if our merchants choose first, and otherwise the bank's."""
    stalls, merchants = state.stalls, [city.working[MARKET] for city in state.cities]
    ranked = sorted(range(len(stalls)), key=lambda index: -stalls[index])
    first = merchants[seat] > 0 and merchants[seat] == max(merchants)
    return ranked[min(first, len(ranked) - 1)] + 1


def _court(step: CourtTurn, state: State, rng: Random) -> Move:
    cost, city = state.dice_cost, state.cities[step.seat]
    if not cost:
        return Court()
    if cost > city.silver:
        return WITHDRAW
    needs, room = Needs(state, step.seat), state.config.room
    places = PLACES if needs.farmers else PLACES[:FIELDS]
    hopes = sorted(
        needs.worth(place, min(3 if place == FIELDS else 2, city.idle, room[place] - there))
        for place, there in zip(places, city.working, strict=False)
    )
    price = cost * needs.silver if needs.farmers else needs.price(cost)
    if hopes[-1] + 0.2 * hopes[-2] + 0.5 * rng.random() <= price:
        return WITHDRAW
    return Court(_stall_to_pay(state, step.seat))


def _use_die(step: UseDie, state: State, rng: Random) -> Move:
    choice: Move = SKIP
    if moves := step.usable(state):
        needs = Needs(state, step.seat)
        most = needs.price(state.config.die_price) + 0.3 if isinstance(step, BuyDie) else 0.0
        for move in moves:
            worth = needs.worth(place_of(move), move.workers)
            if worth > most and (worth := worth - 0.3 * rng.random()) > most:
                choice, most = move, worth
    return choice


def _offer(step: MakeOffering, state: State, rng: Random) -> Move:
    city = state.cities[step.seat]
    pays = city.working[FIELDS] > 1 or city.faith > ENOUGH_FAITH + state.config.blessing_price
    return OFFER if pays and step.refusal(state, OFFER) is None else SKIP


def _grow(step: GrowCity, state: State, rng: Random) -> Move:
    """Past the goal, wheat is better stored, unless it can break a tie now."""
    city, config = state.cities[step.seat], state.config
    most = most_growth(state, city)
    if city.monuments < config.goal_monuments:
        most = min(most, max(0, config.goal_population + 1 - city.population))
    return growths(most)[-1]


_CHOICES: dict[type, Callable[[Any, State, Random], Move]] = {
    SellWorkers: _sell,
    PlaceFree: _place_free,
    CourtTurn: _court,
    TakeDie: _use_die,
    BuyDie: _use_die,
    PayStall: lambda step, state, rng: Pay(_stall_to_pay(state, step.seat)),
    ChooseTarget: war.target,
    ChooseHero: war.hero,
    SpendHit: war.spend_hit,
    Plunder: war.plunder,
    ChooseStall: lambda step, state, rng: Collect(state.stalls.index(max(state.stalls)) + 1),
    MakeOffering: _offer,
    AskBlessing: lambda step, state, rng: SKIP if step.refusal(state, BLESS) else BLESS,
    # The player on our right starts, so that we are second.
    NameSuccessor: lambda step, state, rng: Name(state.config.key(state.turn_order[-1])),
    GrowCity: _grow,
}


def steady(view: State, rng: Random) -> Move:
    step = view.agenda[-1]
    return _CHOICES[type(step)](step, view, rng)
