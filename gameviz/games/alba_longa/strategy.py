"""`steady`: feed the city, build in pairs, and trade, pray or attack when that pays.

Worth is measured in wheat that is needed for growth.
"""

from collections.abc import Callable
from random import Random
from typing import Any

from gameviz.engine import SKIP, Move
from gameviz.games.alba_longa.moves import Attack, Collect, Court, Hero, Name, Pay, Put, Sell
from gameviz.games.alba_longa.rules.court import WITHDRAW, CourtTurn
from gameviz.games.alba_longa.rules.dice import BuyDie, PayStall, TakeDie, UseDie, place_of
from gameviz.games.alba_longa.rules.handover import NameSuccessor
from gameviz.games.alba_longa.rules.harvest import BLESS, OFFER, AskBlessing, MakeOffering
from gameviz.games.alba_longa.rules.jobs import ChooseStall
from gameviz.games.alba_longa.rules.placing import PlaceFree
from gameviz.games.alba_longa.rules.sabotage import LOOTS, SABOTAGES, Plunder, SpendHit, hits_for
from gameviz.games.alba_longa.rules.selling import SellWorkers
from gameviz.games.alba_longa.rules.soldiers import ChooseHero, ChooseTarget
from gameviz.games.alba_longa.rules.year_end import GrowCity, growths, most_growth
from gameviz.games.alba_longa.state import City, State
from gameviz.games.alba_longa.terms import (
    ASSISI,
    BARRACKS,
    FIELDS,
    MARKET,
    NO_CARD,
    PLACES,
    QUARRY,
    TEMPLE,
    Place,
    Season,
)

MONUMENT = 7.0
# Faith worth having: enough for any offering.
ENOUGH_FAITH = 5
# Progress short of the goal at which a rival may win this year.
WITHIN_REACH = 7


class Needs:
    """What more workers are worth to one city, at each place."""

    def __init__(self, state: State, seat: int) -> None:
        self.state, self.seat = state, seat
        self.city = city = state.cities[seat]
        config, working = state.config, city.working
        self.silver = 0.6 if city.silver > 7 else 1.1 if city.silver > 3 else 1.8
        sites = config.goal_monuments - city.monuments
        builders = min(sites * config.workers_per_monument, config.room[QUARRY])
        self.builders = max(0, builders - working[QUARRY])
        self.farmers = self.crop = 0
        if state.season == Season.HARVEST and state.weather is not None:
            self.crop = max(1, config.kinds[state.weather].normal)
            growth = max(0, config.goal_population + 1 - city.population) * config.new_worker_price
            wheat = city.population * config.wheat_per_worker + growth - city.wheat
            # One more than is needed, in case of sabotage.
            wanted = min(config.room[FIELDS], -(-wheat // self.crop) + 1)
            self.farmers = max(0, wanted - working[FIELDS])

    def worth(self, place: Place, workers: int) -> float:
        """What these workers bring there, less what they could have done elsewhere."""
        city = self.city
        if place == FIELDS:
            needed = min(workers, self.farmers)
            return needed * (self.crop + 2.5) + (workers - needed) * 0.5
        spare = city.idle - self.farmers
        missed = 4.0 * max(0, min(workers, workers - spare))
        if place == QUARRY:
            pair = self.state.config.workers_per_monument
            useful = min(workers, self.builders)
            half_done = city.working[QUARRY] % pair
            whole, odd = divmod(half_done + useful, pair)
            hope = odd if city.idle > workers else 0
            return MONUMENT * (whole + 0.3 * (hope - half_done) / (pair - 1 or 1)) - missed
        missed += 1.2 * max(0, min(workers, workers - spare + self.builders))
        if place == TEMPLE:
            faith = city.faith + city.working[TEMPLE]
            needed = max(0, min(workers, ENOUGH_FAITH - faith))
            extra = max(0, min(workers, ENOUGH_FAITH + 4 - faith)) - needed
            return 2.3 * needed + 1.0 * extra - missed
        if place == MARKET:
            table, there = self.state.config.merchant_income, city.working[MARKET]
            silver = table[min(there + workers, len(table) - 1)] - table[min(there, len(table) - 1)]
            return (silver + (0 if there else 1.5)) * self.silver - missed
        return workers * self._soldier() - missed

    def _soldier(self) -> float:
        state = self.state
        lead = max(score for seat, score in enumerate(state.score) if seat != self.seat)
        if lead >= state.config.goal - WITHIN_REACH:
            return 1.2
        return 0.9 if state.config.with_assisi or state.config.with_spoils else 0.5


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
    if hopes[-1] + 0.2 * hopes[-2] + 0.5 * rng.random() <= cost * needs.silver:
        return WITHDRAW
    return Court(_stall_to_pay(state, step.seat))


def _use_die(step: UseDie, state: State, rng: Random) -> Move:
    choice: Move = SKIP
    if moves := step.usable(state):
        needs = Needs(state, step.seat)
        most = state.config.die_price * needs.silver + 0.3 if isinstance(step, BuyDie) else 0.0
        for move in moves:
            worth = needs.worth(place_of(move), move.workers)
            if worth > most and (worth := worth - 0.3 * rng.random()) > most:
                choice, most = move, worth
    return choice


def _exposed(city: City) -> int:
    return sum(city.working[MARKET:])


def _target(step: ChooseTarget, state: State, rng: Random) -> Move:
    """The leader, unless it is too well guarded or Assisi pays better."""
    soldiers = state.cities[step.seat].working[BARRACKS]

    def appeal(target: int) -> float:
        if target == ASSISI:
            return 2.0 + soldiers - state.garrison + rng.random()
        city = state.cities[target]
        lead = state.score[target] + city.working[QUARRY] / 2 - state.score[step.seat]
        odds = soldiers - city.working[BARRACKS]
        return (0.7 * lead + odds if _exposed(city) else -99) + rng.random()

    targets = (target for target in state.config.names if target != step.seat)
    return Attack(state.config.key(max(targets, key=appeal)))


def _hero(step: ChooseHero, state: State, rng: Random) -> Move:
    """The weakest hero that does the work, against the average of each hand."""
    seat, config, cities = step.seat, state.config, state.cities
    city = cities[seat]

    def expected(other: City) -> float:
        return other.working[BARRACKS] + sum(other.heroes) / len(other.heroes)

    threat = sum(expected(other) for other in cities if other.target == seat)
    target, wall = city.target, 99.0
    if target is not None and target != NO_CARD:
        guard = state.garrison + 2 if target == ASSISI else expected(cities[target])
        wall = guard - sum(expected(c) for c in cities if c is not city and c.target == target)

    def worth(hero: int) -> float:
        strength = city.working[BARRACKS] + hero
        taken = min(_exposed(city), hits_for(config, threat - strength + 0.5))
        return hits_for(config, strength - wall) - 1.5 * taken - 0.3 * hero + 0.3 * rng.random()

    return Hero(max(city.heroes, key=worth))


def _spend_hit(step: SpendHit, state: State, rng: Random) -> Move:
    battle = state.battles[-1]
    victim, config = state.cities[battle.defender.city], state.config
    odd = victim.working[QUARRY] % config.workers_per_monument
    breaks_a_pair = victim.monuments < config.goal_monuments and odd < battle.hits - step.spent
    order = (QUARRY, FIELDS, TEMPLE, MARKET) if breaks_a_pair else (FIELDS, TEMPLE, MARKET, QUARRY)
    return SABOTAGES[next(place for place in order if victim.working[place])]


def _plunder(step: Plunder, state: State, rng: Random) -> Move:
    silver, wheat, slave = LOOTS
    city = state.cities[step.seat]
    if city.silver < 3:
        return silver
    building = city.monuments < state.config.goal_monuments - 1
    return slave if building and step.refusal(state, slave) is None else wheat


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
    ChooseTarget: _target,
    ChooseHero: _hero,
    SpendHit: _spend_hit,
    Plunder: _plunder,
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
