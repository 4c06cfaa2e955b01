"""Rule-of-thumb players. They see only their seat's view."""

from math import exp
from random import Random

from gameviz.engine import SKIP, Decision, Move
from gameviz.games.krakow.components import ENEMY, Card, District, Function
from gameviz.games.krakow.moves import BLOCK, DRAW, BoxMove, Discard, Gold, Name, Replace, play
from gameviz.games.krakow.rules.dealing import possible_cards
from gameviz.games.krakow.rules.gold import Allocate
from gameviz.games.krakow.rules.intrigue import ChooseBlock, PlayCard, can_block
from gameviz.games.krakow.rules.scoring import standing
from gameviz.games.krakow.rules.specials import GiveUpCard, OfferDraw, RemoveCubes
from gameviz.games.krakow.state import State

# What a faction point is worth to a player, by its colour, against 1 for a district point.
OWN_COLOUR, ENEMY_COLOUR, OTHER_COLOUR = 1.5, -0.6, -0.4
# What gold, a special effect and leading the next intrigue are worth to the team.
GOLD, SPECIAL, LEAD = 0.4, 0.4, 0.6
# The price of using up a card, per point of its worth, with the whole season still to play.
THRIFT = 0.12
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
        return play(_follow(view, seat, rng) if view.intrigue.cards else _lead(view, seat, rng))
    if isinstance(step, Allocate):
        return _allocate(view, seat, rng)
    if isinstance(step, RemoveCubes):
        targets = (move for move in step.legal(view) if isinstance(move, BoxMove))
        return max(targets, key=lambda move: _raid(view, step, move) + WHIM * rng.random())
    if isinstance(step, GiveUpCard):
        return Discard(min(_hand(view, seat), key=lambda card: _worth(view, seat, card)).id)
    if isinstance(step, ChooseBlock):
        assert view.lead is not None
        gain = _reward(view, seat % 2, view.lead) + LEAD
        return BLOCK if 2 * gain > _loyalty(view, seat, view.lead) else SKIP
    if isinstance(step, OfferDraw):
        return DRAW
    return rng.choice([move for move in step.legal(view) if isinstance(move, Name)])


def highest(view: State, rng: Random) -> Move:
    """Always plays the card with the highest number that counts. Otherwise it is `steady`."""
    step = view.agenda[-1]
    if not isinstance(step, PlayCard):
        return steady(view, rng)
    place, lead = len(view.intrigue.cards), view.lead
    best = max(
        _hand(view, step.seat),
        key=lambda card: card.contribution(place, (lead or card).colour) + rng.random() / 2,
    )
    return play(best.id)


def _hand(view: State, seat: int) -> list[Card]:
    cards = view.config.cards
    return [cards[key] for key in possible_cards(view, seat)]


def _chance(margin: float, softness: float) -> float:
    return 1 / (1 + exp(max(-30, min(30, -margin / softness))))


def _margin(view: State, team: int, district: District) -> int:
    white, black = standing(view, district)
    margin = black - white if team else white - black
    # A box is worth about two cubes.
    return 2 * margin if view.config.by_boxes else margin


def _swing(view: State, team: int, district: District, cubes: int) -> float:
    """The points that some more cubes are likely to gain, the other team's loss included."""
    margin = _margin(view, team, district)
    softness = 3.6 - 0.6 * len(view.seasons_shown)
    gain = _chance(margin + cubes, softness) - _chance(margin, softness)
    return 2 * view.config.values.districts[district].points * gain


def _reward(view: State, team: int, card: Card) -> float:
    cubes = sum(number for _, number in card.cubes)
    return _swing(view, team, card.district, cubes) + GOLD * card.gold


def _loyalty(view: State, seat: int, card: Card) -> float:
    """What a card on the success pile is worth to this player."""
    own = view.identities[seat]
    if own is None:
        return 0
    if card.colour == own:
        return OWN_COLOUR * card.points
    return (ENEMY_COLOUR if card.colour == ENEMY[own] else OTHER_COLOUR) * card.points


def _worth(view: State, seat: int, card: Card) -> float:
    """How much a card may do later in the season."""
    own = card.colour == view.identities[seat]
    as_lead = max(0, card.strength - 3) * (1.2 if own else 0.4)
    block = 3 if card.function == Function.BLOCK else 0
    return as_lead + block + max(card.support.values()) / 2 + max(card.opposition.values())


def _thrift(view: State) -> float:
    return THRIFT * (1 - view.number / view.config.values.intrigues)


def _lead(view: State, seat: int, rng: Random) -> str:
    thrift, blockable = _thrift(view), view.config.values.blockable

    def value(card: Card) -> float:
        chance = _chance(card.strength - EVEN_SUM[0], SOFTNESS[0])
        reward = _reward(view, seat % 2, card)
        risk = BLOCK_RISK * (1 + view.config.summary) if card.strength >= blockable else 0
        success = reward + _loyalty(view, seat, card) + SPECIAL * card.special + LEAD
        expected = (1 - risk) * chance * success - risk * reward
        return expected - thrift * _worth(view, seat, card) + WHIM * rng.random()

    return max(_hand(view, seat), key=value).id


def _follow(view: State, seat: int, rng: Random) -> str:
    config, intrigue, lead = view.config, view.intrigue, view.lead
    assert lead is not None
    place, thrift = len(intrigue.cards), _thrift(view)
    sign, total = -1 if place % 2 else 1, sum(intrigue.contributions(config))
    for_team = _reward(view, intrigue.leader % 2, lead) + SPECIAL * lead.special + LEAD
    success = sign * for_team + _loyalty(view, seat, lead)

    def value(card: Card) -> float:
        after = total + sign * card.contribution(place, lead.colour)
        if intrigue.blocker is not None:
            expected = 0.0
        elif sign < 0 and can_block(config, card, lead):
            expected = _reward(view, seat % 2, lead)
        elif place == 3:
            expected = success if after > 0 else 0
        else:
            expected = success * _chance(after - EVEN_SUM[place], SOFTNESS[place])
        return expected - thrift * _worth(view, seat, card) + WHIM * rng.random()

    return max(_hand(view, seat), key=value).id


def _raid(view: State, step: RemoveCubes, move: BoxMove) -> float:
    cubes = step.cubes(view, move) * (2 if isinstance(move, Replace) else 1)
    return _swing(view, step.seat % 2, move.district, cubes)


def _allocate(view: State, seat: int, rng: Random) -> Gold:
    """Spend the chest lot by lot, where the gold is likeliest to turn a district."""
    districts, team = view.config.gold_districts, seat % 2
    if not districts:
        return Gold(())
    rivals = view.chests[1 - team] + view.chests[3 - team]
    expected = (view.chests[seat - 2] - rivals) / len(districts)
    softness = 0.5 + (rivals + view.chests[seat - 2]) / 12
    margins = {district: _margin(view, team, district) for district in districts}

    def held(district: District, gold: int) -> float:
        lead = gold + expected
        if view.config.by_boxes:
            lead = 4 * _chance(lead, softness) - 2
        points = view.config.values.districts[district].points
        return points * _chance(margins[district] + lead, softness)

    def yield_per_cube(lot: tuple[District, int]) -> float:
        district, gold = lot
        gain = held(district, sent[district] + gold) - held(district, sent[district])
        return gain / gold + WHIM * rng.random()

    sent, left = dict.fromkeys(districts, 0), view.chests[seat]
    while left:
        lots = [(district, gold) for district in districts for gold in range(1, min(left, 6) + 1)]
        district, gold = max(lots, key=yield_per_cube)
        sent[district] += gold
        left -= gold
    return Gold(tuple((district, gold) for district, gold in sent.items() if gold))
