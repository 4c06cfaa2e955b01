"""Who is ahead, whom to attack, with which hero, and where the hits go."""

from random import Random

from gameviz.engine import Move
from gameviz.games.alba_longa.components.terms import (
    ASSISI,
    BARRACKS,
    FIELDS,
    MARKET,
    NO_CARD,
    QUARRY,
    TEMPLE,
    Season,
)
from gameviz.games.alba_longa.moves import Attack, Hero
from gameviz.games.alba_longa.rules.harvest import crop
from gameviz.games.alba_longa.rules.jobs import quarried
from gameviz.games.alba_longa.rules.sabotage import LOOTS, SABOTAGES, Plunder, SpendHit, hits_for
from gameviz.games.alba_longa.rules.soldiers import ChooseHero, ChooseTarget
from gameviz.games.alba_longa.state import City, State


def prospect(state: State, seat: int) -> int:
    """A city's progress at the end of this season, if no hit lands and nobody starves."""
    config, city = state.config, state.cities[seat]
    monuments = min(config.goal_monuments, city.monuments + quarried(state, seat))
    population = city.population
    if state.season == Season.HARVEST:
        wheat = city.wheat + crop(state, seat, improved=city.faith + city.working[TEMPLE] > 2)
        spare = wheat - population * config.wheat_per_worker
        population += max(0, spare // config.new_worker_price)
    return monuments + min(population, config.goal_population)


def _about_to_win(state: State, seat: int) -> bool:
    return state.season == Season.HARVEST and prospect(state, seat) == state.config.goal


def _exposed(city: City) -> int:
    return sum(city.working[MARKET:])


def _expected(city: City) -> float:
    """A city's strength with the average hero of its hand."""
    return city.working[BARRACKS] + sum(city.heroes) / len(city.heroes)


def target(step: ChooseTarget, state: State, rng: Random) -> Move:
    """Whoever is about to win. Else the leader, unless it is out of reach or Assisi pays better."""
    config, own = state.config, state.cities[step.seat]
    standing = prospect(state, step.seat)

    def appeal(target: int) -> float:
        if target == ASSISI:
            return 1.5 * (own.working[BARRACKS] - state.garrison) + 1
        city = state.cities[target]
        if not _exposed(city):
            return -99
        lead = prospect(state, target) - standing
        # Against the leader, other attackers are likely to join in.
        odds = max(-3, min(1, _expected(own) - _expected(city)))
        return 20 * _about_to_win(state, target) + lead + 0.4 * odds

    targets = (target for target in config.names if target != step.seat)
    return Attack(config.key(max(targets, key=lambda city: appeal(city) + 0.5 * rng.random())))


def hero(step: ChooseHero, state: State, rng: Random) -> Move:
    """The weakest hero that does the work, against the average of each hand."""
    seat, config, cities = step.seat, state.config, state.cities
    city = cities[seat]
    threat = sum(_expected(other) for other in cities if other.target == seat)
    target, wall = city.target, 99.0
    decisive = threat > 0 and _about_to_win(state, seat)
    if target is not None and target != NO_CARD:
        guard = state.garrison + 2 if target == ASSISI else _expected(cities[target])
        wall = guard - sum(_expected(c) for c in cities if c is not city and c.target == target)
        decisive = decisive or (target != ASSISI and _about_to_win(state, target))
    if decisive:
        return Hero(max(city.heroes))

    def worth(hero: int) -> float:
        strength = city.working[BARRACKS] + hero
        taken = min(_exposed(city), hits_for(config, threat - strength + 0.5))
        return hits_for(config, strength - wall) - 1.5 * taken - 0.3 * hero + 0.3 * rng.random()

    return Hero(max(city.heroes, key=worth))


def spend_hit(step: SpendHit, state: State, rng: Random) -> Move:
    """The quarry, if the hits that are left cost a monument there. Else the fields."""
    battle = state.battles[-1]
    victim, config = state.cities[battle.defender.city], state.config
    workers, pair = victim.working[QUARRY], config.workers_per_monument
    due = min(workers // pair, config.goal_monuments - victim.monuments)
    breaks_a_pair = due > 0 and workers - due * pair < battle.hits - step.spent
    order = (QUARRY, FIELDS, TEMPLE, MARKET) if breaks_a_pair else (FIELDS, TEMPLE, MARKET, QUARRY)
    return SABOTAGES[next(place for place in order if victim.working[place])]


def plunder(step: Plunder, state: State, rng: Random) -> Move:
    silver, wheat, slave = LOOTS
    city = state.cities[step.seat]
    if city.silver < 3:
        return silver
    building = city.monuments < state.config.goal_monuments - 1
    return slave if building and step.refusal(state, slave) is None else wheat
