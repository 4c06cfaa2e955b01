"""How `steady` sets and places its dice."""

from __future__ import annotations

from random import Random

from gameviz.engine import Move
from gameviz.games.crystal_palace.components.terms import SITES, Site
from gameviz.games.crystal_palace.moves import DONE, Dice, Place
from gameviz.games.crystal_palace.rules.actions import crowded_out_pay
from gameviz.games.crystal_palace.strategy.worth import Appraiser

# From the highest die down. Low dice are cheap, and still find a place.
USUAL_DICE = (4, 3, 2, 1, 1, 1)
# Kept back for fees and cards.
FLOAT = 2


def set_dice(me: Appraiser, rng: Random) -> Move:
    """A modest spread, cut down to what can be paid without a loan."""
    player = me.player
    values = [max(1, usual + rng.choice((-1, 0, 0, 1))) for usual in USUAL_DICE[: player.active]]
    price = me.parts.price_per_pip
    cash = player.money + player.newspapers
    if cash < player.active * price:
        cash += me.parts.loans.amount
    budget = cash - me.bills - FLOAT
    # Money is worth little at the end, so a surplus goes into pips, as if spread over the rounds.
    surplus = (budget - FLOAT + me.later * (player.income - me.bills)) // (me.later + 1)
    while not player.loans and sum(values) * price < surplus - FLOAT and min(values) < 4:
        values[values.index(min(values))] += 1
    while sum(values) * price > budget and max(values) > 1:
        lowest_above_one = min(value for value in values if value > 1)
        values[values.index(lowest_above_one if rng.random() < 0.4 else max(values))] -= 1
    return Dice(tuple(sorted(values, reverse=True)))


def place_die(me: Appraiser, rng: Random) -> Move:
    """The slot that promises most, with the lowest die that does the job."""
    state, seat = me.state, me.seat
    values = sorted(set(filter(None, me.player.hand)))
    rivals = [
        value
        for other, player in enumerate(state.players)
        if other != seat
        for value in player.hand
        if value
    ]
    # How likely a die of each value is to be outranked at one location by a later one.
    threat = {v: min(0.6, 0.13 * sum(rival > v for rival in rivals)) for v in values}
    helper = max(me.climb(), me.entry(), 0.0)
    spare_pips = 0.3 if len(me.player.hand) > 1 else 0.0
    best: tuple[float, Move] = (-99.0, DONE)
    for site in SITES:
        dice, layout = state.board[site], me.config.layouts[site]
        if None not in dice:
            continue
        prizes = _prizes(me, site)
        there = [(die.value, -slot) for slot, die in enumerate(dice) if die]
        own = [die for die in dice if die and die.seat == seat]
        room = len(dice) - len(there) > 1
        for index, slot in enumerate(layout.dice):
            if dice[index] is not None or slot.min > values[-1]:
                continue
            extras = helper * slot.assistant - me.payment(slot.fee) + rng.random() * 0.6
            for value in values:
                if value < slot.min:
                    continue
                rank = len([other for other in there if other > (value, -index)])
                risk = threat[value] if room else 0.0
                worth = prizes[rank] * (1 - risk) + prizes[rank + 1] * risk
                if own:
                    worth *= 0.2 if len(there) >= len(layout.actions) else 0.6
                if site == Site.PORT and rank < len(layout.actions):
                    worth += 0.7 * max(0.0, shipping(me, value))
                worth += extras - spare_pips * value
                if worth > best[0]:
                    best = worth, Place(value, site, index + 1)
    return best[1]


def _prizes(me: Appraiser, site: Site) -> list[float]:
    """By rank, the worth of the action slot and of what is left to pick."""
    layout, offers = me.config.layouts[site], me.offers(site)
    prizes = [
        max(0.0, offer + me.text(slot.bonus) - me.payment(slot.cost))
        for offer, slot in zip(offers, layout.actions, strict=False)
    ]
    prizes += [0.0] * (len(layout.actions) - len(prizes))
    return prizes + [crowded_out_pay(me.state) * me.pound] * (len(layout.dice) + 1 - len(prizes))


def shipping(me: Appraiser, pips: int) -> float:
    """The VP for shipping a die, less the actions that it would still take."""
    berths, taken = me.parts.berths, len(me.state.berths)
    if taken == len(berths):
        return 0.0
    return me.state.this_year(berths[taken]) + pips - 3.2 * me.later
