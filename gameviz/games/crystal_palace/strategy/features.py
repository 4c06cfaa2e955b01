"""A position of Crystal Palace as the numbers that its evaluator reads."""

from __future__ import annotations

from collections.abc import Sequence
from functools import lru_cache
from random import Random

from gameviz.engine import Move
from gameviz.engine.features import Features, Reading, Schedule, clipped, one_hot
from gameviz.games.crystal_palace import moves
from gameviz.games.crystal_palace.components.effects import Op
from gameviz.games.crystal_palace.components.terms import PILE_AT, SITES, Phase, Site
from gameviz.games.crystal_palace.rules import (
    actions,
    assistants,
    building,
    gains,
    locations,
    money,
    placing,
    scoring,
    setting,
)
from gameviz.games.crystal_palace.state import HAD_ACTION, Die, Fate, State
from gameviz.games.crystal_palace.strategy import dice, steady
from gameviz.games.crystal_palace.strategy.measures import measures
from gameviz.games.crystal_palace.strategy.prices import POUND, Prices, prices_of
from gameviz.games.crystal_palace.strategy.worth import Appraiser

PHASE = dict(zip(Phase, one_hot(len(Phase)), strict=False))
PROGRESS = {phase: place / len(Phase) for place, phase in enumerate(Phase)}
THREE = one_hot(3)
BEFORE_SALARIES = (Phase.SETUP, Phase.SETTING, Phase.PLACING, Phase.ACTIONS, Phase.CLEANUP)
AFTER_INCOME = (Phase.INCOME, Phase.CLOSING, Phase.SCORING)
CHOOSING = (locations.TakeCard, locations.HireCharacter, locations.ChooseOption)
# A die that is not placed yet, and the usual value of one that is not known.
DIE, USUAL_PIPS = 2.5, 2.3
# So many of the rule-of-thumb player's settings of the dice are looked at.
SETTINGS = 4


@lru_cache(maxsize=4096)
def _queue(slots: tuple[Die | None, ...], room: int) -> tuple[int, list[tuple[int, int, int, int]]]:
    """The actions taken at a location, and each waiting die's seat, value, rank and exposure.

    The exposure is how many later dice it would take to crowd it out, or 0 if none can (C7.3).
    """
    placed = [die for die in slots if die is not None]
    taken = sum(die.fate in HAD_ACTION for die in placed)
    waiting = sorted((die for die in placed if die.fate == Fate.PLACED), key=lambda d: -d.value)
    free = len(slots) - len(placed)
    return taken, [
        (die.seat, die.value, rank, room - rank if room - rank <= free else 0)
        for rank, die in enumerate(waiting, taken)
        if rank < room
    ]


def _offers(state: State, prices: Prices, site: Site) -> list[float]:
    if pile := PILE_AT.get(site):
        return prices.offers(site, tuple(state.displays[pile]))
    return prices.offers(site, tuple([key for where, key in state.chosen if where == site]))


def _placed(state: State, prices: Prices) -> list[list[float]]:
    """By seat: its likely actions at each location, what they bring and cost, and dice at risk."""
    found = [[0.0] * (len(SITES) + 4) for _ in state.players]
    if state.phase not in (Phase.PLACING, Phase.ACTIONS):
        return found
    hands = [player.hand for player in state.players]
    unplaced = [value or 0 for hand in hands for value in hand]
    for site, slots, layout in zip(SITES, state.board, state.config.layouts, strict=True):
        taken, queue = _queue(tuple(slots), len(layout.actions))
        for seat, value, rank, exposure in queue:
            own, slot, player = found[seat], layout.actions[rank], state.players[seat]
            if site == Site.WESTMINSTER:
                offer = prices.units[Op.WESTMINSTER]
            elif site == Site.TIMES:
                offer = locations.times_buzz(state, seat) * prices.units[Op.BUZZ]
            elif site == Site.MUSEUM and not state.free_spaces(seat):
                offer = 0
            else:
                offer = _offers(state, prices, site)[rank - taken]
                if site in (Site.PATENT, Site.CLUB):
                    held = (
                        player.characters
                        if site == Site.PATENT
                        else player.prototypes + player.patents
                    )
                    links, shown = state.config.links, state.displays[PILE_AT[site]]
                    own[-1] += any(other in shown for card in held for other in links[card])
                elif site == Site.PORT and len(state.berths) < len(prices.parts.berths):
                    berth = prices.parts.berths[len(state.berths)][prices.year]
                    offer += max(0, berth + value - 3.2 * prices.later)
            risk = 0.0
            if exposure and unplaced:
                higher = len([other for other in unplaced if other > value])
                risk = min(0.7, 0.11 * higher) ** exposure
            own[site] += 1 - risk
            own[-4] += max(0, offer + prices.text[slot.bonus] - slot.cost * POUND) * (1 - risk)
            own[-3] += slot.cost
            own[-2] += risk
    return found


def _rankings(state: State, prices: Prices, paydays: int) -> list[list[float]]:
    """By seat: the VP of its buzz rank and market ranks now, and its coming market bonuses."""
    found: list[list[float]] = [[0, 0, 0, 0] for _ in state.players]
    for seat, vp in zip(scoring.buzz_ranking(state), prices.parts.buzz.awards, strict=False):
        found[seat][0] = vp
    awards, levels = list(prices.parts.market.awards), state.config.levels
    for level in range(len(state.market), 0, -1):
        if (owner := state.market[level - 1]) is not None:
            stay = levels[max(0, level - paydays) : level]
            found[owner][1] += awards.pop(0) if awards and level > prices.later else 0
            found[owner][2] += 0.7 * sum([prices.text[each.bonus] for each in stay])
            found[owner][3] += 1
    return found


def read(state: State) -> Reading:
    config, phase, players = state.config, state.phase, len(state.players)
    prices, parts = prices_of(config)[state.round - 1], config.parts
    later, units = prices.later, prices.units
    paydays, wages = later + (phase not in AFTER_INCOME), later + (phase in BEFORE_SALARIES)
    building_over = not later and phase in AFTER_INCOME
    owed: list[list[float]] = [[0, 0, 0, 0] for _ in state.players]
    for step in state.agenda:
        if isinstance(step, money.Pay):
            owed[step.seat][0] += step.amount
        elif isinstance(step, CHOOSING):
            owed[step.seat][1] += _offers(state, prices, state.site)[0]
        elif isinstance(step, assistants.AssistantAction):
            owed[step.seat][2] += 1
        elif isinstance(step, building.BuildPrototype):
            owed[step.seat][3] = 1
    placed, rankings = _placed(state, prices), _rankings(state, prices, paydays)
    top_buzz = max([player.buzz for player in state.players])
    actor = getattr(state.agenda[-1], "seat", state.watch)
    rows = []
    for seat, p in enumerate(state.players):
        hand, board, (buzz_vp, market_vp, bonuses, in_market) = p.hand, placed[seat], rankings[seat]
        pips = USUAL_PIPS * len(hand) if None in hand else sum(hand)  # type: ignore[arg-type]
        cash = p.money - owed[seat][0] - (pips * parts.price_per_pip if p.sealed else 0)
        salaries, abilities, tiles, posters = prices.streams(
            p.characters, p.research, p.posters, p.westminster
        )
        ready, waiting, missing, energy, gears = prices.workshop(
            p.patents, p.characters, p.energy, p.gears
        )
        spare = cash - board[-3] - (salaries if wages > later else 0)
        debts = sum([scoring.loan_penalty(state, loan) for loan in p.loans]) if p.loans else 0
        unpaid = len([loan for loan in p.loans if not loan.repaid])
        objective = next_step = reach = 0
        if p.nation:
            nation = parts.nations[p.nation]
            objective = nation.vp[p.objective - 1] if p.objective else 0
            if p.objective < len(nation.vp):
                reach = state.count(seat, nation.counter) - nation.thresholds[p.objective]
                next_step = nation.vp[p.objective] - objective if reach >= 0 else 0
        spaces, count = state.free_spaces(seat), p.active + p.waiting
        to_place = p.active if phase == Phase.SETTING else 0 if p.idle else len(hand)
        goods = p.energy * units[Op.ENERGY] + p.gears * units[Op.GEAR]
        goods += p.newspapers * units[Op.NEWSPAPER] + cash * POUND
        guess = state.score[seat] + objective + market_vp + buzz_vp / (1 + later)
        guess -= debts + spaces * parts.free_space_penalty + 3 * (spare + p.newspapers < 0)
        guess += 0.2 * goods if building_over else goods + ready + waiting * (0.7 if later else 0.3)
        guess += paydays * (0.9 * POUND * p.income + tiles + posters) + bonuses
        guess += wages * (abilities - salaries * POUND) + count * units[Op.DIE]
        guess += (
            board[-4] + to_place * DIE + 0.8 * POUND * pips + owed[seat][1] + 1.5 * owed[seat][2]
        )
        guess += (p.buzz * 0.2 + p.westminster * 0.3) * later
        rows.append([
            guess, cash, clipped(spare, 8), clipped(spare, 2), p.energy, p.gears, min(energy, 2),
            min(gears, 2), p.newspapers, p.income, p.income * paydays, count, count * later,
            p.buzz, clipped(p.buzz - top_buzz, 8), buzz_vp, len(p.posters), posters * paydays,
            p.westminster, len(p.patents), ready, waiting, missing, len(p.prototypes),
            len(p.characters), salaries * wages, abilities * wages, tiles * paydays, spaces,
            unpaid, debts, p.objective, next_step, clipped(reach, 3), market_vp, bonuses, in_market,
            to_place, pips, (hand[0] or 4) if hand else 0, (hand[-1] or 1) if hand else 0,
            hand.count(1), *board, *owed[seat][1:], seat == state.watch,
            state.pocket_watch == seat and state.watch_pays,
            *THREE[min((seat - actor) % players, 3)],
        ])  # fmt: skip
    table = [
        max(0, later + 1 - PROGRESS[phase]) / config.rounds, later, not later, later == 1,
        state.round == 1, *PHASE[phase], state.site if phase == Phase.ACTIONS else 0,
        state.market.count(None), state.gear_stock, len(state.berths), config.summary,
        *[prices.offers(site, tuple(state.displays[pile]))[0] for site, pile in PILE_AT.items()],
    ]  # fmt: skip
    return table, rows


def shortlist(state: State, rng: Random) -> Sequence[Move] | None:
    """The rule-of-thumb moves and their like. Free actions count only where they are needed."""
    step = state.agenda[-1]
    if not isinstance(step, money.Ask) or isinstance(step, scoring.CloseBooks):
        return None
    player = state.players[step.seat]
    if isinstance(step, setting.SetDice):
        me = Appraiser(state, step.seat)
        usual = [dice.set_dice(me, rng) for _ in range(SETTINGS)]
        spreads = [(top, rest) for top in (2, 3, 4, 5) for rest in range(1, min(top, 3) + 1)]
        half = (player.active + 1) // 2
        even = [(top,) * half + (rest,) * (player.active - half) for top, rest in spreads]
        return [*usual, *map(moves.Dice, even)]
    own = [move for move in step.choices(state) if step.objection(state, move) is None]
    if isinstance(step, placing.PlaceDie):
        return [steady(state, rng), *_placements(state, own)]
    free = step.free_actions(state) if isinstance(step, building.BuildPrototype) else ()
    return own + [m for m in free if m != moves.BORROW and step.refusal(state, m) is None]


def _placements(state: State, legal: Sequence[Move]) -> list[Move]:
    """At each location, the lowest die that would get an action, on each kind of slot."""
    found: dict[object, Move] = {}
    for move in legal:  # From the highest die down.
        if isinstance(move, moves.Place):
            layout = state.config.layouts[move.site]
            slot, rank = layout.dice[move.slot - 1], placing.rank_if_placed(state, move)
            key = move.site, slot.assistant, slot.fee
            known = found.get(key)
            lower = not isinstance(known, moves.Place) or move.value < known.value
            if rank <= len(layout.actions) and lower:
                found[key] = move
    return list(found.values())


FEATURES = Features(
    read=read,
    steps=(
        placing.PlaceDie,
        actions.OfferAction,
        assistants.GearMove,
        locations.OfferShipping,
        building.HandOver,
        gains.MarkPoster,
        gains.PickEffect,
        gains.DrawTile,
        money.TakeLoan,
    ),
    spread=12,
    win_points=12,
    schedule=Schedule(opening_games=110, mixed_games=20, final_rounds=23),
    shortlist=shortlist,
    measures=measures,
)
