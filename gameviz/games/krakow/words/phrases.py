"""Phrases that the narration, the prompts and the tooltips share."""

from collections.abc import Iterable

from gameviz.engine import count, listed, numeral, signed
from gameviz.games.krakow.components.config import Card, Config
from gameviz.games.krakow.components.terms import ENEMY, TEAMS, Box, Colour, Function, Kind
from gameviz.games.krakow.rules.intrigue import can_block
from gameviz.games.krakow.rules.result import next_leader
from gameviz.games.krakow.state import Allocation, Intrigue, State, Tally

FACTIONS = {
    Colour.GREEN: "Citizens",
    Colour.BLUE: "Monks and Mystics",
    Colour.RED: "Underworld",
    Colour.YELLOW: "Secret Societies",
}
# By a card's place in the intrigue.
ROLES = ("leads", "opposes", "supports", "opposes")


def team(seat: int) -> str:
    return TEAMS[seat % 2]


def faction(colour: Colour) -> str:
    return f"{colour} ({FACTIONS[colour]})"


def box_name(box: Box) -> str:
    return f"{box.district.title()} {box.kind}"


def card_names(config: Config, keys: Iterable[str | None]) -> str:
    held = list(keys)
    names = [config.cards[key].name for key in held if key is not None]
    return listed(names + [count(held.count(None), "unknown card")] * (None in held))


def tally(entry: Tally) -> str:
    return f"{count(entry.count, 'intrigue')} worth {entry.points} VP"


def shares(allocation: Allocation) -> str:
    return ", ".join(f"{district.title()} {gold}" for district, gold in allocation)


def cubes(card: Card) -> str:
    amounts = (
        count(number, "follower") if box.kind == Kind.FOLLOWERS else f"{number} {box.kind}"
        for box, number in card.cubes
    )
    return f"{listed(amounts) or 'no cubes'} in the {card.district.title()}"


def reward(card: Card) -> str:
    return cubes(card) + (f", and {card.gold} gold" if card.gold else "")


def effect(config: Config, card: Card) -> str:
    """What a special card lets its leader do."""
    values = config.parts
    label = " (stand-in)" if card.function in config.stand_in_effects else ""
    return {
        Function.REMOVE: f"remove up to {count(values.cubes_removed, 'opposing cube')} from a box",
        Function.REPLACE: f"take over {count(values.cubes_replaced, 'opposing cube')} in a box",
        Function.DRAW: "draw an extra card",
        Function.DISCARD: "make an opponent discard a card",
        Function.OTHER: "use the effect on the card, entered as a correction",
    }[card.function] + label


def function(config: Config, card: Card) -> str:
    if card.function == Function.BLOCK:
        strength = config.parts.blockable
        return f"Block: stops an opponent’s {ENEMY[card.colour]} lead of {strength} or more."
    return f"Special: lead it and succeed to {effect(config, card)}." if card.special else ""


def would_do(state: State, card: Card) -> str:
    """What a card would do if it were played next."""
    config, now, lead = state.config, state.intrigue, state.lead
    if lead is None:
        return f"Starts the sum at **{card.strength}**, for the {card.district.title()}."
    place = len(now.cards)
    if now.blocker is not None:
        return "The intrigue is blocked, so no number counts."
    if place % 2 and can_block(config, card, lead):
        verb = "May **block**" if config.summary else "**Blocks**"
        return f"{verb}: {team(now.seat_at(place))} would take {reward(lead)}."
    parts = Intrigue(now.leader, (*now.cards, card.id)).contributions(config)
    text = f"{signed(parts[-1])} brings the sum to **{numeral(sum(parts))}**"
    if place < 3:
        return f"{text}."
    result = "succeeds" if sum(parts) > 0 else "fails" if sum(parts) else "fails at zero"
    if state.number == config.parts.intrigues:
        return f"{text}: the intrigue {result}."
    return f"{text}: the intrigue {result}, and @{now.seat_at(next_leader(parts))} leads next."
