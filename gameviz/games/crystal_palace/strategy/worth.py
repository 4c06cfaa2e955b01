"""What things are worth to a player, roughly, in VP."""

from __future__ import annotations

from gameviz.games.crystal_palace.components.effects import Cost, Effect, Gain, OneOf, Op, Per
from gameviz.games.crystal_palace.components.terms import PILE_AT, Phase, Pile, Site
from gameviz.games.crystal_palace.rules.assistants import entry_level
from gameviz.games.crystal_palace.rules.gains import amount_per
from gameviz.games.crystal_palace.rules.locations import links_of, times_buzz
from gameviz.games.crystal_palace.rules.money import can_afford
from gameviz.games.crystal_palace.rules.salaries import payroll, salary
from gameviz.games.crystal_palace.state import State

# What a player expects to spend in a round, on dice and actions.
ROUND_BUDGET = 13
# A loan's penalty, less the research space that it covers.
LOAN = 7.0


class Appraiser:
    """One seat's prices, as things stand."""

    def __init__(self, state: State, seat: int) -> None:
        self.state, self.seat, self.config = state, seat, state.config
        self._known = {"": 0.0}
        self.parts = parts = state.config.parts
        self.player = player = state.players[seat]
        # Rounds after this one, and incomes still to come.
        self.later = later = state.config.rounds - state.round
        self.paydays = later + (state.phase != Phase.CLOSING)
        self.bills = payroll(state, seat) if player.characters else 0
        outlook = player.money + later * (player.income - later - ROUND_BUDGET - self.bills)
        self.pound = 0.75 if outlook < 0 else 0.5 if outlook < 10 or player.loans else 0.3
        energy = gears = 0
        for card in player.patents:
            cost = parts.patents[card].cost
            energy, gears = energy + cost.energy, gears + cost.gear
        spare = 1.9 if later else 0.5
        spare_energy, spare_gears = player.energy - energy, player.gears - gears
        self.units = {
            Op.MONEY: self.pound,
            Op.VP: 1.0,
            Op.ENERGY: 2.9 if spare_energy < 0 else max(0.1, spare - 0.3 * spare_energy),
            Op.GEAR: 3.1 if spare_gears < 0 else max(0.1, spare - 0.3 * spare_gears),
            Op.NEWSPAPER: 1.1 if later else 0.6,
            Op.BUZZ: 0.55 + 0.2 * later if player.buzz < parts.buzz.last else 0.0,
            Op.INCOME: self.pound * self.paydays * 0.9,
            Op.WESTMINSTER: 1.8 + 0.25 * self.paydays * len(player.characters),
            Op.DIE: 1.8 * later if player.reserve else 0.0,
            Op.RESEARCH: 5.0 if state.free_spaces(seat) else 0.0,
            Op.ASSISTANT: 1.5,
            Op.FREE_ASSISTANT: 2.2,
            Op.PHASE6_ACTION: 1.7 if player.research or seat in state.market else 0.0,
            Op.WATCH: max(self.watch_side(pays=True), self.watch_side(pays=False)),
        }

    def watch_side(self, pays: bool) -> float:
        """The money side is worth less than its sum, as the watch can be taken away."""
        watch = self.parts.pocket_watch
        return 0.8 * watch.money * self.pound * self.paydays if pays else watch.vp

    def effect(self, effect: Effect) -> float:
        worth = 0.0
        for entry in effect:
            if isinstance(entry, Gain):
                worth += self.units[entry.op] * entry.n
            elif isinstance(entry, Per):
                worth += self.units[entry.op] * amount_per(self.state, self.seat, entry)
            elif isinstance(entry, OneOf):
                worth += max(map(self.effect, entry.options))
            else:
                worth += max(0.0, self.effect(entry.get) - self.cost(entry.pay))
        return worth

    def text(self, text: str) -> float:
        if text not in self._known:
            self._known[text] = self.effect(self.config.effects[text])
        return self._known[text]

    def payment(self, pounds: int) -> float:
        """Dearer where it would mean a loan, now or at the salaries."""
        if not pounds:
            return 0.0
        cash = self.player.money + self.player.newspapers
        if self.state.phase in (Phase.SETTING, Phase.PLACING, Phase.ACTIONS):
            cash -= self.bills
        borrows = 0 <= cash < pounds
        return pounds * self.pound + borrows * (LOAN - (4 if self.later else 0))

    def cost(self, cost: Cost) -> float:
        goods = cost.energy * self.units[Op.ENERGY] + cost.gear * self.units[Op.GEAR]
        return goods + self.payment(cost.money)

    def links(self, card: str) -> int:
        return self.parts.link_vp * len(links_of(self.state, self.seat, card))

    def prototype(self, card: str) -> float:
        """Built now, with a bad effect handed on."""
        patent = self.parts.patents[card]
        gain = self.state.this_year(patent.vp) + self.links(card)
        return gain + max(0.5, self.text(patent.effect)) - self.payment(patent.cost.money)

    def patent(self, card: str) -> float:
        """Less for each resource that is missing, and for patents that are waiting already."""
        player, cost = self.player, self.parts.patents[card].cost
        energy, gears = player.energy, player.gears
        for other in player.patents:
            held = self.parts.patents[other].cost
            energy, gears = energy - held.energy, gears - held.gear
        missing = max(0, cost.energy - energy) + max(0, cost.gear - gears)
        reach = player.newspapers // 2 + 1 + 2.5 * self.later
        outlay = (0.8 if self.later else 0.1) * (cost.energy + cost.gear)
        profit = self.prototype(card) - outlay - missing
        return profit if missing <= reach else 0.15 * profit

    def character(self, card: str) -> float:
        state, player, character = self.state, self.player, self.parts.characters[card]
        if not can_afford(player, character.cost):
            return -9.0
        wage = salary(state, self.seat, card)
        each_round = self.text(character.ability) * 0.8 - wage * self.pound
        hopes = sum(2.5 for patent in self.config.links[card] if patent in player.patents)
        now = state.this_year(character.vp) + self.links(card) + self.text(character.instant)
        risk = self.payment(character.cost.money + wage) - wage * self.pound
        goods = self.cost(Cost(0, character.cost.energy, character.cost.gear))
        return now + hopes + each_round * self.paydays - goods - risk

    def tile(self, card: str) -> float:
        tile = self.parts.research[card]
        times = 0.75 * (self.later + 0.4) if tile.recurring else 1
        return self.parts.free_space_penalty + self.text(tile.effect) * times

    def blind_tile(self) -> float:
        """The average tile of the stack."""
        stack = self.state.stacks[Pile.RESEARCH]
        return sum(map(self.tile, stack)) / len(stack)

    def share(self, card: str) -> float:
        share = self.parts.shares[card]
        steps = min(share.income, self.parts.income.highest - self.player.income)
        return share.vp + steps * self.units[Op.INCOME] + (share.income - steps) * self.pound

    def card(self, pile: Pile, card: str) -> float:
        return _CARDS[pile](self, card)

    def option(self, site: Site, key: str) -> float:
        option = self.config.options(site)[key]
        return self.text(option.effect) - self.payment(option.cost)

    def offers(self, site: Site) -> list[float]:
        """What an action at a location could bring, best first."""
        state = self.state
        if pile := PILE_AT.get(site):
            no_room = pile == Pile.RESEARCH and not self.units[Op.RESEARCH]
            worths = [] if no_room else [self.card(pile, card) for card in state.displays[pile]]
        elif site == Site.WESTMINSTER:
            worths = [self.units[Op.WESTMINSTER]] * 4
        elif site == Site.TIMES:
            worths = [times_buzz(state, self.seat) * self.units[Op.BUZZ]] * 4
        else:
            keys = [key for key in self.config.options(site) if (site, key) not in state.chosen]
            worths = [self.option(site, key) for key in keys]
        return sorted(worths, reverse=True)

    def climb(self) -> float:
        """The VP of the next objective step, if it is within reach."""
        step, nation = self.player.objective, self.parts.nations[self.player.nation]
        if step == len(nation.vp):
            return 0.0
        if self.state.count(self.seat, nation.counter) < nation.thresholds[step]:
            return 0.0
        return max(2.5, nation.vp[step] - (nation.vp[step - 1] if step else 0))

    def entry(self, waived: bool = False) -> float:
        """The bonuses on the way down the market, less the price."""
        if self.state.market.count(self.seat) >= self.parts.assistants:
            return 0.0
        level, levels = entry_level(self.state), self.config.levels
        stay = levels[max(0, level - self.paydays) : level]
        bonuses = 0.75 * sum(self.text(each.bonus) for each in stay)
        price = 0.0 if waived else self.payment(levels[level - 1].price)
        return bonuses + (1.5 if level > self.later + 2 else 0.0) - price


_CARDS = {
    Pile.PATENTS: Appraiser.patent,
    Pile.RESEARCH: Appraiser.tile,
    Pile.SHARES: Appraiser.share,
    Pile.CHARACTERS: Appraiser.character,
}
