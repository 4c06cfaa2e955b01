"""What cards, effects and actions are usually worth in a round, whoever gets them.

These prices are only the evaluator's first guess, so they can be worked out once and kept.
"""

from __future__ import annotations

from functools import lru_cache

from gameviz.engine.features import per_config
from gameviz.games.crystal_palace.components.config import Config
from gameviz.games.crystal_palace.components.effects import Cost, Effect, Gain, OneOf, Op, Per
from gameviz.games.crystal_palace.components.terms import PILE_AT, Pile, Site

POUND = 0.5
Cards = tuple[str, ...]


class Prices:
    """The prices of one round, in VP."""

    def __init__(self, config: Config, round_: int) -> None:
        self.config, self.parts = config, config.parts
        self.later = later = config.rounds - round_
        self.year = config.year_index[round_ - 1]
        self.units = {
            Op.MONEY: POUND,
            Op.VP: 1.0,
            Op.ENERGY: 1.7 if later else 0.9,
            Op.GEAR: 1.8 if later else 0.9,
            Op.NEWSPAPER: 1.0 if later else 0.6,
            Op.BUZZ: 0.4 + 0.2 * later,
            Op.INCOME: 0.9 * POUND * (later + 1),
            Op.WESTMINSTER: 1.8 + 0.3 * later,
            Op.DIE: 1.8 * later,
            Op.RESEARCH: 5.0,
            Op.ASSISTANT: 1.5,
            Op.FREE_ASSISTANT: 2.2,
            Op.PHASE6_ACTION: 1.5,
            Op.WATCH: 2.0,
        }
        self.text = {text: self._effect(effect) for text, effect in config.effects.items()}
        self.text[""] = 0.0
        self.offers = lru_cache(maxsize=256)(self._offers)
        self.streams = lru_cache(maxsize=1024)(self._streams)
        self.workshop = lru_cache(maxsize=1024)(self._workshop)

    def _effect(self, effect: Effect) -> float:
        worth = 0.0
        for entry in effect:
            if isinstance(entry, Gain):
                worth += self.units[entry.op] * entry.n
            elif isinstance(entry, Per):
                worth += self.units[entry.op] * min(entry.most, 2.5)
            elif isinstance(entry, OneOf):
                worth += max(map(self._effect, entry.options))
            else:
                worth += max(0.0, self._effect(entry.get) - self._cost(entry.pay))
        return worth

    def _cost(self, cost: Cost) -> float:
        goods = cost.energy * self.units[Op.ENERGY] + cost.gear * self.units[Op.GEAR]
        return goods + cost.money * POUND

    def _card(self, pile: Pile, key: str) -> float:
        parts, paydays = self.parts, self.later + 1
        if pile == Pile.PATENTS:
            patent = parts.patents[key]
            return (
                patent.vp[self.year] + max(0.5, self.text[patent.effect]) - self._cost(patent.cost)
            )
        if pile == Pile.RESEARCH:
            tile = parts.research[key]
            times = 0.75 * paydays if tile.recurring else 1
            return parts.free_space_penalty + self.text[tile.effect] * times
        if pile == Pile.SHARES:
            return parts.shares[key].vp + parts.shares[key].income * self.units[Op.INCOME]
        person = parts.characters[key]
        each_round = self.streams((key,), (), (), 1)
        now = person.vp[self.year] + self.text[person.instant] - self._cost(person.cost)
        return now + (each_round[1] - each_round[0] * POUND) * paydays

    def _offers(self, site: Site, cards: Cards) -> list[float]:
        """What the first, second… action at a location could take from these cards or options."""
        if pile := PILE_AT.get(site):
            worths = [self._card(pile, card) for card in cards]
        else:
            options = [o for key, o in self.config.options(site).items() if key not in cards]
            worths = [self.text[option.effect] - option.cost * POUND for option in options]
        return [*sorted((max(0.0, worth) for worth in worths), reverse=True), 0.0, 0.0, 0.0, 0.0]

    def _streams(
        self, characters: Cards, research: Cards, posters: Cards, westminster: int
    ) -> tuple[int, float, float, int]:
        """What comes round every round: salaries, abilities, research tiles and posters."""
        parts = self.parts
        people = [parts.characters[card] for card in characters]
        tiles = [parts.research[card] for card in research]
        return (
            sum(parts.westminster.salaries[person.salary][westminster] for person in people),
            sum(0.8 * self.text[person.ability] for person in people),
            sum(0.8 * self.text[tile.effect] for tile in tiles if tile.recurring),
            sum(parts.posters[poster].vp for poster in posters),
        )

    def _workshop(
        self, patents: Cards, characters: Cards, energy: int, gears: int
    ) -> tuple[float, ...]:
        """The profit in patents that these goods can build and in the rest, and what is left."""
        links, ready, waiting, missing = self.config.links, 0.0, 0.0, 0
        profits = {
            card: self._card(Pile.PATENTS, card)
            + self.parts.link_vp * sum(other in characters for other in links[card])
            for card in patents
        }
        for card in sorted(patents, key=lambda card: -profits[card]):
            cost = self.parts.patents[card].cost
            if cost.energy <= energy and cost.gear <= gears:
                ready += max(0, profits[card])
                energy, gears = energy - cost.energy, gears - cost.gear
            else:
                lacking = max(0, cost.energy - energy) + max(0, cost.gear - gears)
                waiting += max(0, profits[card]) / (1 + 0.2 * (lacking + missing))
                missing += lacking
        return ready, waiting, min(missing, 6), energy, gears


@per_config
def prices_of(config: Config) -> list[Prices]:
    """By round, from 0."""
    return [Prices(config, round_) for round_ in range(1, config.rounds + 1)]
