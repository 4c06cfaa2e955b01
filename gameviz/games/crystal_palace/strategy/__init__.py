"""`steady`: a rule-of-thumb player that prices each choice in VP and looks no further."""

from __future__ import annotations

from random import Random

from gameviz.engine import SKIP, Move, best
from gameviz.games.crystal_palace import moves
from gameviz.games.crystal_palace.components.effects import Op
from gameviz.games.crystal_palace.components.terms import Pile, Site
from gameviz.games.crystal_palace.rules import (
    actions,
    assistants,
    building,
    gains,
    locations,
    money,
    placing,
    pocket_watch,
    scoring,
    setting,
    setup,
)
from gameviz.games.crystal_palace.state import State
from gameviz.games.crystal_palace.strategy import dice
from gameviz.games.crystal_palace.strategy.worth import Appraiser

BUY_INCOME = moves.Exchange(Op.INCOME)


def steady(state: State, rng: Random) -> Move:
    step = state.agenda[-1]
    if isinstance(step, setup.PickNation):
        return step.sample(state, rng)
    assert isinstance(step, money.Ask)
    me = Appraiser(state, step.seat)
    match step:
        case placing.PlaceDie():
            return dice.place_die(me, rng)
        case actions.OfferAction():
            return _answer_offer(me, step)
        case setting.SetDice():
            return dice.set_dice(me, rng)
        case building.BuildPrototype():
            return _build(me, step)
        case building.HandOver(seat, card):
            if me.text(me.parts.patents[card].effect) >= 0:
                return moves.KEEP
            rivals = [other for other in state.seats if other != seat]
            return moves.Give(max(rivals, key=state.score.__getitem__))
        case scoring.CloseBooks():
            return _close(me)
        case money.CashIn():
            return _cash(me, step)
    legal = [move for move in step.choices(state) if step.objection(state, move) is None]
    return best(legal, lambda move: _worth(me, step, move), rng, whim=0.2)


def _worth(me: Appraiser, step: money.Ask, move: Move) -> float:
    match step, move:
        case locations.TakeCard(_, pile), moves.Take(card):
            return me.card(pile, card)
        case _, moves.TakeBlind():
            return me.blind_tile()
        case pocket_watch.TakeWatch(), _:
            return me.watch_side(pays=move == pocket_watch.MONEY_SIDE)
        case _, moves.Hire(card):
            return me.card(Pile.CHARACTERS, card)
        case assistants.AssistantAction(_, waived), moves.Enter():
            return me.entry(waived)
        case _, moves.Climb():
            return me.climb() + 1
        case _, moves.StepDown(level):
            return me.units[Op.GEAR] - 0.6 * (level - assistants.landing_level(me.state, level))
        case locations.ChooseOption(_, site), moves.Choose(key):
            return me.option(site, key)
        case locations.OfferShipping(), moves.Ship():
            return dice.shipping(me, step.worth(me.state)[1])
        case gains.MarkPoster(_, poster), moves.Accept():
            return _poster(me, poster)
        case gains.OfferTrade(_, trade), moves.Accept():
            return me.effect(trade.get) - me.cost(trade.pay)
        case gains.PickEffect(_, options), moves.Pick(number):
            return me.effect(options[number - 1])
        case _, moves.UseTile(tile):
            return me.text(me.parts.research[tile].effect)
        case _, moves.UseLevel(level):
            return me.text(me.config.levels[level - 1].bonus)
    return 0.0


def _answer_offer(me: Appraiser, step: actions.OfferAction) -> Move:
    slot, site = step.offered(me.state), me.state.site
    if not slot.cost and site != Site.CLUB:  # Only a character can be worse than nothing.
        return moves.ACCEPT
    gain = max(me.offers(site), default=0.0)
    if site == Site.PORT:
        gain += max(0.0, dice.shipping(me, step.value))
    return moves.ACCEPT if gain + me.text(slot.bonus) >= me.payment(slot.cost) else SKIP


def _poster(me: Appraiser, poster: str) -> float:
    """Take it, unless there are better ones within reach for every marker."""
    posters, here = me.parts.posters, me.parts.posters[poster]
    pace = 4.0  # Buzz per round.
    better = sum(
        other.vp * (me.paydays - (other.space - here.space) / pace) > here.vp * me.paydays
        for other in posters.values()
        if other.space > here.space
    )
    return 1.0 if better < me.parts.poster_markers - len(me.player.posters) else -1.0


def _build(me: Appraiser, step: building.BuildPrototype) -> Move:
    """The best prototype within reach, with newspapers for what is missing."""
    player, patents = me.player, me.parts.patents
    reachable = [
        card
        for card in player.patents
        if money.newspapers_needed(me.state, player, patents[card].cost) <= player.newspapers
    ]
    if not reachable or not step.can_go_on(me.state):
        return BUY_INCOME if _income_pays(me, step) else moves.DONE
    card = max(reachable, key=me.prototype)
    if me.prototype(card) <= 0:
        return moves.DONE
    if player.energy < patents[card].cost.energy:
        return moves.Exchange(Op.ENERGY)
    return moves.Exchange(Op.GEAR) if player.gears < patents[card].cost.gear else moves.Build(card)


def _income_pays(me: Appraiser, step: building.BuildPrototype) -> bool:
    """Whether an income step brings in more pounds than its newspapers would (C4.2)."""
    rates = me.parts.newspapers
    pays_back = me.paydays * rates.money > rates.income
    wanted = pays_back and not me.player.patents and me.player.income < me.parts.income.highest
    return wanted and step.refusal(me.state, BUY_INCOME) is None


def _cash(me: Appraiser, step: money.CashIn) -> Move:
    """The fewest newspapers that spare a loan."""

    def loans(move: Move) -> int:
        cashed = move.newspapers if isinstance(move, moves.Cash) else 0
        return money.loans_forced(me.state, me.seat, step.owed, cashed)

    return min((SKIP, *step.choices(me.state)), key=loans)


def _close(me: Appraiser) -> Move:
    """Repay the worst loans, with newspapers for what is missing."""
    player, terms = me.player, me.parts.loans
    worst = max((loan.penalty for loan in player.loans if not loan.repaid), default=0)
    too_poor = money.loans_forced(me.state, me.seat, terms.repay_cost, player.newspapers)
    if worst <= terms.repaid_penalty or too_poor:
        return moves.DONE
    short = money.loans_forced(me.state, me.seat, terms.repay_cost)
    return moves.Exchange(Op.MONEY) if short else moves.Repay(worst)
