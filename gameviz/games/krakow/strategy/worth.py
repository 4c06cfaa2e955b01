"""What cubes, gold and cards are worth to a team and to a player, in points."""

from math import exp

from gameviz.games.krakow.components.config import Card
from gameviz.games.krakow.components.terms import ENEMY, District, Function
from gameviz.games.krakow.rules.scoring import standing
from gameviz.games.krakow.state import State

# What a faction point is worth to a player, by its colour, against 1 for a district point.
OWN_COLOUR, ENEMY_COLOUR, OTHER_COLOUR = 1.5, -0.6, -0.4
# What gold, a special effect and leading the next intrigue are worth to the team.
GOLD, SPECIAL, LEAD = 0.4, 0.4, 0.6
# The price of using up a card, per point of its worth, with the whole season still to play.
THRIFT = 0.12


def odds(margin: float, softness: float) -> float:
    return 1 / (1 + exp(max(-30, min(30, -margin / softness))))


def margin_in(view: State, team: int, district: District) -> int:
    white, black = standing(view, district)
    margin = black - white if team else white - black
    # A box is worth about two cubes.
    return 2 * margin if view.config.by_boxes else margin


def swing(view: State, team: int, district: District, cubes: int) -> float:
    """The points that some more cubes are likely to gain, the other team's loss included."""
    margin = margin_in(view, team, district)
    softness = 3.6 - 0.6 * len(view.seasons_shown)
    gain = odds(margin + cubes, softness) - odds(margin, softness)
    return 2 * view.config.parts.districts[district].points * gain


def team_gain(view: State, team: int, card: Card) -> float:
    cubes = sum(number for _, number in card.cubes)
    return swing(view, team, card.district, cubes) + GOLD * card.gold


def loyalty(view: State, seat: int, card: Card) -> float:
    """What a card on the success pile is worth to this player."""
    own = view.identities[seat]
    if own is None:
        return 0
    if card.colour == own:
        return OWN_COLOUR * card.points
    return (ENEMY_COLOUR if card.colour == ENEMY[own] else OTHER_COLOUR) * card.points


def worth_in_hand(view: State, seat: int, card: Card) -> float:
    """How much a card may do later in the season."""
    own = card.colour == view.identities[seat]
    as_lead = max(0, card.strength - 3) * (1.2 if own else 0.4)
    block = 3 if card.function == Function.BLOCK else 0
    return as_lead + block + max(card.support.values()) / 2 + max(card.opposition.values())


def thrift_now(view: State) -> float:
    return THRIFT * (1 - view.number / view.config.parts.intrigues)
