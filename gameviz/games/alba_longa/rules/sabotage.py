"""Attacks and their hits (A7.5–A7.8), spoils of war (A12.6) and plundering Assisi (A13.6)."""

from bisect import bisect_right
from collections.abc import Sequence

from gameviz.engine import Auto, Decision, Refusal
from gameviz.games.alba_longa import events
from gameviz.games.alba_longa.components.config import Config
from gameviz.games.alba_longa.components.terms import (
    ASSISI,
    BARRACKS,
    FIELDS,
    MARKET,
    PLACES,
    QUARRY,
    TEMPLE,
    Good,
    Place,
)
from gameviz.games.alba_longa.moves import Loot, Sabotage
from gameviz.games.alba_longa.rules.goods import gain
from gameviz.games.alba_longa.rules.planning import leader
from gameviz.games.alba_longa.state import Battle, Force, State

SABOTAGES = tuple(map(Sabotage, PLACES))
LOOTS = Loot(Good.SILVER), Loot(Good.WHEAT), Loot(Good.SLAVE)

NOT_SOLDIERS = Refusal("A7.6", "Soldiers cannot be sabotaged.")
NOBODY_THERE = Refusal("A7.6", "Nobody is left to sabotage at that place.")
ONE_SLAVE = Refusal(
    "A13.6",
    "[[You may take only {assisi.slaves_per_season} slave from Assisi in a season.]]",
    "assisi.slaves_per_season",
)
POOL_EMPTY = Refusal("A13.6", "All {slave_pool} slaves are in use.", "slave_pool")


def hits_for(config: Config, lead: float) -> int:
    """The hits of an attack that is so much stronger than the defence (A2.7)."""
    return bisect_right(config.hit_steps, lead)


def spoils_of(config: Config, place: Place) -> tuple[Good, int]:
    spoils = config.spoils
    return {
        MARKET: (Good.SILVER, spoils.market_silver),
        QUARRY: (Good.SLAVE, spoils.quarry_slaves),
        TEMPLE: (Good.FAITH, spoils.temple_faith),
        FIELDS: (Good.WHEAT, spoils.fields_wheat),
    }[place]


def loot_of(config: Config, good: Good) -> int:
    return {Good.SILVER: config.assisi.silver, Good.WHEAT: config.assisi.wheat, Good.SLAVE: 1}[good]


def _force(state: State, seat: int, bonus: int = 0) -> Force:
    city = state.cities[seat]
    assert city.hero is not None
    return Force(seat, city.working[BARRACKS], city.hero, bonus)


def _spender(battle: Battle, hit: int) -> int:
    """Who spends a hit, counted from 0 (A7.7)."""
    return battle.attackers[hit % len(battle.attackers)].city


class Fight(Auto[State], frozen=True):
    """All attacks on one city are added up and set against its defence (A7.5)."""

    target: int

    def scene(self, state: State) -> str:
        return f"The attack on {state.config.names[self.target]}"

    def run(self, state: State) -> None:
        target, config = self.target, state.config
        forces = [_force(state, s) for s in state.turn_order if state.cities[s].target == target]
        forces.sort(key=lambda force: -force.strength)
        if target == ASSISI:
            defender = Force(ASSISI, state.garrison, state.assisi_hero)
        else:
            leads = leader(state, BARRACKS) == target
            defender = _force(state, target, config.planning.defence if leads else 0)
        hits = hits_for(config, sum(force.strength for force in forces) - defender.strength)
        battle = Battle(tuple(forces), defender, hits)
        state.battles += (battle,)
        state.emit("A7.5", events.Attacked, battle)
        if hits:
            if len(forces) > 1:
                order = tuple(_spender(battle, hit) for hit in range(hits))
                state.emit("A7.7", events.HitsShared, order)
            first = _spender(battle, 0)
            state.then(Plunder(first, 0) if target == ASSISI else SpendHit(first, 0))


class SpendHit(Decision[State, Sabotage], frozen=True):
    """A hit of the latest battle. `spent` have gone before it."""

    rule = "A7.6"
    spent: int

    def waits(self, state: State) -> bool:
        return any(state.cities[state.battles[-1].defender.city].working[MARKET:])

    def run(self, state: State) -> None:
        battle = state.battles[-1]
        state.emit("A7.6", events.HitsLapsed, battle.defender.city, battle.hits - self.spent)

    def candidates(self, state: State) -> Sequence[Sabotage]:
        return SABOTAGES

    def refusal(self, state: State, move: Sabotage) -> Refusal | None:
        if move.place == BARRACKS:
            return NOT_SOLDIERS
        victim = state.cities[state.battles[-1].defender.city]
        return None if victim.working[move.place] else NOBODY_THERE

    def resolve(self, state: State, move: Sabotage) -> None:
        battle, place = state.battles[-1], move.place
        target = battle.defender.city
        victim = state.cities[target]
        victim.working[place] -= 1
        victim.sabotaged[place] += 1
        victim.idle = victim.population - victim.away  # Quarry workers and priests go home.
        state.emit("A7.6", events.Sabotaged, target, self.seat, place)
        state.emit("A7.8", events.Weakened, target, place)
        if state.config.with_spoils:
            good, amount = spoils_of(state.config, place)
            amount = gain(state, state.cities[self.seat], good, amount)
            state.emit("A12.6", events.Plundered, self.seat, good, amount, False)
        if (spent := self.spent + 1) < battle.hits:
            state.then(SpendHit(_spender(battle, spent), spent))


class Plunder(Decision[State, Loot], frozen=True):
    """A hit on Assisi. `enslavers` has a seat for each slave taken from it this season."""

    rule = "A13.6"
    spent: int
    enslavers: tuple[int, ...] = ()

    def candidates(self, state: State) -> Sequence[Loot]:
        return LOOTS

    def refusal(self, state: State, move: Loot) -> Refusal | None:
        if move.good != Good.SLAVE:
            return None
        if self.enslavers.count(self.seat) >= state.config.assisi.slaves_per_season:
            return ONE_SLAVE
        return None if state.slave_pool else POOL_EMPTY

    def resolve(self, state: State, move: Loot) -> None:
        seat, battle = self.seat, state.battles[-1]
        amount = gain(state, state.cities[seat], move.good, loot_of(state.config, move.good))
        state.emit("A13.6", events.Plundered, seat, move.good, amount, True)
        if (spent := self.spent + 1) < battle.hits:
            enslavers = (*self.enslavers, seat) if move.good == Good.SLAVE else self.enslavers
            state.then(Plunder(_spender(battle, spent), spent, enslavers))
