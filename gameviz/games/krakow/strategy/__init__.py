"""Rule-of-thumb players. They see only their seat's view."""

from collections.abc import Callable
from random import Random

from gameviz.engine import SKIP, Decision, Move, best
from gameviz.games.krakow.components.config import Card
from gameviz.games.krakow.components.terms import District
from gameviz.games.krakow.moves import BLOCK, DRAW, BoxMove, Discard, Gold, Name, Replace, play
from gameviz.games.krakow.rules.dealing import possible_cards
from gameviz.games.krakow.rules.gold import Allocate
from gameviz.games.krakow.rules.intrigue import ChooseBlock, PlayCard, can_block
from gameviz.games.krakow.rules.specials import GiveUpCard, OfferDraw, RemoveCubes
from gameviz.games.krakow.state import State
from gameviz.games.krakow.strategy.worth import (
    LEAD,
    SPECIAL,
    loyalty,
    margin_in,
    odds,
    swing,
    team_gain,
    thrift_now,
    worth_in_hand,
)

# After the first, second and third card: the sum that gives an even chance, and how soft that is.
EVEN_SUM = (4.2, 0.0, 5.1)
SOFTNESS = (0.9, 0.8, 0.6)
BLOCK_RISK = 0.25
# The worth of a random nudge, which breaks near-ties.
WHIM = 0.02


def steady(view: State, rng: Random) -> Move:
    """Weighs what an intrigue does for the team against what its colour does for the player."""
    step = view.agenda[-1]
    assert isinstance(step, Decision)
    seat = step.seat
    if isinstance(step, PlayCard):
        values = card_values(view, seat)
        return play(best(values, values.__getitem__, rng, WHIM))
    if isinstance(step, Allocate):
        return _allocate(view, seat, rng)
    if isinstance(step, RemoveCubes):
        targets = (move for move in step.legal(view) if isinstance(move, BoxMove))
        return best(targets, lambda move: _raid(view, step, move), rng, WHIM)
    if isinstance(step, GiveUpCard):
        return Discard(min(_hand(view, seat), key=lambda card: worth_in_hand(view, seat, card)).id)
    if isinstance(step, ChooseBlock):
        assert view.lead is not None
        gain = team_gain(view, seat % 2, view.lead) + LEAD
        return BLOCK if 2 * gain > loyalty(view, seat, view.lead) else SKIP
    if isinstance(step, OfferDraw):
        return DRAW
    return rng.choice([move for move in step.legal(view) if isinstance(move, Name)])


def highest(view: State, rng: Random) -> Move:
    """Always plays the card with the highest number that counts. Otherwise it is `steady`."""
    step = view.agenda[-1]
    if not isinstance(step, PlayCard):
        return steady(view, rng)
    place, lead = len(view.intrigue.cards), view.lead
    hand = _hand(view, step.seat)
    top = best(hand, lambda card: card.contribution(place, (lead or card).colour), rng, whim=0.5)
    return play(top.id)


def _hand(view: State, seat: int) -> list[Card]:
    cards = view.config.cards
    return [cards[key] for key in possible_cards(view, seat)]


def card_values(view: State, seat: int) -> dict[str, float]:
    """What playing each card is likely to bring, less what it could have done later."""
    value = _as_answer(view, seat) if view.intrigue.cards else _as_lead(view, seat)
    return {card.id: value(card) for card in _hand(view, seat)}


def _as_lead(view: State, seat: int) -> Callable[[Card], float]:
    thrift, blockable = thrift_now(view), view.config.parts.blockable

    def value(card: Card) -> float:
        chance = odds(card.strength - EVEN_SUM[0], SOFTNESS[0])
        reward = team_gain(view, seat % 2, card)
        risk = BLOCK_RISK * (1 + view.config.summary) if card.strength >= blockable else 0
        success = reward + loyalty(view, seat, card) + SPECIAL * card.special + LEAD
        expected = (1 - risk) * chance * success - risk * reward
        return expected - thrift * worth_in_hand(view, seat, card)

    return value


def _as_answer(view: State, seat: int) -> Callable[[Card], float]:
    config, intrigue, lead = view.config, view.intrigue, view.lead
    assert lead is not None
    place, thrift = len(intrigue.cards), thrift_now(view)
    sign, total = -1 if place % 2 else 1, sum(intrigue.contributions(config))
    for_team = team_gain(view, intrigue.leader % 2, lead) + SPECIAL * lead.special + LEAD
    success = sign * for_team + loyalty(view, seat, lead)

    def value(card: Card) -> float:
        after = total + sign * card.contribution(place, lead.colour)
        if intrigue.blocker is not None:
            expected = 0.0
        elif sign < 0 and can_block(config, card, lead):
            expected = team_gain(view, seat % 2, lead)
        elif place == 3:
            expected = success if after > 0 else 0
        else:
            expected = success * odds(after - EVEN_SUM[place], SOFTNESS[place])
        return expected - thrift * worth_in_hand(view, seat, card)

    return value


def _raid(view: State, step: RemoveCubes, move: BoxMove) -> float:
    cubes = step.cubes(view, move) * (2 if isinstance(move, Replace) else 1)
    return swing(view, step.seat % 2, move.district, cubes)


def _allocate(view: State, seat: int, rng: Random) -> Gold:
    """Spend the chest lot by lot, where the gold is likeliest to turn a district."""
    districts, team = view.config.gold_districts, seat % 2
    if not districts:
        return Gold(())
    rivals = view.chests[1 - team] + view.chests[3 - team]
    expected = (view.chests[seat - 2] - rivals) / len(districts)
    softness = 0.5 + (rivals + view.chests[seat - 2]) / 12
    margins = {district: margin_in(view, team, district) for district in districts}

    def held(district: District, gold: int) -> float:
        lead = gold + expected
        if view.config.by_boxes:
            lead = 4 * odds(lead, softness) - 2
        points = view.config.parts.districts[district].points
        return points * odds(margins[district] + lead, softness)

    def yield_per_cube(lot: tuple[District, int]) -> float:
        district, gold = lot
        gain = held(district, sent[district] + gold) - held(district, sent[district])
        return gain / gold

    sent, left = dict.fromkeys(districts, 0), view.chests[seat]
    while left:
        lots = [(district, gold) for district in districts for gold in range(1, min(left, 6) + 1)]
        district, gold = best(lots, yield_per_cube, rng, WHIM)
        sent[district] += gold
        left -= gold
    return Gold(tuple((district, gold) for district, gold in sent.items() if gold))
